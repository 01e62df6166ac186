"""The outlines of rooms and passages, each a list of squares in reading order."""

from collections.abc import Callable, Collection

from underhall.engine.scene import Point
from underhall.workshop.generate.luck import Luck


def bounds(squares: Collection[Point]) -> tuple[int, int, int, int]:
    """Left, top, right and bottom."""
    xs, ys = zip(*squares, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def room(luck: Luck, style: str, width: int, height: int) -> list[Point]:
    """A rectangle with a bite out of some of its corners."""
    bites = _BITES[style](luck, width, height) if width * height >= 20 else []
    cut = set()
    for corner, (across, down) in enumerate(bites):
        xs = range(width - across, width) if corner % 2 else range(across)
        ys = range(height - down, height) if corner // 2 else range(down)
        cut |= {(x, y) for x in xs for y in ys}
    kept = [(x, y) for y in range(height) for x in range(width) if (x, y) not in cut]
    return _turned(luck, kept)


def passage(luck: Luck, breadth: int) -> list[Point]:
    """Straight, or with a bend or a branch."""
    length, branch = luck.between(6, 10), luck.pick((0, 4, 5, 6, 7))
    fork = luck.pick((0, 0, length // 2))
    squares = [(x, y) for x in range(length) for y in range(breadth)]
    squares += [(fork + x, y) for x in range(breadth) for y in range(breadth, branch)]
    return _turned(luck, squares)


def _turned(luck: Luck, squares: list[Point]) -> list[Point]:
    for _ in range(luck.between(0, 3)):
        squares = [(-y, x) for x, y in squares]
    return sorted(squares, key=lambda at: at[::-1])


def _cave(luck: Luck, width: int, height: int) -> list[Point]:
    return [
        (luck.between(1, (width - 1) // 2), 1)
        if luck.one_in(2)
        else (luck.between(0, 1), luck.between(1, (height - 1) // 2))
        for _ in range(4)
    ]


_BITES: dict[str, Callable[[Luck, int, int], list[Point]]] = {
    "plain": lambda _luck, _width, _height: [],
    "round": lambda _luck, _width, _height: [(1, 1)] * 4,
    "apse": lambda _luck, _width, _height: [(1, 1)] * 2,
    "bent": lambda _luck, width, height: [
        (min(width // 2, width - 3), min(height // 2, height - 3))
    ],
    "tee": lambda _luck, width, height: [(max(1, (width - 3) // 2), height // 2)] * 2,
    "cross": lambda _luck, width, height: (
        [(max(1, (width - 3) // 2), max(1, (height - 3) // 2))] * 4
    ),
    "cave": _cave,
}
