"""A quest made only from what the heroes have seen, to stand in for the real one."""

from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from underhall.dungeon.grid import Grid, Mask, Square, first, squares
from underhall.dungeon.layout import Explored, Layout
from underhall.dungeon.quest import ROCK, Door, Placed, Quest, Room
from underhall.engine.chance import Chance

_ROOM_SIZE = 12
_SQUARES_TO_A_TRAP = 25


class Dangers(NamedTuple):
    """What to guess with."""

    monster: str
    trap: str
    unsure: Mask
    """The explored squares that could hide a trap."""


def guess(layout: Layout, explored: Explored, dangers: Dangers, chance: Chance) -> Quest:
    """Keep the explored rooms, with new traps. Behind each shut door, put a room with monsters.

    The guessed rooms are manned because empty ones would make any goal look already won.
    """
    grid, known = layout.grid, explored.floor.squares
    marks = [mark if mark in explored.rooms else ROCK for mark in layout.room_at]
    rooms = [layout.rooms[mark] for mark in explored.rooms]
    monsters = [m for m in layout.quest.monsters if known >> grid.square(m.at) & 1]
    unused = (mark for mark in map(chr, count(ord("α"))) if mark.islower() and mark not in marks)
    for door in explored.shut_doors:
        behind = door.sides & ~known
        if behind and marks[first(behind)] == ROCK:
            rooms.append(Room(next(unused), "An unknown room"))
            dug = _dig(grid, marks, first(behind), rooms[-1].mark)
            far = dug[-chance.pick((1, 2)) :]
            monsters += [Placed(dangers.monster, grid.points[square]) for square in far]
    width = grid.width
    return replace(
        layout.quest,
        map="\n".join("".join(marks[y * width : (y + 1) * width]) for y in range(grid.height)),
        rooms=tuple(rooms),
        doors=tuple(
            Door((grid.points[door.squares[0]], grid.points[door.squares[1]]))
            for door in explored.doors
        ),
        furniture=tuple(Placed(kind, grid.points[s]) for s, kind in explored.furniture.items()),
        chests=tuple(c for c in layout.quest.chests if known >> grid.square(c.at) & 1),
        monsters=tuple(monsters),
        traps=tuple(
            Placed(dangers.trap, grid.points[square])
            for square in squares(dangers.unsure)
            if not chance.pick(range(_SQUARES_TO_A_TRAP))
        ),
        victory="",
        defeat="",
    )


def _dig(grid: Grid, marks: list[str], start: Square, mark: str) -> list[Square]:
    dug = [start]
    marks[start] = mark
    for square in dug:
        for near in grid.around(square):
            if marks[near] == ROCK and len(dug) < _ROOM_SIZE:
                marks[near] = mark
                dug.append(near)
    return dug
