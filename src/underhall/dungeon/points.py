"""Squares as a quest file names them, for work on a map that has no grid yet."""

from underhall.engine.scene import Point

STEPS = ((0, -1), (-1, 0), (1, 0), (0, 1))


def around(at: Point) -> tuple[Point, ...]:
    """In the order of `STEPS`."""
    x, y = at
    return (x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)


def distance(a: Point, b: Point) -> int:
    """In steps, none of them diagonal."""
    return abs(a[0] - b[0]) + abs(a[1] - b[1])
