"""Puts each object of a document on its square."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from underhall.dungeon.kit import Palette
from underhall.dungeon.points import around
from underhall.dungeon.quest import BLOCK, Chest, Door, Furniture, Posted, Trap, covered
from underhall.engine.scene import Point
from underhall.engine.words import _, translate
from underhall.workshop.heroscribe import ids, tiles
from underhall.workshop.heroscribe.document import Edge, Thing
from underhall.workshop.heroscribe.draft import Draft
from underhall.workshop.heroscribe.plan import edge, seams

_BEHIND = {"downward": (0, -1), "rightward": (-1, 0), "upward": (0, 1), "leftward": (1, 0)}
"""By the rotation of a secret door, the step from its square through its wall."""
AXE, BLADE, OGRES_BLADE = "swinging-axe", "swinging-blade", "ogre-blade"


def place(draft: Draft, written: list[Thing]) -> None:
    things = [thing._replace(id=ids.spelled(thing.id)) for thing in written]
    things = [thing for thing in things if _is_on_the_board(draft, thing)]
    on_the_map = {thing.id for thing in things}
    for thing in things:
        if ids.meaning(thing.id).role == "tile":
            tiles.lay_floor(draft, thing)
    for thing in things:
        _add(draft, thing, on_the_map)
    tiles.place(draft, things)
    furnished = draft.furnished
    draft.traps = [_fit_trap(draft, trap, furnished) for trap in _with_blades_joined(draft.traps)]
    for pair in draft.plan.doors:
        if draft.plan.in_one_room(pair) and pair not in draft.plan.walls:
            draft.plan.walls.add(pair)
            if pair not in seams(pair):
                draft.warn(_("a door on no printed wall is given a wall, one square long"), pair[0])


def sides(thing: Thing) -> Edge:
    """The two squares that a door joins."""
    x, y = thing.at
    if ids.meaning(thing.id, thing.kind).role == "secret-door":
        across, down = _BEHIND[thing.turn]
        return edge(thing.at, (x + across, y + down))
    return thing.at, (x + 1, y) if thing.sideways else (x, y + 1)


def squares(thing: Thing) -> Sequence[Point]:
    """Those of which one must be on its board."""
    if ids.meaning(thing.id, thing.kind).role in ("door", "secret-door"):
        return sides(thing)
    return [thing.at]


def footprint(thing: Thing, kind: str, palette: Palette) -> Point:
    """Of a piece of furniture, across and down as it is turned."""
    own = next(part.size for part in palette.furniture if part.id == kind)
    across, down = (2, 1) if thing.id == "DoubleBlockedSquare" else own
    return (down, across) if thing.sideways else (across, down)


def scenery_note(thing: Thing) -> str:
    return _("Here on the map: {piece}.", piece=ids.words(thing.id))


def _is_on_the_board(draft: Draft, thing: Thing) -> bool:
    """A mark may be beside it."""
    if ids.meaning(thing.id).role == "mark":
        return True
    if not any(thing.on_its_board(at) and at in draft.plan.printed for at in squares(thing)):
        draft.warn(_("{piece} lies off the board, and is left out", piece=thing.id), thing.at)
        return False
    if thing.between_squares:
        warning = _("{piece} lies between squares, and takes the nearest", piece=thing.id)
        draft.warn(warning, thing.at)
    return True


def _add(draft: Draft, thing: Thing, on_the_map: Collection[str]) -> None:
    at, meaning = thing.at, ids.meaning(thing.id, thing.kind)
    if meaning.role in ("monster", "trap", "chest", "link", "sign"):
        draft.plan.unshade([at])
    if meaning.role in ("stairs", "hero") or meaning.way:
        draft.ways_in.append(thing)
    match meaning.role:
        case "mark":
            draft.marks.append((meaning.kind or ids.ARROWS[thing.turn], at))
        case "monster":
            draft.monsters.append(Posted(ids.monster_kind(thing.id, on_the_map), at))
        case "trap":
            pinned = meaning.kind not in ids.BASE_TRAPS
            draft.traps.append(Trap(kind=meaning.kind, at=at, pinned=pinned))
        case "chest":
            draft.chests[at] = Chest(at)
            if meaning.trapped:
                draft.traps.append(Trap(at=at))
        case "furniture":
            _add_furniture(draft, thing, meaning.kind)
        case "door" | "secret-door":
            _add_door(draft, thing, meaning)
        case "scenery":
            _add_unknown(draft, thing)


def _add_unknown(draft: Draft, thing: Thing) -> None:
    kind = ids.as_kind(thing.id)
    if any(part.id == kind for part in draft.palette.monsters):
        draft.plan.unshade([thing.at])
        draft.monsters.append(Posted(kind, thing.at))
    else:
        draft.add_scenery(thing, _("{piece} is no icon that is known here", piece=thing.id))


def _with_blades_joined(traps: list[Trap]) -> list[Trap]:
    """The ogres' trap is drawn as an axe, with blades on the squares that it also sweeps."""
    blades = {trap.at for trap in traps if trap.kind == BLADE}
    axes = {t.at for t in traps if t.kind == AXE and not blades.isdisjoint(around(t.at))}
    swept = {
        far for at in axes for near in around(at) if near in blades for far in (near, *around(near))
    }
    return [
        replace(trap, kind=OGRES_BLADE) if trap.kind == AXE and trap.at in axes else trap
        for trap in traps
        if not (trap.kind == BLADE and trap.at in swept)
    ]


def _add_door(draft: Draft, thing: Thing, meaning: ids.Meaning) -> None:
    """A door between two boards is often drawn on both."""
    pair, secret = sides(thing), meaning.role == "secret-door"
    door = Door(pair, secret=secret, ajar=meaning.ajar, kind=meaning.kind)
    other = draft.plan.doors.setdefault(pair, door)
    if other.secret != secret:
        draft.warn(_("a door and a secret door share a wall; it has the plain one"), thing.at)
        draft.plan.doors[pair] = other if secret else door


def _add_furniture(draft: Draft, thing: Thing, kind: str) -> None:
    size = footprint(thing, kind, draft.palette)
    points = [at for at in covered(thing.at, size) if at in draft.plan.printed]
    fits = points[-1][0] - thing.at[0] + 1, points[-1][1] - thing.at[1] + 1
    if len(points) != fits[0] * fits[1]:
        points, fits = [thing.at], (1, 1)
    if fits != size:
        draft.warn(
            _("{piece} hangs over the edge of the map, and is cut short", piece=thing.id), thing.at
        )
    draft.plan.unshade(points)
    if kind == BLOCK and len({draft.plan.floor[at] for at in points}) > 1:
        draft.furniture += [Furniture(kind, at, (1, 1)) for at in points]
    else:
        draft.furniture.append(Furniture(kind, thing.at, fits))


def _fit_trap(draft: Draft, trap: Trap, furnished: set[Point]) -> Trap:
    if trap.at in furnished and trap.kind not in ("", "spear"):
        name = next(translate(part.name) for part in draft.palette.traps if part.id == trap.kind)
        draft.warn(_("{trap} cannot be in furniture; a plain trap stands in", trap=name), trap.at)
        return Trap(at=trap.at)
    if trap.kind == "falling-block":  # an arrow beside it shows where the block lands
        for at in around(trap.at):
            one_room = draft.plan.floor.get(at) == draft.plan.floor[trap.at]
            if one_room and any((arrow, at) in draft.marks for arrow in ids.ARROWS.values()):
                return replace(trap, arrow=at)
    return trap
