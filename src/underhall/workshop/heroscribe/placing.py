"""Puts each object of a document on its square."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from underhall.dungeon.kit import Palette, Part
from underhall.dungeon.points import around
from underhall.dungeon.quest import BLOCK, Chest, Door, Furniture, Posted, Trap, covered
from underhall.dungeon.script.vocabulary import Rule, Then
from underhall.engine.scene import Point
from underhall.engine.words import N_, _, ngettext, translate
from underhall.workshop.heroscribe import ids
from underhall.workshop.heroscribe.document import Edge, Thing
from underhall.workshop.heroscribe.plan import Plan, edge, seams

_BEHIND = {"downward": (0, -1), "rightward": (-1, 0), "upward": (0, 1), "leftward": (1, 0)}
"""By the rotation of a secret door, the step from its square through its wall."""
_MOST_LISTED = 4
_PLAIN_PIECES = {
    "trap": N_("Trap of any kind"),
    "door": N_("Door"),
    "secret-door": N_("Secret door"),
    "chest": N_("Chest"),
}


class Draft:
    """A quest in the making."""

    def __init__(self, plan: Plan, palette: Palette) -> None:
        self.plan, self.palette = plan, palette
        self.monsters: list[Posted] = []
        self.traps: list[Trap] = []
        self.furniture: list[Furniture] = []
        self.chests: dict[Point, Chest] = {}
        self.rules: list[Rule] = []
        self.marks: list[tuple[str, Point]] = []
        """The letters, numbers and arrows."""
        self.ways_in: list[Thing] = []
        """Stairs, heroes and doors with arrows: whatever may show where the party starts."""
        self._warnings: dict[str, list[Point]] = defaultdict(list)

    def warn(self, message: str, *points: Point) -> None:
        self._warnings[message] += points

    @property
    def warnings(self) -> Iterator[str]:
        """Each once, with the squares that it is about."""
        for message, points in self._warnings.items():
            places = ", ".join(str(list(at)) for at in points[:_MOST_LISTED])
            if not points:
                yield message
            elif len(points) <= _MOST_LISTED:
                yield _("{warning}: at {squares}", warning=message, squares=places)
            else:
                yield ngettext(
                    "{warning}: at {squares} and {n} more",
                    "{warning}: at {squares} and {n} more",
                    len(points) - _MOST_LISTED,
                    warning=message,
                    squares=places,
                )

    @property
    def rubble(self) -> set[Point]:
        heaps = (piece for piece in self.furniture if piece.kind == BLOCK and not piece.passable)
        return {at for piece in heaps for at in piece.points}

    @property
    def furnished(self) -> set[Point]:
        return {at for piece in self.furniture for at in piece.points} | self.chests.keys()

    def add_scenery(self, thing: Thing, in_plain_sight: bool = False) -> None:
        """An unknown piece may be a trapdoor or thin ice, which the heroes are not to see."""
        self.warn(
            _("{piece} has no rules here; it is only named in a note", piece=thing.id), thing.at
        )
        said = Then(say=scenery_note(thing), sealed=not in_plain_sight)
        self.rules.append(Rule(then=(said,), at=thing.at, letter="*"))


def place(draft: Draft, things: list[Thing]) -> None:
    for thing in things:
        _place(draft, thing._replace(id=ids.spelled(thing.id)))
    furnished = draft.furnished
    draft.traps = [_fit_trap(draft, trap, furnished) for trap in draft.traps]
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


def _place(draft: Draft, thing: Thing) -> None:
    meaning = _meaning(thing, draft.palette)
    if meaning.role == "mark":
        draft.marks.append((meaning.kind or ids.ARROWS[thing.turn], thing.at))
        return
    if not any(thing.on_its_board(at) and at in draft.plan.printed for at in squares(thing)):
        draft.warn(_("{piece} lies off the board, and is left out", piece=thing.id), thing.at)
        return
    if thing.between_squares:
        warning = _("{piece} lies between squares, and takes the nearest", piece=thing.id)
        draft.warn(warning, thing.at)
    if not meaning.exact and meaning.role not in ("scenery", "stairs"):
        name = _name_of_stand_in(meaning, draft.palette)
        warning = _("{piece} is not in the box; {name} stands in", piece=thing.id, name=name)
        draft.warn(warning, thing.at)
    _add(draft, thing, meaning.role, meaning.kind)


def _meaning(thing: Thing, palette: Palette) -> ids.Meaning:
    """A monster that the user's box adds needs no stand-in."""
    meaning, kind = ids.meaning(thing.id, thing.kind), ids.as_kind(thing.id)
    if not meaning.exact and any(part.id == kind for part in palette.monsters):
        return ids.Meaning("monster", kind)
    return meaning


def _name_of_stand_in(meaning: ids.Meaning, palette: Palette) -> str:
    if not meaning.kind:
        return translate(_PLAIN_PIECES[meaning.role])
    parts = {"monster": palette.monsters, "trap": palette.traps, "furniture": palette.furniture}
    return _name(parts[meaning.role], meaning.kind)


def _name(parts: list[Part], kind: str) -> str:
    return next((translate(part.name) for part in parts if part.id == kind), kind)


def _add(draft: Draft, thing: Thing, role: ids.Role, kind: str) -> None:
    at = thing.at
    if role in ("monster", "trap", "chest"):
        draft.plan.unshade([at])
    if role in ("stairs", "hero") or thing.id in ids.WAYS_IN:
        draft.ways_in.append(thing)
    match role:
        case "monster":
            draft.monsters.append(Posted(kind, at))
        case "trap":
            pinned = bool(kind) and kind not in ids.BASE_TRAPS.values()
            draft.traps.append(Trap(kind=kind, at=at, pinned=pinned))
        case "chest":
            draft.chests[at] = Chest(at)
            if thing.id.endswith("Trap"):
                draft.traps.append(Trap(at=at))
        case "furniture":
            _add_furniture(draft, thing, kind)
        case "door" | "secret-door":
            _add_door(draft, thing, secret=role == "secret-door")
        case "scenery":
            draft.add_scenery(thing)


def _add_door(draft: Draft, thing: Thing, secret: bool) -> None:
    """A door between two boards is often drawn on both."""
    pair = sides(thing)
    door = Door(pair, secret=secret, ajar=thing.id == "OpenDoor")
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
        draft.warn(
            _(
                "{trap} cannot be in furniture; a plain trap stands in",
                trap=_name(draft.palette.traps, trap.kind),
            ),
            trap.at,
        )
        return Trap(at=trap.at)
    if trap.kind == "falling-block":  # an arrow beside it shows where the block lands
        for at in around(trap.at):
            one_room = draft.plan.floor.get(at) == draft.plan.floor[trap.at]
            if one_room and any((arrow, at) in draft.marks for arrow in ids.ARROWS.values()):
                return replace(trap, arrow=at)
    return trap
