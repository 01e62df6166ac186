"""Traps, placed where people walk."""

from itertools import combinations

from underhall.dungeon.points import STEPS, around, distance
from underhall.dungeon.quest import Trap
from underhall.engine.scene import Point
from underhall.workshop.generate.draft import Draft
from underhall.workshop.generate.plan import Zone
from underhall.workshop.generate.randomness import Randomness

_SHORTEST_SHOT = 3


def place(draft: Draft, rng: Randomness) -> None:
    plan, kinds = draft.plan, draft.recipe.traps
    count = draft.size.traps + draft.difficulty.traps
    if kinds.chest and draft.chests:
        draft.traps.append(Trap(kind=rng.pick(kinds.chest), at=rng.pick(draft.chests).at))
    zones = plan.having("passage") + rng.shuffled(plan.having("room", "antechamber", "lair"))
    for zone in [*zones, *zones]:
        if len(draft.traps) < count and (trap := _trap(draft, rng, zone)):
            draft.traps.append(trap)
            draft.used[trap.kind] += 1


def _trap(draft: Draft, rng: Randomness, zone: Zone) -> Trap | None:
    space, kinds = draft.spaces[zone], draft.recipe.traps
    targets = zone.thresholds + [chest.at for chest in draft.chests if chest.at in zone.squares]

    def detour(at: Point) -> int:
        """How far it lies off the way between two of the room's doors and chests."""
        ways = (
            distance(a, at) + distance(at, b) - distance(a, b) for a, b in combinations(targets, 2)
        )
        return min(ways, default=space.depth(at))

    clear = [at for at in space.free if all(distance(at, trap.at) > 2 for trap in draft.traps)]
    if not clear:
        return None
    at = min(rng.shuffled(clear), key=detour)
    if zone.role == "passage":
        if kinds.shooting and rng.one_in(3) and (source := _far_end(zone, at)):
            return Trap(kind=kinds.shooting, at=space.take(at), arrow=source, pinned=True)
    elif kinds.falling and rng.one_in(4):
        # The editions differ on where the block lands, so neither square may be needed.
        for lands in rng.shuffled(around(at)):
            if space.block([at, lands], reachable=True):
                return Trap(kind=kinds.falling, at=at, arrow=lands, pinned=True)
    usual = kinds.grass if kinds.grass and draft.themes[zone].ground == "grass" else kinds.floor
    return Trap(kind=rng.pick([*filter(draft.in_stock, usual)]), at=space.take(at))


def _far_end(zone: Zone, at: Point) -> Point | None:
    ends = []
    for across, down in STEPS:
        x, y = at
        while (x + across, y + down) in zone.squares:
            x, y = x + across, y + down
        ends.append((x, y))
    end = max(ends, key=lambda each: distance(at, each))
    return end if distance(at, end) >= _SHORTEST_SHOT else None
