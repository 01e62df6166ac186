"""What makes a quest unplayable."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from underhall.dungeon import references
from underhall.dungeon.access import Access, goal_out_of_reach
from underhall.dungeon.grid import MAX_SIDE, first, only, squares
from underhall.dungeon.layout import Doorway, Layout
from underhall.dungeon.points import distance
from underhall.dungeon.quest import ROCK, Door, Quest, Room, covered
from underhall.dungeon.references import Kinds
from underhall.dungeon.script import checks
from underhall.dungeon.script.vocabulary import START
from underhall.engine.errors import no_such
from underhall.engine.problems import Place, Problem, Row, Text, lazy_n
from underhall.engine.scene import Point
from underhall.engine.words import N_

_MOST_ERRORS = 200
"""Each unknown name looks for its nearest match, which is slow for a file of nothing else."""

_LANDINGS_TRIED = 50

_NOT_AT_THE_START = {
    "traps": N_("the start room is safe, and holds no traps"),
    "monsters": N_("the start room is safe, and holds no monsters"),
}
_OUT_OF_REACH = {
    "figure": N_("the heroes cannot get to {name}, at {at}"),
    "item": N_("the heroes cannot get to the item {name!r}"),
    "item-in-chest": N_("the heroes cannot get to the item {name!r}, at {at}"),
    "door": N_("the heroes cannot get to the door {name!r}, at {at}"),
    "any-monster": N_("the heroes cannot get to any monster"),
    "goal": N_("nothing within the heroes' reach meets the goal {name!r}"),
    "stairs": N_("the heroes cannot get to the stairs, at {at}"),
}
_FURNISHINGS = ("furniture", "chests")


class _Footprint(NamedTuple):
    """Of something that stands on the map."""

    place: Place
    points: list[Point]
    kind: str = ""
    passable: bool = False


def errors(quest: Quest, kinds: Kinds) -> list[Problem]:
    """Each stage relies on the one before, so the first stage with errors is the one reported."""
    for stage in (_map_errors, _name_and_square_errors, _play_errors):
        if found := list(islice(stage(quest, kinds), _MOST_ERRORS)):
            return found
    return []


def can_be_laid_out(quest: Quest, kinds: Kinds) -> bool:
    """Whether its map, names and squares are sound, even if it could not be won."""
    return not any(any(stage(quest, kinds)) for stage in (_map_errors, _name_and_square_errors))


def _map_errors(quest: Quest, _kinds: Kinds) -> Iterator[Problem]:
    rows = quest.rows
    if not rows or max(len(rows), *map(len, rows)) > MAX_SIDE:
        yield Place("map").problem("it needs from 1 to {most} rows and columns", most=MAX_SIDE)
        return
    marks = [room.mark for room in quest.rooms]
    for number, row in enumerate(rows, 1):
        place = Place("map", Row(number))
        if len(row) != len(rows[0]):
            uneven = lazy_n(
                "it has {n} square, but row 1 has {width}",
                "it has {n} squares, but row 1 has {width}",
                len(row),
                width=len(rows[0]),
            )
            yield Problem(place, uneven)
        for mark in sorted(set(row) - {ROCK, *marks}):
            yield place.problem("no room has the mark {mark!r}", mark=mark)
    drawn = set("".join(rows)) - {ROCK}
    for place, room in quest.entries("rooms"):
        if marks.index(room.mark) != place.number - 1:
            yield place.problem("another room has the mark {mark!r}", mark=room.mark)
        elif room.mark not in drawn:
            yield place.problem("the mark {mark!r} draws no room on the map", mark=room.mark)
    if quest.start not in marks:
        yield Problem(Place("start"), no_such("room", quest.start, marks))


def _name_and_square_errors(quest: Quest, kinds: Kinds) -> Iterator[Problem]:
    return chain(references.errors(quest, kinds), _square_errors(quest, kinds), _door_errors(quest))


def crowding(quest: Quest, kinds: Kinds) -> Iterator[Problem]:
    """Errors, unless the quest is `as-drawn`: the rules can cope, but it is most likely a slip."""
    floor, taken = quest.floor, dict[Point, Place]()
    safe = [room.mark for room in quest.rooms if room.mark == quest.start and not room.corridor]
    for place, points, kind, passable in _footprints(quest):
        if passable:
            continue
        is_trap = place.section == "traps"
        for at in points:
            other = taken.get(at)
            on_furniture = is_trap and other is not None and other.section in _FURNISHINGS
            if other and not (on_furniture and kind in kinds.furniture_traps):
                yield place.problem("{other} is already on {at}", other=other, at=at)
            elif floor.get(at) in safe and place.section in _NOT_AT_THE_START:
                yield Problem(place, Text(_NOT_AT_THE_START[place.section]))
            if not on_furniture:
                taken[at] = place
    for place, door in quest.entries("doors"):
        for side in door.between:
            if not door.blind and side in taken and taken[side].section in _FURNISHINGS:
                yield place.problem("{other} stands in front of it", other=taken[side])


def _square_errors(quest: Quest, kinds: Kinds) -> Iterator[Problem]:
    floor = quest.floor
    for place, points, _kind, passable in _footprints(quest):
        for at in points:
            if at not in floor:
                yield place.problem("{at} is in no room", at=at)
            elif floor[at] != floor.get(points[0]) and not passable:
                yield place.problem("a wall runs through it at {at}", at=at)
    if not quest.as_drawn:
        yield from crowding(quest, kinds)
    named = [(place["arrow"], trap.arrow) for place, trap in quest.entries("traps")]
    named += [(place, at) for place, _key, at in checks.squares_named(quest)]
    named += [(place, piece.at) for place, piece in quest.entries("levers", "tiles")]
    named += [(place["exits"], at) for place, tile in quest.entries("tiles") for at in tile.exits]
    named += [(place, at) for place, link in quest.entries("links") for at in link.between]
    named += [(place["escape"], monster.escape) for place, monster in quest.entries("monsters")]
    for place, at in named:
        if at and at not in floor:
            yield place.problem("{at} is in no room", at=at)


def _door_errors(quest: Quest) -> Iterator[Problem]:
    room, doors = quest.floor.get, set()
    walls = {frozenset(wall.between) for wall in quest.walls}
    width, height = len(quest.rows[0]), len(quest.rows)

    def on_the_map(point: Point) -> bool:
        return 0 <= point[0] < width and 0 <= point[1] < height

    for place, wall in quest.entries("walls"):
        a, b = wall.between
        if not (distance(a, b) == 1 and on_the_map(a) and on_the_map(b)):
            yield place.problem("{a} and {b} are not squares side by side", a=a, b=b)
    for place, door in quest.entries("doors"):
        a, b = door.between
        if door.blind and (door.id or door.locked):
            yield place.problem("a blind door never opens, so it has no id and no lock")
        elif door.blind and not (distance(a, b) == 1 and (on_the_map(a) or on_the_map(b))):
            yield place.problem("{a} and {b} are not side by side on the map", a=a, b=b)
        elif door.blind:
            continue
        elif not (room(a) and room(b)) or distance(a, b) != 1:
            yield place.problem("{a} and {b} are not floor squares side by side", a=a, b=b)
        elif room(a) == room(b) and frozenset(door.between) not in walls:
            yield place.problem("both its sides are in room {mark!r}", mark=room(a))
        elif frozenset(door.between) in doors:
            yield place.problem("there is already a door here")
        elif door.locked and quest.start in (room(a), room(b)):
            yield place.problem("a door of the start room cannot be locked")
        doors.add(frozenset(door.between))


def _footprints(quest: Quest) -> Iterator[_Footprint]:
    if quest.stairs:
        yield _Footprint(Place("stairs"), covered(quest.stairs))
    if quest.goal.exit:
        yield _Footprint(Place("goal", "exit"), quest.goal.exit_points)
    if quest.entrance:
        yield _Footprint(Place("entrance"), [quest.entrance])
    for place, piece in quest.entries("furniture"):
        yield _Footprint(place, piece.points, piece.kind, piece.passable)
    for place, chest in quest.entries("chests"):
        yield _Footprint(place, [chest.at], passable=chest.passable)
    for place, piece in quest.entries("traps", "monsters", "people"):
        yield _Footprint(place, [piece.at], piece.kind)


def _doors(layout: Layout) -> Iterator[tuple[Place, Doorway, Door]]:
    """Those that are in play: each one's place, its doorway, and the door as it is written."""
    real = [(place, door) for place, door in layout.quest.entries("doors") if not door.blind]
    for (place, written), doorway in zip(real, layout.doors.values(), strict=True):
        yield place, doorway, written


def _play_errors(quest: Quest, kinds: Kinds) -> Iterator[Problem]:
    layout = Layout(quest)
    walkable, start = ~layout.solid, layout.room_squares[quest.start]
    if not (start & layout.thresholds or quest.as_drawn):
        yield Place("start").problem("the start room has no door")
        return
    if (start & walkable & ~layout.chests).bit_count() < quest.heroes:
        too_small = lazy_n(
            "the start room is too small for {n} hero",
            "the start room is too small for {n} heroes",
            quest.heroes,
        )
        yield Problem(Place("start"), too_small)
    within = Access(layout)
    if missing := goal_out_of_reach(layout, within):
        yield Problem(Place("goal"), Text(_OUT_OF_REACH[missing.kind], missing.holes))
    yield from _link_errors(layout, within)
    key_errors = list(_key_errors(layout, within))
    yield from key_errors
    for place, room in quest.entries("rooms"):
        cut_off = layout.room_squares[room.mark] & walkable & ~within.squares
        if cut_off and not room.walled_off:
            yield _cut_off(place, room, layout.grid.points[first(cut_off)], bool(key_errors))
        yield from _monster_errors(layout, kinds, place, room)
    for place, doorway, written in _doors(layout):
        if written.locks_behind:
            without = layout.floor(layout.rooms, layout.doors.keys() - {doorway.id})
            if not doorway.sides & ~without.flood(start, walkable)[-1]:
                yield place.problem("it locks behind the party, but there is a way round it")


def _link_errors(layout: Layout, within: Access) -> Iterator[Problem]:
    points, begun = layout.grid.points, set[Point]()
    for place, link in layout.quest.entries("links"):
        for at in link.between[:1] if link.one_way else link.between:
            if at in begun:
                yield place.problem("another link already begins on {at}", at=at)
            begun.add(at)
    if not layout.exit & within.squares or {"win", "leave"} & within.done.keys():
        return
    for landing in islice(squares(within.landings), _LANDINGS_TRIED):
        if not within.leads_back(only(landing), layout.exit):
            yield Place("goal").problem(
                "a hero who is carried to {at} has no way on to the stairs", at=points[landing]
            )


def _cut_off(place: Place, room: Room, at: Point, lacks_a_key: bool) -> Problem:
    if lacks_a_key:
        return place.problem(
            "the heroes cannot get to {at} in {room!r}; is the key behind its own door?",
            at=at,
            room=room.name,
        )
    return place.problem("the heroes cannot get to {at} in {room!r}", at=at, room=room.name)


def _monster_errors(layout: Layout, kinds: Kinds, place: Place, room: Room) -> Iterator[Problem]:
    unplaced, posted = list(room.monsters), layout.posted(room.mark)
    if room.mark == layout.quest.start:
        if unplaced:
            yield Problem(place, Text(_NOT_AT_THE_START["monsters"]))
        unplaced += [
            kind
            for _place, then in layout.quest.consequences
            if then.near == START
            for kind in then.summon
            if kind in kinds.monsters
        ]
    taken = layout.solid | layout.thresholds | layout.chests
    taken |= layout.grid.cover(monster.at for monster in posted)
    if (layout.room_squares[room.mark] & ~taken).bit_count() < len(unplaced):
        yield place.problem("{room!r} is too small for its monsters", room=room.name)
    for kind in dict.fromkeys(unplaced + [monster.kind for monster in posted]):
        if kinds.monsters[kind] == room.ground:
            yield place.problem(
                "a {monster} cannot stand on {ground}", monster=kind, ground=room.ground
            )


def _key_errors(layout: Layout, within: Access) -> Iterator[Problem]:
    """Of the locked doors that the heroes come to, and cannot get past."""
    keys_given = [(where, then.key) for where, then in layout.quest.consequences if then.key]
    for place, (name, _squares, sides), door in _doors(layout):
        if name in within.doors or not sides & within.squares or not sides & ~within.squares:
            continue
        if door.barred or door.hidden:
            yield place.problem("no rule within the heroes' reach opens it")
        elif keys := [(where, key) for where, key in keys_given if door.fitting([key])]:
            where, key = keys[0]
            yield place.problem(
                "it is locked, and {key!r}, in {where}, cannot be got first; "
                "is the key behind its own door?",
                key=key,
                where=where,
            )
        else:
            yield place.problem("it is locked, and the quest has no key for it")
