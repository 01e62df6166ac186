"""A hero's bot looking after the party: reviving and healing."""

from collections.abc import Iterator

from underhall.engine.decision import Advice
from underhall.games.dnd.bot.mind import Mind
from underhall.games.dnd.questions import END_TURN
from underhall.games.dnd.rules import magic
from underhall.games.dnd.state import Hero


def revive(mind: Mind) -> Advice | None:
    for option in mind.magic("revive").values():
        return Advice(option, "to bring a friend back")
    for [name] in mind.offered("call"):
        if magic.uses(mind.survey, mind.state.heroes[name], ["revive"]):
            return Advice(f"call:{name}", "to bring a friend back")
    return None


def go_to_the_fallen(mind: Mind) -> Advice | None:
    """A spell that is in the knapsack is got out first."""
    hero, dead = mind.hero, fallen(mind)
    means = [name for name, cost in _revivals(mind, hero) if cost <= hero.sp] if dead else []
    if not means:
        return None
    if set(means).isdisjoint(mind.world.kit(hero).having("revive")):
        ways = (":".join(["equip", *words]) for words in mind.offered("equip") if words[0] in means)
        return next((Advice(way, "to bring a friend back") for way in ways), None)
    grave = mind.survey.floor.beside(dead[0].at)
    if grave >> hero.at & 1 and not mind.state.monsters:
        return Advice(END_TURN)
    move = mind.toward(grave)
    return Advice(move, "to reach a fallen friend") if move else None


def fallen(mind: Mind) -> list[Hero]:
    """The dead whom the party can get to, those with an item that the goal needs first."""
    dead = [h for h in mind.state.heroes.values() if not h.hp and mind.region >> h.at & 1]
    return sorted(dead, key=lambda hero: set(hero.items).isdisjoint(mind.world.goal.needs))


def short_of_a_revival(mind: Mind, hero: Hero) -> bool:
    """Whether only spell points keep this hero from reviving someone."""
    return bool(fallen(mind)) and any(cost > hero.sp for _, cost in _revivals(mind, hero))


def _revivals(mind: Mind, hero: Hero) -> Iterator[tuple[str, int]]:
    """Each unspent means that the hero carries, with its cost in spell points."""
    for name in hero.items:
        item = mind.world.box.items[name]
        if item.effect == "revive" and name not in mind.state.cast_once:
            yield name, mind.world.cost(hero.id, item)


def drink(mind: Mind) -> Advice | None:
    """Potions that would not be wasted now."""
    hero, world = mind.hero, mind.world
    for name, *_ in mind.offered("use"):
        potion = world.box.items[name]
        if potion.effect == "heal":
            patients = mind.state.living() if potion.scope else [hero]
            good = sum(min(potion.amount, mind.missing(patient)) for patient in patients)
            if good >= potion.amount * max(1, len(patients) - 1):
                return Advice(f"use:{name}", "as little of it will be wasted")
        elif potion.effect == "restore" and (
            world.most_sp(hero) - hero.sp >= potion.amount or short_of_a_revival(mind, hero)
        ):
            return Advice(f"use:{name}", "as the spell points are needed")
    return None


def heal(mind: Mind, *, at_or_below: int) -> Advice | None:
    """Heal whoever is worst off, if anyone is down to so many hit points."""
    heroes = mind.state.heroes
    if (circle := mind.magic("healing-circle")) and (
        sum(mind.missing(h) > 1 for h in mind.survey.heroes_with(mind.hero)) > 1
    ):
        return Advice(circle[""], "as several heroes are hurt")
    needy = [
        (heroes[name], int(n)) for name, n in mind.offered("heal") if heroes[name].hp <= at_or_below
    ]
    if not needy or _saving_up(mind, mind.hero):
        return None
    # No more than it takes to be out of danger: the points are needed for reviving too.
    safe = mind.nearly_dead + 3
    patient, amount = min(needy, key=lambda p: (p[0].hp, abs(p[0].hp + p[1] - safe)))
    return Advice(f"heal:{patient.id}:{amount}", "before the next blow is the last")


def patients(mind: Mind, healer: Hero, at_or_below: int) -> list[Hero]:
    """Those whom this hero could walk up to and heal."""
    if not (healer.sp and mind.world.can(healer, "heal")) or _saving_up(mind, healer):
        return []
    survey = mind.survey
    near = survey.floor.step(survey.in_time(healer) & ~survey.traps | 1 << healer.at)
    return [h for h in mind.state.living() if h.hp <= at_or_below and near >> h.at & 1]


def go_to_the_hurt(mind: Mind, *, at_or_below: int) -> Advice | None:
    for patient in patients(mind, mind.hero, at_or_below):
        return go_to(mind, patient, "to tend a wounded friend")
    return None


def go_to(mind: Mind, other: Hero, why: str) -> Advice:
    move = mind.toward(mind.survey.floor.beside(other.at) & ~mind.survey.traps)
    return Advice(move, why) if move else Advice(END_TURN)


def _saving_up(mind: Mind, healer: Hero) -> bool:
    return healer.hp > 1 and short_of_a_revival(mind, healer)
