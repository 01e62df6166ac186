"""Matches an imported quest's pieces with the icons that they were drawn as.

A piece that was moved, changed or added since has none, and one that was deleted asks for none.
"""

from collections import defaultdict

from msgspec.structs import replace

from underhall.dungeon.kit import Palette
from underhall.dungeon.quest import (
    Door,
    Drawing,
    Furniture,
    Icon,
    Note,
    Posted,
    Quest,
    Trap,
    covered,
)
from underhall.engine.scene import Point
from underhall.workshop.heroscribe import document, ids, placing, plan
from underhall.workshop.heroscribe.document import Document


def keep(written: Document) -> Drawing:
    """An icon's sort is kept only where it matters, since the oldest editor does not know it."""
    icons = []
    for icon in written.icons:
        name = ids.spelled(icon.name)
        matters = ids.meaning(name, icon.sort) != ids.meaning(name)
        icons.append(icon if matters else replace(icon, sort=""))
    return Drawing(written.region, tuple(icons))


class Originals:
    def __init__(self, quest: Quest, palette: Palette) -> None:
        self.off_the_board: list[Icon] = []
        """These never became pieces."""
        self._floor, self._palette = quest.floor, palette
        self._start = quest.stairs or quest.entrance or (0, 0)
        self._furnished = {(piece.kind, at) for piece in quest.furniture for at in piece.points}
        self._icons = defaultdict[tuple[object, ...], list[Icon]](list)
        for icon in quest.drawing.icons if quest.drawing else ():
            self._file(icon)

    def monster(self, monster: Posted) -> list[Icon]:
        return self._icons["monster", monster.kind, monster.at]

    def trap(self, trap: Trap) -> list[Icon]:
        """A trap of no kind may have been drawn as any."""
        return self._icons[("trap", trap.kind, trap.at) if trap.kind else ("any trap", trap.at)]

    def chest(self, at: Point, trapped: bool) -> list[Icon]:
        """With its trap, which may have an icon of its own."""
        chests, traps = self._icons["chest", at], self._icons["any trap", at]
        was_trapped = bool(traps) or any(icon.name.endswith("Trap") for icon in chests)
        return chests + traps if chests and trapped == was_trapped else []

    def door(self, door: Door) -> list[Icon]:
        pair = plan.edge(*door.between)
        icons = self._icons["door", pair, door.secret, door.ajar]
        if icons and not door.secret:  # it took the place of any secret door on the same wall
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

    def scenery(self, note: Note) -> list[Icon]:
        return self._icons["scenery", note.note, note.at]

    def _file(self, icon: Icon) -> None:
        thing = document.thing(icon)
        thing = thing._replace(id=ids.spelled(thing.id))
        (role, kind, _), at = ids.meaning(thing.id, thing.kind), thing.at
        if role != "mark" and not any(map(thing.on_its_board, placing.squares(thing))):
            self.off_the_board.append(icon)
            return
        keys: list[tuple[object, ...]] = []
        if role != "mark":  # a box of the user's own may have had a monster of this name
            keys.append(("monster", ids.as_kind(thing.id), at))
        match role:
            case "monster":
                keys.append(("monster", kind, at))
            case "trap":
                keys += [("trap", kind, at), ("any trap", at)]
            case "chest":
                keys.append(("chest", at))
            case "door" | "secret-door":
                secret, ajar = role == "secret-door", thing.id == "OpenDoor"
                keys.append(("door", placing.sides(thing), secret, ajar))
            case "furniture":
                size = placing.footprint(thing, kind, self._palette)
                under = [(kind, each) for each in covered(at, size) if each in self._floor]
                if self._furnished.issuperset(under):
                    keys += [("furniture", *each) for each in under]
            case "mark":
                keys.append(("mark", kind or ids.ARROWS[thing.turn], self._on_the_floor(at)))
            case _:
                keys.append(("scenery", placing.scenery_note(thing), self._on_the_floor(at)))
        if thing.id == "Stairway":
            keys += [("stairway", at), *(("entrance", each) for each in covered(at))]
        elif role in ("stairs", "hero"):
            keys.append(("entrance", at))
        elif thing.id in ids.WAYS_IN:
            keys += [("entrance", each) for each in placing.sides(thing)]
        for key in dict.fromkeys(keys):
            self._icons[key].append(icon)

    def _on_the_floor(self, at: Point) -> Point:
        return plan.nearest_floor(self._floor, at) or self._start
