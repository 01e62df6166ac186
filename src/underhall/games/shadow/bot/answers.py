"""The bot's answers to the questions that come up in the middle of an action."""

from collections.abc import Callable

from underhall.engine.decision import Advice, Decision
from underhall.games.shadow import questions as q
from underhall.games.shadow.bot.mind import Mind
from underhall.games.shadow.bot.travel import FAR, Travel
from underhall.games.shadow.land import CITY, DUMP
from underhall.games.shadow.rules import happenings, items, places, trials

Scale = Callable[[str, str], float]
"""The worth of an option, given its verb and the rest. Passing is worth nothing."""


def advise(mind: Mind, decision: Decision) -> Advice:
    if decision.default:
        return Advice(decision.default)
    scale = _scale(mind, decision)

    def worth(option: str) -> float:
        verb, _, what = option.partition(":")
        return 0 if option == q.PASS else scale(verb, what)

    return Advice(max(decision.options, key=worth))


def _scale(mind: Mind, decision: Decision) -> Scale:
    match decision.question:
        case q.Lead() if mind.rival:
            return _astray(Mind(mind.world, mind.state, mind.rival))
        case q.GainCube():
            return lambda verb, skill: mind.gold if verb == q.GOLD else mind.cube(skill)
        case q.LoseCube():
            return lambda _, skill: mind.hero.cubes[skill] / 10 - (skill == mind.skill)
        case q.Foresee():
            return lambda _, name: mind.box.counters[name].kind == "trainer"
        case q.Teleport():
            return lambda _, space: (space == CITY) - (space == DUMP)
        case q.Take(item=name):
            return lambda verb, old: mind.item(name) - (mind.item(old) if verb == "drop" else 0.1)
        case q.Buy():
            return lambda verb, name: _bargain(mind, verb, name)
        case q.Withstand():
            return lambda verb, what: _withstanding(mind, verb, what)
        case q.Forfeit():
            return lambda _, name: -mind.item(name)
        case q.Heirloom():
            return lambda _, name: mind.item(name)
        case q.Refight(chance=chance):
            return lambda *_: chance - 0.4 if mind.hero.health > 2 else -1
    return lambda *_: 1


def _astray(victim: Mind) -> Scale:
    """Into the desert if possible, and otherwise far from home."""
    travel = Travel(victim)
    home = travel.to(victim.hero.home)
    return lambda _, space: travel.staying(space) * 5 + min(home.get(space, FAR), 50)


def _bargain(mind: Mind, verb: str, name: str) -> float:
    if verb == places.OFFER:
        return -1
    full = not items.has_room(mind.world, mind.hero, name)
    return mind.item(name) - 0.8 * mind.box.items[name].price - 10 * full


def _withstanding(mind: Mind, verb: str, what: str) -> float:
    if verb == "use":
        return -1  # Experience is kept for the dragon itself
    if verb == "cast":
        return mind.casting
    return trials.peaceful(mind.world, mind.hero, what, happenings.ATTACK_MODIFIER).chance
