"""A board of tiles, drawn as a maze: a gap in a wall is a way through."""

from collections.abc import Mapping

from underhall.engine.scene import Point, Tile, TileBoard
from underhall.engine.words import _
from underhall.terminal import styled
from underhall.terminal.boards.canvas import FLOOR, LIT, Canvas, Drawing, ground, joint
from underhall.terminal.lookup import Lookup, cell_id

_INSIDE = 6
_ACROSS, _DOWN = _INSIDE + 1, 2
_STEPS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
_FACING = dict(zip("nesw", "swne", strict=True))


def shape(tile: Tile) -> str:
    return joint(*(side in tile.openings for side in "nesw"))


def draw(board: TileBoard, lookup: Lookup, marks: Mapping[Point, str], width: int) -> Drawing:
    tiles = {tile.at: tile for tile in board.tiles}
    canvas = Canvas()
    for (x, y), tile in tiles.items():
        _draw_tile(canvas, tile, tiles)
        middle, row = x * _ACROSS + 1 + _INSIDE // 2, y * _DOWN + 1
        if pieces := lookup.standing.get((x, y), [])[: _INSIDE // 2]:
            for index, token in enumerate(map(lookup.token, pieces)):
                canvas.put(middle - len(pieces) + 2 * index, row, token.plain, token.style)
        elif (x, y) in marks:
            canvas.put(middle, row, marks[x, y], LIT)
        else:
            canvas.put(middle, row, "·", FLOOR)
    for x, y in {(x + dx, y + dy) for x, y in tiles for dx in (0, 1) for dy in (0, 1)}:
        nw, ne, sw, se = ((x - dx, y - dy) in tiles for dy in (1, 0) for dx in (1, 0))
        canvas.put(x * _ACROSS, y * _DOWN, joint(nw or ne, ne or se, sw or se, nw or sw))
    for x, y in board.vacant:
        near = (x, y) in board.frontier
        label = cell_id((x, y)) if near else "?"
        canvas.put(x * _ACROSS + 1, y * _DOWN + 1, label.center(_INSIDE), "bold" if near else "dim")

    places = [*tiles, *board.vacant]
    xs = range(min(x for x, _y in places), max(x for x, _y in places) + 2)
    ys = range(min(y for _x, y in places), max(y for _x, y in places) + 1)
    # A row of tiles has a wall above and below it. A row of empty places needs neither.
    walled = {y for _x, y in tiles}
    top = ys[0] * _DOWN - (1 if ys[0] in walled else 0)
    bottom = (ys[-1] + 1) * _DOWN + (1 if ys[-1] in walled else 0)
    canvas.ruler(top, {x * _ACROSS + 4: str(x) for x in xs[:-1]})
    margin = {y * _DOWN + 1: str(y) for y in ys}
    rows = canvas.rows(width, [x * _ACROSS for x in xs], range(top, bottom), margin)
    beyond = set(board.vacant) - set(board.frontier)
    return Drawing(rows, [styled.joined(["?", _("unexplored")])] if beyond else [])


def _draw_tile(canvas: Canvas, tile: Tile, tiles: Mapping[Point, Tile]) -> None:
    (x, y), floor = tile.at, ground(tile.ground)
    column, row = x * _ACROSS, y * _DOWN

    def is_open(side: str) -> bool:
        beyond = tiles.get((x + _STEPS[side][0], y + _STEPS[side][1]))
        return side in tile.openings and (not beyond or _FACING[side] in beyond.openings)

    canvas.paint(column + 1, row + 1, _INSIDE, floor)
    for side, edge in (("n", row), ("s", row + _DOWN)):
        canvas.put(column + 1, edge, "─" * _INSIDE)
        if is_open(side):
            canvas.put(column + 2, edge, " " * (_INSIDE - 2), floor)
    for side, edge in (("w", column), ("e", column + _ACROSS)):
        if is_open(side):
            canvas.put(edge, row + 1, " ", floor)
        else:
            canvas.put(edge, row + 1, "│")
