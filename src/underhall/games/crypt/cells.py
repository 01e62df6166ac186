"""The endless grid that tiles are laid on. The start tile is at 0,0."""

from functools import lru_cache

from underhall.engine.scene import Point
from underhall.games.crypt.box import Shape

Cell = int
Sides = int
"""A bit for each of north, east, south and west."""

_ROW = 256
ORIGIN = _ROW // 2 * (_ROW + 1)

WAYS = ((1, -_ROW, 4), (2, 1, 8), (4, _ROW, 1), (8, -1, 2))
"""Each side, the step to the cell beyond it, and the side that faces back."""

_SHAPES: dict[Shape, Sides] = {
    "cross": 15,
    "junction": 11,
    "straight": 5,
    "corner": 3,
    "dead-end": 1,
}
_SIDE_BY_STEP = {step: side for side, step, _ in WAYS}


def side_toward(cell: Cell, neighbour: Cell) -> Sides:
    return _SIDE_BY_STEP[neighbour - cell]


def point(cell: Cell) -> Point:
    return cell % _ROW - _ROW // 2, cell // _ROW - _ROW // 2


@lru_cache(maxsize=4096)
def name(cell: Cell) -> str:
    return "{},{}".format(*point(cell))


@lru_cache(maxsize=4096)
def named(text: str) -> Cell:
    x, y = map(int, text.split(","))
    return ORIGIN + y * _ROW + x


@lru_cache(maxsize=16)
def letters(sides: Sides) -> str:
    return "".join(letter for bit, letter in enumerate("nesw") if sides >> bit & 1)


@lru_cache(maxsize=16)
def rotations(shape: Shape) -> tuple[Sides, ...]:
    """The different ways to turn a tile, clockwise."""
    sides = _SHAPES[shape]
    return tuple(dict.fromkeys((sides << n | sides >> 4 - n) & 15 for n in range(4)))
