"""Where a figure can get to in one or more moves, and by which route."""

from underhall.dungeon.floor import Floor
from underhall.dungeon.grid import Mask, Square

Leg = list[Square]


class Reach:
    """The last move must end on a free square; one before it, on any that can be crossed.

    The moves are numbered from 0, and each is flooded only when it is first asked about.
    Every decision makes and asks these, so `grid.only` is written out here as `1 << square`.
    """

    __slots__ = ("_floods", "_floor", "_moves", "_prefer", "_start", "cross", "free", "last")

    def __init__(
        self,
        floor: Floor,
        start: Square,
        moves: tuple[int, ...],
        cross: Mask,
        free: Mask,
        prefer: Mask,
    ) -> None:
        """`moves` has the length of each move. The figure passes `cross` and stops on `free`."""
        self._floor, self._start, self._moves, self._prefer = floor, 1 << start, moves, prefer
        self.cross, self.free, self.last = cross, free, len(moves) - 1
        self._floods = [floor.flood(self._start, cross, moves[0]) if moves[0] else [self._start]]

    def within(self, move: int) -> Mask:
        """Every square, free or not, that the figure can touch by the end of that move."""
        floods = self._floods
        if move > self.last:
            move = self.last
        while len(floods) <= move:
            starts = self._start | (floods[-1][-1] & self.cross)
            floods.append(self._floor.flood(starts, self.cross, self._moves[len(floods)]))
        return floods[move][-1]

    @property
    def ends(self) -> Mask:
        """The squares on which the figure can finish."""
        return self.within(self.last) & self.free

    def cost(self, square: Square) -> int | None:
        """The number of the first move that gets there."""
        bit = 1 << square
        for move, flood in enumerate(self._floods):
            if flood[-1] & bit:
                return move
        for move in range(len(self._floods), self.last + 1):
            if self.within(move) & bit:
                return move
        return None

    def route(self, square: Square) -> list[Leg]:
        """The squares entered in each move, up to the first that reaches `square`."""
        cost = self.cost(square)
        if cost is None:
            return []
        legs = []
        for flood in self._floods[cost::-1]:  # from the last move back to the first
            if len(flood) > 1:
                leg = self._floor.way(flood, square, self.cross, self._prefer)
                square = leg.pop(0)  # where the move before it ends
                legs.append(leg)
            else:
                legs.append([])
        legs.reverse()
        return legs
