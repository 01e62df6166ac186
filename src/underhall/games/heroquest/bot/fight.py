"""A hero's turn with monsters on the board."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from underhall.dungeon.grid import Mask, Square, squares
from underhall.engine.decision import Advice
from underhall.games.heroquest.bot import casting, explore, worth
from underhall.games.heroquest.bot.mind import Mind, is_frail
from underhall.games.heroquest.house import sweep
from underhall.games.heroquest.points import Attack
from underhall.games.heroquest.rules import combat, gear
from underhall.games.heroquest.state import Hero, Monster

_EDGES = {"from behind": "to strike from behind", "charging": "to charge"}


class Plan(NamedTuple):
    value: float
    attack: Attack


def advise(mind: Mind) -> Advice | None:
    if mind.state.achieved and (out := mind.ends & mind.survey.exit):
        return Advice(mind.move_to(next(squares(out))), "while the way is clear")
    return _act(mind) or explore.tend(mind, in_a_fight=True) or _place_oneself(mind)


def _act(mind: Mind) -> Advice | None:
    turn = mind.turn
    if turn.acted:
        again = [
            (_value(mind, a), option)
            for option, a in combat.attacks_now(mind.survey, turn, mind.hero).items()
        ]
        if again and max(again)[0] > 0:
            return Advice(max(again)[1], "with a second blow")
        spell = casting.best(mind)
        return spell.advice if spell else None
    plan, spell = _best_plan(mind, mind.hero), casting.best(mind)
    value = plan.value if plan else -mind.danger(mind.refuge)
    swaps = [
        (other.value + _guard(mind, words) - _guard(mind, mind.hero.held), words)
        for words in mind.offered("hold")
        if (other := _best_plan(mind, replace(mind.hero, held=tuple(words))))
    ]
    if swaps and max(swaps)[0] > value + 0.1:
        return Advice(":".join(["hold", *max(swaps)[1]]), "for the fight")
    if spell and spell.value - mind.danger(mind.rest(mind.hero.at)) > value:
        return spell.advice
    if plan is None or plan.value < -mind.danger(mind.refuge):
        return casting.step_into_sight(mind)
    if plan.attack.start != mind.hero.at:
        edges = dict(combat.attack_pool(mind.survey, plan.attack).modifiers)
        why = next((said for edge, said in _EDGES.items() if edge in edges), "to get at a foe")
        return Advice(mind.move_to(plan.attack.start), why)
    return _strike(mind, plan.attack)


def _strike(mind: Mind, attack: Attack) -> Advice:
    target = attack.target
    assert isinstance(target, Monster)
    if f"use:holy-water:{target.id}" in mind.options and target.defend >= 3:
        return Advice(f"use:holy-water:{target.id}", "as steel would do little")
    for effect in ("strength", "second-attack") if target.body > 1 else ():
        if option := mind.potion(effect):
            return Advice(option, "against a foe that deserves it")
    sweeps = [
        (sum(_value(mind, each) for each in sweep.swings(mind.survey, mind.hero, *words)), words)
        for words in mind.offered("sweep")
    ]
    if sweeps:
        return Advice(":".join(["sweep", *max(sweeps)[1]]), "to hit two at once")
    return Advice(combat.option_of(attack), "as the best target in reach")


def _best_plan(mind: Mind, hero: Hero) -> Plan | None:
    best = None
    for start in _posts(mind, hero):
        moved = mind.turn.moved or start != hero.at
        for attack in combat.hero_attacks(mind.survey, hero, start, moved):
            harm = _value(mind, attack)
            value = harm - mind.danger(mind.rest(start)) - 0.01 * moved
            if harm > 0 and (best is None or value > best.value):
                best = Plan(value, attack)
    return best


def _posts(mind: Mind, hero: Hero) -> Iterator[Square]:
    """A bow may be shot from afar, but every other weapon needs a square near a monster."""
    floor, weapons = mind.survey.floor, gear.weapons(mind.world, hero).values()
    near = floor.flood(mind.survey.monsters, floor.squares, 2)[-1]
    yield hero.at
    yield from squares(mind.ends & (-1 if any("bow" in item.tags for item in weapons) else near))


def _value(mind: Mind, attack: Attack) -> float:
    if combat.is_a_throw(mind.world, attack):
        return 0.0
    return worth.of_damage(mind.world, attack.target, combat.odds(mind.survey, attack))


def _guard(mind: Mind, held: Sequence[str]) -> float:
    items = [mind.world.box.items[name] for name in held]
    return 0.25 * sum(item.defence - ("adjacent" not in item.reach) for item in items)


def _place_oneself(mind: Mind) -> Advice | None:
    """The frail keep out of reach. The others close in, or having struck, make room."""
    hero, survey = mind.hero, mind.survey
    timid = is_frail(hero) or mind.world.character(hero).body <= 4
    sturdy = any(not is_frail(each) and each is not hero for each in mind.state.party())
    here, struck_already = mind.danger(hero.at), mind.turn.struck
    wary = (timid and (sturdy or struck_already)) or (struck_already and here > 0.25)
    if wary and here > mind.danger(mind.refuge):
        return Advice(mind.move_to(mind.refuge), "to get out of reach")
    engaged = struck_already or survey.floor.beside(hero.at) & survey.monsters
    if engaged or (timid and mind.turn.moved):
        return None
    exposed: Mask = 0
    for struck, _ in mind.threats if timid and sturdy else ():
        exposed |= struck
    daring = mind.impatient or not (timid and sturdy)
    return mind.toward(survey.monsters, "to join the fight", exposed, daring)
