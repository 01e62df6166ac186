"""The outlines of rooms and passages, each a list of squares in reading order."""

from collections.abc import Callable, Collection

from underhall.engine.scene import Point
from underhall.workshop.generate.randomness import Randomness

_CORNERS = ((False, False), (True, False), (False, True), (True, True))
"""In reading order, whether each is on the right and whether it is at the bottom."""


def bounds(squares: Collection[Point]) -> tuple[int, int, int, int]:
    """Left, top, right and bottom."""
    xs, ys = zip(*squares, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def room(rng: Randomness, style: str, width: int, height: int) -> list[Point]:
    """A rectangle with some of its corners cut away."""
    corners = _CORNER_CUTS[style](rng, width, height) if width * height >= 20 else []
    cut = set()
    for (right, bottom), (across, down) in zip(_CORNERS, corners, strict=False):
        xs = range(width - across, width) if right else range(across)
        ys = range(height - down, height) if bottom else range(down)
        cut |= {(x, y) for x in xs for y in ys}
    kept = [(x, y) for y in range(height) for x in range(width) if (x, y) not in cut]
    return _turned(rng, kept)


def passage(rng: Randomness, breadth: int) -> list[Point]:
    """Straight, or with a bend or a branch."""
    length, branch = rng.between(6, 10), rng.pick((0, 4, 5, 6, 7))
    fork = rng.pick((0, 0, length // 2))
    squares = [(x, y) for x in range(length) for y in range(breadth)]
    squares += [(fork + x, y) for x in range(breadth) for y in range(breadth, branch)]
    return _turned(rng, squares)


def _turned(rng: Randomness, squares: list[Point]) -> list[Point]:
    for _ in range(rng.between(0, 3)):
        squares = [(-y, x) for x, y in squares]
    return sorted(squares, key=lambda at: at[::-1])


def _cave(rng: Randomness, width: int, height: int) -> list[Point]:
    return [
        (rng.between(1, (width - 1) // 2), 1)
        if rng.one_in(2)
        else (rng.between(0, 1), rng.between(1, (height - 1) // 2))
        for _ in range(4)
    ]


_CORNER_CUTS: dict[str, Callable[[Randomness, int, int], list[Point]]] = {
    "plain": lambda _rng, _width, _height: [],
    "round": lambda _rng, _width, _height: [(1, 1)] * 4,
    "apse": lambda _rng, _width, _height: [(1, 1)] * 2,
    "bent": lambda _rng, width, height: [
        (min(width // 2, width - 3), min(height // 2, height - 3))
    ],
    "tee": lambda _rng, width, height: [(max(1, (width - 3) // 2), height // 2)] * 2,
    "cross": lambda _rng, width, height: (
        [(max(1, (width - 3) // 2), max(1, (height - 3) // 2))] * 4
    ),
    "cave": _cave,
}
"""For each style, how much is cut across and down from each corner in turn."""
