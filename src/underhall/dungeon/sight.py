"""Line of sight from centre to centre, in exact integers so that it is the same both ways."""

from msgspec import Struct

from underhall.dungeon.floor import Floor
from underhall.dungeon.grid import Mask, Square
from underhall.engine.memo import Recent


class _Ray(Struct, gc=False):
    crossed: Mask
    """A figure on any of these blocks the line."""
    corners: tuple[Mask, ...]
    """Pairs of squares that the line slips between; figures on both block it."""


class Sight:
    def __init__(self, floor: Floor, obstacles: Mask) -> None:
        self._floor, self._obstacles = floor, obstacles
        self._rays = Recent[tuple[Square, Square], _Ray | None](most=1 << 14)

    def clear(self, a: Square, b: Square, figures: Mask = 0) -> bool:
        """Grazing a corner is clear, unless the line passes between two things that touch."""
        try:
            ray = self._rays[a, b]
        except KeyError:
            ray = self._rays[a, b] = self._rays[b, a] = self._trace(a, b)
        if ray is None or ray.crossed & figures:
            return False
        return not any(pair & figures == pair for pair in ray.corners) if ray.corners else True

    def _trace(self, a: Square, b: Square) -> _Ray | None:
        grid = self._floor.grid
        (ax, ay), (bx, by) = grid.points[a], grid.points[b]
        wide, high = abs(bx - ax), abs(by - ay)
        across = 1 if bx > ax else -1
        down = grid.width if by > ay else -grid.width
        here, x, y = a, 0, 0
        crossed, corners = 0, []
        while here != b:
            # Negative if the line meets a column's edge next, positive a row's, zero a corner.
            lead = (2 * x + 1) * high - (2 * y + 1) * wide
            if lead == 0:
                there = here + across + down
                gaps = [s for s in (here + across, here + down) if self._gap(here, s, there)]
                if not gaps:
                    return None
                if len(gaps) == 1:
                    crossed |= 1 << gaps[0]
                else:
                    corners.append(1 << gaps[0] | 1 << gaps[1])
            else:
                there = here + (across if lead < 0 else down)
                if not self._floor.beside(here) >> there & 1:
                    return None
            here, x, y = there, x + (lead <= 0), y + (lead >= 0)
            if here != b:
                crossed |= 1 << here
        return None if crossed & self._obstacles else _Ray(crossed, tuple(corners))

    def _gap(self, here: Square, side: Square, there: Square) -> bool:
        """Whether nothing fixed touches the corner on this side of the line."""
        both = 1 << here | 1 << there
        return self._floor.beside(side) & both == both and not self._obstacles >> side & 1
