"""The dungeon as a scene's board."""

from collections.abc import Collection

from underhall.dungeon.grid import Grid, Square, first, squares
from underhall.dungeon.layout import Doorway, Explored, Layout
from underhall.engine.scene import Area, Door, Point, SquareBoard, Wall

_Edge = tuple[Point, Point]


def board(layout: Layout, explored: Explored, locked: Collection[str]) -> SquareBoard:
    """What the heroes have explored. `locked` has the doors that they know to be locked."""
    areas = [_area(layout, mark) for mark in explored.rooms]
    doors = [_door(layout, explored, door, locked) for door in explored.doors]
    return SquareBoard(areas, _walls(areas, doors), doors)


def masters_board(layout: Layout, explored: Explored) -> SquareBoard:
    """The whole dungeon, with what is still to be laid out marked as unseen."""
    areas = [_area(layout, mark) for mark in layout.rooms]
    for area, mark in zip(areas, layout.rooms, strict=True):
        area.unseen = mark not in explored.rooms
    doors = [_door(layout, explored, door, layout.locked) for door in layout.doors.values()]
    return SquareBoard(areas, _walls(areas, doors), doors)


def door_target(door: str) -> str:
    return f"door:{door}"


def _area(layout: Layout, mark: str) -> Area:
    grid, room, floor = layout.grid, layout.rooms[mark], layout.room_squares[mark]
    points = [grid.points[square] for square in squares(floor)]
    return Area(f"room:{grid.names[first(floor)]}", room.name, room.ground, points)


def _door(layout: Layout, explored: Explored, door: Doorway, locked: Collection[str]) -> Door:
    a, b = door.squares
    is_open = bool(explored.floor.beside(a) >> b & 1)
    is_locked = door.id in explored.sealed or (door.id in locked and not is_open)
    return Door(door_target(door.id), *_edge(layout.grid, a, b), is_open, is_locked)


def _edge(grid: Grid, a: Square, b: Square) -> _Edge:
    x, y = grid.points[b]
    return (x, y), (x + 1, y) if b - a == grid.width else (x, y + 1)


def _walls(areas: list[Area], doors: list[Door]) -> list[Wall]:
    gaps = {(door.start, door.end) for door in doors}
    grounds: dict[_Edge, str] = {}
    # A hedge gives way to masonry where grass meets a building.
    for area in sorted(areas, key=lambda area: area.ground != "grass"):
        inside = set(area.squares)
        for x, y in area.squares:
            for near, edge in (
                ((x, y - 1), ((x, y), (x + 1, y))),
                ((x, y + 1), ((x, y + 1), (x + 1, y + 1))),
                ((x - 1, y), ((x, y), (x, y + 1))),
                ((x + 1, y), ((x + 1, y), (x + 1, y + 1))),
            ):
                if near not in inside and edge not in gaps:
                    grounds[edge] = area.ground
    walls: list[Wall] = []
    ending_at: dict[tuple[Point, bool, str], Wall] = {}
    for (start, end), ground in sorted(grounds.items()):
        upright = start[0] == end[0]
        wall = ending_at.pop((start, upright, ground), None)
        if wall is None:
            walls.append(wall := Wall(start, end, ground))
        wall.end = end
        ending_at[end, upright, ground] = wall
    return walls
