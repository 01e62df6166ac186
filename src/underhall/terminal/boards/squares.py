"""A board of squares. Walls lie between squares, so only a line that has one takes up a row."""

from collections.abc import Collection, Mapping

from rich.text import Text

from underhall.engine.scene import Door, Point, SquareBoard
from underhall.terminal import ink
from underhall.terminal.atlas import Atlas, door_name
from underhall.terminal.boards.canvas import FLOOR, LIT, Canvas, Drawing, ground, joint, window

_Edge = tuple[int, int, bool]
"""The corner where a square's side starts, and whether it runs down rather than across."""

_DOORS = {
    "open door": ("┆", "┄┄", "bold #f0c674 on #4a3517"),
    "shut door": ("D", "DD", ink.chip("#8a5a22")),
    "locked door": ("L", "LL", ink.chip("#5d6470")),
    "secret door": ("S", "SS", ink.chip("#6a4fa0")),
}
_GUTTER = 4
_LEAST_SHOWN = 15


def door_kind(door: Door) -> str:
    state = "open" if door.open else "locked" if door.locked else "shut"
    return "secret door" if door.secret and state == "shut" else f"{state} door"


def draw(
    board: SquareBoard, atlas: Atlas, marks: Mapping[Point, str], width: int, height: int | None
) -> Drawing:
    """Given a `height`, a large board is cut down to the part that matters now."""
    areas = {at: area for area in board.areas for at in area.squares}
    if not areas:
        return Drawing([])
    walls = {edge for wall in board.walls for edge in _edges(wall.start, wall.end)}
    doors = {edge: door for door in board.doors for edge in _edges(door.start, door.end)}
    sides = walls | doors.keys()
    xs = range(min(x for x, _ in areas), max(x for x, _ in areas) + 2)
    ys = range(min(y for _, y in areas), max(y for _, y in areas) + 2)
    line_x, cell_x = _spread(xs, xs, 2)
    line_y, cell_y = _spread(ys, {y for _, y, down in sides if not down}, 1)

    canvas = Canvas()
    for (x, y), area in areas.items():
        # The gaps toward the squares before it are floor too, unless something stands in them.
        left = line_x[x] if (x, y, True) not in sides else cell_x[x]
        canvas.paint(left, cell_y[y], cell_x[x] + 2 - left, ground(area.ground))
        if y in line_y and (x, y, False) not in sides:
            corner = any(_arms(sides, x, y))
            left = cell_x[x] if corner else left
            canvas.paint(left, line_y[y], cell_x[x] + 2 - left, ground(area.ground))
        if pieces := atlas.standing.get((x, y)):
            token = atlas.token(pieces[0])
            canvas.put(cell_x[x], cell_y[y], token.plain, token.style)
        elif (x, y) in marks:
            canvas.put(cell_x[x] + 1, cell_y[y], marks[x, y], LIT)
        else:
            canvas.put(cell_x[x] + 1, cell_y[y], "," if area.unseen else "·", FLOOR)
    for x, y, down in sides:
        door = doors.get((x, y, down))
        upright, flat, style = _DOORS[door_kind(door)] if door else ("│", "──", "")
        if down and x in line_x and y in cell_y:
            canvas.put(line_x[x], cell_y[y], upright, style)
        elif not down and y in line_y and x in cell_x:
            canvas.put(cell_x[x], line_y[y], flat, style)
    for x, column in line_x.items():
        for y, row in line_y.items():
            canvas.put(column, row, joint(*_arms(sides, x, y)))
    canvas.ruler(-1, {cell_x[x] + 1: str(x) for x in xs[:-1]})

    across, tall = xs[:-1], ys[:-1]
    if height is not None:
        focus = atlas.focus(marks)
        across = window(across, [x for x, _ in focus], (width - _GUTTER) // 3)
        tall = window(tall, [y for _, y in focus], max(_LEAST_SHOWN, height * 2 // 3))
    cuts = [line_x[x] for x in range(across.start, across.stop + 1)]
    lines = range(line_y.get(tall.start, cell_y[tall.start]), cell_y[tall.stop])
    rows = canvas.rows(width, cuts, [-1, *lines], {cell_y[y]: str(y) for y in tall})
    part = {(x, y) for x, y in areas if x in across and y in tall}
    return Drawing(rows, _key(board), None if len(part) == len(areas) else part)


def _key(board: SquareBoard) -> list[Text]:
    kinds = {door_kind(door) for door in board.doors}
    key = [
        Text.assemble((tall, style), f" {kind}")
        for kind, (tall, _, style) in _DOORS.items()
        if kind in kinds
    ]
    if any(area.unseen for area in board.areas):
        key.append(Text(", not yet explored"))
    return key + [Text(f"Door {door_name(door)}: {door.note}") for door in board.doors if door.note]


def _edges(start: Point, end: Point) -> list[_Edge]:
    (x, y), (far_x, far_y) = sorted((start, end))
    if x == far_x:
        return [(x, each, True) for each in range(y, far_y)]
    return [(each, y, False) for each in range(x, far_x)]


def _arms(sides: Collection[_Edge], x: int, y: int) -> tuple[bool, bool, bool, bool]:
    north, east = (x, y - 1, True) in sides, (x, y, False) in sides
    return north, east, (x, y, True) in sides, (x - 1, y, False) in sides


def _spread(
    numbers: range, lined: Collection[int], size: int
) -> tuple[dict[int, int], dict[int, int]]:
    """Where each line between squares is drawn, if at all, and where each square starts."""
    lines, cells, used = {}, {}, 0
    for number in numbers:
        if number in lined:
            lines[number] = used
            used += 1
        cells[number] = used
        used += size
    return lines, cells
