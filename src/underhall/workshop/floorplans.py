"""A quest's map as the editor draws it, read by the game's own code however unsound the rest is."""

import contextlib
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from underhall.dungeon import drawing
from underhall.dungeon.kit import Kit
from underhall.dungeon.quest import FORMAT, Door, Furniture, Goal, Link, Quest, Room, Wall
from underhall.engine import scene
from underhall.engine.scene import Area, Point
from underhall.workshop import kits

T = TypeVar("T")

Marks = list[list[str]]
"""The mark on each square, row by row."""


class Floorplan(Struct):
    played: Marks
    """On a game's own board, what the quest does not use is rock here."""
    areas: list[Area]
    walls: list[scene.Wall]
    """They leave a gap for each door."""


class _Piece(Struct):
    at: Point = (0, 0)
    size: Point = (1, 1)
    arrow: Point = (0, 0)
    between: tuple[Point, Point] = ((0, 0), (0, 0))
    kind: str = ""
    mark: str = ""
    name: str = ""


class _Goal(Struct):
    exit: Point = (0, 0)


class _Drawable(Struct):
    """The values that must have the right type for the editor to show a quest or a campaign."""

    map: str = ""
    stairs: Point | None = None
    entrance: Point | None = None
    goal: _Goal | None = None
    rooms: list[_Piece] = []
    doors: list[_Piece] = []
    walls: list[_Piece] = []
    furniture: list[_Piece] = []
    chests: list[_Piece] = []
    traps: list[_Piece] = []
    monsters: list[_Piece] = []
    people: list[_Piece] = []
    levers: list[_Piece] = []
    links: list[_Piece] = []
    tiles: list[_Piece] = []
    goals: list[_Piece] = []
    rules: list[_Piece] = []
    quests: list[str] = []


def is_drawable(table: dict[str, Any]) -> bool:
    try:
        msgspec.convert(table, _Drawable)
    except msgspec.ValidationError:
        return False
    return True


def read(table: dict[str, Any], kit: Kit[Any] | None, box: Path | None) -> tuple[Marks, Floorplan]:
    """The marks of a drawable quest's map, or of the board that it is on, and its floorplan.

    There is no kit while the name of the game is half typed.
    """
    whole = played = _map_only(table)
    if kit and not whole.map:
        parts = kits.box_for_editing(kit, box)
        played = kit.fill(whole, parts)
        whole = replace(whole, map=kit.palette(parts).board)
    areas = _areas(whole, played)
    doors = {drawing.edge_between(*door.between) for door in played.doors}
    extra = {drawing.edge_between(*wall.between) for wall in played.walls}
    walls = drawing.walls_round(areas, doors, extra, set())
    return _marks(whole), Floorplan(_marks(played), areas, walls)


def _map_only(table: dict[str, Any]) -> Quest:
    """A quest with nothing in it but what shapes the map."""
    rooms = [room | {"name": "-"} for room in table.get("rooms", [])]  # one may be half typed
    return Quest(
        format=FORMAT,
        game="",
        title="",
        goal=Goal("escape", ""),
        map=table.get("map", ""),
        start="",
        rooms=_sound(rooms, Room, "mark", "name", "ground", "corridor"),
        doors=_sound(table.get("doors", []), Door, "between", "blind"),
        walls=_sound(table.get("walls", []), Wall, "between"),
        links=_sound(table.get("links", []), Link, "between"),
        furniture=_sound(table.get("furniture", []), Furniture, "kind", "at", "size", "passable"),
        stairs=msgspec.convert(table.get("stairs"), Point | None),
        entrance=msgspec.convert(table.get("entrance"), Point | None),
    )


def _sound(entries: list[dict[str, Any]], shape: type[T], *keys: str) -> tuple[T, ...]:
    """The entries in which these keys are sound, without their other keys."""
    found = []
    for entry in entries:
        with contextlib.suppress(msgspec.ValidationError):
            found.append(msgspec.convert({key: entry[key] for key in keys if key in entry}, shape))
    return tuple(found)


def _areas(whole: Quest, played: Quest) -> list[Area]:
    """A mark that is no room's looks like a corridor, and the unused part of a board is dark."""
    grounds = {room.mark: room.ground for room in played.rooms if not room.corridor}
    used = played.floor
    squares: dict[tuple[str, str], list[Point]] = {}
    for point, mark in whole.floor.items():
        ground = grounds.get(mark, "corridor") if point in used else drawing.DARK
        squares.setdefault((mark, ground), []).append(point)
    return [Area(mark + ground, "", ground, points) for (mark, ground), points in squares.items()]


def _marks(quest: Quest) -> Marks:
    return [list(row) for row in quest.rows]
