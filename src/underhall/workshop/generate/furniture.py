"""Stairs, and the furniture that each room's description calls for."""

from itertools import product

from underhall.dungeon.points import distance
from underhall.dungeon.quest import STAIRWAY, Furniture, covered
from underhall.engine.scene import Point
from underhall.workshop.generate.draft import Draft
from underhall.workshop.generate.plan import DoesNotFit
from underhall.workshop.generate.randomness import Randomness
from underhall.workshop.generate.shapes import bounds
from underhall.workshop.generate.space import Space

_SQUARES_A_PIECE = 10


def place_stairs(draft: Draft) -> None:
    if draft.story.goal == "escape":
        draft.exit = _stairway(draft.spaces[draft.plan.goal_room])
    elif draft.recipe.stairs:
        draft.stairs = _stairway(draft.spaces[draft.plan.start])


def place(draft: Draft, rng: Randomness) -> None:
    """The lair first, as the box may run out."""
    sizes = {part.id: part.size for part in draft.palette.furniture}
    for zone in sorted(draft.plan.zones[1:], key=lambda zone: zone is not draft.plan.lair):
        space = draft.spaces[zone]
        wanted = draft.recipe.furnishings.get(draft.themes[zone].feature)
        if not (wanted and draft.in_stock(wanted.kind)):
            continue
        if wanted.stands == "rows":
            pieces = [Furniture(wanted.kind, at) for at in _rows(space)]
        elif wanted.stands == "scattered":
            pieces = [Furniture(wanted.kind, at) for at in _scattered(space, rng)]
        else:
            pieces = _single(space, rng, wanted.kind, sizes[wanted.kind], wanted.stands == "wall")
        draft.furniture += pieces
        draft.used[wanted.kind] += len(pieces)


def _stairway(space: Space) -> Point:
    """As far from the doors as it fits."""
    for at in sorted(space.free, key=lambda at: -sum(map(space.depth, covered(at, STAIRWAY)))):
        if space.block(covered(at, STAIRWAY)):
            return at
    raise DoesNotFit


def _rows(space: Space) -> list[Point]:
    """Mirrored about the middle of the room."""
    left, top, right, bottom = bounds(space.zone.squares)
    for across, down in ((1, 1), (2, 1), (1, 2), (2, 2)):
        xs, ys = sorted({left + across, right - across}), sorted({top + down, bottom - down})
        squares = [(x, y) for y in ys for x in xs]
        spaced = all(distance(a, b) != 1 for a in squares for b in squares)
        if spaced and not any(map(space.walls, squares)):
            return [at for at in squares if space.block([at], gap=0)]
    return []


def _scattered(space: Space, rng: Randomness) -> list[Point]:
    placed: list[Point] = []
    for at in rng.shuffled(space.free):
        wanted = len(placed) < len(space.zone.squares) // _SQUARES_A_PIECE
        if wanted and all(distance(at, other) > 2 for other in placed) and space.block([at]):
            placed.append(at)
    return placed


def _single(
    space: Space, rng: Randomness, kind: str, size: Point, by_wall: bool
) -> list[Furniture]:
    """Flat against a wall and out of the corners, or else clear of the walls."""

    def score(spot: tuple[Point, Point]) -> tuple[int, int]:
        squares = covered(*spot)
        walled = sum(space.walls(at) > 0 for at in squares)
        if not by_wall:
            return -walled, 0
        return walled, min(map(space.depth, squares)) - 3 * sum(map(space.walls, squares))

    spots = [(at, turned) for at in space.free for turned in dict.fromkeys([size, size[::-1]])]
    spots = [spot for spot in spots if all(at in space.free for at in covered(*spot))]
    for gap, (at, turned) in product((1, 0), sorted(rng.shuffled(spots), key=score, reverse=True)):
        if space.block(covered(at, turned), reachable=True, gap=gap):
            return [Furniture(kind, at, None if turned == size else turned)]
    return []
