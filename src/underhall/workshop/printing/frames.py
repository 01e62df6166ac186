"""How a map is fitted on paper: whole, and in parts too if its squares would be too small."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from underhall.dungeon.quest import ROCK

# In millimetres. What is inside the margins of both A4 and Letter is 186 by 255.
_WIDTH, _HEIGHT_OF_WHOLE, _HEIGHT_OF_PART = 186, 165, 238
_LARGEST_SQUARE, _SMALLEST_SQUARE = 9, 4.4

_PART = 30, 38
"""The most squares across and down."""
_BORDER = 2.4
"""For the coordinates on both sides, in squares."""


class Frame(NamedTuple):
    xs: range
    ys: range
    square: float
    """In millimetres."""

    @property
    def step(self) -> int:
        """Between the coordinates that are written out."""
        return 1 if self.square >= 3 else 5


def whole(rows: Sequence[str]) -> Frame:
    xs, ys = range(len(rows[0])), range(len(rows))
    return Frame(xs, ys, _square(len(xs), len(ys), _HEIGHT_OF_WHOLE))


def parts(rows: Sequence[str]) -> list[Frame]:
    """Neighbours share a row or a column, so that no door is cut in half in both."""
    if whole(rows).square >= _SMALLEST_SQUARE:
        return []
    columns, bands = _spans(len(rows[0]), _PART[0]), _spans(len(rows), _PART[1])
    square = _square(max(map(len, columns)), max(map(len, bands)), _HEIGHT_OF_PART)
    return [
        Frame(xs, ys, square)
        for ys in bands
        for xs in columns
        if any(rows[y][x] != ROCK for y in ys for x in xs)
    ]


def _square(across: int, down: int, height: int) -> float:
    return min(_LARGEST_SQUARE, _WIDTH / (across + _BORDER), height / (down + _BORDER))


def _spans(length: int, most: int) -> list[range]:
    count = math.ceil(length / most)
    cuts = [length * n // count for n in range(count + 1)]
    return [range(start, min(end + 1, length)) for start, end in pairwise(cuts)]
