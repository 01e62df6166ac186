"""The land: its tiles, spaces and roads."""

from collections.abc import Iterator
from typing import NamedTuple

from underhall.engine import scene
from underhall.engine.memo import remembered
from underhall.engine.scene import LandBoard, Picture, Region, Road
from underhall.engine.words import N_, _, language, translate
from underhall.games.shadow.land import ISLE, ROAD, SIDE, WATER, Land, Space
from underhall.games.shadow.world import World


class _Sign(NamedTuple):
    """The client's build bundles only those icons that are named as `icon=`."""

    icon: str


_NOTES = {
    "home": N_("A hero who spends a whole turn at his or her own house regains all health."),
    "smithy": N_("Mends armour, for a missed turn a point."),
    "city": N_("The market. Only a teleporter leads here."),
    "dump": N_("A teleporter's near miss. A roll may find something in the rubbish."),
    "teleporter": N_("Roll a die, and one more for each magic cube. A 1 leads to the market."),
    "corner": N_("From here a hero may roll a die to wander into the labyrinth."),
    "maze": N_("A die moves whoever is here, once a round."),
    "lair": N_("Only a magic weapon can hurt what lives here."),
    "gate": N_("The way into the lair, unless the Dragon Man bars it."),
    "refuge": N_("There is water here, so the desert does no harm."),
    "isle": N_("Orchan ferries heroes here. Leaving is free."),
}
_SIGNS = {
    "home": _Sign(icon="village"),
    "smithy": _Sign(icon="hammer-drop"),
    "city": _Sign(icon="two-coins"),
    "teleporter": _Sign(icon="vortex"),
    "refuge": _Sign(icon="water-drop"),
}


def board(world: World, land: Land) -> LandBoard:
    return _board(world, land, language())


@remembered(most=16)
def _board(world: World, land: Land, _language: str) -> LandBoard:
    spaces = [_space(world, each) for each in land.spaces.values()]
    return LandBoard(list(_regions(world, land)), spaces, _roads(land))


def _regions(world: World, land: Land) -> Iterator[Region]:
    """A tile measures its pictures and its lake in tenths of a square."""
    for letter, (column, row) in land.cells.items():
        tile, x, y = world.box.tiles[letter], column * SIDE, row * SIDE
        pictures = [
            Picture(each.icon, (x + each.at[0] / 10, y + each.at[1] / 10), each.size / 10)
            for each in tile.pictures
        ]
        name, scenery = f"{letter} · {translate(tile.name)}", [each.icon for each in tile.scenery]
        region = Region(name, tile.ground, (x, y), SIDE, pictures, scenery)
        if tile.lake:
            across, down, width, height = (tenths / 10 for tenths in tile.lake)
            region.lake = (x + across, y + down, width, height)
        yield region


def _roads(land: Land) -> list[Road]:
    roads = []
    for start, way, end in land.paths:
        road = Road(land.spaces[start].at, land.spaces[end].at, "road")
        if way != ROAD:
            road.kind = "water" if way == WATER or start == ISLE else "faint"
        roads.append(road)
    return roads


def _space(world: World, space: Space) -> scene.Space:
    icon = _SIGNS[space.place].icon if space.place in _SIGNS else ""
    name = translate(space.name or world.box.tiles[space.tile].name)
    return scene.Space(space.at, space.id, name, space.colour, _note(world, space), icon)


def _note(world: World, space: Space) -> str:
    if space.colour == "blue":
        return _("Crossing to the other landing costs 1 gold, unless the Boat is on the lake.")
    if space.colour in world.box.hidden:
        target = world.box.hidden[space.colour]
        return _("Hidden: entering takes {target} or less on two dice.", target=target)
    if space.place:
        return translate(_NOTES[space.place])
    return _("Desert: a turn that ends here costs 1 health.") if space.desert else ""
