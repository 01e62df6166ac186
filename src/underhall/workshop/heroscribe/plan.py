"""The floor: printed boards less their shading, with the doors and the seams between boards."""

import unicodedata
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count

from underhall.dungeon.points import around
from underhall.dungeon.quest import ROCK, Door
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
    leads: dict[Point, list[Point]] = field(default_factory=dict)
    """Where a link or a tile can carry a hero from a square."""

    def unshade(self, points: Iterable[Point]) -> None:
        """Something stands on these, so they are floor even if they are shaded."""
        self.floor |= {at: self.printed[at] for at in points if at in self.printed}

    def make_a_room(self, points: list[Point]) -> None:
        """A tile's own walls take the place of the board's."""
        old = {self.floor[at] for at in points}
        if len(old) > 1 or old & self.corridors:
            mark = next(_spare_marks("".join({*self.printed.values(), *self.floor.values()})))
            self.floor |= dict.fromkeys(points, mark)
            self.printed |= dict.fromkeys(points, mark)

    def lead(self, at: Point, exits: Iterable[Point]) -> None:
        self.leads.setdefault(at, []).extend(exits)

    def beside(self, at: Point) -> Iterator[Point]:
        """The squares that are one step away, through doors and links but not walls."""
        yield from self.leads.get(at, ())
        for near in around(at):
            if near in self.floor:
                between = edge(at, near)
                one_room = self.floor[near] == self.floor[at] and between not in self.walls
                if one_room or (between in self.doors and not self.doors[between].blind):
                    yield near

    def flood(self, start: Iterable[Point], solid: Collection[Point]) -> set[Point]:
        queue = list(start)
        reached = set(queue)
        for at in queue:
            new = [near for near in self.beside(at) if near not in reached and near not in solid]
            reached.update(new)
            queue += new
        return reached

    def regions(self, solid: Collection[Point]) -> dict[Point, frozenset[Point]]:
        """For each square that can be stood on, all that can be reached from it."""
        found: dict[Point, frozenset[Point]] = {}
        for at in self.floor:
            if at not in found and at not in solid:
                region = frozenset(self.flood([at], solid))
                found |= dict.fromkeys(region, region)
        return found

    def dig_tunnels(self, start: Collection[Point]) -> bool:
        """Join the doors that open onto rock, if one leads from `start`. Says whether it did."""
        # The rock behind each such door, after whether the door is within `start`.
        ends = [
            (inside in start, outside)
            for pair in self.doors
            for inside, outside in (pair, pair[::-1])
            if inside in self.floor and self._is_rock(outside)
        ]
        if len(ends) < 2:
            return False
        within_start, origin = max(ends)
        if not within_start:
            return False
        queue, came_from = [origin], {origin: origin}
        for at in queue:
            for near in around(at):
                if self._is_rock(near) and near not in came_from:
                    came_from[near] = at
                    queue.append(near)
        for _within_start, at in ends:
            while at in came_from and at not in self.floor:
                self.floor[at] = TUNNEL
                at = came_from[at]
        self.corridors.add(TUNNEL)
        return True

    def _is_rock(self, at: Point) -> bool:
        return at in self.printed and at not in self.floor

    def is_blind(self, pair: Edge) -> bool:
        """Whether a door or a bridge there leads into rock or off the map."""
        return not all(at in self.floor for at in pair)

    def in_one_room(self, pair: Edge) -> bool:
        return not self.is_blind(pair) and self.floor[pair[0]] == self.floor[pair[1]]

    def as_text(self, size: Point) -> str:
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
    pairs = [((x - 1, y), (x, y)) for x, y in points if x % WIDE == 0]
    pairs += [((x, y - 1), (x, y)) for x, y in points if y % HIGH == 0]
    return {pair for pair in pairs if pair[0] in points}


def edge(a: Point, b: Point) -> Edge:
    return (a, b) if a < b else (b, a)


def _spare_marks(taken: str) -> Iterator[str]:
    """Marks are read without regard to case, so ASCII runs out on the second board."""
    for mark in map(chr, count(ord("0"))):
        plain = (mark.isascii() and mark.isdigit()) or (mark.islower() and mark.isalpha())
        if plain and mark not in taken and unicodedata.normalize("NFKC", mark) == mark:
            yield mark
