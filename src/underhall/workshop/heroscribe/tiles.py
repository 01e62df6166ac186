"""The packs' tiles: rooms laid over the board, hazards, and squares that lead to others."""

from collections import defaultdict
from collections.abc import Iterator

from underhall.dungeon.points import distance
from underhall.dungeon.quest import Tile, covered
from underhall.engine.scene import Point
from underhall.engine.words import _
from underhall.workshop.heroscribe import ids
from underhall.workshop.heroscribe.document import Thing
from underhall.workshop.heroscribe.draft import Draft

_MOST_EXITS = 6
_STARBURST = "✸"
_A_DIE_LESS_SIX = range(1, 6)


def turned(thing: Thing, size: Point) -> Point:
    return (size[1], size[0]) if thing.sideways else size


def lay_floor(draft: Draft, thing: Thing) -> None:
    """This comes before any piece is placed, as it moves the walls."""
    meaning = ids.meaning(thing.id)
    points = [at for at in covered(thing.at, turned(thing, meaning.size)) if thing.on_its_board(at)]
    draft.plan.unshade(points)
    if meaning.room:
        draft.plan.make_a_room([at for at in points if at in draft.plan.floor])


def place(draft: Draft, things: list[Thing]) -> None:
    """This comes after the other pieces, as tiles lead to marks and doors."""
    signs = [thing for thing in things if ids.meaning(thing.id).role == "sign"]
    for thing in (each for each in things if ids.meaning(each.id).role == "tile"):
        if tile := _tile(draft, thing, signs):
            draft.tiles.append(tile)
            draft.plan.lead(tile.at, tile.exits)
        else:
            draft.add_scenery(
                thing, _("the map does not show how {piece} works here", piece=thing.id)
            )
    for ends in _pairs(draft, [each for each in things if ids.meaning(each.id).role == "link"]):
        if len(ends) == 2 and ends[0].at != ends[1].at:
            draft.link(ends[0], ends[1].at)
            continue
        for thing in ends:
            draft.add_scenery(thing, _("{piece} has no twin on this map", piece=thing.id))


def _tile(draft: Draft, thing: Thing, signs: list[Thing]) -> Tile | None:
    meaning = ids.meaning(thing.id)
    at, size = thing.at, turned(thing, meaning.size)
    if meaning.inner:
        inner = turned(thing, meaning.inner)
        at, size = _clear_middle(draft, thing, size, inner), inner
    elif meaning.leads == "foot":
        # In real maps a slide runs against its icon's rotation, away from the way in.
        ends = covered(at, size)[:: -1 if thing.turn in ("downward", "rightward") else 1]
        is_whole = all(each in draft.plan.floor for each in ends)
        return Tile(meaning.kind, ends[0], size=(1, 1), exits=(ends[-1],)) if is_whole else None
    exits = [each for each in _exits(draft, thing, signs) if each in draft.plan.floor]
    if at not in draft.plan.floor or (meaning.leads and not exits):
        return None
    return Tile(meaning.kind, at, size=size, exits=tuple(exits[:_MOST_EXITS]))


def _clear_middle(draft: Draft, thing: Thing, size: Point, inner: Point) -> Point:
    """Off the map if a piece or a door is there, as a guess must not kill anyone."""
    at = thing.at[0] + (size[0] - inner[0]) // 2, thing.at[1] + (size[1] - inner[1]) // 2
    taken = draft.furnished | {side for pair in draft.plan.doors for side in pair}
    taken |= {each.at for each in draft.monsters} | {each.at for each in draft.ways_in}
    return at if taken.isdisjoint(covered(at, inner)) else (-1, -1)


def _exits(draft: Draft, thing: Thing, signs: list[Thing]) -> list[Point]:
    meaning = ids.meaning(thing.id)
    match meaning.leads:
        case "starburst":
            return [at for letter, at in draft.marks if letter == _STARBURST][:1]
        case "sign":
            nearest = sorted((each.at for each in signs), key=lambda at: distance(at, thing.at))
            return nearest[:1]
        case "numbers":
            marked = {n: at for letter, at in draft.marks for n in letter.split("-")}
            faces = [marked.get(str(face)) for face in _A_DIE_LESS_SIX]
            return [at for at in faces if at] if all(faces) else []
        case "doors":
            inside = set(covered(thing.at, turned(thing, meaning.size)))
            beyond = (set(pair) - inside for pair in draft.plan.doors if inside & set(pair))
            return sorted(at for each in beyond for at in each)
    return []


def _pairs(draft: Draft, things: list[Thing]) -> Iterator[list[Thing]]:
    by_id = defaultdict[str, list[Thing]](list)
    for thing in {each.at: each for each in things}.values():
        by_id[thing.id].append(thing)
    letters = {at: letter for letter, at in draft.marks if letter.isalnum()}
    for alike in by_id.values():
        by_letter = defaultdict[object, list[Thing]](list)
        for thing in alike:
            near = [
                at for at in covered((thing.at[0] - 2, thing.at[1] - 2), (5, 5)) if at in letters
            ]
            nearest = min(near, key=lambda at: distance(at, thing.at), default=None)
            by_letter["" if len(alike) == 2 else letters[nearest] if nearest else thing].append(
                thing
            )
        yield from by_letter.values()
