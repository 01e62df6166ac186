"""What is drawn on the map, and the key that explains it."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from underhall.dungeon.drawing import from_the_middle
from underhall.dungeon.grid import first, has
from underhall.dungeon.kit import Palette, Part
from underhall.dungeon.layout import Layout
from underhall.dungeon.quest import STAIRWAY, Door, Quest, Room, covered
from underhall.engine.scene import Point
from underhall.engine.words import N_, _, pgettext, translate
from underhall.workshop.printing.notes import notes_of

_CHEST = Part(id="chest", name=N_("Chest"), icon="locked-chest")
_STAIRS = Part(id="stairs", name=N_("Stairs"), icon="3d-stairs")
_LEVER = Part(id="lever", name=N_("Lever"), icon="lever")
_LEFT, _RIGHT = -1, 1
_CORNER_OFFSET, _CORNER_SCALE = 0.27, 0.62
_BADGE_SCALE = 0.52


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


def room_numbers(quest: Quest) -> dict[str, int]:
    """Each room's, by its mark. Letters are left to the notes."""
    return {room.mark: number for number, room in enumerate(quest.rooms, 1)}


class Tokens:
    def __init__(self, quest: Quest, palette: Palette) -> None:
        self.drawn: list[Token] = []
        self._quest, self._layout = quest, Layout(quest)
        self._taken = 0
        """The squares that have a token."""
        self._counts: Counter[tuple[Sign, str]] = Counter()
        """The entries of the key."""
        self._letters: dict[str, str] = {}
        self._kinds = {part.id: part for part in palette.monsters}
        self._put_tiles(palette)
        self._put_fixtures(palette)
        self._put_levers_and_links()
        self._put_figures(palette)
        self._put_badges()
        self._put_marks()

    @property
    def monsters(self) -> list[Entry]:
        """All that the quest can need, on the map or not."""
        counts = Counter(self._quest.roster)
        return [
            Entry(self._sign("figure", part), translate(part.name), counts[kind], part.facts)
            for kind, part in self._kinds.items()
            if counts[kind] or kind == self._quest.wandering
        ]

    @property
    def key(self) -> list[Entry]:
        return [Entry(sign, name, count) for (sign, name), count in self._counts.items()]

    def _put_tiles(self, palette: Palette) -> None:
        """They lie under the rest, and take no square from it."""
        parts = {part.id: part for part in (*palette.furniture, *palette.tiles)}
        for tile in self._quest.tiles:
            part = parts[tile.kind]
            sign, size = self._sign("tile", part), tile.size or part.size
            self.drawn.append(Token(sign, tile.at[0] + size[0] / 2, tile.at[1] + size[1] / 2, size))
            self._counts[sign, translate(part.name)] += 1

    def _put_levers_and_links(self) -> None:
        for lever in self._quest.levers:
            self._put_part("lever", _LEVER, lever.at)
        for number, link in enumerate(self._quest.links, 1):
            self._put(Sign("link", letters=str(number)), link.between[0])
            self._put(
                Sign("landing" if link.one_way else "link", letters=str(number)), link.between[1]
            )
            self._counts[Sign("link", letters="1"), _("Link to the same number")] += 1
            if link.one_way:
                self._counts[Sign("landing", letters="1"), _("End of a one-way link")] += 1

    def _put_badges(self) -> None:
        """On the foot of whatever waits for a rule. The letters are the same in every language."""
        quest = self._quest
        pieces = quest.entries("monsters", "people", "levers", "tiles")
        hidden = [each.at for _place, each in pieces if each.hidden]
        hidden += [end for link in quest.links if link.hidden for end in link.between]
        dormant = [each.at for each in quest.monsters if each.dormant and not each.hidden]
        for letter, name, points in (("H", _("Hidden"), hidden), ("Z", _("Dormant"), dormant)):
            sign = Sign("figure", letters=letter)
            for x, y in points:
                left, foot = x + 0.5 - _CORNER_OFFSET, y + 0.5 + _CORNER_OFFSET
                self.drawn.append(Token(sign, left, foot, scale=_BADGE_SCALE))
                self._counts[sign, name] += 1

    def _put_fixtures(self, palette: Palette) -> None:
        quest, door_kinds = self._quest, {part.id: translate(part.name) for part in palette.doors}
        for door in quest.doors:
            (x, y), (to_x, to_y) = door.between
            sign, name = _door(door, door_kinds.get(door.kind, ""))
            size = (1, 0) if x == to_x else (0, 1)
            self.drawn.append(Token(sign, (x + to_x + 1) / 2, (y + to_y + 1) / 2, size))
            self._counts[sign, name] += 1
        for at in filter(None, (quest.stairs, None if quest.goal.doorway else quest.goal.exit)):
            self._put_part("furniture", _STAIRS, at, STAIRWAY)
        if quest.goal.exit and quest.goal.doorway:
            sign = Sign("furniture", letters=pgettext("the exit, on one square of a map", "Out"))
            self._put(sign, quest.goal.exit, _("Way out"))
        if quest.entrance:
            sign = Sign("furniture", letters=pgettext("the entrance, on one square of a map", "In"))
            self._put(sign, quest.entrance, _("Entrance"))
        furniture = {part.id: part for part in palette.furniture}
        traps = {part.id: part for part in palette.traps}
        for piece in quest.furniture:
            part = furniture[piece.kind]
            self._put_part("furniture", part, piece.at, piece.size or part.size)
        for chest in quest.chests:
            self._put_part("chest", _CHEST, chest.at)
        for trap in quest.traps:
            if kind := traps.get(trap.kind):
                self._put_part("trap", kind, trap.at)
            else:
                self._put(Sign("trap", letters="?"), trap.at, _("Trap of any kind"))

    def _put_figures(self, palette: Palette) -> None:
        people = {part.id: part for part in palette.people}
        for person in self._quest.people:
            self._put(self._sign("person", people[person.kind]), person.at, translate(person.name))
        for monster in self._quest.monsters:
            sign = self._sign("villain" if monster.name else "figure", self._kinds[monster.kind])
            self._put(sign, monster.at, translate(monster.name))
            if monster.archer:
                self._put(Sign("figure", letters="A"), monster.at, _("Archer"), corner=_LEFT)
        for room in self._quest.rooms:
            free = self._free(room) & ~self._layout.thresholds
            places = from_the_middle(self._layout.grid, free) if free and room.monsters else ()
            for kind, square in zip(room.monsters, places, strict=False):
                self._put(self._sign("loose", self._kinds[kind]), self._layout.grid.points[square])
                self._counts[Sign("loose"), _("Placed where you like in its room")] = 0

    def _put_marks(self) -> None:
        layout = self._layout
        letters = defaultdict[Point, list[str]](list)
        for note in notes_of(self._quest):
            for at in note.squares if note.drawn else ():
                letters[at].append(note.letter)
        for at, there in letters.items():
            self._put(Sign("note", letters=",".join(dict.fromkeys(there))), at)
            self._counts[Sign("note", letters="A"), _("Note")] += 1
        numbers = room_numbers(self._quest)
        for room in self._quest.rooms:
            free = self._free(room)
            best = free & ~layout.thresholds or free or layout.room_squares[room.mark]
            at, number = layout.grid.points[first(best)], str(numbers[room.mark])
            if room.mark == self._quest.start:
                self._put(Sign("start", letters=number), at, _("Start room"), corner=_LEFT)
            else:
                self._put(Sign("room", letters=number), at, corner=_LEFT)

    def _free(self, room: Room) -> int:
        return self._layout.room_squares[room.mark] & ~self._taken

    def _put_part(self, shape: str, part: Part, at: Point, size: Point = (1, 1)) -> None:
        self._put(self._sign(shape, part), at, translate(part.name), size)

    def _put(
        self, sign: Sign, at: Point, name: str = "", size: Point = (1, 1), corner: int = _RIGHT
    ) -> None:
        """On a square that is taken it shrinks into a top corner. A name puts it in the key."""
        x, y, grid = at[0] + size[0] / 2, at[1] + size[1] / 2, self._layout.grid
        if has(self._taken, grid.square(at)):
            x, y = x + _CORNER_OFFSET * corner, y - _CORNER_OFFSET
            self.drawn.append(Token(sign, x, y, size, _CORNER_SCALE))
        else:
            self.drawn.append(Token(sign, x, y, size))
        self._taken |= grid.cover(covered(at, size))
        if name:
            self._counts[sign, name] += 1

    def _sign(self, shape: str, part: Part) -> Sign:
        if part.name not in self._letters:
            self._letters[part.name] = _initials(translate(part.name), self._letters.values())
        return Sign(shape, part.icon, self._letters[part.name])


def _initials(name: str, taken: Iterable[str]) -> str:
    """Two letters that nothing else on the map has."""
    later_words = reversed(name.split()[1:])
    seconds = [*(word[0] for word in later_words), *filter(str.isalpha, name[1:]), *"123456789"]
    choices = [name[:1].upper() + second.lower() for second in seconds]
    used = set(taken)
    return next((each for each in choices if each not in used), choices[0])


def _door(door: Door, kind: str) -> tuple[Sign, str]:
    """Its sign, and its name in the key. The letters are the same in every language."""
    sorts = [
        (door.blind, "F", _("False door")),
        (door.secret and not door.hidden, "S", _("Secret door")),
        (door.hidden, "H", _("Hidden door")),
        (door.barred, "B", _("Barred door")),
        (bool(kind), "K", kind),
        (door.jammed, "J", _("Jammed door")),
        (door.ajar, "O", pgettext("a door that stands open", "Open door")),
        (door.locks_behind, "W", _("One-way door")),
        (door.locked, "", _("Locked door")),
    ]
    letters = "".join(mark for applies, mark, _name in sorts if applies)
    names = " · ".join(name for applies, _mark, name in sorts if applies)
    return Sign("lock" if door.locked else "door", letters=letters), names or _("Door")
