"""A hero's bot looking after the party: reviving, healing and better gear."""

from underhall.engine.decision import Advice
from underhall.games.dnd.bot.mind import Mind
from underhall.games.dnd.rules import gear
from underhall.games.dnd.state import Hero

_CLEAR_GAIN = 0.25


def revive(mind: Mind) -> Advice | None:
    for option in mind.magic("revive").values():
        return Advice(option, "to bring a friend back")
    return None


def go_to_the_fallen(mind: Mind) -> Advice | None:
    hero, world = mind.hero, mind.world
    name = world.kit(hero).effects.get("revive")
    if (
        not name
        or name in mind.state.cast_once
        or world.cost(hero.id, world.box.items[name]) > hero.sp
    ):
        return None
    for dead in mind.state.heroes.values():
        if not dead.hp and (move := mind.toward(mind.survey.floor.beside(dead.at))):
            return Advice(move, "to reach a fallen friend")
    return None


def drink(mind: Mind) -> Advice | None:
    """Potions that would not be wasted now."""
    hero, world = mind.hero, mind.world
    lacking = {"heal": mind.missing(hero), "restore": world.most_sp(hero) - hero.sp}
    for effect, lack in lacking.items():
        for option in mind.magic(effect).values():
            if lack >= world.box.items[option.split(":")[1]].amount:
                return Advice(option, "as none of it will be wasted")
    return None


def heal(mind: Mind, *, at_or_below: int) -> Advice | None:
    """Heal whoever is worst off, if anyone is down to so many hit points."""
    heroes = mind.state.heroes
    if (circle := mind.magic("healing-circle")) and (
        sum(mind.missing(h) > 0 for h in mind.survey.heroes_with(mind.hero)) > 2
    ):
        return Advice(circle[""], "as most of the party is hurt")
    needy = [
        (heroes[name], int(n)) for name, n in mind.offered("heal") if heroes[name].hp <= at_or_below
    ]
    if not needy:
        return None
    patient, amount = min(needy, key=lambda pair: (pair[0].hp, -pair[1]))
    return Advice(f"heal:{patient.id}:{amount}", "before the next blow is the last")


def equip(mind: Mind) -> Advice | None:
    for name, *old in mind.offered("equip"):
        if mind.worth(name) > sum(map(mind.worth, old)) + _CLEAR_GAIN:
            return Advice(":".join(["equip", name, *old]), "as it is the better item")
    return None


def share(mind: Mind) -> Advice | None:
    """Hand a spare item to a neighbour who would put it to use."""
    for name, taker in mind.offered("give"):
        if name in mind.hero.knapsack and gain(mind, mind.state.heroes[taker], name) > _CLEAR_GAIN:
            return Advice(f"give:{name}:{taker}", "who has more use for it")
    return None


def gain(mind: Mind, hero: Hero, name: str) -> float:
    """What a hero would gain from an item, over the one that it would replace."""
    if mind.world.box.items[name].type == "potion":
        return mind.worth(name, hero.id) - mind.worth(name)
    replaced = gear.rivals(mind.world, hero.id, hero.in_use, name)
    if replaced is None:
        return 0.0
    return mind.worth(name, hero.id) - min(
        (mind.worth(old, hero.id) for old in replaced), default=0
    )
