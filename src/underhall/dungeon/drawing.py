"""The dungeon as a scene's board."""

from collections.abc import Collection, Iterable
from math import dist
from statistics import fmean

from underhall.dungeon.grid import Grid, Mask, Square, first, has, squares
from underhall.dungeon.layout import Doorway, Explored, Layout
from underhall.engine.memo import remembered
from underhall.engine.scene import Area, Door, Point, SquareBoard, Wall
from underhall.engine.words import _, translate

SECRET_COLOUR = "#c3a6f2"
DARK = "dark"
"""The ground of squares that can be pointed at, though nobody knows what is there."""

Edge = tuple[Point, Point]


def board(layout: Layout, explored: Explored, locked: Collection[str]) -> SquareBoard:
    """What the heroes have explored. `locked` has the doors that they know to be locked."""
    areas = _explored_areas(layout, explored)
    doors = [_door(layout, explored, door, locked) for door in explored.doors]
    onward = [layout.grid.points[square] for square in squares(explored.frontier)]
    walls = list(_explored_walls(layout, explored))
    if onward:
        areas.append(Area("onward", _("Out of sight"), DARK, onward))
    return SquareBoard(areas, walls, doors)


def masters_board(layout: Layout, explored: Explored) -> SquareBoard:
    """The whole dungeon, with what is still to be laid out marked as unseen."""
    known = explored.floor.squares
    doors = [_door(layout, explored, door, layout.locked) for door in layout.doors.values()]
    return SquareBoard(_all_areas(layout, known), list(_all_walls(layout, known)), doors)


def door_target(door: str) -> str:
    return f"door:{door}"


@remembered(most=256)
def from_the_middle(grid: Grid, free: Mask) -> tuple[Square, ...]:
    points = {square: grid.points[square] for square in squares(free)}
    middle = [fmean(axis) for axis in zip(*points.values(), strict=True)]
    return tuple(sorted(points, key=lambda square: dist(points[square], middle)))


def _explored_areas(layout: Layout, explored: Explored) -> list[Area]:
    return [_area(layout, mark, explored.floor.squares) for mark in explored.rooms]


def _all_areas(layout: Layout, known: Mask) -> list[Area]:
    return [
        _area(layout, mark, part, unseen=part != known)
        for mark in layout.rooms
        for part in (known, ~known)
        if layout.room_squares[mark] & part
    ]


# Walls are most of the cost of a view, and seldom change.
@remembered(most=32)
def _explored_walls(layout: Layout, explored: Explored) -> list[Wall]:
    return _walls(_explored_areas(layout, explored), explored.doors, layout, explored.frontier)


@remembered(most=32)
def _all_walls(layout: Layout, known: Mask) -> list[Wall]:
    return _walls(_all_areas(layout, known), layout.doors.values(), layout, layout.corridors)


def _area(layout: Layout, mark: str, part: Mask, unseen: bool = False) -> Area:
    grid, room, floor = layout.grid, layout.rooms[mark], layout.room_squares[mark] & part
    name, ground = ("", "corridor") if room.corridor else (translate(room.name), room.ground)
    return Area(
        f"room:{grid.names[first(floor)]}", name, ground, list(_points(grid, floor)), unseen
    )


@remembered(most=256)
def _points(grid: Grid, floor: Mask) -> tuple[Point, ...]:
    return tuple(grid.points[square] for square in squares(floor))


def _door(layout: Layout, explored: Explored, door: Doorway, locked: Collection[str]) -> Door:
    a, b = door.squares
    is_open = has(explored.floor.beside(a), b)
    is_locked = door.id in explored.sealed or (door.id in locked and not is_open)
    secret = layout.written[door.id].secret
    return Door(door_target(door.id), *_edge(layout.grid, a, b), is_open, is_locked, secret=secret)


def edge_between(a: Point, b: Point) -> Edge:
    """The two ends of the line that parts these neighbouring squares."""
    x, y = max(a[0], b[0]), max(a[1], b[1])
    return (x, y), (x + 1, y) if a[0] == b[0] else (x, y + 1)


def _edge(grid: Grid, a: Square, b: Square) -> Edge:
    return edge_between(grid.points[a], grid.points[b])


def _walls(areas: list[Area], doors: Iterable[Doorway], layout: Layout, onward: Mask) -> list[Wall]:
    """No wall parts a corridor from the `onward` squares."""
    further = {layout.grid.points[square] for square in squares(onward)}
    gaps = {_edge(layout.grid, *door.squares) for door in doors}
    within = {_edge(layout.grid, a, b) for a, b in layout.walls}
    return walls_round(areas, gaps, within, further)


def walls_round(
    areas: list[Area], gaps: set[Edge], within: set[Edge], further: set[Point]
) -> list[Wall]:
    """With those `within` an area, and none in a gap or where a corridor goes `further`."""
    grounds: dict[Edge, str] = {}
    # A hedge gives way to masonry where grass meets a building.
    for area in sorted(areas, key=lambda area: area.ground != "grass"):
        inside = set(area.squares) | (further if area.ground == "corridor" else set())
        for x, y in area.squares:
            for near, edge in (
                ((x, y - 1), ((x, y), (x + 1, y))),
                ((x, y + 1), ((x, y + 1), (x + 1, y + 1))),
                ((x - 1, y), ((x, y), (x, y + 1))),
                ((x + 1, y), ((x + 1, y), (x + 1, y + 1))),
            ):
                if (near not in inside or edge in within) and edge not in gaps:
                    grounds[edge] = area.ground.replace("corridor", "stone")
    runs: dict[tuple[Point, bool, str], Point] = {}  # by its end, the start of each
    for (start, end), ground in sorted(grounds.items()):
        upright = start[0] == end[0]
        runs[end, upright, ground] = runs.pop((start, upright, ground), start)
    return [Wall(start, end, ground) for (end, _upright, ground), start in runs.items()]
