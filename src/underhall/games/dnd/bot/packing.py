"""A hero's bot getting each item into the hands that have most use for it."""

from collections.abc import Iterator

from underhall.engine.decision import Advice
from underhall.games.dnd.bot import care
from underhall.games.dnd.bot.mind import Mind
from underhall.games.dnd.questions import READY
from underhall.games.dnd.state import Hero

_CLEAR_GAIN = 0.25
_WORTH_A_WALK = 0.6


def equip(mind: Mind) -> Advice | None:
    def gain(words: list[str]) -> float:
        return mind.worth(words[0]) - sum(map(mind.worth, words[1:]))

    best = max(mind.offered("equip"), key=gain, default=None)
    if best and gain(best) > _CLEAR_GAIN:
        return Advice(":".join(["equip", *best]), "as it is the better item")
    return None


def least_needed(mind: Mind, verb: str = "discard") -> str:
    names = (name for [name] in mind.offered(verb))
    return f"{verb}:{max(names, key=lambda name: mind.gain(mind.hero, loses=name))}"


def use_to_the_party(mind: Mind, name: str) -> float:
    return max(mind.gain(hero, gets=name) for hero in mind.state.living())


def share(mind: Mind) -> Advice | None:
    """Hand an item to a neighbour who has more use for it."""
    for taker in mind.state.living():
        if mind.survey.next_to(mind.hero.at, taker.at):
            for option in _handings(mind, taker, _CLEAR_GAIN):
                if option in mind.decision.options:
                    return Advice(option, "who has more use for it")
    return None


def deliver(mind: Mind) -> Advice | None:
    """Carry an item to a hero who would gain much by it."""
    survey = mind.survey
    for taker in mind.state.living():
        if taker is not mind.hero and any(_handings(mind, taker, _WORTH_A_WALK)):
            near = survey.floor.step(survey.in_time(mind.hero) & ~survey.traps | 1 << mind.hero.at)
            if near >> taker.at & 1:
                return care.go_to(mind, taker, "to hand an item over")
    return None


def at_camp(mind: Mind) -> Advice:
    """The best gift first, whether or not the taker has room: what is least useful stays behind."""

    def gain(words: list[str]) -> float:
        name, taker = words
        return mind.gain(mind.state.heroes[taker], gets=name) + mind.gain(mind.hero, loses=name)

    gift = max(mind.offered("give"), key=gain, default=None)
    if gift and gain(gift) > _CLEAR_GAIN:
        return Advice(":".join(["give", *gift]), "who has more use for it")
    if mind.offered("discard"):
        return Advice(least_needed(mind), "as the least useful")
    return equip(mind) or Advice(READY)


def _handings(mind: Mind, taker: Hero, least: float) -> Iterator[str]:
    """Gifts, and trades by which the taker also gains: a bot takes no prize from a friend."""
    hero, world = mind.hero, mind.world
    has_room = len(taker.items) < world.box.heroes[taker.id].max_items
    needy = care.short_of_a_revival(mind, taker)
    theirs = [name for name in taker.items if name not in mind.state.withheld]
    for name in hero.items:
        urgent = needy and world.box.items[name].effect == "restore"
        if care.short_of_a_revival(mind, hero) and world.box.items[name].effect == "restore":
            continue
        if has_room:
            if urgent or mind.gain(taker, gets=name) + mind.gain(hero, loses=name) > least:
                yield f"give:{name}:{taker.id}"
        elif theirs and (urgent or mind.gain(taker, gets=name) > least):
            spare = max(theirs, key=lambda other: mind.gain(taker, name, other))
            if urgent or mind.gain(taker, name, spare) + mind.gain(hero, spare, name) > least:
                yield f"trade:{name}:{taker.id}:{spare}"
