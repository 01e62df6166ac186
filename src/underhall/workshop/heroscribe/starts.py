"""Where the party starts, and by which doors and stairways it might leave."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from underhall.dungeon.points import distance
from underhall.dungeon.quest import Door, covered
from underhall.engine.errors import BadFile
from underhall.engine.scene import Point
from underhall.engine.words import _
from underhall.workshop import prose
from underhall.workshop.heroscribe import ids, routes
from underhall.workshop.heroscribe.document import Thing
from underhall.workshop.heroscribe.draft import Draft
from underhall.workshop.heroscribe.placing import sides
from underhall.workshop.heroscribe.plan import Plan, edge

_PARTY = 4
_POINTS = {"↓": (0, 1), "→": (1, 0), "↑": (0, -1), "←": (-1, 0)}
_MOST_TRIED = 50
"""Of the unknown icons that might be doors, and of the doors that might shut the party in."""


class Start(NamedTuple):
    at: Point
    stairs: bool = False
    thing: Thing | None = None
    """The object that shows it, if one does."""
    was_chosen: bool = False
    """Nothing in the file shows it."""

    @property
    def points(self) -> list[Point]:
        return covered(self.at) if self.stairs else [self.at]


def find(draft: Draft, written: prose.Written, given: Sequence[Point] = ()) -> Start:
    """The likeliest of the places that lead into the dungeon. The notes may name one.

    `given` has the squares on which a script puts the party.
    """
    for thing in draft.with_role("stairs"):
        draft.plan.unshade(covered(thing.at))
    routes.clear_squares_under_pieces(draft)
    for thing in draft.ways_in[:_MOST_TRIED]:
        if _way(thing) in ("in", "both"):
            _widen_the_porch(draft, thing)
    starts = _Starts(draft)
    letters = written.start_letters[:1]
    lettered = [at for letter, at in draft.marks if letter in letters]
    named = starts.best_of(_named(draft, given or lettered))
    if named and given:
        return named
    if not named and written.starts_elsewhere and (stairs := draft.with_role("stairs")):
        named = starts.cell(stairs[0].at)
    start = named or starts.best_of(_marked(draft)) or starts.anywhere()
    if start is None:
        raise BadFile(
            _(
                "it is no playable quest: it has no place where {heroes} heroes could start",
                heroes=_PARTY,
            )
        )
    if _open_unknown_doors(draft, start) | _join_lone_links(draft, start):
        starts = _Starts(draft)
    if draft.monsters and not (starts.monsters_reached(start) or written.doors_teleport):
        start = _led_into_the_dungeon(draft, starts, start)
    if start.was_chosen:
        draft.warn(_("the map does not show where the heroes start; a place is chosen"), start.at)
    return start


def marks(draft: Draft, start: Start) -> prose.Marks:
    floor = draft.plan.floor
    exits = [
        prose.Exit(at, doorway=True)
        for thing in draft.ways_in
        if _way(thing) == "out"
        for at in [at for at in _ahead_first(thing) if at in floor][:1]
    ]
    exits += [
        prose.Exit(thing.at, doorway=False)
        for thing in draft.with_role("stairs")
        if thing != start.thing and len({floor.get(at) for at in covered(thing.at)}) == 1
        if not (start.was_chosen and thing.at not in draft.plan.flood(start.points, draft.rubble))
    ]
    both_ways = (at for each in draft.ways_in if _way(each) == "both" for at in sides(each))
    can_go_back = start.stairs or any(distance(at, start.at) <= 2 for at in both_ways)
    return prose.Marks(draft.marks, exits, starts_away=not can_go_back)


def own_squares(draft: Draft, start: Start) -> dict[str, Point]:
    """By each hero's kind, if the map gives the heroes squares of their own to start on."""
    if start.thing is None or ids.meaning(start.thing.id).role != "hero":
        return {}
    reached = draft.plan.flood(start.points, draft.rubble)
    heroes = draft.with_role("hero")
    return {ids.meaning(each.id).kind: each.at for each in heroes if each.at in reached}


def _way(thing: Thing) -> str:
    return ids.meaning(thing.id).way


def _ahead_first(door: Thing) -> Iterable[Point]:
    """Its two sides, beginning with the one that its arrow points to."""
    return sides(door)[:: -1 if door.turn in ("downward", "rightward") else 1]


def _widen_the_porch(draft: Draft, way_in: Thing) -> None:
    """At the table heroes come in one by one, but here they must all have room to stand."""
    plan = draft.plan
    inside = [at for at in _ahead_first(way_in) if at in plan.floor][:1]
    for _door in range(_PARTY if inside else 0):
        porch = Plan(
            plan.printed, plan.floor, plan.walls | plan.doors.keys(), plan.corridors
        ).flood(inside, draft.furnished)
        doors = [pair for pair in plan.doors if plan.in_one_room(pair) and porch & set(pair)]
        if len(porch) >= _PARTY or not doors:
            return
        del plan.doors[doors[0]]
        plan.walls.discard(doors[0])
        draft.warn(_("a door is left out, so that the party has room at the way in"), doors[0][0])


def _open_unknown_doors(draft: Draft, start: Start) -> bool:
    """An unknown icon or an arrow across a wall is a door, if no other leads to the monsters."""
    plan, monsters, opened = draft.plan, {each.at for each in draft.monsters}, False
    unknown = {sides(thing): thing for thing in draft.scenery[:_MOST_TRIED]}
    arrows = [(at, _POINTS[letter]) for letter, at in draft.marks if letter in _POINTS]
    pairs = [
        *unknown,
        *(edge((x, y), (x + dx, y + dy)) for (x, y), (dx, dy) in arrows[:_MOST_TRIED]),
    ]
    pairs = [pair for pair in pairs if not plan.is_blind(pair) and draft.rubble.isdisjoint(pair)]
    while pairs:
        reached = plan.flood(start.points, draft.rubble)
        across = (
            pair
            for pair in pairs
            if len(reached.intersection(pair)) == 1
            if not monsters.isdisjoint(plan.flood(set(pair) - reached, draft.rubble))
        )
        if not (pair := next(across, None)):
            break
        plan.doors[pair], opened = Door(pair), True
        pairs.remove(pair)
        if pair in unknown:
            draft.scenery.remove(unknown.pop(pair))
        draft.warn(_("an icon lies across a wall, and is taken for a door"), pair[0])
    return opened


def _join_lone_links(draft: Draft, start: Start) -> bool:
    """A trapdoor's twin may be on another quest's map, and be the only way to a part of this."""
    plan, monsters, joined = draft.plan, {each.at for each in draft.monsters}, False
    lone = [thing for thing in draft.scenery if ids.meaning(thing.id).role == "link"]
    for thing in lone[:_MOST_TRIED]:
        reached = plan.flood(start.points, draft.rubble)
        if thing.at in reached or monsters.isdisjoint(plan.flood([thing.at], draft.rubble)):
            continue
        taken = monsters | draft.furnished | plan.leads.keys() | {each.at for each in draft.traps}
        free = sorted(reached - taken - set(start.points))
        if twin := max(free, key=lambda at: distance(at, start.at), default=None):
            draft.link(thing, twin)
            draft.scenery.remove(thing)
            draft.warn(_("{piece} has no twin on this map, so one is added", piece=thing.id), twin)
            joined = True
    return joined


class _Starts:
    """Weighs places to start by the monsters that can be reached from them."""

    def __init__(self, draft: Draft) -> None:
        self._plan = plan = draft.plan
        monsters, furnished = {monster.at for monster in draft.monsters}, draft.furnished
        self._traps = {trap.at for trap in draft.traps}
        self._taken = monsters | self._traps | furnished
        self._regions = plan.regions(draft.rubble)
        self._monsters_in = {
            region: len(region & monsters) for region in set(self._regions.values())
        }
        # An area is where the party could stand: within one room, and not past furniture.
        self._areas = Plan(plan.printed, plan.floor, plan.walls, plan.corridors).regions(furnished)
        self._free_squares = {area: len(area - self._taken) for area in set(self._areas.values())}
        self._without_monsters = {area for area in self._free_squares if area.isdisjoint(monsters)}

    def monsters_reached(self, start: Start) -> int:
        return self._monsters_in[self._regions[start.at]]

    def fits(self, start: Start) -> bool:
        floor, area = self._plan.floor, self._areas.get(start.at)
        if area is None or not self._traps.isdisjoint(start.points):
            return False
        one_room = {floor.get(at) for at in start.points} == {floor[start.at]}
        return one_room and self._free_squares[area] >= _PARTY

    def best_of(self, marked: Iterable[Start]) -> Start | None:
        """The first sort of icon that leads to at least half as many monsters as any does.

        Of that sort, the one that leads to the most: a second stairway is often the way out.
        """
        likely = list(filter(self.fits, marked))
        most = max(map(self.monsters_reached, likely), default=0)
        leading = [start for start in likely if 2 * self.monsters_reached(start) >= most]
        alike = (start for start in leading if _icon_of(start) == _icon_of(leading[0]))
        return max(alike, key=self.monsters_reached, default=None)

    def cell(self, stairs: Point) -> Start | None:
        """The bare room that is furthest from the stairs, and has a door."""
        plan = self._plan
        thresholds = (at for pair in plan.doors for at in pair if at in self._areas)
        in_use = {plan.floor.get(at) for at in self._taken}
        bare = [
            at
            for at in thresholds
            if plan.floor[at] not in plan.corridors and stairs in self._regions[at]
            if plan.floor[at] not in in_use
        ]
        cells = filter(self.fits, (Start(at, was_chosen=True) for at in bare))
        return max(cells, key=lambda start: distance(start.at, stairs), default=None)

    def anywhere(self) -> Start | None:
        """By a door to the outside if there is one, or else in a quiet place that has a door."""
        plan = self._plan
        by_blind_door = {at for pair in plan.doors if plan.is_blind(pair) for at in pair}
        thresholds = {at for pair in plan.doors for at in pair}
        with_door = {self._areas[at] for at in thresholds if at in self._areas}

        def score(start: Start) -> tuple[int, ...]:
            at, area = start.at, self._areas[start.at]
            return (
                self.monsters_reached(start),
                at in by_blind_door,
                area in with_door,
                area in self._without_monsters,
            )

        free = (Start(at, was_chosen=True) for at in plan.floor if at not in self._taken)
        return max(filter(self.fits, free), key=score, default=None)


def _led_into_the_dungeon(draft: Draft, starts: _Starts, start: Start) -> Start:
    """For a start from which no monster can be reached."""
    if draft.plan.dig_tunnels(draft.plan.flood(start.points, draft.rubble)):
        draft.warn(
            _("its doors open onto rock, as if they teleport; tunnels stand in, and join them"),
            start.at,
        )
        return start
    other = starts.anywhere()
    if other and starts.monsters_reached(other) > 1:
        draft.warn(_("no monster can be reached from its own start, which is not used"), start.at)
        return other
    return start


def _icon_of(start: Start) -> str:
    return start.thing.id if start.thing else ""


def _by_the_stairs(thing: Thing) -> Iterator[Start]:
    yield Start(thing.at, stairs=True, thing=thing)
    yield from (Start(at, thing=thing) for at in covered(thing.at))


def _named(draft: Draft, squares: Sequence[Point]) -> Iterator[Start]:
    floor = draft.plan.floor
    for at in (at for at in squares if at in floor):
        for thing in draft.with_role("stairs"):
            if floor.get(thing.at) == floor[at] and floor[at] not in draft.plan.corridors:
                yield from _by_the_stairs(thing)
        yield Start(at)


def _marked(draft: Draft) -> Iterator[Start]:
    """The places that the icons point to, the surest first."""

    def by_a_door(way: str) -> Iterator[Start]:
        for door in (thing for thing in draft.ways_in if _way(thing) == way):
            yield from (Start(at, thing=door) for at in _ahead_first(door))

    heroes = [Start(thing.at, thing=thing) for thing in draft.with_role("hero")]
    stairs = draft.with_role("stairs")
    rooms = {draft.plan.floor.get(thing.at) for thing in stairs}
    away = {
        each.thing.id
        for each in heroes
        if each.thing and draft.plan.floor.get(each.at) not in rooms
    }
    yield from by_a_door("in")
    if len(away) >= _PARTY and not any(by_a_door("both")):
        yield from heroes
    for thing in stairs:
        yield from _by_the_stairs(thing)
    yield from by_a_door("both")
    yield from heroes
