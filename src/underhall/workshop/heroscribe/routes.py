"""Where the party starts, and what it can get to from there."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from underhall.dungeon.points import distance
from underhall.dungeon.quest import BLOCK, covered
from underhall.engine.errors import BadFile
from underhall.engine.scene import Point
from underhall.engine.words import _
from underhall.workshop.heroscribe import ids
from underhall.workshop.heroscribe.document import Thing
from underhall.workshop.heroscribe.placing import Draft, sides
from underhall.workshop.heroscribe.plan import Plan

_PARTY = 4
_MOST_ONE_BY_ONE = 30
"""After so many pieces of furniture, all are made passable: a maze would take too long."""


class Start(NamedTuple):
    at: Point
    stairs: bool = False
    thing: Thing | None = None
    """The object that shows it, if one does."""

    @property
    def points(self) -> list[Point]:
        return covered(self.at) if self.stairs else [self.at]


def find_start(draft: Draft, hints: list[Point]) -> Start:
    """The likeliest of the places that lead into the dungeon. The notes may name some."""
    for thing in draft.ways_in:
        if thing.id == "Stairway":
            draft.plan.unshade(covered(thing.at))
    _clear_squares_under_pieces(draft)
    start = _choose(draft, hints)
    if start.thing is None:
        warning = _(
            "the heroes come in and leave at a place chosen for them, and not by a stairway"
        )
        draft.warn(warning, start.at)
    elif not start.stairs:
        warning = _(
            "the heroes come in and leave by its {piece}, and not by a stairway",
            piece=start.thing.id,
        )
        draft.warn(warning, start.at)
    for thing in draft.ways_in:
        if thing != start.thing and thing.id not in ids.WAYS_IN:
            draft.add_scenery(thing, in_plain_sight=thing.id in ("Stairway", *ids.HEROES))
    return start


def clear_the_way(draft: Draft, start: Start) -> set[Point]:
    """Makes the furniture that bars the way passable. Gives the squares that can be reached."""
    plan, within = draft.plan, _reach(draft, start)
    thresholds = {at for pair in plan.doors if not plan.is_blind(pair) for at in pair}
    keep_clear = thresholds | set(start.points)
    for points in _solid(draft):
        in_two_rooms = len({plan.floor[at] for at in points}) > 1
        if in_two_rooms or not keep_clear.isdisjoint(points):
            _make_passable(draft, points)
    wanted = (thresholds | {monster.at for monster in draft.monsters}) & within
    reached = _reach_all(draft, start, wanted)
    _turn_unused_floor_to_rock(draft, within)
    return reached


def _reach_all(draft: Draft, start: Start, wanted: set[Point]) -> set[Point]:
    """Makes one piece after another passable, until every wanted square can be reached."""
    plan, rubble, reached = draft.plan, draft.rubble, set(start.points)
    for cleared in range(_MOST_ONE_BY_ONE + 1):
        pieces = {at: tuple(points) for points in _solid(draft) for at in points}
        solid = rubble | pieces.keys()
        reached = plan.flood(reached, solid)
        if wanted <= reached:
            return reached
        if cleared == _MOST_ONE_BY_ONE:
            break
        goal, edges = (
            min(wanted - reached),
            [(at, near) for at in pieces for near in plan.beside(at)],
        )
        in_the_way = {at for at, near in edges if near in reached and at not in rubble}
        if not in_the_way:
            return reached
        # Best is a piece that alone stands between the party and the goal, and then the nearest.
        round_goal = plan.flood([goal], solid)
        beside_goal = {pieces[at] for at, near in edges if near in round_goal}
        best = min(
            in_the_way, key=lambda at: (pieces[at] not in beside_goal, distance(at, goal), at)
        )
        _make_passable(draft, list(pieces[best]))
    for points in _solid(draft):
        _make_passable(draft, points)
    return _reach(draft, start)


def _reach(draft: Draft, start: Start) -> set[Point]:
    """What could be reached if no furniture stood in the way."""
    return draft.plan.flood(start.points, draft.rubble)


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

        free = (Start(at) for at in plan.floor if at not in self._taken)
        return max(filter(self.fits, free), key=score, default=None)


def _choose(draft: Draft, hints: list[Point]) -> Start:
    starts = _Starts(draft)
    start = starts.best_of(_marked_starts(draft, hints)) or starts.anywhere()
    if start is None:
        raise BadFile(
            _(
                "it is no playable quest: it has no place where {heroes} heroes could start",
                heroes=_PARTY,
            )
        )
    if starts.monsters_reached(start) or not draft.monsters:
        return start
    if draft.plan.dig_tunnels(_reach(draft, start)):
        draft.warn(
            _("its doors open onto rock, as if they teleport; tunnels stand in, and join them")
        )
        return start
    other = starts.anywhere()
    if other and starts.monsters_reached(other) > 1:
        draft.warn(_("no monster can be reached from its own start, which is not used"), start.at)
        return other
    return start


def _icon_of(start: Start) -> str:
    return start.thing.id if start.thing else ""


def _marked_starts(draft: Draft, hints: list[Point]) -> Iterator[Start]:
    """The places that the file points to, the surest first."""
    order = ["DoorIn", "Stairway", "DoubleArrowDoor", *ids.HEROES]
    listed = [thing for thing in draft.ways_in if thing.id in order]
    for thing in sorted(listed, key=lambda each: order.index(each.id)):
        if thing.id in ids.WAYS_IN:
            pair = sides(thing)
            ahead = pair[::-1] if thing.turn in ("downward", "rightward") else pair
            yield from (Start(at, thing=thing) for at in ahead)
        elif thing.id == "Stairway":
            yield Start(thing.at, stairs=True, thing=thing)
            yield from (Start(at, thing=thing) for at in covered(thing.at))
        else:
            yield Start(thing.at, thing=thing)
    yield from map(Start, hints)
    yield from (Start(thing.at, thing=thing) for thing in draft.ways_in if thing not in listed)


def _solid(draft: Draft) -> list[list[Point]]:
    """The squares of each chest and piece of furniture that stands in the way. Not of rubble."""
    pieces = [each.points for each in draft.furniture if each.kind != BLOCK and not each.passable]
    return pieces + [[at] for at, chest in draft.chests.items() if not chest.passable]


def _make_passable(draft: Draft, points: list[Point]) -> None:
    draft.warn(_("furniture that would bar the way can be walked over"), points[0])
    for number, piece in enumerate(draft.furniture):
        if piece.at == points[0] and piece.kind != BLOCK and piece.points == points:
            draft.furniture[number] = replace(piece, passable=True)
    if len(points) == 1 and points[0] in draft.chests:
        draft.chests[points[0]] = replace(draft.chests[points[0]], passable=True)


def _clear_squares_under_pieces(draft: Draft) -> None:
    under = {monster.at for monster in draft.monsters}
    under |= {at for each in draft.ways_in if each.id == "Stairway" for at in covered(each.at)}
    for number, piece in enumerate(draft.furniture):
        if not under.isdisjoint(piece.points):
            draft.warn(_("furniture with a monster or stairs on it can be walked over"), piece.at)
            draft.furniture[number] = replace(piece, passable=True)
    for at in under & draft.chests.keys():
        draft.chests[at] = replace(draft.chests[at], passable=True)


def _turn_unused_floor_to_rock(draft: Draft, within: set[Point]) -> None:
    """What is out of reach and has nothing in it is rock that its author did not shade."""
    plan = draft.plan
    used = draft.furnished | {at for pair in plan.doors for at in pair}
    used |= {monster.at for monster in draft.monsters} | {trap.at for trap in draft.traps}
    used |= {trap.arrow for trap in draft.traps if trap.arrow}
    for region in set(plan.regions(draft.rubble).values()):
        if region.isdisjoint(within) and region.isdisjoint(used):
            for at in region:
                del plan.floor[at]
