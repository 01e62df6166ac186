"""What makes a quest unplayable, each with its place in the file."""

from collections.abc import Iterator
from itertools import chain, islice

from underhall.dungeon import references
from underhall.dungeon.access import Access, access, goal_out_of_reach
from underhall.dungeon.grid import MAX_SIDE, first, mask
from underhall.dungeon.layout import Doorway, Layout
from underhall.dungeon.points import distance
from underhall.dungeon.quest import ROCK, Door, Quest, covered
from underhall.dungeon.references import Kinds
from underhall.engine.errors import unknown
from underhall.engine.scene import Point

_MOST_ERRORS = 200
"""Each unknown name looks for its nearest match, which is slow for a file of nothing else."""


def errors(quest: Quest, kinds: Kinds) -> list[str]:
    """Each stage relies on the one before, so the first stage with errors is the one reported."""
    named = chain(
        references.errors(quest, kinds), _square_errors(quest, kinds), _door_errors(quest)
    )
    return (
        list(islice(_map_errors(quest), _MOST_ERRORS))
        or list(islice(named, _MOST_ERRORS))
        or list(islice(_play_errors(Layout(quest), kinds), _MOST_ERRORS))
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


def crowding(quest: Quest, kinds: Kinds) -> Iterator[str]:
    """Errors, unless the quest is `as-drawn`: the rules can cope, but it is most likely a slip."""
    room, taken = quest.floor.get, dict[Point, str]()
    safe = [each.mark for each in quest.rooms if each.mark == quest.start and not each.corridor]
    for place, kind, points, passable in _footprints(quest):
        section = place.partition(" ")[0]
        for at in () if passable else points:
            under = taken.get(at, "").partition(" ")[0]
            trapped = section == "traps" and under in ("furniture", "chests")
            if under and not (trapped and kind in kinds.furniture_traps):
                yield f"{place}: {taken[at]} is already on {list(at)}"
            elif room(at) in safe and section in ("traps", "monsters"):
                yield f"{place}: the start room is safe, and holds no {section}"
            taken[at] = taken[at] if trapped else place
    for number, door in enumerate(quest.doors, 1):
        for side in () if door.blind else door.between:
            if taken.get(side, "").startswith(("furniture", "chests")):
                yield f"doors #{number}: {taken[side]} stands in front of it"


def _square_errors(quest: Quest, kinds: Kinds) -> Iterator[str]:
    room = quest.floor.get
    for place, _, points, passable in _footprints(quest):
        for at in points:
            if not room(at):
                yield f"{place}: {list(at)} is in no room"
            elif room(at) != room(points[0]) and not passable:
                yield f"{place}: a wall runs through it at {list(at)}"
    if not quest.as_drawn:
        yield from crowding(quest, kinds)
    aims = [(f"traps #{n}, arrow", trap.arrow) for n, trap in enumerate(quest.traps, 1)]
    aims += [(f"notes #{n}", note.at) for n, note in enumerate(quest.notes, 1)]
    aims += [(f"monsters #{n}, escape", each.escape) for n, each in enumerate(quest.monsters, 1)]
    yield from (f"{place}: {list(at)} is in no room" for place, at in aims if at and not room(at))


def _door_errors(quest: Quest) -> Iterator[str]:
    room, doors = quest.floor.get, set()
    walls = {frozenset(wall.between) for wall in quest.walls}
    width, height = len(quest.rows[0]), len(quest.rows)

    def on_the_map(point: Point) -> bool:
        return 0 <= point[0] < width and 0 <= point[1] < height

    for number, wall in enumerate(quest.walls, 1):
        a, b = wall.between
        if not (distance(a, b) == 1 and on_the_map(a) and on_the_map(b)):
            yield f"walls #{number}: {list(a)} and {list(b)} are not squares side by side"
    for number, door in enumerate(quest.doors, 1):
        a, b = door.between
        if door.blind and (door.id or door.locked):
            yield f"doors #{number}: a blind door never opens, so it has no id and no lock"
        elif door.blind and not (distance(a, b) == 1 and (on_the_map(a) or on_the_map(b))):
            yield f"doors #{number}: {list(a)} and {list(b)} are not side by side on the map"
        elif door.blind:
            continue
        elif not (room(a) and room(b)) or distance(a, b) != 1:
            yield f"doors #{number}: {list(a)} and {list(b)} are not floor squares side by side"
        elif room(a) == room(b) and frozenset(door.between) not in walls:
            yield f"doors #{number}: both its sides are in room {room(a)!r}"
        elif frozenset(door.between) in doors:
            yield f"doors #{number}: there is already a door here"
        elif door.locked and quest.start in (room(a), room(b)):
            yield f"doors #{number}: a door of the start room cannot be locked"
        doors.add(frozenset(door.between))


def _footprints(quest: Quest) -> Iterator[tuple[str, str, list[Point], bool]]:
    """Of all that stands on the map: its place in the file, kind and squares, and if passable."""
    for place, corner in (("stairs", quest.stairs), ("goal, exit", quest.goal.exit)):
        if corner:
            yield place, "", covered(corner), False
    if quest.entrance:
        yield "entrance", "", [quest.entrance], False
    for section in ("furniture", "chests", "traps", "monsters", "people"):
        for number, piece in enumerate(getattr(quest, section), 1):
            points = piece.points if section == "furniture" else [piece.at]
            kind, passable = getattr(piece, "kind", ""), getattr(piece, "passable", False)
            yield f"{section} #{number}", kind, points, passable


def _doors(layout: Layout) -> Iterator[tuple[int, Doorway, Door]]:
    """Those that are in play, each with its number in the file."""
    real = [(n, door) for n, door in enumerate(layout.quest.doors, 1) if not door.blind]
    for (number, written), door in zip(real, layout.doors.values(), strict=True):
        yield number, door, written


def _play_errors(layout: Layout, kinds: Kinds) -> Iterator[str]:
    quest, heroes, thresholds = layout.quest, layout.quest.heroes, layout.thresholds
    walkable = ~layout.solid
    start = layout.room_squares[quest.start]
    if not (start & thresholds or quest.as_drawn):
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
        if (cut_off := floor & ~within.squares) and not room.walled_off:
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
    for number, door, written in _doors(layout):
        if written.locks_behind:
            without = layout.floor(layout.rooms, layout.doors.keys() - {door.id})
            if not door.sides & ~without.flood(start, walkable)[-1]:
                yield f"doors #{number}: it locks behind the party, but there is a way round it"


def _key_errors(layout: Layout, within: Access) -> Iterator[str]:
    effects = layout.quest.effects
    for number, (name, _, sides), door in _doors(layout):
        if name not in within.doors and sides & within.squares and sides & ~within.squares:
            hidden = [(place, each.key) for place, each in effects if door.fitting([each.key])]
            why = "the quest has no key for it"
            if hidden:
                why = "{1!r}, in {0}, cannot be got first; is the key behind its own door?"
                why = why.format(*hidden[0])
            yield f"doors #{number}: it is locked, and {why}"
