"""What the party can get to. Furniture that would bar the way is made passable."""

from collections.abc import Collection

from msgspec.structs import replace

from underhall.dungeon.points import distance
from underhall.dungeon.quest import BLOCK, covered
from underhall.engine.scene import Point
from underhall.engine.words import _
from underhall.workshop.heroscribe.draft import Draft

_MOST_ONE_BY_ONE = 30
"""After so many pieces of furniture, all are made passable: a maze would take too long."""


def clear_the_way(draft: Draft, start: Collection[Point], goals: Collection[Point]) -> set[Point]:
    """Gives the squares that can then be reached. No furniture stands on `start` or `goals`."""
    plan, within = draft.plan, draft.plan.flood(start, draft.rubble)
    thresholds = {at for pair, door in plan.doors.items() if not door.blind for at in pair}
    keep_clear = {*thresholds, *start, *goals}
    for points in _solid(draft):
        in_two_rooms = len({plan.floor[at] for at in points}) > 1
        if in_two_rooms or not keep_clear.isdisjoint(points):
            _make_passable(draft, points)
    wanted = (keep_clear | {monster.at for monster in draft.monsters}) & within
    return _reach_all(draft, start, wanted)


def _reach_all(draft: Draft, start: Collection[Point], wanted: set[Point]) -> set[Point]:
    """Makes one piece after another passable, until every wanted square can be reached."""
    plan, rubble, reached = draft.plan, draft.rubble, set(start)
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
    return plan.flood(start, rubble)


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


def clear_squares_under_pieces(draft: Draft) -> None:
    under = {monster.at for monster in draft.monsters}
    under |= {at for each in draft.with_role("stairs") for at in covered(each.at)}
    for number, piece in enumerate(draft.furniture):
        if not under.isdisjoint(piece.points):
            draft.warn(_("furniture with a monster or stairs on it can be walked over"), piece.at)
            draft.furniture[number] = replace(piece, passable=True)
    for at in under & draft.chests.keys():
        draft.chests[at] = replace(draft.chests[at], passable=True)


def turn_unused_floor_to_rock(draft: Draft, start: Collection[Point]) -> None:
    """What is out of reach and has nothing in it is rock that its author did not shade."""
    plan, within = draft.plan, draft.plan.flood(start, draft.rubble)
    used = draft.furnished | {at for pair in plan.doors for at in pair}
    used |= {monster.at for monster in draft.monsters} | {trap.at for trap in draft.traps}
    used |= {trap.arrow for trap in draft.traps if trap.arrow}
    used |= {at for letter, at in draft.marks if plan.floor.get(at) not in plan.corridors}
    used |= {*plan.leads, *(at for exits in plan.leads.values() for at in exits)}
    used |= {thing.at for thing in draft.with_role("stairs")}
    for region in set(plan.regions(draft.rubble).values()):
        if region.isdisjoint(within) and region.isdisjoint(used):
            for at in region:
                del plan.floor[at]
