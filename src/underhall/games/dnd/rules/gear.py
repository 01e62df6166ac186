"""Carrying, changing and using up items."""

from collections.abc import Sequence

from underhall.dungeon.actions import Discard, Give
from underhall.dungeon.events import Handed, Used
from underhall.engine.actions import Action
from underhall.engine.memo import remembered
from underhall.games.dnd.actions import INTO_KNAPSACK, Equip, Replace, Trade
from underhall.games.dnd.events import Discarded, Equipped
from underhall.games.dnd.questions import Overloaded, Stow
from underhall.games.dnd.state import Hero, Turn
from underhall.games.dnd.world import Play, World


def _in_the_way(world: World, hero: str, in_use: Sequence[str], name: str) -> list[str] | None:
    """The items in use of which one must make way for this one. None if it cannot be in use."""
    item = world.box.items[name]
    slots = world.slots(hero, item)
    if not slots:
        return None
    alike = [other for other in in_use if world.box.items[other].type == item.type]
    return alike if len(alike) >= slots else []


def wielded(world: World, hero: Hero) -> list[str]:
    return [name for name in hero.in_use if world.box.items[name].type == "weapon"]


def changes(world: World, turn: Turn, hero: Hero, neighbours: list[Hero]) -> list[Action]:
    """Each way to spend an action on changing an item."""
    options: list[Action] = []
    if hero.knapsack:
        options += equips(world, hero.id, hero.in_use, hero.knapsack)
    if neighbours:
        mine = tuple(name for name in hero.items if name not in turn.found)
        for other in neighbours:
            options += _trades(world, mine, other.id, other.items)
    return options


@remembered(most=4096)
def equips(
    world: World, hero: str, in_use: tuple[str, ...], knapsack: tuple[str, ...]
) -> tuple[Equip, ...]:
    options = []
    for name in knapsack:
        alike = _in_the_way(world, hero, in_use, name)
        if alike:
            options += [Equip(name, old) for old in alike]
        elif alike is not None:
            options.append(Equip(name))
    return tuple(options)


@remembered(most=4096)
def _trades(
    world: World, mine: tuple[str, ...], other: str, theirs: tuple[str, ...]
) -> tuple[Action, ...]:
    has_room = len(theirs) < world.box.heroes[other].max_items
    gifts = [Give(name, other) for name in mine if has_room]
    return (*gifts, *(Trade(name, other, wanted) for name in mine for wanted in theirs))


def equip(play: Play, hero: Hero, name: str, old: str = "", rule: str = "dnd.change-item") -> None:
    remove(hero, name)
    if old:
        remove(hero, old)
        hero.knapsack += (old,)
    hero.in_use += (name,)
    play.record(Equipped(hero.id, name), rule=rule)


def trade(
    play: Play,
    hero: Hero,
    name: str,
    other_id: str,
    wanted: str = "",
    rule: str = "dnd.change-item",
) -> None:
    """A gift, or one item for another."""
    other = play.state.heroes[other_id]
    handed = [(hero, other, name), (other, hero, wanted)] if wanted else [(hero, other, name)]
    for giver, _, item in handed:
        remove(giver, item)
    for giver, taker, item in handed:
        add(play.world, taker, item)
        play.record(Handed(giver.id, taker.id, item), rule=rule)


def pick_up(play: Play, hero: Hero, name: str) -> None:
    """The hero may have to discard an item to keep it.

    It goes into an empty slot unasked, unless it is the only weapon: some monsters take that.
    """
    world = play.world
    if world.box.items[name].type == "weapon" and not wielded(world, hero):
        hero.knapsack += (name,)
    else:
        add(world, hero, name)
    if len(hero.items) > world.box.heroes[hero.id].max_items:
        answer = play.ask(hero.id, Overloaded(), [Discard(item) for item in hero.items])
        discard(play, hero, answer.item, rule="dnd.carry")


def offer_to_use(play: Play, hero: Hero, name: str) -> None:
    """An item that has just been picked up can be put to use at once."""
    world = play.world
    alike = _in_the_way(world, hero.id, hero.in_use, name)
    if name not in hero.knapsack or alike is None:
        return
    ways: list[Action] = [Replace(old) for old in alike] or [Equip(name)]
    if alike or (world.box.items[name].type == "weapon" and not wielded(world, hero)):
        ways.append(INTO_KNAPSACK)
    way = play.ask(hero.id, Stow(name), ways)
    if way != INTO_KNAPSACK:
        equip(play, hero, name, way.item if isinstance(way, Replace) else "", rule="dnd.carry")


def discard(play: Play, hero: Hero, name: str, *, rule: str) -> None:
    remove(hero, name)
    play.record(Discarded(hero.id, name), rule=rule)
    _onto_discards(play, name)


def expend(play: Play, hero: Hero, name: str) -> None:
    """Drink a potion, or use an artifact. `dice.roll_for_loss` follows the artifact's effect."""
    item = play.world.box.items[name]
    play.record(Used(hero.id, name), rule=f"dnd.{item.type}")
    if item.type == "potion":
        remove(hero, name)
        _onto_discards(play, name)


def _onto_discards(play: Play, name: str) -> None:
    play.state.discards += (name,)
    if play.state.blessed == name:
        play.state.blessed = ""


def add(world: World, hero: Hero, name: str) -> None:
    if _in_the_way(world, hero.id, hero.in_use, name) == []:
        hero.in_use += (name,)
    else:
        hero.knapsack += (name,)


def remove(hero: Hero, name: str) -> None:
    hero.in_use = tuple(item for item in hero.in_use if item != name)
    hero.knapsack = tuple(item for item in hero.knapsack if item != name)
