"""A quest made only from what the heroes have seen, to stand in for the real one."""

from collections.abc import Collection
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from underhall.dungeon import notes
from underhall.dungeon.grid import Grid, Mask, Square, mask, squares
from underhall.dungeon.layout import Explored, Layout
from underhall.dungeon.quest import (
    ROCK,
    Chest,
    Door,
    Furniture,
    Goal,
    Posted,
    Quest,
    Room,
    Trap,
    Trigger,
)
from underhall.engine.chance import Chance

_ROOM_SIZE = 12
_SQUARES_TO_A_TRAP = 25


class Seen(NamedTuple):
    """What the heroes have learnt, beyond the rooms themselves."""

    opened: Collection[str]
    locked: Collection[str]
    looted: Collection[Square]
    unsure: Mask
    """The explored squares that could hide a trap."""
    quarry: bool
    """Whether a monster that the goal asks for is in play."""
    noted: Collection[str] = ()
    party: Mask = -1
    """Where the heroes stand, which tells what a sealed door has cut off."""


class Dangers(NamedTuple):
    """What to guess with."""

    monster: str
    trap: str


class Sketch:
    """The explored map, with a room dug behind each shut door and past each corridor's corner."""

    def __init__(self, layout: Layout, explored: Explored) -> None:
        self._grid = grid = layout.grid
        known = explored.floor.squares | explored.frontier
        self._marks = [mark if known >> s & 1 else ROCK for s, mark in enumerate(layout.room_at)]
        self.rooms: list[Room] = []
        self.dug: list[list[Square]] = []
        """The squares of each new room, from its door inward."""
        self.doors: list[Door] = []
        """Those that nobody has seen."""
        for door in explored.shut_doors:
            for behind in squares(door.sides & ~known):
                self._dig(behind)
        for corner in squares(explored.frontier):
            if behind := next((s for s in grid.around(corner) if self._marks[s] == ROCK), 0):
                self._dig(behind)
                self.doors.append(Door((grid.points[corner], grid.points[behind])))

    @property
    def map(self) -> str:
        marks, width = "".join(self._marks), self._grid.width
        return "\n".join(marks[start : start + width] for start in range(0, len(marks), width))

    def _dig(self, start: Square) -> None:
        marks, dug = self._marks, [start]
        if marks[start] != ROCK:
            return
        mark = next(m for m in map(chr, count(ord("α"))) if m.islower() and m not in marks)
        marks[start] = mark
        for square in dug:
            for near in self._grid.around(square):
                if marks[near] == ROCK and len(dug) < _ROOM_SIZE:
                    marks[near] = mark
                    dug.append(near)
        self.rooms.append(Room(mark, "An unknown room"))
        self.dug.append(dug)


def scatter(grid: Grid, kind: str, unsure: Mask, chance: Chance) -> tuple[Trap, ...]:
    """Traps for some of the squares that could hide one."""
    chosen = [s for s in squares(unsure) if not chance.pick(range(_SQUARES_TO_A_TRAP))]
    return tuple(Trap(kind=kind, at=grid.points[square]) for square in chosen)


def guess(
    layout: Layout, explored: Explored, seen: Seen, dangers: Dangers, chance: Chance
) -> Quest:
    """Keep the explored rooms, with new traps, and put a room behind each shut door.

    Whatever the goal still asks for is hidden where the heroes can get to it, or the goal would
    look already won or lost.
    """
    grid, quest, known = layout.grid, layout.quest, explored.floor.squares
    sketch = Sketch(layout, explored)
    cut_off = _cut_off(layout, explored, seen.party)
    ahead = [door for door in explored.shut_doors if not door.sides & cut_off]
    ways_in = explored.frontier | mask(square for door in ahead for square in door.squares)
    lairs: list[Square] = []
    hoards = list(squares(explored.chests & ~cut_off))
    for dug in sketch.dug:
        if not cut_off or mask(dug) & ways_in:
            lairs += dug[-chance.pick((1, 2)) :]
            hoards += dug[3:-2][-max(1, len(quest.goal.needs)) :]
    chests = _chests(layout, seen, hoards, explored.chests & cut_off, chance)
    shut = [door.id for door in ahead or explored.shut_doors]
    triggers = [
        replace(trigger, opened=tuple(n for n in trigger.opened if _is_open(grid, seen, n)))
        for trigger in layout.set_off(seen.opened, seen.looted)
    ]
    if quest.goal.kind == "defeat-all" and not lairs and not seen.quarry:
        untried = (*shut, *(grid.names[square] for square in hoards if square not in seen.looted))
        triggers += [Trigger(untried, monsters=(dangers.monster,))] * bool(untried)
    goal_door = layout.ids.get(quest.goal.door, "")
    if goal_door and goal_door not in seen.opened:
        goal_door = chance.pick([door for door in shut if door in seen.locked] or shut)
    return replace(
        quest,
        goal=replace(quest.goal, door=goal_door),
        map=sketch.map,
        rooms=(*(layout.rooms[mark] for mark in explored.rooms), *sketch.rooms),
        doors=tuple(
            Door(
                (grid.points[door.squares[0]], grid.points[door.squares[1]]),
                door.id,
                locked=door.id in seen.locked,
                locks_behind=door.id in explored.sealed,
            )
            for door in explored.doors
        ),
        furniture=tuple(Furniture(k, grid.points[s]) for s, k in explored.furniture.items()),
        chests=chests,
        monsters=_monsters(layout, known, lairs, dangers.monster, chance),
        traps=scatter(grid, dangers.trap, seen.unsure, chance),
        triggers=tuple(triggers),
        notes=notes.known(quest, seen.noted),
        victory="",
        defeat="",
    )


def blank(quest: Quest, monster: str) -> Quest:
    """Stands in for another adventure of a campaign, of which only the title is known."""
    return Quest(
        quest.format,
        quest.game,
        quest.title,
        Goal("defeat-all", "Defeat every monster"),
        map="aaabbb\n" * 3,
        start="a",
        rooms=(Room("a", "An unknown room"), Room("b", "An unknown room", monsters=(monster,))),
        doors=(Door(((2, 1), (3, 1))),),
        level=quest.level,
        stairs=(quest.stairs or quest.entrance) and (0, 0),
        needs_reputation=quest.needs_reputation,
    )


def _cut_off(layout: Layout, explored: Explored, party: Mask) -> Mask:
    """The explored squares that sealed doors part from the heroes."""
    if not explored.sealed:
        return 0
    known = explored.floor.squares
    doors = [door.id for door in explored.doors if door.id not in explored.sealed]
    return known & ~layout.floor(explored.rooms, doors).flood(party & known, known)[-1]


def _is_open(grid: Grid, seen: Seen, name: str) -> bool:
    return name in seen.opened or grid.named.get(name) in seen.looted


def _monsters(
    layout: Layout, known: Mask, lairs: list[Square], kind: str, chance: Chance
) -> tuple[Posted, ...]:
    grid, goal = layout.grid, layout.quest.goal
    met = [m for m in layout.quest.monsters if known >> grid.square(m.at) & 1]
    lurking = [Posted(kind, grid.points[square]) for square in lairs]
    if goal.kind == "defeat" and lurking and all(m.id != goal.monster for m in met):
        villain = next(m for m in layout.quest.monsters if m.id == goal.monster)
        lair = chance.pick(range(len(lurking)))
        lurking[lair] = replace(villain, at=lurking[lair].at)
    return (*met, *lurking)


def _chests(
    layout: Layout, seen: Seen, hoards: list[Square], left_behind: Mask, chance: Chance
) -> tuple[Chest, ...]:
    """The looted ones held what they held. The goal's items and a key go in the shut hoards."""
    grid, goal = layout.grid, layout.quest.goal
    chests = {s: Chest(grid.points[s], grid.names[s]) for s in (*hoards, *squares(left_behind))}
    for square in seen.looted:
        if found := layout.special_chests.get(square):
            chests[square] = replace(found, id=grid.names[square])
    shut = [square for square in hoards if square not in seen.looted]
    if shut and seen.locked and not any(chest.key for chest in chests.values()):
        square = chance.pick(shut)
        chests[square] = replace(chests[square], key="Skeleton Key")
    for item in goal.needs:
        if shut and all(chest.item != item for chest in chests.values()):
            shut.remove(square := chance.pick(shut))
            chests[square] = replace(chests[square], item=item)
    return tuple(chests.values())
