"""The floor: printed boards less their shading, with the doors and the seams between boards."""

import unicodedata
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count

from underhall.dungeon.points import around, distance
from underhall.dungeon.quest import ROCK, Door, covered
from underhall.engine.scene import Point
from underhall.workshop.heroscribe.document import HIGH, WIDE, Document, Edge

CORRIDOR, TUNNEL = "+", "="


@dataclass
class Plan:
    printed: dict[Point, str]
    """The mark of every square, shaded or not."""
    floor: dict[Point, str]
    walls: set[Edge]
    """Those that the marks alone do not give."""
    corridors: set[str]
    doors: dict[Edge, Door] = field(default_factory=dict)

    def light(self, points: Iterable[Point]) -> None:
        """Something stands on these, so they are floor even if they are shaded."""
        self.floor |= {at: self.printed[at] for at in points if at in self.printed}

    def beside(self, at: Point) -> Iterator[Point]:
        for near in around(at):
            if near in self.floor:
                between = edge(at, near)
                one_room = self.floor[near] == self.floor[at] and between not in self.walls
                if one_room or between in self.doors:
                    yield near

    def flood(self, start: Iterable[Point], solid: Collection[Point]) -> set[Point]:
        ahead = list(start)
        reached = set(ahead)
        for at in ahead:
            new = [near for near in self.beside(at) if near not in reached and near not in solid]
            reached.update(new)
            ahead += new
        return reached

    def regions(self, solid: Collection[Point]) -> dict[Point, frozenset[Point]]:
        """For each square that can be stood on, all that can be reached from it."""
        found: dict[Point, frozenset[Point]] = {}
        for at in self.floor:
            if at not in found and at not in solid:
                region = frozenset(self.flood([at], solid))
                found |= dict.fromkeys(region, region)
        return found

    def tunnel(self, start: Collection[Point]) -> bool:
        """Join the doors that open onto rock, if one leads from these squares."""
        mouths = [
            (inside in start, outside)
            for pair in self.doors
            for inside, outside in (pair, pair[::-1])
            if inside in self.floor and outside in self.printed and outside not in self.floor
        ]
        if len(mouths) < 2 or not max(mouths)[0]:
            return False
        ahead = [max(mouths)[1]]
        came = {ahead[0]: ahead[0]}
        for at in ahead:
            for near in around(at):
                if near in self.printed and near not in self.floor and near not in came:
                    came[near] = at
                    ahead.append(near)
        for _, at in mouths:
            while at in came and at not in self.floor:
                self.floor[at], at = TUNNEL, came[at]
        self.corridors.add(TUNNEL)
        return True

    def drawn(self, size: Point) -> str:
        rows = ((self.floor.get((x, y), ROCK) for x in range(size[0])) for y in range(size[1]))
        return "\n".join(" ".join(row) for row in rows)


def of_boards(document: Document, board: str) -> Plan:
    """Every board has rooms of its own. They share one corridor, walled but for the bridges."""
    rows = ["".join(row.lower().split()) for row in board.strip().splitlines()]
    own, spare = sorted(set("".join(rows)) - {CORRIDOR, ROCK}), _spare_marks(board.lower())
    across, printed = document.boards[0], dict[Point, str]()
    for number in range(document.drawn):
        marks = {mark: next(spare) for mark in own} if number else {}
        left, top = number % across * WIDE, number // across * HIGH
        for y, row in enumerate(rows):
            printed |= {(left + x, top + y): marks.get(mark, mark) for x, mark in enumerate(row)}
    floor = {at: mark for at, mark in printed.items() if at not in document.dark}
    return Plan(printed, floor, seams(printed) - set(document.bridges), {CORRIDOR})


def seams(points: Collection[Point]) -> set[Edge]:
    """Between those of these squares that lie on different boards."""
    pairs = [((x - 1, y), (x, y)) for x, y in points if not x % WIDE]
    pairs += [((x, y - 1), (x, y)) for x, y in points if not y % HIGH]
    return {pair for pair in pairs if pair[0] in points}


def nearest_floor(floor: Collection[Point], at: Point) -> Point | None:
    """For a mark, which is often drawn on the rock beside a crowded room."""
    if at in floor:
        return at
    near = [each for each in covered((at[0] - 3, at[1] - 3), (7, 7)) if each in floor]
    return min(near, key=lambda each: distance(at, each), default=None)


def edge(a: Point, b: Point) -> Edge:
    return (a, b) if a < b else (b, a)


def _spare_marks(taken: str) -> Iterator[str]:
    """Marks are read without regard to case, so ASCII runs out on the second board."""
    for mark in map(chr, count(ord("0"))):
        plain = (mark.isascii() and mark.isdigit()) or (mark.islower() and mark.isalpha())
        if plain and mark not in taken and unicodedata.normalize("NFKC", mark) == mark:
            yield mark
