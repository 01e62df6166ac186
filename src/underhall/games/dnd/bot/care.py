"""A hero's bot looking after the party: reviving, healing and better gear."""

from underhall.engine.decision import Advice
from underhall.games.dnd.bot.mind import Mind
from underhall.games.dnd.questions import END_TURN
from underhall.games.dnd.rules import gear
from underhall.games.dnd.state import Hero

NEARLY_DEAD = 2

_CLEAR_GAIN = 0.25
_WORTH_A_WALK = 0.6
_OUT_OF_DANGER = 5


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
        sum(mind.missing(h) > 0 for h in mind.survey.heroes_with(mind.hero)) > 1
    ):
        return Advice(circle[""], "as several heroes are hurt")
    needy = [
        (heroes[name], int(n)) for name, n in mind.offered("heal") if heroes[name].hp <= at_or_below
    ]
    if not needy:
        return None
    # No more than it takes to be out of danger: the points are needed for reviving too.
    patient, amount = min(needy, key=lambda p: (p[0].hp, abs(p[0].hp + p[1] - _OUT_OF_DANGER)))
    return Advice(f"heal:{patient.id}:{amount}", "before the next blow is the last")


def patients(mind: Mind, healer: Hero, at_or_below: int) -> list[Hero]:
    """Those whom this hero could walk up to and heal."""
    if not (healer.sp and mind.world.can(healer, "heal")):
        return []
    survey = mind.survey
    near = survey.floor.step(survey.in_time(healer) & ~survey.traps | 1 << healer.at)
    return [h for h in mind.state.living() if h.hp <= at_or_below and near >> h.at & 1]


def go_to_the_hurt(mind: Mind, *, at_or_below: int) -> Advice | None:
    for patient in patients(mind, mind.hero, at_or_below):
        return _go_to(mind, patient, "to tend a wounded friend")
    return None


def deliver(mind: Mind) -> Advice | None:
    """Carry a spare item to a hero who has room for it and would gain much."""
    survey, boards = mind.survey, mind.world.box.heroes
    near = survey.floor.step(survey.in_time(mind.hero) & ~survey.traps) if mind.hero.knapsack else 0
    for taker in mind.state.living():
        has_room = len(taker.items) < boards[taker.id].max_items
        wanted = any(gain(mind, taker, name) > _WORTH_A_WALK for name in mind.hero.knapsack)
        if taker is not mind.hero and has_room and wanted and near >> taker.at & 1:
            return _go_to(mind, taker, "to hand an item over")
    return None


def _go_to(mind: Mind, other: Hero, why: str) -> Advice:
    move = mind.toward(mind.survey.floor.beside(other.at) & ~mind.survey.traps)
    return Advice(move, why) if move else Advice(END_TURN)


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
