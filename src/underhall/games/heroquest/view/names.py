"""The names, colours and ids under which things are shown."""

from underhall.engine.rules import DM
from underhall.games.heroquest.world import World

WARES = "wares"

_GREENSKINS, _UNDEAD, _CHAOS, _VILLAIN = "#4f6a1c", "#7a6f55", "#9a2f28", "#5a1240"
_FOLLOWER = "#2c7d86"


def kind_of(world: World, figure: str) -> str:
    """Of a numbered monster. A name such as Orc Slayer tells nothing of its bearer."""
    kind, _, number = figure.rpartition("-")
    return kind if number.isdigit() and kind in world.box.monsters else ""


def name(world: World, figure: str) -> str:
    """For a seat, a hero, a person or a monster, living or not."""
    if figure == DM:
        return "The dungeon master"
    if figure in world.box.heroes:
        return world.box.heroes[figure].name
    if kind := kind_of(world, figure):
        return f"{world.box.monsters[kind].name} {figure.rpartition('-')[2]}"
    return world.names.get(figure) or figure.replace("-", " ").title()


def thing(world: World, card: str) -> str:
    """For an item, a spell or a treasure card."""
    box = world.box
    return (
        box.items.get(card) or box.spells.get(card) or box.finds.get(card) or box.chaos_spells[card]
    ).name


def colour(world: World, figure: str) -> str:
    if figure in world.box.heroes:
        return world.box.heroes[figure].colour
    card = world.box.monsters.get(kind := kind_of(world, figure))
    if card is None:
        return _FOLLOWER if figure in world.people else _CHAOS if figure == DM else _VILLAIN
    return _UNDEAD if card.undead else _GREENSKINS if kind in ("goblin", "orc", "fimir") else _CHAOS


def card_id(holder: str, card: str) -> str:
    return f"card:{holder}:{card}"


def chest_id(square: str) -> str:
    return f"chest:{square}"


def trap_id(square: str) -> str:
    return f"trap:{square}"
