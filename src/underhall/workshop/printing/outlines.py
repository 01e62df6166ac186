"""The floor and the walls as SVG paths, in which a square is ten units wide."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from underhall.dungeon.quest import ROCK, Trap, Wall
from underhall.engine.words import N_

UNIT = 10


class Texture(NamedTuple):
    name: str
    path: str
    """In the corners of a square, where a token leaves it to be seen."""


TEXTURES = {
    "earth": Texture(N_("Earth"), "m1.5 1.8h.1m7 .4h.1m-6.4 6.3h.1m6 -.3h.1"),
    "wood": Texture(
        N_("Wood"), "m1 2.6l1.6 -1.6m-1.6 3.2l3.2 -3.2m1.6 8l3.2 -3.2m-1.6 3.2l1.6 -1.6"
    ),
    "grass": Texture(N_("Grass"), "m1 1.4l.9 1.8l.9 -1.8m4.4 5.8l.9 1.8l.9 -1.8"),
}


def floor(rows: Sequence[str], marks: str) -> str:
    """The squares with any of these marks."""
    return "".join(
        f"M{x * UNIT} {y * UNIT}h{length * UNIT}v{UNIT}h-{length * UNIT}z"
        for y, row in enumerate(rows)
        for x, length in _runs([mark in marks for mark in row])
    )


def texture(rows: Sequence[str], grounds: Mapping[str, str], ground: str) -> str:
    return "".join(
        f"M{x * UNIT} {y * UNIT}{TEXTURES[ground].path}"
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if grounds.get(mark) == ground
    )


def walls(rows: Sequence[str]) -> str:
    return _lines(rows, walls=True)


def partitions(within: Sequence[Wall]) -> str:
    """The walls that stand inside a room."""
    path = []
    for wall in within:
        (x, y), (other_x, _) = max(wall.between), min(wall.between)
        path.append(f"M{x * UNIT} {y * UNIT}{'h' if x == other_x else 'v'}{UNIT}")
    return "".join(path)


def joints(rows: Sequence[str]) -> str:
    """The lines between the squares of a room."""
    return _lines(rows, walls=False)


def arrow(trap: Trap) -> str:
    """From the edge of the trap's token to the middle of its arrow's square."""
    (x, y), (to_x, to_y) = trap.at, trap.arrow or trap.at
    dx, dy = _sign(to_x - x), _sign(to_y - y)
    tail = f"M{(x + 0.5 + dx / 2) * UNIT:g} {(y + 0.5 + dy / 2) * UNIT:g}"
    tip = f"L{(to_x + 0.5) * UNIT + 2 * dx:g} {(to_y + 0.5) * UNIT + 2 * dy:g}"
    left, right = (-3 * dx - 2 * dy, -3 * dy - 2 * dx), (3 * dx - 2 * dy, 3 * dy - 2 * dx)
    return f"{tail}{tip}m{left[0]} {left[1]}l{-left[0]} {-left[1]}l{-right[0]} {-right[1]}"


def _sign(number: int) -> int:
    return max(-1, min(number, 1))


def _lines(rows: Sequence[str], *, walls: bool) -> str:
    """A wall lies between squares whose marks differ, and a joint between two of one room."""
    path = []
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    for upright, lines in ((False, rows), (True, columns)):
        rock = ROCK * len(lines[0])
        for n, pair in enumerate(zip([rock, *lines], [*lines, rock], strict=True)):
            drawn = [a != b if walls else a == b != ROCK for a, b in zip(*pair, strict=True)]
            for start, length in _runs(drawn):
                x, y, way = (n, start, "v") if upright else (start, n, "h")
                path.append(f"M{x * UNIT} {y * UNIT}{way}{length * UNIT}")
    return "".join(path)


def _runs(flags: Sequence[bool]) -> Iterator[tuple[int, int]]:
    """The start and the length of each run of true values."""
    start = 0
    for flag, run in groupby(flags):
        length = len(list(run))
        if flag:
            yield start, length
        start += length
