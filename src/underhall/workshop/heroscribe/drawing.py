"""Matches an imported quest's pieces with the icons that they were drawn as.

A piece that was moved, changed or added since has none, and one that was deleted asks for none.
"""

from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from underhall.dungeon.kit import Palette
from underhall.dungeon.points import around
from underhall.dungeon.quest import (
    Door,
    Drawing,
    Furniture,
    Icon,
    Posted,
    Quest,
    Tile,
    Trap,
    covered,
)
from underhall.dungeon.script.vocabulary import Rule
from underhall.engine.scene import Point
from underhall.engine.words import languages, speaking
from underhall.workshop.heroscribe import document, ids, placing, plan, tiles
from underhall.workshop.heroscribe.document import Document, Thing
from underhall.workshop.prose.site import nearest_floor

_Key = tuple[object, ...]
"""A sort of piece, and all that must be unchanged for it to keep its icon."""


def keep(written: Document) -> Drawing:
    """An icon's sort is kept only for an unknown id, since the oldest editor knows no sorts."""
    icons = []
    for icon in written.icons:
        matters = ids.spelled(icon.name) not in ids.known()
        icons.append(icon if matters else replace(icon, sort=""))
    return Drawing(written.region, tuple(icons))


class Originals:
    def __init__(self, quest: Quest, palette: Palette) -> None:
        self.off_the_board: list[Icon] = []
        """These never became pieces."""
        self._floor, self._palette = quest.floor, palette
        self._start = quest.stairs or quest.entrance or (0, 0)
        self._furnished = {(piece.kind, at) for piece in quest.furniture for at in piece.points}
        self._languages = languages()
        self._icons = defaultdict[_Key, list[Icon]](list)
        for icon in quest.drawing.icons if quest.drawing else ():
            self._index(icon)

    def monster(self, monster: Posted) -> list[Icon]:
        """A villain may have been given another kind's numbers."""
        drawn = self._icons["monster", monster.kind, monster.at]
        return drawn or (self._icons["any monster", monster.at] if monster.name else [])

    def is_only_a_letter(self, monster: Posted) -> bool:
        """The import put it on the map where a note said to."""
        return bool(monster.name and self.marks(monster.at)) and not self.monster(monster)

    def marks(self, at: Point | None) -> list[Icon]:
        return self._icons["any mark", at]

    def tile(self, tile: Tile) -> list[Icon]:
        """With the sign to which it leads."""
        signs = (icon for at in tile.exits for icon in self._icons["sign", "", at])
        drawn = self._icons["tile", tile.kind, tile.at]
        return [*drawn, *signs] if drawn else []

    def link(self, kind: str, at: Point) -> list[Icon]:
        return self._icons["link", kind, at]

    def trap(self, trap: Trap) -> list[Icon]:
        """A trap of no kind may have been drawn as any."""
        if trap.kind == placing.OGRES_BLADE:
            swept = {far for near in around(trap.at) for far in (near, *around(near))}
            blades = (
                icon for at in sorted(swept) for icon in self._icons["trap", placing.BLADE, at]
            )
            return [*self._icons["any trap", trap.at], *blades]
        return self._icons[("trap", trap.kind, trap.at) if trap.kind else ("any trap", trap.at)]

    def chest(self, at: Point, trapped: bool) -> list[Icon]:
        """With its trap, which may have an icon of its own."""
        chests, traps = self._icons["chest", at], self._icons["any trap", at]
        was_trapped = bool(traps) or any(icon.name.endswith("Trap") for icon in chests)
        return chests + traps if chests and trapped == was_trapped else []

    def door(self, door: Door) -> list[Icon]:
        pair = plan.edge(*door.between)
        secret = door.secret or door.hidden
        icons = self._icons["door", pair, secret, door.ajar]
        if icons and not secret:  # it took the place of any secret door on the same wall
            return icons + self._icons["door", pair, True, False]
        return icons

    def furniture(self, piece: Furniture) -> list[Icon]:
        on_each = [self._icons["furniture", piece.kind, at] for at in piece.points]
        return [icon for icon in on_each[0] if all(icon in icons for icons in on_each)]

    def stairway(self, at: Point) -> list[Icon]:
        return self._icons["stairway", at]

    def entrance(self, at: Point) -> list[Icon]:
        return self._icons["entrance", at]

    def mark(self, letter: str, at: Point) -> list[Icon]:
        return self._icons["mark", letter, at]

    def scenery(self, rule: Rule) -> list[Icon]:
        return self._icons["scenery", rule.then[0].say, rule.at] if rule.then else []

    def _index(self, icon: Icon) -> None:
        thing = document.thing(icon)
        thing = thing._replace(id=ids.spelled(thing.id))
        meaning = ids.meaning(thing.id, thing.kind)
        role, kind = meaning.role, meaning.kind
        keys: list[_Key]
        if role == "mark":
            keys = [("mark", kind or ids.ARROWS[thing.turn], self._on_the_floor(thing.at))]
            keys.append(("any mark", thing.at))
        elif any(map(thing.on_its_board, placing.squares(thing))):
            # A box of the user's own may have had a monster of this name.
            keys = [("monster", ids.as_kind(thing.id), thing.at)]
            keys += [*self._piece_keys(thing, role, kind), *_start_keys(thing, role)]
        else:
            self.off_the_board.append(icon)
            return
        for key in dict.fromkeys(keys):
            self._icons[key].append(icon)

    def _piece_keys(self, thing: Thing, role: ids.Role, kind: str) -> Iterator[_Key]:
        at = thing.at
        match role:
            case "monster":
                yield "monster", kind, at
                yield "any monster", at
                if variant := ids.table().variants.get(thing.id):
                    yield "monster", variant.kind, at
            case "tile" | "link" | "sign":
                under = covered(at, tiles.turned(thing, ids.meaning(thing.id).size))
                yield from ((role, kind, each) for each in under if self._is_its(thing, each))
            case "trap":
                yield "trap", kind, at
                yield "any trap", at
            case "chest":
                yield "chest", at
            case "door" | "secret-door":
                yield (
                    "door",
                    placing.sides(thing),
                    role == "secret-door",
                    ids.meaning(thing.id).ajar,
                )
            case "furniture":
                size = placing.footprint(thing, kind, self._palette)
                standing = [(kind, each) for each in covered(at, size) if each in self._floor]
                if self._furnished.issuperset(standing):
                    yield from (("furniture", *each) for each in standing)
            case "scenery":  # it may have been taken for a door
                yield "door", placing.sides(thing), False, False
        if role in ("scenery", "stairs", "hero", "tile", "link"):
            # The import wrote a note that names it, in whichever language was being spoken.
            for language in self._languages:
                with speaking(language):
                    note = placing.scenery_note(thing)
                yield "scenery", note, self._on_the_floor(at)

    def _is_its(self, thing: Thing, at: Point) -> bool:
        """Whether the tile that was made of it could begin on that square."""
        meaning = ids.meaning(thing.id)
        return at == thing.at or bool(meaning.inner) or meaning.leads == "foot"

    def _on_the_floor(self, at: Point) -> Point:
        return nearest_floor(self._floor, at) or self._start


def _start_keys(thing: Thing, role: ids.Role) -> list[_Key]:
    """The stairway or the entrances that the import may have made of it."""
    if role == "stairs":
        return [("stairway", thing.at), *(("entrance", at) for at in covered(thing.at))]
    if role == "hero":
        return [("entrance", thing.at)]
    if ids.meaning(thing.id).way:
        return [("entrance", at) for at in placing.sides(thing)]
    return []
