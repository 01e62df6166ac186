"""Where the party starts, and what it can get to from there."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from underhall.dungeon.points import distance
from underhall.dungeon.quest import BLOCK, covered
from underhall.engine.errors import BadFile
from underhall.engine.scene import Point
from underhall.workshop.heroscribe import ids
from underhall.workshop.heroscribe.document import Thing
from underhall.workshop.heroscribe.placing import Draft, sides
from underhall.workshop.heroscribe.plan import Plan

_PARTY = 4
_MOST_MOVED = 30


class Start(NamedTuple):
    at: Point
    stairs: bool = False
    thing: Thing | None = None

    @property
    def points(self) -> list[Point]:
        return covered(self.at) if self.stairs else [self.at]


def find_start(draft: Draft, hints: list[Point]) -> Start:
    """The likeliest of the places that lead into the dungeon. The notes may name some."""
    for thing in draft.ways_in:
        if thing.id == "Stairway":
            draft.plan.light(covered(thing.at))
    _clear_squares_under_pieces(draft)
    start = _choose(draft, hints)
    if not start.stairs:
        shown = f"by its {start.thing.id}" if start.thing else "at a place chosen for them"
        draft.warn(f"the heroes come in and leave {shown}, and not by a stairway", start.at)
    for thing in draft.ways_in:
        if thing != start.thing and thing.id not in ids.WAYS_IN:
            draft.scenery(thing, in_plain_sight=thing.id in ("Stairway", *ids.HEROES))
    return start


def open_up(draft: Draft, start: Start) -> set[Point]:
    """Let figures past the furniture that bars the way. Gives the squares that can be reached."""
    plan, within = draft.plan, _reach(draft, start)
    thresholds = {at for pair in plan.doors if set(pair) <= plan.floor.keys() for at in pair}
    wanted = thresholds | {monster.at for monster in draft.monsters}
    for points in _solid(draft):
        across = len({plan.floor[at] for at in points}) > 1
        if across or not (thresholds.isdisjoint(points) and set(points).isdisjoint(start.points)):
            _let_past(draft, points)
    pieces = {at: points for points in _solid(draft) for at in points}
    solid = draft.rubble | pieces.keys()
    reached = plan.flood(start.points, solid)
    for tries in count():
        if not (missing := wanted & within - reached):
            break
        if tries == _MOST_MOVED:  # a maze of furniture would take too long piece by piece
            for points in _solid(draft):
                _let_past(draft, points)
            reached = within
            break
        goal, edges = min(missing), [(at, near) for at in pieces for near in plan.beside(at)]
        bars = {at for at, near in edges if near in reached and at not in draft.rubble}
        if not bars:
            break
        beyond = plan.flood([goal], solid)
        joins = {tuple(pieces[at]) for at, near in edges if near in beyond}
        bar = min(bars, key=lambda at: (tuple(pieces[at]) not in joins, distance(at, goal), at))
        points = pieces[bar]
        _let_past(draft, points)
        pieces = {at: each for each in _solid(draft) for at in each}
        solid = draft.rubble | pieces.keys()
        reached = plan.flood(reached, solid)
    _fill_in(draft, within)
    return reached


def _reach(draft: Draft, start: Start) -> set[Point]:
    return draft.plan.flood(start.points, draft.rubble)


class _Starts:
    """Weighs places to start by the monsters that can be reached from them."""

    def __init__(self, draft: Draft) -> None:
        self._plan = plan = draft.plan
        posts, furnished = {monster.at for monster in draft.monsters}, draft.furnished
        self._traps = {trap.at for trap in draft.traps}
        self._taken = posts | self._traps | furnished
        self._regions = plan.regions(draft.rubble)
        self._worth = {region: len(region & posts) for region in set(self._regions.values())}
        # A yard is where the party could stand: within one room, and not past furniture.
        self._yards = Plan(plan.printed, plan.floor, plan.walls, plan.corridors).regions(furnished)
        self._space = {yard: len(yard - self._taken) for yard in set(self._yards.values())}
        self._calm = {yard for yard in self._space if yard.isdisjoint(posts)}

    def worth(self, start: Start) -> int:
        return self._worth[self._regions[start.at]]

    def fits(self, start: Start) -> bool:
        floor, yard = self._plan.floor, self._yards.get(start.at)
        if yard is None or not self._traps.isdisjoint(start.points):
            return False
        one_room = {floor.get(at) for at in start.points} == {floor[start.at]}
        return one_room and self._space[yard] >= _PARTY

    def among(self, shown: Iterable[Start]) -> Start | None:
        """The surest sort that leads anywhere much. Of two stairways, one often leads onward."""
        likely = list(filter(self.fits, shown))
        most = max(map(self.worth, likely), default=0)
        leading = [start for start in likely if 2 * self.worth(start) >= most]
        alike = (start for start in leading if _sort_of(start) == _sort_of(leading[0]))
        return max(alike, key=self.worth, default=None)

    def anywhere(self) -> Start | None:
        """By a door to the outside if there is one, or else in a quiet place that has a door."""
        plan = self._plan
        outer = {at for pair in plan.doors if not set(pair) <= plan.floor.keys() for at in pair}
        doored = {at for pair in plan.doors for at in pair}
        entered = {self._yards[at] for at in doored if at in self._yards}

        def merit(start: Start) -> tuple[int, ...]:
            at, yard = start.at, self._yards[start.at]
            return self.worth(start), at in outer, yard in entered, yard in self._calm

        free = (Start(at) for at in plan.floor if at not in self._taken)
        return max(filter(self.fits, free), key=merit, default=None)


def _choose(draft: Draft, hints: list[Point]) -> Start:
    starts = _Starts(draft)
    start = starts.among(_shown(draft, hints)) or starts.anywhere()
    if start is None:
        raise BadFile(f"it is no playable quest: it has no place where {_PARTY} heroes could start")
    if starts.worth(start) or not draft.monsters:
        return start
    if draft.plan.tunnel(_reach(draft, start)):
        draft.warn("its doors open onto rock, as if they teleport; tunnels stand in, and join them")
        return start
    other = starts.anywhere()
    if other and starts.worth(other) > 1:
        draft.warn("no monster can be reached from its own start, which is not used", start.at)
        return other
    return start


def _sort_of(start: Start) -> str:
    return start.thing.id if start.thing else ""


def _shown(draft: Draft, hints: list[Point]) -> Iterator[Start]:
    """The places that the file points to, the surest first."""
    order = ["DoorIn", "Stairway", "DoubleArrowDoor", *ids.HEROES]
    listed = [thing for thing in draft.ways_in if thing.id in order]
    for thing in sorted(listed, key=lambda each: order.index(each.id)):
        if thing.id in ids.WAYS_IN:
            pair = sides(thing)
            ahead = pair[::-1] if thing.turn in ("downward", "rightward") else pair
            yield from (Start(at, thing=thing) for at in ahead)
        elif thing.id == "Stairway":
            yield Start(thing.at, True, thing)
            yield from (Start(at, thing=thing) for at in covered(thing.at))
        else:
            yield Start(thing.at, thing=thing)
    yield from map(Start, hints)
    yield from (Start(thing.at, thing=thing) for thing in draft.ways_in if thing not in listed)


def _solid(draft: Draft) -> list[list[Point]]:
    """The squares of each chest and piece of furniture that stands in the way. Not of rubble."""
    pieces = [each.points for each in draft.furniture if each.kind != BLOCK and not each.passable]
    return pieces + [[at] for at, chest in draft.chests.items() if not chest.passable]


def _let_past(draft: Draft, points: list[Point]) -> None:
    draft.warn("furniture that would bar the way can be walked over", points[0])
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
            draft.warn("furniture with a monster or stairs on it can be walked over", piece.at)
            draft.furniture[number] = replace(piece, passable=True)
    for at in under & draft.chests.keys():
        draft.chests[at] = replace(draft.chests[at], passable=True)


def _fill_in(draft: Draft, within: set[Point]) -> None:
    """What is out of reach and has nothing in it is rock that its author did not shade."""
    plan = draft.plan
    used = draft.furnished | {at for pair in plan.doors for at in pair}
    used |= {monster.at for monster in draft.monsters} | {trap.at for trap in draft.traps}
    used |= {trap.arrow for trap in draft.traps if trap.arrow}
    for region in set(plan.regions(draft.rubble).values()):
        if region.isdisjoint(within) and region.isdisjoint(used):
            for at in region:
                del plan.floor[at]
