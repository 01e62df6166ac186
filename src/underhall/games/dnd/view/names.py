"""The names, colours and ids under which things are shown."""

from underhall.engine.rules import DM
from underhall.games.dnd.world import World

FOE_COLOUR = "#9a2f28"
VILLAIN_COLOUR = "#5a1240"


def name(world: World, figure: str) -> str:
    """For a seat, a hero or a monster, living or not."""
    if figure == DM:
        return "The dungeon master"
    if figure in world.box.heroes:
        return world.box.heroes[figure].name
    if figure in world.villains:
        return world.villains[figure].name
    kind, _, number = figure.rpartition("-")
    return f"{world.box.monsters[kind].name} {number}"


def name_within(world: World, figure: str) -> str:
    """The name, in the middle of a sentence."""
    return name(world, figure).lower() if figure == DM else name(world, figure)


def item_name(world: World, item: str) -> str:
    return world.box.items[item].name


def colour(world: World, figure: str) -> str:
    hero = world.box.heroes.get(figure)
    return hero.colour if hero else VILLAIN_COLOUR if figure in world.villains else FOE_COLOUR


def card_id(item: str) -> str:
    return f"card:{item}"


def chest_id(world: World, square: int) -> str:
    return f"chest:{world.grid.names[square]}"


def trap_id(world: World, square: int) -> str:
    return f"trap:{world.grid.names[square]}"


def grave_id(hero: str) -> str:
    return f"grave:{hero}"
