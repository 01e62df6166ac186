"""Which squares join which: flood fills and shortest ways on bitboards.

Square numbers run along each row, so shifting a mask by 1 moves it a square east or west, and
shifting it by the width moves it a row south or north.
"""

from collections.abc import Callable
from functools import cache

from underhall.dungeon.grid import Grid, Mask, Square, first, has, only
from underhall.engine.memo import Memo, remembered

ANY_DISTANCE = 1 << 30

Flood = list[Mask]
"""For each number of steps from 0, all the squares that are within it."""


class Floor:
    """The known squares, with the doors as they stand."""

    def __init__(self, grid: Grid, squares: Mask, east: Mask, south: Mask) -> None:
        """`east` and `south` hold each square with no wall or shut door on that side."""
        self.grid, self.squares = grid, squares
        self.east, self.south, self._width = east, south, grid.width
        self.beside: Callable[[Square], Mask] = cache(lambda square: self.step(only(square)))
        """The squares next to one, with no wall between."""
        self.memo = Memo()

    def step(self, bits: Mask) -> Mask:
        """The squares that are one step east, west, south or north of any of these."""
        e, s, width = self.east, self.south, self._width
        return (bits & e) << 1 | bits >> 1 & e | (bits & s) << width | bits >> width & s

    def flood(self, start: Mask, cross: Mask, steps: int = ANY_DISTANCE) -> Flood:
        """Any square can be reached, but only those in `cross` can be left again."""
        e, s, width = self.east, self.south, self._width
        flood, seen, bits = [start], start, start
        for _ in range(steps):
            # `step`, written out: this is the engine's hottest loop.
            grown = seen | (bits & e) << 1 | bits >> 1 & e | (bits & s) << width | bits >> width & s
            if grown == seen:
                break
            flood.append(grown)
            seen, bits = grown, grown & cross
        return flood

    def rings(self, start: Mask, cross: Mask, until: Mask = 0) -> list[Mask]:
        """The squares at each distance from `start`, up to the first that touches `until`."""
        rings, seen = [], 0
        for within in whole_flood(self, start, cross):
            rings.append(within ^ seen)  # those that are new
            seen = within
            if seen & until:
                break
        return rings

    def nearest(self, start: Square, cross: Mask, wanted: Mask) -> Square | None:
        seen = onward = only(start)
        while not seen & wanted:
            grown = seen | self.step(onward)
            if grown == seen:
                return None
            seen, onward = grown, grown & cross
        return first(seen & wanted)

    def line(self, start: Square, step: int, cross: Mask) -> list[Square]:
        """The squares straight on from `start`, as far as they can be crossed."""
        line, here = [], start
        while here + step >= 0 and has(self.beside(here) & cross, here + step):
            here += step
            line.append(here)
        return line

    def way(self, flood: Flood, goal: Square, cross: Mask, prefer: Mask = 0) -> list[Square]:
        """A shortest way with both its ends, through a preferred square if one that short is.

        Empty if the flood does not get there.
        """
        bit, beside, steps = self.grid.bits[goal], self.beside, len(flood) - 1
        if not flood[steps] & bit:
            return []
        while steps and flood[steps - 1] & bit:
            steps -= 1
        # For each distance, the squares on a shortest way from a preferred one.
        preferred = []
        if prefer and prefer & flood[steps]:
            preferred = [0] * steps
            for n in range(1, steps):
                onward = prefer | self.step(preferred[n - 1] & cross)
                preferred[n] = onward & (flood[n] ^ flood[n - 1])
        way, cross = [goal], cross | flood[0]
        while steps:
            steps -= 1
            back = beside(goal) & cross & flood[steps]
            if preferred and back & preferred[steps]:
                back &= preferred[steps]
            goal = back.bit_length() - 1  # the last in reading order, without a call: this is hot
            way.append(goal)
        way.reverse()
        return way


@remembered(most=64)
def whole_flood(floor: Floor, start: Mask, cross: Mask) -> Flood:
    """While no monster is about, the same few recur at every decision."""
    return floor.flood(start, cross)
