"""What makes a quest unplayable, each with its place in the file."""

from collections.abc import Iterator

from underhall.dungeon import references
from underhall.dungeon.grid import MAX_SIDE, Grid, Mask, first, mask, squares
from underhall.dungeon.layout import Layout
from underhall.dungeon.quest import ROCK, Quest
from underhall.dungeon.references import Kinds
from underhall.engine.errors import unknown
from underhall.engine.scene import Point


def errors(quest: Quest, kinds: Kinds) -> list[str]:
    """Each stage relies on the one before, so the first stage with errors is the one reported."""
    return (
        list(_map_errors(quest))
        or [*references.errors(quest, kinds), *_square_errors(quest)]
        or list(_play_errors(Layout(quest), kinds))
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
        elif door.locked and quest.start in (room(a), room(b)):
            yield f"doors #{number}: a door of the start room cannot be locked"
        for side in door.between:
            if taken.get(side, "").startswith(("furniture", "chests")):
                yield f"doors #{number}: {taken[side]} stands in front of it"
        doors.add(frozenset(door.between))


def _play_errors(layout: Layout, kinds: Kinds) -> Iterator[str]:
    quest, heroes = layout.quest, len(kinds.heroes)
    walkable = ~mask(layout.furniture)
    thresholds = mask(square for door in layout.doors.values() for square in door.squares)
    start = layout.room_squares[quest.start]
    if not start & thresholds:
        yield "start: the start room has no door"
        return
    if (start & walkable & ~layout.chests).bit_count() < heroes:
        yield f"start: the start room is too small for {heroes} heroes"
    reached = _reached(layout, 1 << first(start & thresholds), walkable)
    for number, room in enumerate(quest.rooms, 1):
        floor = layout.room_squares[room.mark] & walkable
        if cut_off := floor & ~reached:
            at = list(layout.grid.points[first(cut_off)])
            keyless = "; is the key behind its own door?" if layout.locked else ""
            yield f"rooms #{number}: the heroes cannot get to {at} in {room.name!r}{keyless}"
        unplaced, posted = list(room.monsters), layout.posted(room.mark)
        if room.mark == quest.start:
            if unplaced:
                yield f"rooms #{number}: the start room is safe, and holds no monsters"
            unplaced += [kind for trigger in quest.triggers for kind in trigger.monsters]
        fixed = mask(layout.grid.square(monster.at) for monster in posted)
        if (floor & ~(thresholds | layout.chests | fixed)).bit_count() < len(unplaced):
            yield f"rooms #{number}: {room.name!r} is too small for its monsters"
        for kind in dict.fromkeys(unplaced + [monster.kind for monster in posted]):
            if kinds.monsters[kind] == room.ground:
                yield f"rooms #{number}: a {kind} cannot stand on {room.ground}"
    for number, (door, written) in enumerate(
        zip(layout.doors.values(), quest.doors, strict=True), 1
    ):
        if written.locks_behind:
            without = layout.floor(layout.rooms, layout.doors.keys() - {door.id})
            if not door.sides & ~without.flood(start, walkable)[-1]:
                yield f"doors #{number}: it locks behind the party, but there is a way round it"


def _reached(layout: Layout, start: Mask, walkable: Mask) -> Mask:
    """Where the heroes can get to, with the keys and the triggers that they come upon."""
    keys = mask(square for square, chest in layout.special_chests.items() if chest.key)
    doors: set[str] = set()
    while True:
        floor = layout.floor(layout.rooms, doors)
        reached = floor.flood(start, walkable)[-1]
        barred = () if reached & keys else layout.locked
        more = {d.id for d in layout.doors.values() if d.sides & reached and d.id not in barred}
        for trigger in layout.set_off(doors, squares(layout.chests & reached)):
            more.update(trigger.open)
        if more <= doors:
            return reached
        doors |= more
