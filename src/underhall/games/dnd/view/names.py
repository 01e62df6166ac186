"""The names, colours and ids under which things are shown."""

from underhall.engine.rules import DM
from underhall.engine.words import _, translate
from underhall.games.dnd.world import World

FOE_COLOUR = "#9a2f28"
VILLAIN_COLOUR = "#5a1240"


def name(world: World, figure: str) -> str:
    """For a seat, a hero or a monster, living or not."""
    if figure == DM:
        return _("The dungeon master")
    if figure in world.box.heroes:
        return translate(world.box.heroes[figure].name)
    if figure in world.villains:
        return translate(world.villains[figure].name)
    kind, _hyphen, number = figure.rpartition("-")
    return f"{kind_name(world, kind)} {number}"


def without_number(world: World, monster: str) -> str:
    if monster in world.villains:
        return name(world, monster)
    return kind_name(world, monster.rpartition("-")[0])


def kind_name(world: World, kind: str) -> str:
    return translate(world.box.monsters[kind].name)


def item_name(world: World, item: str) -> str:
    return translate(world.box.items[item].name)


def trap_name(world: World, kind: str) -> str:
    return translate(world.box.traps[kind].name)


def of_anything(world: World, about: str) -> str:
    """For a figure, a kind of monster or an item."""
    if about in world.seats or about in world.villains:
        return name(world, about)
    if about in world.box.monsters:
        return kind_name(world, about)
    return item_name(world, about) if about in world.box.items else name(world, about)


def colour(world: World, figure: str) -> str:
    if figure in world.box.heroes:
        return world.box.heroes[figure].colour
    return VILLAIN_COLOUR if figure in world.villains else FOE_COLOUR


def card_id(item: str) -> str:
    return f"card:{item}"


def chest_id(world: World, square: int) -> str:
    return f"chest:{world.grid.names[square]}"


def trap_id(world: World, square: int) -> str:
    return f"trap:{world.grid.names[square]}"


def grave_id(hero: str) -> str:
    return f"grave:{hero}"
