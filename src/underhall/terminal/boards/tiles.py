"""A board of tiles, drawn as a maze: a gap in a wall is a way through."""

from collections.abc import Mapping

from rich.text import Text

from underhall.engine.scene import Point, Tile, TileBoard
from underhall.terminal.atlas import Atlas, cell_id
from underhall.terminal.boards.canvas import FLOOR, LIT, Canvas, Drawing, ground, joint

_INSIDE = 6
_ACROSS, _DOWN = _INSIDE + 1, 2
_STEPS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
_FACING = dict(zip("nesw", "swne", strict=True))


def shape(tile: Tile) -> str:
    return joint(*(side in tile.openings for side in "nesw"))


def draw(board: TileBoard, atlas: Atlas, marks: Mapping[Point, str], width: int) -> Drawing:
    tiles = {tile.at: tile for tile in board.tiles}
    canvas = Canvas()

    def is_open(at: Point, side: str) -> bool:
        beyond = tiles.get((at[0] + _STEPS[side][0], at[1] + _STEPS[side][1]))
        return side in tiles[at].openings and (not beyond or _FACING[side] in beyond.openings)

    for (x, y), tile in tiles.items():
        column, row, floor = x * _ACROSS, y * _DOWN, ground(tile.ground)
        canvas.paint(column + 1, row + 1, _INSIDE, floor)
        for side, edge in (("n", row), ("s", row + _DOWN)):
            canvas.put(column + 1, edge, "─" * _INSIDE)
            if is_open((x, y), side):
                canvas.put(column + 2, edge, " " * (_INSIDE - 2), floor)
        for side, edge in (("w", column), ("e", column + _ACROSS)):
            canvas.put(edge, row + 1, *((" ", floor) if is_open((x, y), side) else ("│", "")))
        pieces = atlas.standing.get((x, y), [])[: _INSIDE // 2]
        for index, token in enumerate(map(atlas.token, pieces)):
            start = column + 1 + _INSIDE // 2 - len(pieces)
            canvas.put(start + 2 * index, row + 1, token.plain, token.style)
        if not pieces:
            canvas.put(
                column + 4, row + 1, *((marks[x, y], LIT) if (x, y) in marks else ("·", FLOOR))
            )
    for x, y in {(x + dx, y + dy) for x, y in tiles for dx in (0, 1) for dy in (0, 1)}:
        nw, ne, sw, se = ((x - dx, y - dy) in tiles for dy in (1, 0) for dx in (1, 0))
        canvas.put(x * _ACROSS, y * _DOWN, joint(nw or ne, ne or se, sw or se, nw or sw))
    for x, y in board.vacant:
        near = (x, y) in board.frontier
        label = cell_id((x, y)) if near else "?"
        canvas.put(x * _ACROSS + 1, y * _DOWN + 1, label.center(_INSIDE), "bold" if near else "dim")

    places = [*tiles, *board.vacant]
    xs = range(min(x for x, _ in places), max(x for x, _ in places) + 2)
    ys = range(min(y for _, y in places), max(y for _, y in places) + 1)
    top = ys[0] * _DOWN - any(y == ys[0] for _, y in tiles)
    bottom = (ys[-1] + 1) * _DOWN + any(y == ys[-1] for _, y in tiles)
    canvas.ruler(top, {x * _ACROSS + 4: str(x) for x in xs[:-1]})
    margin = {y * _DOWN + 1: str(y) for y in ys}
    rows = canvas.rows(width, [x * _ACROSS for x in xs], range(top, bottom), margin)
    beyond = set(board.vacant) - set(board.frontier)
    return Drawing(rows, [Text("? unexplored")] if beyond else [])
