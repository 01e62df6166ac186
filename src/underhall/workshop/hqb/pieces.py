"""A quest's pieces, as its scripts name and change them."""

import re
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from underhall.dungeon.kit import Palette
from underhall.dungeon.points import distance
from underhall.dungeon.quest import Door, Person, Posted, Quest, Tile, covered
from underhall.dungeon.script.names import Target
from underhall.dungeon.script.vocabulary import WORDS
from underhall.engine.errors import tidy_id
from underhall.engine.rules import DM
from underhall.engine.scene import Point
from underhall.engine.words import _
from underhall.workshop.hqb import document

_CELLS = re.compile(r"\b[A-Za-z]\d{1,2}\b")
_NUMBERS = {"MOV": "move", "ATK": "attack", "DEF": "defend", "BODY": "body", "MIND": "mind"}
_LARGEST, _NEAR = 20, 2
_SPELL_NAMES = {"summonorc": "summonorcs", "cloudofdread": "cloudofchaos"}
_PERSON = "captive"


class Unreadable(Exception):
    """Of a part of a script. It says why, to the user."""


class NeverFires(Unreadable):
    """Of an event that waits for something which is not on the map."""


def cells(arguments: str) -> list[Point]:
    found = (document.cell(name) for name in _CELLS.findall(arguments))
    return list(dict.fromkeys(filter(None, found)))


def _letters(name: str) -> str:
    return re.sub(r"[^a-z]", "", name.lower())


class Pieces:
    def __init__(self, quest: Quest, palette: Palette, kind_of: Callable[[str], str]) -> None:
        """`kind_of` gives the kind of monster that a name stands for, if any does."""
        self._quest, self._kind_of, self.floor = quest, kind_of, quest.floor
        self._spells = {_letters(spell.id): spell.id for spell in palette.spells}
        kinds = (*palette.heroes, *palette.monsters, *palette.people)
        self._reserved = {DM, *WORDS["figure"], *(kind.id for kind in kinds)}
        self._corridors = {room.mark for room in quest.rooms if room.corridor}
        self.monsters = {monster.at: monster for monster in quest.monsters}
        self.doors, self.furniture = list(quest.doors), list(quest.furniture)
        self.tiles, self.people = list(quest.tiles), list(quest.people)
        self.traps = {trap.at for trap in quest.traps}
        self.chests = {chest.at for chest in quest.chests}

    def quest(self) -> Quest:
        return replace(
            self._quest,
            monsters=tuple(self.monsters.values()),
            doors=tuple(self.doors),
            furniture=tuple(self.furniture),
            tiles=tuple(self.tiles),
            people=tuple(self.people),
        )

    def square(self, at: Point) -> Point:
        if at not in self.floor:
            raise Unreadable(_("{cell} is solid rock", cell=document.cell_name(at)))
        return at

    def room(self, at: Point) -> Target:
        """In a corridor, the square itself."""
        mark = self.floor[self.square(at)]
        return at if mark in self._corridors else mark

    def chests_by(self, at: Point) -> list[Point]:
        """Those in its room, or near it in its corridor."""
        alike = [chest for chest in sorted(self.chests) if self.floor[chest] == self.floor[at]]
        return [chest for chest in alike if self.room(at) != at or distance(chest, at) <= _NEAR]

    def door_ids(self, at: Point) -> list[str]:
        """Either side of a door names it."""
        found = []
        for number, door in enumerate(self.doors):
            if at in door.between and not door.blind:
                name = "-".join(["door", *map(document.cell_name, door.between)]).lower()
                self.doors[number] = replace(door, id=door.id or name)
                found.append(self.doors[number].id)
        return found

    def change_door(self, name: str, **changes: Any) -> None:
        self.doors = [replace(door, **changes) if door.id == name else door for door in self.doors]

    def door(self, name: str) -> Door:
        return next(door for door in self.doors if door.id == name)

    def tile_id(self, at: Point) -> str:
        """Furniture that a script moves, shows or hides becomes a tile. Empty if none is there."""
        for piece in [each for each in self.furniture if at in each.points]:
            self.furniture.remove(piece)
            name = f"{piece.kind}-{document.cell_name(piece.at).lower()}"
            self.tiles.append(Tile(piece.kind, piece.at, name, piece.size))
        for number, tile in enumerate(self.tiles):
            if at in covered(tile.at, tile.size or (1, 1)):
                name = tile.id or f"{tile.kind}-{document.cell_name(tile.at).lower()}"
                self.tiles[number] = replace(tile, id=name)
                return name
        return ""

    def hide(self, at: Point) -> None:
        """From the start. A trap is hidden as it is."""
        if at in self.monsters:
            self.monsters[at] = replace(self.monsters[at], hidden=True)
        elif tile := self.tile_id(at):
            self.tiles = [replace(t, hidden=True) if t.id == tile else t for t in self.tiles]
        elif doors := self.door_ids(at):
            for door in doors:
                self.change_door(door, secret=True, hidden=True)
        elif at not in self.traps or at in self.chests:
            raise Unreadable(_("nothing on {cell} can be hidden", cell=document.cell_name(at)))

    def kind(self, name: str) -> str:
        if kind := self._kind_of(name):
            return kind
        raise Unreadable(_("there is no monster {name!r}", name=name[:40]))

    def alter(self, at: Point, given: dict[str, str], hidden: bool = False) -> Posted:
        """The monster on that square, or a new one."""
        before = self.monsters.get(at)
        if before is None and "KIND" not in given:
            raise Unreadable(_("there is no monster on {cell}", cell=document.cell_name(at)))
        kind = self.kind(given["KIND"]) if "KIND" in given or before is None else before.kind
        monster = before or Posted(kind, self.square(at), hidden=hidden)
        monster = replace(monster, kind=kind, **_numbers(given), **self._magic(given))
        if given.get("NAME") or (monster.escape and not monster.name):
            monster = replace(monster, name=self._unused(given.get("NAME") or kind))
        self.monsters[at] = monster
        return monster

    def add_person(self, at: Point, given: dict[str, str]) -> Person:
        name = self._unused(given.get("NAME") or _("Companion"))
        body = _numbers(given).get("body")
        self.people.append(Person(_PERSON, self.free_near(at), name, hidden=True, body=body))
        return self.people[-1]

    def free_near(self, at: Point) -> Point:
        """Rules know a figure by its square, so no two may begin on one."""
        taken = {*self.monsters, *self.chests, *(person.at for person in self.people)}
        taken |= {point for piece in self.furniture for point in piece.points}
        room = self.floor[self.square(at)]
        free = [point for point, mark in self.floor.items() if mark == room and point not in taken]
        if not free:
            raise Unreadable(_("there is no room near {cell}", cell=document.cell_name(at)))
        return min(free, key=lambda point: distance(point, at))

    def _unused(self, written: str) -> str:
        name = "".join(filter(str.isprintable, " ".join(written.split())))[:100] or _("Stranger")
        name = name.replace(":", ",")
        if not name[0].isalpha() or tidy_id(name).rstrip("0123456789-") in self._reserved:
            name = _("The {name}", name=name)
        taken = {each.id for each in self.monsters.values()} | {each.id for each in self.people}
        names = (name if n == 1 else f"{name} {n}" for n in range(1, len(taken) + 2))
        return next(each for each in names if tidy_id(each) not in taken)

    def _magic(self, given: dict[str, str]) -> dict[str, Any]:
        spells, escape = [], None
        for written in filter(str.strip, given.get("SPELLS", "").split(";")):
            name, _bracket, where = written.partition("[")
            spell = self._spells.get(_SPELL_NAMES.get(_letters(name), _letters(name)))
            if spell == "escape":
                escape = next(map(self.square, cells(where)), None)
            if spell is None or (spell == "escape" and escape is None):
                raise Unreadable(_("there is no spell {name!r}", name=written.strip()[:40]))
            spells.append(spell)
        return {"spells": tuple(spells), "escape": escape} if spells else {}


def _numbers(given: dict[str, str]) -> dict[str, int]:
    found = {}
    for key in _NUMBERS.keys() & given.keys():
        value = given[key]
        if not (re.fullmatch(r"[0-9]{1,2}", value) and (key == "BODY") <= int(value) <= _LARGEST):
            raise Unreadable(_("{key} cannot be {value!r}", key=key, value=value[:20]))
        found[_NUMBERS[key]] = int(value)
    return found
