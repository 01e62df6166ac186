"""A quest's map in the making."""

from collections import defaultdict
from collections.abc import Iterator

from underhall.dungeon.kit import Palette
from underhall.dungeon.quest import BLOCK, Chest, Furniture, Link, Posted, Tile, Trap
from underhall.engine.scene import Point
from underhall.engine.words import _, ngettext
from underhall.workshop.heroscribe import ids
from underhall.workshop.heroscribe.document import Thing
from underhall.workshop.heroscribe.plan import Plan
from underhall.workshop.imported import Caution

_MOST_LISTED = 4


class Draft:
    def __init__(self, plan: Plan, palette: Palette) -> None:
        self.plan, self.palette = plan, palette
        self.monsters: list[Posted] = []
        self.traps: list[Trap] = []
        self.furniture: list[Furniture] = []
        self.chests: dict[Point, Chest] = {}
        self.tiles: list[Tile] = []
        self.links: list[Link] = []
        self.marks: list[tuple[str, Point]] = []
        """The letters, numbers and arrows."""
        self.ways_in: list[Thing] = []
        """Stairs, heroes and doors with arrows: whatever may show the way in or out."""
        self.scenery: list[Thing] = []
        self._warnings: dict[str, list[Point]] = defaultdict(list)

    def warn(self, message: str, *points: Point) -> None:
        """One that names a square spoils the quest."""
        self._warnings[message] += points

    @property
    def warnings(self) -> Iterator[Caution]:
        """Each once, with the squares that it is about."""
        for message, points in self._warnings.items():
            places = ", ".join(str(list(at)) for at in points[:_MOST_LISTED])
            if not points:
                yield Caution(message, spoils=False)
            elif len(points) <= _MOST_LISTED:
                yield Caution(_("{warning}: at {squares}", warning=message, squares=places))
            else:
                text = ngettext(
                    "{warning}: at {squares} and {n} more",
                    "{warning}: at {squares} and {n} more",
                    len(points) - _MOST_LISTED,
                    warning=message,
                    squares=places,
                )
                yield Caution(text)

    @property
    def rubble(self) -> set[Point]:
        heaps = (piece for piece in self.furniture if piece.kind == BLOCK and not piece.passable)
        return {at for piece in heaps for at in piece.points}

    @property
    def furnished(self) -> set[Point]:
        return {at for piece in self.furniture for at in piece.points} | self.chests.keys()

    def with_role(self, role: ids.Role) -> list[Thing]:
        """Of the ways in."""
        return [thing for thing in self.ways_in if ids.meaning(thing.id).role == role]

    def link(self, thing: Thing, twin: Point) -> None:
        self.links.append(Link((thing.at, twin), kind=ids.meaning(thing.id).kind))
        self.plan.lead(thing.at, [twin])
        self.plan.lead(twin, [thing.at])

    def add_scenery(self, thing: Thing, why: str) -> None:
        self.warn(_("{cause}; it is only named in a note", cause=why), thing.at)
        self.scenery.append(thing)
