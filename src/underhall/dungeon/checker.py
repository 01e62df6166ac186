"""What makes a quest unplayable, each with its place in the file."""

from collections.abc import Iterator

from underhall.dungeon import references
from underhall.dungeon.access import Access, access, goal_out_of_reach
from underhall.dungeon.grid import MAX_SIDE, Grid, first, mask
from underhall.dungeon.layout import Layout
from underhall.dungeon.quest import ROCK, Quest, covered
from underhall.dungeon.references import Kinds
from underhall.engine.errors import unknown
from underhall.engine.scene import Point


def errors(quest: Quest, kinds: Kinds) -> list[str]:
    """Each stage relies on the one before, so the first stage with errors is the one reported."""
    return (
        list(_map_errors(quest))
        or [*references.errors(quest, kinds), *_square_errors(quest, kinds)]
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


def _square_errors(quest: Quest, kinds: Kinds) -> Iterator[str]:
    rows = quest.rows
    grid = Grid(len(rows[0]), len(rows))

    def room(point: Point) -> str:
        return rows[point[1]][point[0]] if grid.holds(point) else ROCK

    taken: dict[Point, str] = {}
    for place, kind, points in _footprints(quest):
        section = place.partition(" ")[0]
        for at in points:
            under = taken.get(at, "").partition(" ")[0]
            trapped = section == "traps" and under in ("furniture", "chests")
            if room(at) == ROCK:
                yield f"{place}: {list(at)} is in no room"
            elif room(at) != room(points[0]):
                yield f"{place}: a wall runs through it at {list(at)}"
            elif under and not (trapped and kind in kinds.furniture_traps):
                yield f"{place}: {taken[at]} is already on {list(at)}"
            elif room(at) == quest.start and section in ("traps", "monsters"):
                yield f"{place}: the start room is safe, and holds no {section}"
            taken[at] = taken[at] if trapped else place
    aims = [(f"traps #{n}, arrow", trap.arrow) for n, trap in enumerate(quest.traps, 1)]
    aims += [(f"notes #{n}", note.at) for n, note in enumerate(quest.notes, 1)]
    aims += [(f"monsters #{n}, escape", each.escape) for n, each in enumerate(quest.monsters, 1)]
    yield from (
        f"{place}: {list(at)} is in no room" for place, at in aims if at and room(at) == ROCK
    )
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


def _footprints(quest: Quest) -> Iterator[tuple[str, str, list[Point]]]:
    """The place in the file, the kind and the squares of everything that stands on the map."""
    for place, corner in (("stairs", quest.stairs), ("goal, exit", quest.goal.exit)):
        if corner:
            yield place, "", covered(corner)
    for section in ("furniture", "chests", "traps", "monsters", "people"):
        for number, piece in enumerate(getattr(quest, section), 1):
            points = piece.points if section == "furniture" else [piece.at]
            yield f"{section} #{number}", getattr(piece, "kind", ""), points


def _play_errors(layout: Layout, kinds: Kinds) -> Iterator[str]:
    quest, heroes, thresholds = layout.quest, layout.quest.heroes, layout.thresholds
    walkable = ~mask(layout.furniture)
    start = layout.room_squares[quest.start]
    if not start & thresholds:
        yield "start: the start room has no door"
        return
    if (start & walkable & ~layout.chests).bit_count() < heroes:
        yield f"start: the start room is too small for {heroes} heroes"
    within = access(layout)
    if missing := goal_out_of_reach(layout, within):
        yield f"goal: the heroes cannot get to {missing}"
    shut_out = list(_key_errors(layout, within))
    yield from shut_out
    for number, room in enumerate(quest.rooms, 1):
        floor = layout.room_squares[room.mark] & walkable
        if cut_off := floor & ~within.squares:
            at = list(layout.grid.points[first(cut_off)])
            keyless = "; is the key behind its own door?" if shut_out else ""
            yield f"rooms #{number}: the heroes cannot get to {at} in {room.name!r}{keyless}"
        unplaced, posted = list(room.monsters), layout.posted(room.mark)
        if room.mark == quest.start:
            if unplaced:
                yield f"rooms #{number}: the start room is safe, and holds no monsters"
            unplaced += [kind for _, effect in quest.effects for kind in effect.monsters]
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


def _key_errors(layout: Layout, within: Access) -> Iterator[str]:
    effects = layout.quest.effects
    for number, (name, door) in enumerate(layout.written.items(), 1):
        sides = layout.doors[name].sides
        if name not in within.doors and sides & within.squares and sides & ~within.squares:
            hidden = [(place, each.key) for place, each in effects if door.fitting([each.key])]
            why = "the quest has no key for it"
            if hidden:
                why = "{1!r}, in {0}, cannot be got first; is the key behind its own door?"
                why = why.format(*hidden[0])
            yield f"doors #{number}: it is locked, and {why}"
