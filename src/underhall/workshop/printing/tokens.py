"""What is drawn on the map, and the key that explains it."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from underhall.dungeon.drawing import from_the_middle
from underhall.dungeon.grid import squares
from underhall.dungeon.kit import Palette, Part
from underhall.dungeon.layout import Layout
from underhall.dungeon.quest import STAIRWAY, Door, Note, Quest, Room, covered
from underhall.engine.scene import Point

_CHEST = Part(id="chest", name="Chest", icon="locked-chest")
_STAIRS = Part(id="stairs", name="Stairs", icon="3d-stairs")


class Sign(NamedTuple):
    shape: str
    """The template has an outline for each."""
    icon: str = ""
    letters: str = ""
    """Shown where there is no picture."""


class Token(NamedTuple):
    sign: Sign
    x: float
    y: float
    """Of its middle, in squares."""
    size: Point = (1, 1)
    scale: float = 1


class Entry(NamedTuple):
    sign: Sign
    name: str
    number: int = 0
    facts: str = ""


def numbers(quest: Quest) -> dict[str, int]:
    """Each room's, by its mark. Letters are left to the notes."""
    return {room.mark: number for number, room in enumerate(quest.rooms, 1)}


def letter(note: Note) -> str:
    return note.letter or "*"


class Tokens:
    def __init__(self, quest: Quest, palette: Palette) -> None:
        self.drawn: list[Token] = []
        self._quest, self._layout = quest, Layout(quest)
        self._taken = 0
        self._named: Counter[tuple[Sign, str]] = Counter()
        self._letters: dict[str, str] = {}
        self._kinds = {part.id: part for part in palette.monsters}
        self._fixtures(palette)
        self._figures(palette)
        self._marks()

    @property
    def monsters(self) -> list[Entry]:
        """All that the quest can need, on the map or not."""
        counts = Counter(self._quest.roster)
        return [
            Entry(self._sign("figure", part), part.name, counts[kind], part.facts)
            for kind, part in self._kinds.items()
            if counts[kind] or kind == self._quest.wandering
        ]

    @property
    def key(self) -> list[Entry]:
        return [Entry(sign, name, count) for (sign, name), count in self._named.items()]

    def _fixtures(self, palette: Palette) -> None:
        quest = self._quest
        for door in quest.doors:
            (x, y), (to_x, to_y) = door.between
            sign, name = _door(door)
            size = (1, 0) if x == to_x else (0, 1)
            self.drawn.append(Token(sign, (x + to_x + 1) / 2, (y + to_y + 1) / 2, size))
            self._named[sign, name] += 1
        for at in filter(None, (quest.stairs, quest.goal.exit)):
            self._put(self._sign("furniture", _STAIRS), at, _STAIRS.name, STAIRWAY)
        if quest.entrance:
            self._put(Sign("furniture", letters="In"), quest.entrance, "Entrance")
        furniture, traps = ({p.id: p for p in ps} for ps in (palette.furniture, palette.traps))
        for piece in quest.furniture:
            part = furniture[piece.kind]
            self._put(self._sign("furniture", part), piece.at, part.name, piece.size or part.size)
        for chest in quest.chests:
            self._put(self._sign("chest", _CHEST), chest.at, _CHEST.name)
        for trap in quest.traps:
            if kind := traps.get(trap.kind):
                self._put(self._sign("trap", kind), trap.at, kind.name)
            else:
                self._put(Sign("trap", letters="?"), trap.at, "Trap of any kind")

    def _figures(self, palette: Palette) -> None:
        people = {part.id: part for part in palette.people}
        for person in self._quest.people:
            self._put(self._sign("person", people[person.kind]), person.at, person.name)
        for monster in self._quest.monsters:
            sign = self._sign("villain" if monster.name else "figure", self._kinds[monster.kind])
            self._put(sign, monster.at, monster.name)
            if monster.archer:
                self._put(Sign("figure", letters="A"), monster.at, "Archer", corner=-1)
        for room in self._quest.rooms:
            free = self._free(room) & ~self._layout.thresholds
            places = from_the_middle(self._layout.grid, free) if free and room.monsters else ()
            for kind, square in zip(room.monsters, places, strict=False):
                self._put(self._sign("loose", self._kinds[kind]), self._layout.grid.points[square])
                self._named[Sign("loose"), "Placed where you like in its room"] = 0

    def _marks(self) -> None:
        layout = self._layout
        for note in self._quest.notes:
            self._put(Sign("note", letters=letter(note)), note.at)
            self._named[Sign("note", letters="A"), "Note"] += 1
        for room, number in zip(self._quest.rooms, numbers(self._quest).values(), strict=True):
            free = self._free(room)
            square = next(
                squares(free & ~layout.thresholds or free or layout.room_squares[room.mark])
            )
            starts = room.mark == self._quest.start
            sign = Sign("start" if starts else "room", letters=str(number))
            self._put(sign, layout.grid.points[square], "Start room" * starts, corner=-1)

    def _free(self, room: Room) -> int:
        return self._layout.room_squares[room.mark] & ~self._taken

    def _put(
        self, sign: Sign, at: Point, name: str = "", size: Point = (1, 1), corner: int = 1
    ) -> None:
        """On a square that is taken it shrinks into a corner."""
        x, y, grid = at[0] + size[0] / 2, at[1] + size[1] / 2, self._layout.grid
        if self._taken >> grid.square(at) & 1:
            self.drawn.append(Token(sign, x + 0.27 * corner, y - 0.27, size, 0.62))
        else:
            self.drawn.append(Token(sign, x, y, size))
        self._taken |= grid.cover(covered(at, size))
        if name:
            self._named[sign, name] += 1

    def _sign(self, shape: str, part: Part) -> Sign:
        if part.name not in self._letters:
            self._letters[part.name] = _initials(part.name, self._letters.values())
        return Sign(shape, part.icon, self._letters[part.name])


def _initials(name: str, taken: Iterable[str]) -> str:
    """Two letters that nothing else on the map has."""
    later = [word[0] for word in name.split()[:0:-1]] + [c for c in name[1:] if c.isalpha()]
    tried, used = (
        [name[:1].upper() + second.lower() for second in [*later, *"123456789"]],
        set(taken),
    )
    return next((each for each in tried if each not in used), tried[0])


def _door(door: Door) -> tuple[Sign, str]:
    traits = [
        ("false", "F", door.blind),
        ("secret", "S", door.secret),
        ("jammed", "J", door.jammed),
        ("open", "O", door.ajar),
        ("one-way", "W", door.locks_behind),
        ("locked", "", door.locked),
    ]
    name = " ".join([*(word for word, _, has in traits if has), "door"]).capitalize()
    letters = "".join(mark for _, mark, has in traits if has)
    return Sign("lock" if door.locked else "door", letters=letters), name
