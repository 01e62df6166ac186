"""The explored dungeon as a scene's board."""

from underhall.dungeon.grid import Grid, Square, first, squares
from underhall.dungeon.layout import Explored, Layout
from underhall.engine.scene import Area, Door, Point, SquareBoard, Wall

_Edge = tuple[Point, Point]


def board(layout: Layout, explored: Explored) -> SquareBoard:
    grid = layout.grid
    areas = []
    for mark in explored.rooms:
        room, floor = layout.rooms[mark], layout.room_squares[mark]
        points = [grid.points[square] for square in squares(floor)]
        areas.append(Area(f"room:{grid.names[first(floor)]}", room.name, room.ground, points))
    doors = [
        Door(
            door_target(door.id), *_edge(grid, *door.squares), open=door not in explored.shut_doors
        )
        for door in explored.doors
    ]
    return SquareBoard(areas, _walls(areas, {(door.start, door.end) for door in doors}), doors)


def door_target(door: str) -> str:
    return f"door:{door}"


def _edge(grid: Grid, a: Square, b: Square) -> _Edge:
    x, y = grid.points[b]
    return (x, y), (x + 1, y) if b - a == grid.width else (x, y + 1)


def _walls(areas: list[Area], doors: set[_Edge]) -> list[Wall]:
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
                if near not in inside and edge not in doors:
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
