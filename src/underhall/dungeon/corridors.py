"""What can be seen of a corridor from one of its squares."""

from underhall.dungeon.floor import Floor
from underhall.dungeon.grid import Mask, Square, mask
from underhall.engine.memo import remembered


@remembered(most=512)
def passage(floor: Floor, corridors: Mask, square: Square) -> Mask:
    """The straight runs that cross this square, each at its full width. Nothing round a corner."""
    width, found = floor.grid.width, 0
    for along, aside in ((1, width), (width, 1)):
        run = _run(floor, corridors, square, along)
        found |= mask(run)
        for step in (aside, -aside):
            for lane in floor.line(square, step, corridors):
                shifted = {each - lane + square for each in _run(floor, corridors, lane, along)}
                run = [each for each in run if each in shifted]
                found |= mask(each + lane - square for each in run)
            run = _run(floor, corridors, square, along)
    return found


def _run(floor: Floor, corridors: Mask, square: Square, step: int) -> list[Square]:
    return [square, *floor.line(square, step, corridors), *floor.line(square, -step, corridors)]
