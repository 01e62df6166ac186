"""What makes a quest unplayable, each with its place in the file."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from underhall.dungeon.grid import MAX_SIDE, Grid, first, mask
from underhall.dungeon.layout import Layout
from underhall.dungeon.quest import ROCK, Quest
from underhall.engine.errors import unknown
from underhall.engine.scene import Point


class Kinds(NamedTuple):
    """What a game's box lets a quest name."""

    monsters: Collection[str]
    traps: Collection[str]
    furniture: Collection[str]


def errors(quest: Quest, kinds: Kinds, heroes: int) -> list[str]:
    """Each stage relies on the one before, so the first stage with errors is the one reported."""
    return (
        list(_map_errors(quest))
        or [*_name_errors(quest, kinds), *_square_errors(quest)]
        or list(_play_errors(Layout(quest), heroes))
    )


def _map_errors(quest: Quest) -> Iterator[str]:
    rows = quest.rows
    if not rows or max(len(rows), *map(len, rows)) > MAX_SIDE:
        yield f"map: it needs from 1 to {MAX_SIDE} rows and columns"
        return
    marks = [room.mark for room in quest.rooms]
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            yield f"map, row {number}: it has {len(row)} squares, but row 1 has {len(rows[0])}"
        for mark in sorted(set(row) - {ROCK, *marks}):
            yield f"map, row {number}: no room has the mark {mark!r}"
    drawn = set("".join(rows)) - {ROCK}
    for number, mark in enumerate(marks, 1):
        if marks.index(mark) != number - 1:
            yield f"rooms #{number}: another room has the mark {mark!r}"
        elif mark not in drawn:
            yield f"rooms #{number}: the mark {mark!r} draws no room on the map"
    if quest.start not in marks:
        yield f"start: {unknown('room', quest.start, marks)}"


def _name_errors(quest: Quest, kinds: Kinds) -> Iterator[str]:
    for section, what, pieces, known in (
        ("monsters", "monster", quest.monsters, kinds.monsters),
        ("traps", "trap", quest.traps, kinds.traps),
        ("furniture", "furniture", quest.furniture, kinds.furniture),
    ):
        for number, piece in enumerate(pieces, 1):
            if piece.kind not in known:
                yield f"{section} #{number}: {unknown(what, piece.kind, known)}"
    for number, room in enumerate(quest.rooms, 1):
        for kind in room.monsters:
            if kind not in kinds.monsters:
                yield f"rooms #{number}, monsters: {unknown('monster', kind, kinds.monsters)}"
    present = {m.kind for m in quest.monsters} | {k for r in quest.rooms for k in r.monsters}
    if not present:
        yield "goal: the quest has no monster to defeat"
    elif quest.goal.monster and quest.goal.monster not in present:
        yield f"goal: in this quest {unknown('monster', quest.goal.monster, sorted(present))}"


def _square_errors(quest: Quest) -> Iterator[str]:
    rows = quest.rows
    grid = Grid(len(rows[0]), len(rows))

    def room(point: Point) -> str:
        return rows[point[1]][point[0]] if grid.holds(point) else ROCK

    taken: dict[Point, str] = {}
    for section in ("furniture", "chests", "traps", "monsters"):
        for number, piece in enumerate(getattr(quest, section), 1):
            place, at = f"{section} #{number}", piece.at
            if room(at) == ROCK:
                yield f"{place}: {list(at)} is in no room"
            elif at in taken:
                yield f"{place}: {taken[at]} is already on {list(at)}"
            elif room(at) == quest.start and section in ("traps", "monsters"):
                yield f"{place}: the start room is safe, and holds no {section}"
            taken[at] = place
    doors = set()
    for number, door in enumerate(quest.doors, 1):
        a, b = door.between
        if ROCK in (room(a), room(b)) or grid.square(b) not in grid.around(grid.square(a)):
            yield f"doors #{number}: {list(a)} and {list(b)} are not floor squares side by side"
        elif room(a) == room(b):
            yield f"doors #{number}: both its sides are in room {room(a)!r}"
        elif frozenset(door.between) in doors:
            yield f"doors #{number}: there is already a door here"
        for side in door.between:
            if taken.get(side, "").startswith(("furniture", "chests")):
                yield f"doors #{number}: {taken[side]} stands in front of it"
        doors.add(frozenset(door.between))


def _play_errors(layout: Layout, heroes: int) -> Iterator[str]:
    quest = layout.quest
    whole = layout.floor(layout.rooms, layout.doors)
    walkable = whole.squares & ~mask(layout.furniture)
    thresholds = mask(square for door in layout.doors.values() for square in door.squares)
    start = layout.room_squares[quest.start]
    if not start & thresholds:
        yield "start: the start room has no door"
        return
    if (start & walkable & ~layout.chests).bit_count() < heroes:
        yield f"start: the start room is too small for {heroes} heroes"
    reached = whole.flood(1 << first(start & thresholds), walkable)[-1]
    for number, room in enumerate(quest.rooms, 1):
        floor = layout.room_squares[room.mark] & walkable
        if cut_off := floor & ~reached:
            at = list(layout.grid.points[first(cut_off)])
            yield f"rooms #{number}: the heroes cannot get to {at} in {room.name!r}"
        if room.mark == quest.start and room.monsters:
            yield f"rooms #{number}: the start room is safe, and holds no monsters"
        fixed = mask(square for _, square in layout.fixed_monsters(room.mark))
        if (floor & ~(thresholds | layout.chests | fixed)).bit_count() < len(room.monsters):
            yield f"rooms #{number}: {room.name!r} is too small for its monsters"
