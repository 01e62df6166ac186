"""The squares of one room as it fills up. Nothing solid may cut any part of it off."""

from collections.abc import Collection

from underhall.dungeon.points import around, distance
from underhall.engine.scene import Point
from underhall.workshop.generate.plan import Zone


class Space:
    def __init__(self, zone: Zone) -> None:
        self.zone = zone
        self.free = [at for at in zone.squares if at not in zone.thresholds]
        self._open = set(zone.squares)
        self._reachable: list[Point] = []

    def walls(self, at: Point) -> int:
        """How many of its sides are walls."""
        return sum(near not in self.zone.squares for near in around(at))

    def depth(self, at: Point) -> int:
        """How far it is from the nearest door."""
        return min(distance(at, door) for door in self.zone.thresholds)

    def take(self, at: Point) -> Point:
        """For something that can be walked over, or that moves."""
        self.free.remove(at)
        return at

    def block(self, squares: Collection[Point], *, reachable: bool = False, gap: int = 1) -> bool:
        """Puts something solid there if it fits, and says whether it did.

        It must leave a `gap` to the square in front of each door. What is to stay `reachable`
        keeps an open square beside it.
        """
        if not all(at in self.free and self.depth(at) > gap for at in squares):
            return False
        left = self._open.difference(squares)
        to_reach = [*self._reachable, *(squares if reachable else ())]
        if not (self._joined(left) and all(left.intersection(around(at)) for at in to_reach)):
            return False
        self._open, self._reachable = left, to_reach
        self.free = [at for at in self.free if at not in squares]
        return True

    def _joined(self, squares: set[Point]) -> bool:
        queue = self.zone.thresholds[:1]
        left = squares.difference(queue)
        for at in queue:
            queue += [near for near in around(at) if near in left]
            left.difference_update(around(at))
        return not left
