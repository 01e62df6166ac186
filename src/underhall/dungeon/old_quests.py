"""Turns a quest of format 1 into format 2, as plain data. Nothing else knows format 1.

Format 1 had triggers, notes and rooms' treasures, and these, chests and answers were **effects**.
"""

import os
import re
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, Struct

from underhall.engine import content
from underhall.engine.content import Content
from underhall.engine.errors import tidy_id
from underhall.engine.problems import Place, entries

Plain = dict[str, Any]
_Point = tuple[int, int]
_AT_MOST = Meta(max_length=2000)
_Ids = Annotated[tuple[str, ...], _AT_MOST]
_Label = Annotated[str, Meta(max_length=120)]

_EFFECT_KEYS = ("note", "gold", "item", "key", "deed", "reputation", "open", "monsters", "sealed")
_OLD_KEYS = {"say": "note", "give": "item", "summon": "monsters"}
"""Of the keys of format 2 that were called something else."""


class _Effect(Struct, frozen=True, kw_only=True):
    note: Annotated[str, Meta(max_length=10_000)] = ""
    gold: Annotated[int, Meta(ge=-100_000, le=100_000)] = 0
    item: str = ""
    key: _Label = ""
    deed: _Label = ""
    reputation: Annotated[int, Meta(ge=-10, le=10)] = 0
    open: _Ids = ()
    monsters: _Ids = ()
    sealed: bool = False


class _Treasure(_Effect, frozen=True, forbid_unknown_fields=True):
    pass


class _Chest(_Effect, frozen=True):
    at: _Point


class _Trigger(_Treasure, frozen=True):
    opened: _Ids = ()
    slain: _Ids = ()


class _Note(_Treasure, frozen=True):
    at: _Point
    letter: Annotated[str, Meta(max_length=8)] = ""
    when: Literal["seen", "entered", "searched", "never"] = "seen"


class _Room(Struct, frozen=True):
    mark: str
    treasure: _Treasure | None = None


class _Person(Struct, frozen=True):
    answers: tuple[_Effect, ...] = ()


class _Quest(Content, frozen=True, forbid_unknown_fields=False):
    """The parts that change. They are checked here, so that a slip is named as it was written."""

    rooms: tuple[_Room, ...] = ()
    chests: tuple[_Chest, ...] = ()
    triggers: Annotated[tuple[_Trigger, ...], _AT_MOST] = ()
    notes: Annotated[tuple[_Note, ...], _AT_MOST] = ()
    people: tuple[_Person, ...] = ()
    rules: tuple[Any, ...] = ()


class Upgraded(NamedTuple):
    table: Plain
    origins: dict[int, Place]
    """Where each of the new rules stood in the file, by its number."""

    def as_written(self, place: Place) -> Place:
        """A place in the new table as a place in the file."""
        if place.section != "rules" or place.number not in self.origins:
            return place
        origin, last = self.origins[place.number], str(place.steps[-1])
        if last in ("opened", "slain") or _OLD_KEYS.get(last, last) in _EFFECT_KEYS:
            return origin[_OLD_KEYS.get(last, last)]
        return origin


def upgraded(table: Plain, path: str | os.PathLike[str] = "") -> Upgraded:
    """A table of any other format is left as it is."""
    if table.get("format") != 1:
        return Upgraded(table, {})
    old = content.convert(table, _Quest, path)
    new = {key: value for key, value in table.items() if key not in ("triggers", "notes")}
    new["format"] = 2
    if old.rooms:
        new["rooms"] = [_without(room, "treasure") for room in table["rooms"]]
    if old.chests:
        new["chests"] = [
            written if _is_plain(chest) else _without(written, *_EFFECT_KEYS)
            for written, chest in zip(table["chests"], old.chests, strict=True)
        ]
    if old.people:
        new["people"] = list(map(_person, table["people"], old.people))
    rules = _rules(old, table)
    if rules:
        new["rules"] = [*old.rules, *rules.values()]
    return Upgraded(new, dict(enumerate(rules, len(old.rules) + 1)))


def _without(entry: Plain, *keys: str) -> Plain:
    return {key: value for key, value in entry.items() if key not in keys}


def _is_plain(chest: _Chest) -> bool:
    """It holds only what a chest of format 2 can."""
    others = chest.note, chest.deed, chest.reputation, chest.open, chest.monsters, chest.sealed
    return not any(others)


def _rules(old: _Quest, table: Plain) -> dict[Place, Plain]:
    rules: dict[Place, Plain] = {}
    for place, chest in entries(Place("chests"), old.chests):
        if not _is_plain(chest):
            rules[place] = {"when": {"looted": list(chest.at)}, "then": _then(chest)}
    for place, trigger in entries(Place("triggers"), old.triggers):
        causes = [{"opened": name} for name in trigger.opened]
        causes += [{"slain": name} for name in trigger.slain]
        when = causes[0] if len(causes) == 1 else {"any": causes}
        rules[place] = {"when": when, "then": _then(trigger)}
    # A room's treasure was found before any note in the room.
    for place, room in entries(Place("rooms"), old.rooms):
        if room.treasure and (then := _then(room.treasure)):
            rules[place["treasure"]] = {"when": {"searched": _room(room.mark, table)}, "then": then}
    for place, note in entries(Place("notes"), old.notes):
        rules[place] = _note(note)
    return rules


def _room(mark: str, table: Plain) -> str | list[int]:
    """Its mark, or one of its squares if a rule would take that for something else's id."""
    lists = [table.get(section) for section in ("doors", "chests", "monsters", "people")]
    things = [each for one in lists if isinstance(one, list | tuple) for each in one]
    ids = [each.get("id") or each.get("name") for each in things if isinstance(each, dict)]
    if mark not in [tidy_id(each) for each in ids if isinstance(each, str)]:
        return mark
    rows = re.sub(r"[^\S\n]", "", str(table.get("map", ""))).lower().split()
    return next(([row.index(mark), y] for y, row in enumerate(rows) if mark in row), mark)


def _note(note: _Note) -> Plain:
    rule: Plain = {"at": list(note.at)}
    if note.letter:
        rule["letter"] = note.letter
    if note.when != "never":
        return rule | {"when": {note.when: list(note.at)}, "then": _then(note)}
    if not note.sealed:
        rule["when"] = {"end": "either"}
    return rule | {"then": _then(_Effect(note=note.note, sealed=note.sealed))}


def _person(written: Plain, person: _Person) -> Plain:
    if not person.answers:
        return written
    answers = []
    for fields, answer in zip(written["answers"], person.answers, strict=True):
        new = _without(fields, *_EFFECT_KEYS)
        if answer.gold < 0:
            new["price"] = -answer.gold
        if then := [part for part in _then(answer) if part.get("gold", 0) >= 0]:
            new["then"] = then
        answers.append(new)
    return written | {"answers": answers}


def _then(effect: _Effect) -> list[Plain]:
    then: list[Plain] = []
    if effect.note:
        then.append({"say": effect.note, "sealed": True} if effect.sealed else {"say": effect.note})
    for key, value in (("gold", effect.gold), ("key", effect.key), ("give", effect.item)):
        if value:
            then.append({key: value})
    deed = {"deed": effect.deed, "reputation": effect.reputation}
    if effect.deed or effect.reputation:
        then.append({key: value for key, value in deed.items() if value})
    then += [{"open": door} for door in effect.open]
    if effect.monsters:
        then.append({"summon": list(effect.monsters), "near": "start"})
    return then


# Stored games


def upgrade_stored(quest: Plain) -> None:
    new = upgraded(quest).table
    if new is not quest:
        quest.clear()
        quest.update(new)


class Past(NamedTuple):
    """What a state of format 1's day holds of the things that set effects off."""

    doors: list[str]
    chests: list[int]
    slain: list[str]
    noted: list[str]
    searched_rooms: list[str]


def gone_off(quest: Plain, past: Past) -> dict[str, Plain]:
    """Those of an upgraded quest's rules that are spent, by the keys that a state knows them by."""
    width = len("".join(quest["map"].strip().splitlines()[0].split()))
    opened = {door.get("id") for door in quest["doors"] if _door_name(door, width) in past.doors}
    looted = [c for c in quest.get("chests", ()) if c["at"][1] * width + c["at"][0] in past.chests]
    opened |= {chest.get("id") for chest in looted}

    def came(verb: str, value: Any) -> bool:
        if verb in ("opened", "slain"):
            return value in (opened if verb == "opened" else past.slain)
        if verb == "looted":
            return any(list(chest["at"]) == list(value) for chest in looted)
        if isinstance(value, str):
            return verb == "searched" and value in past.searched_rooms
        return f"{verb} {value[0]},{value[1]}" in past.noted

    spent = {}
    for number, rule in enumerate(quest.get("rules", ()), 1):
        when = rule.get("when", {})
        if any(came(*each) for moment in when.get("any", [when]) for each in moment.items()):
            spent[str(number)] = rule
    return spent


def _door_name(door: Plain, width: int) -> str:
    a, b = sorted(door["between"], key=lambda at: at[1] * width + at[0])
    return f"{a[0]},{a[1]}-{b[0]},{b[1]}"
