"""A land of labelled spaces and the roads between them."""

from collections.abc import Callable, Mapping

from rich.text import Text

from underhall.engine.scene import LandBoard, Point
from underhall.engine.words import N_, translate
from underhall.terminal import styled
from underhall.terminal.boards.canvas import FLOOR, Canvas, Drawing, ground, window
from underhall.terminal.lookup import Lookup

_DOWN = 2
"""The rows that one unit of the board takes."""
_LEAST_SHOWN = 7
_MOST_TOKENS = 3
_ROADS = {"road": ("•", "#d8cba6"), "water": ("~", "#7fb2e5"), "faint": (":", FLOOR)}
_MEANINGS = {"road": N_("road"), "water": N_("by water"), "faint": N_("special way")}
_SPACES = {"red": "#ff8a7a", "blue": "#8fc1f2", "green": "#9fdc8f", "yellow": "#f0d878"}


def draw(
    board: LandBoard, lookup: Lookup, marks: Mapping[Point, str], width: int, height: int | None
) -> Drawing:
    """Where the whole is taller than `height`, only the stretch that matters now."""
    xs, ys = [s.at[0] for s in board.spaces], [s.at[1] for s in board.spaces]
    left, span = min(xs), max(xs) - min(xs) + 1
    across = max(3.0, min(4.0, (width - 3) / span))

    def spot(at: Point) -> Point:
        """Its column and row on the canvas."""
        return round((at[0] - left) * across) + 2, at[1] * _DOWN

    canvas = Canvas()
    for region in board.regions:
        (start, top), (end, _) = spot(region.at), spot((region.at[0] + region.side, 0))
        for row in range(top, top + region.side * _DOWN):
            canvas.paint(start - 2, row, end - start, ground(region.ground))
    _draw_roads(canvas, board, spot)
    for space in board.spaces:
        column, row = spot(space.at)
        if space.at in marks:
            canvas.put(column - 2, row, marks[space.at] + space.label, styled.chip("#ffd75f"))
        else:
            canvas.put(column - 1, row, space.label, f"bold {_SPACES.get(space.colour, '#ffffff')}")
    # Backwards, so that where two crowds meet it is a mark that is hidden and not a hero.
    for piece in reversed(lookup.pieces.values()):
        crowd = lookup.standing[piece.at][:_MOST_TOKENS]
        if piece in crowd:
            (column, row), token = spot(piece.at), lookup.token(piece)
            start = max(0, column - len(crowd)) + 2 * crowd.index(piece)
            canvas.put(start, row + 1, token.plain, token.style)

    whole = range(min(ys), max(ys) + 1)
    shown = whole
    wanted = [y for _, y in lookup.focus(marks)]
    if height is not None and len(whole) * _DOWN > height and wanted:
        shown = window(whole, wanted, max(_LEAST_SHOWN, max(wanted) - min(wanted) + 1))
    cuts = [spot((x, 0))[0] - 2 for x in range(left, left + span + 1)]
    cuts[-1] += 1
    rows = canvas.rows(width, cuts, range(shown.start * _DOWN, shown.stop * _DOWN), {})
    kinds = {road.kind for road in board.roads if road.start[1] in shown}
    key = [Text(f"{_ROADS[kind][0] * 3} {translate(_MEANINGS[kind])}") for kind in sorted(kinds)]
    part = {space.at for space in board.spaces if space.at[1] in shown}
    return Drawing(rows, key, None if shown == whole else part)


def _draw_roads(canvas: Canvas, board: LandBoard, spot: Callable[[Point], Point]) -> None:
    for road in board.roads:
        (x, y), (far_x, far_y) = spot(road.start), spot(road.end)
        sign, style = _ROADS[road.kind]
        if road.kind == "road" and y == far_y:
            sign = "─"
        elif road.kind == "road" and x == far_x:
            sign = "│"
        steps = max(abs(far_x - x), abs(far_y - y))
        for step in range(1, steps):
            at = round(x + (far_x - x) * step / steps), round(y + (far_y - y) * step / steps)
            canvas.put(*at, sign, style)
    for space in board.spaces:
        column, row = spot(space.at)
        for beside in (column - 2, column - 1 + len(space.label)):  # a dot there reads as a letter
            canvas.erase(beside, row, "•:~")
