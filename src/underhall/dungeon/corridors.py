"""What can be seen of a corridor from one of its squares."""

from underhall.dungeon.floor import Floor
from underhall.dungeon.grid import Mask, Square, mask
from underhall.engine.memo import remembered


@remembered(most=512)
def passage(floor: Floor, corridors: Mask, square: Square) -> Mask:
    """The straight runs that cross this square, each at its full width. Nothing round a corner."""
    width, found = floor.grid.width, 0
    for along, aside in ((1, width), (width, 1)):
        whole_run = _run(floor, corridors, square, along)
        found |= mask(whole_run)
        for step in (aside, -aside):
            # Each lane beside it is seen only as far as the lanes between them go.
            run = whole_run
            for lane in floor.line(square, step, corridors):
                offset = lane - square
                alongside = set(_run(floor, corridors, lane, along))
                run = [each for each in run if each + offset in alongside]
                found |= mask(each + offset for each in run)
    return found


def _run(floor: Floor, corridors: Mask, square: Square, step: int) -> list[Square]:
    return [square, *floor.line(square, step, corridors), *floor.line(square, -step, corridors)]
