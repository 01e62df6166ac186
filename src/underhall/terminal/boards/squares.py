"""A board of squares. Walls lie between squares, so only a line that has one takes up a row."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from rich.text import Text

from underhall.engine.scene import Area, Door, Point, SquareBoard
from underhall.engine.words import N_, _, translate
from underhall.terminal import styled
from underhall.terminal.boards.canvas import FLOOR, LIT, Canvas, Drawing, ground, joint, window
from underhall.terminal.lookup import Lookup, door_name

_Edge = tuple[int, int, bool]
"""The corner where a square's side starts, and whether it runs down rather than across."""

_GUTTER = 4
_LEAST_SHOWN = 15


class Look(NamedTuple):
    """How a door is named and drawn."""

    name: str
    upright: str
    flat: str
    style: str


_OPEN = Look(N_("open door"), "┆", "┄┄", "bold #f0c674 on #4a3517")
_SHUT = Look(N_("shut door"), "D", "DD", styled.chip("#8a5a22"))
_LOCKED = Look(N_("locked door"), "L", "LL", styled.chip("#5d6470"))
_SECRET = Look(N_("secret door"), "S", "SS", styled.chip("#6a4fa0"))
_WALL = Look("", "│", "──", "")


class _Axis(NamedTuple):
    """Where things are on the canvas, across or down."""

    lines: dict[int, int]
    """The line before each square, if it is drawn."""
    cells: dict[int, int]
    """Where each square starts."""


def door_look(door: Door) -> Look:
    if door.open:
        return _OPEN
    if door.locked:
        return _LOCKED
    return _SECRET if door.secret else _SHUT


def draw(
    board: SquareBoard, lookup: Lookup, marks: Mapping[Point, str], width: int, height: int | None
) -> Drawing:
    """Given a `height`, a large board is cut down to the part that matters now."""
    areas = {at: area for area in board.areas for at in area.squares}
    if not areas:
        return Drawing([])
    sides = {edge: _WALL for wall in board.walls for edge in _edges(wall.start, wall.end)}
    sides |= {
        edge: door_look(door) for door in board.doors for edge in _edges(door.start, door.end)
    }
    xs = range(min(x for x, _y in areas), max(x for x, _y in areas) + 2)
    ys = range(min(y for _x, y in areas), max(y for _x, y in areas) + 2)
    columns, rows = _axis(xs, xs, 2), _axis(ys, {y for _x, y, down in sides if not down}, 1)

    canvas = Canvas()
    _paint_floor(canvas, areas, sides, columns, rows)
    for (x, y), area in areas.items():
        column, row = columns.cells[x], rows.cells[y]
        if pieces := lookup.standing.get((x, y)):
            token = lookup.token(pieces[0])
            canvas.put(column, row, token.plain, token.style)
        elif (x, y) in marks:
            canvas.put(column + 1, row, marks[x, y], LIT)
        else:
            canvas.put(column + 1, row, "," if area.unseen else "·", FLOOR)
    _draw_sides(canvas, sides, columns, rows)
    canvas.ruler(-1, {columns.cells[x] + 1: str(x) for x in xs[:-1]})

    across, tall = xs[:-1], ys[:-1]
    if height is not None:
        focus = lookup.focus(marks)
        across = window(across, [x for x, _y in focus], (width - _GUTTER) // 3)
        tall = window(tall, [y for _x, y in focus], max(_LEAST_SHOWN, height * 2 // 3))
    cuts = [columns.lines[x] for x in range(across.start, across.stop + 1)]
    lines = range(rows.lines.get(tall.start, rows.cells[tall.start]), rows.cells[tall.stop])
    drawn = canvas.rows(width, cuts, [-1, *lines], {rows.cells[y]: str(y) for y in tall})
    part = {(x, y) for x, y in areas if x in across and y in tall}
    return Drawing(drawn, _key(board), None if len(part) == len(areas) else part)


def _paint_floor(
    canvas: Canvas,
    areas: Mapping[Point, Area],
    sides: Collection[_Edge],
    columns: _Axis,
    rows: _Axis,
) -> None:
    """The gaps toward the squares before each one are floor too, unless a wall stands in them."""
    for (x, y), area in areas.items():
        floor, right = ground(area.ground), columns.cells[x] + 2
        left = columns.cells[x] if (x, y, True) in sides else columns.lines[x]
        canvas.paint(left, rows.cells[y], right - left, floor)
        if y in rows.lines and (x, y, False) not in sides:
            if any(_arms(sides, x, y)):
                left = columns.cells[x]
            canvas.paint(left, rows.lines[y], right - left, floor)


def _draw_sides(canvas: Canvas, sides: Mapping[_Edge, Look], columns: _Axis, rows: _Axis) -> None:
    for (x, y, down), look in sides.items():
        if down and x in columns.lines and y in rows.cells:
            canvas.put(columns.lines[x], rows.cells[y], look.upright, look.style)
        elif not down and y in rows.lines and x in columns.cells:
            canvas.put(columns.cells[x], rows.lines[y], look.flat, look.style)
    for x, column in columns.lines.items():
        for y, row in rows.lines.items():
            canvas.put(column, row, joint(*_arms(sides, x, y)))


def _key(board: SquareBoard) -> list[Text]:
    present = {door_look(door) for door in board.doors}
    key = [
        Text.assemble((look.upright, look.style), f" {translate(look.name)}")
        for look in (_OPEN, _SHUT, _LOCKED, _SECRET)
        if look in present
    ]
    if any(area.unseen for area in board.areas):
        key.append(styled.joined([",", _("not yet explored")]))
    for door in board.doors:
        if door.note:
            key.append(Text(_("Door {door}: {note}", door=door_name(door), note=door.note)))
    return key


def _edges(start: Point, end: Point) -> list[_Edge]:
    (x, y), (far_x, far_y) = sorted((start, end))
    if x == far_x:
        return [(x, each, True) for each in range(y, far_y)]
    return [(each, y, False) for each in range(x, far_x)]


def _arms(sides: Collection[_Edge], x: int, y: int) -> tuple[bool, bool, bool, bool]:
    """Whether a wall or a door runs north, east, south and west from this corner."""
    north, east = (x, y - 1, True) in sides, (x, y, False) in sides
    return north, east, (x, y, True) in sides, (x - 1, y, False) in sides


def _axis(numbers: range, lined: Collection[int], size: int) -> _Axis:
    """Only the squares in `lined` have a line before them. Each square takes `size` characters."""
    lines, cells, used = {}, {}, 0
    for number in numbers:
        if number in lined:
            lines[number] = used
            used += 1
        cells[number] = used
        used += size
    return _Axis(lines, cells)
