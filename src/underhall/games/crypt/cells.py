"""The endless grid that tiles are laid on. The start tile is at 0,0."""

from functools import lru_cache
from typing import NamedTuple

from underhall.engine.scene import Point
from underhall.games.crypt.box import Shape

Cell = int
"""A place on the grid, numbered row by row."""
Sides = int
"""Some of a tile's four sides, as the sum of their bits."""

_ROW = 256
ORIGIN = _ROW // 2 * (_ROW + 1)

_NORTH, _EAST, _SOUTH, _WEST = 1, 2, 4, 8


class Direction(NamedTuple):
    letter: str
    side: Sides
    step: int
    """What to add to a cell to get its neighbour on that side."""
    back: Sides
    """The neighbour's side that faces this one."""


DIRECTIONS = (
    Direction("n", _NORTH, -_ROW, _SOUTH),
    Direction("e", _EAST, 1, _WEST),
    Direction("s", _SOUTH, _ROW, _NORTH),
    Direction("w", _WEST, -1, _EAST),
)

_SIDE_BY_STEP = {direction.step: direction.side for direction in DIRECTIONS}
_OPENINGS: dict[Shape, str] = {
    "cross": "nesw",
    "junction": "new",
    "straight": "ns",
    "corner": "ne",
    "dead-end": "n",
}
_CLOCKWISE = str.maketrans("nesw", "eswn")


def has(sides: Sides, side: Sides) -> bool:
    return sides & side != 0


def with_side(sides: Sides, side: Sides) -> Sides:
    return sides | side


def side_toward(cell: Cell, neighbour: Cell) -> Sides:
    return _SIDE_BY_STEP[neighbour - cell]


@lru_cache(maxsize=16)
def directions(sides: Sides) -> tuple[Direction, ...]:
    return tuple(direction for direction in DIRECTIONS if has(sides, direction.side))


@lru_cache(maxsize=16)
def letters(sides: Sides) -> str:
    return "".join(direction.letter for direction in directions(sides))


def from_letters(written: str) -> Sides:
    return sum(direction.side for direction in DIRECTIONS if direction.letter in written)


@lru_cache(maxsize=16)
def rotations(shape: Shape) -> tuple[Sides, ...]:
    """The different ways to turn a tile, clockwise."""
    turns = [_OPENINGS[shape]]
    while len(turns) < len(DIRECTIONS):
        turns.append(turns[-1].translate(_CLOCKWISE))
    return tuple(dict.fromkeys(map(from_letters, turns)))


def point(cell: Cell) -> Point:
    return cell % _ROW - _ROW // 2, cell // _ROW - _ROW // 2


@lru_cache(maxsize=4096)
def name(cell: Cell) -> str:
    return "{},{}".format(*point(cell))


def piece_id(what: str, at: Cell) -> str:
    """Of a monster, a chest or anything else that never leaves its tile."""
    return f"{what}:{name(at)}"
