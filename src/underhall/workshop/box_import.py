"""Adding the entries of a box that arrives to the user's own."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from underhall.engine import boxes, catalogue
from underhall.engine.errors import BadFile
from underhall.workshop import box_parts, checking, library
from underhall.workshop.box_parts import Place, Table

Prefer = Literal["", "mine", "theirs"]
"""Whose entry stays where two differ. Empty until the user has been asked."""

_NAMES_SHOWN = 12


class Plan(NamedTuple):
    text: str
    """The user's box with the other's entries in it."""
    notes: list[str]
    clashes: list[str]
    """Each an entry that the user plays with, and that would be changed."""


def plan(old: str, name: str, text: str, prefer: Prefer, *, with_quests: bool) -> Plan:
    """`old` is the user's box, or empty. One who imports quests does not expect the game's own
    cards to change, so a correction that comes `with_quests` is a clash too."""
    theirs = checking.table_of(text, name)
    game = checking.game_of(theirs)
    info = catalogue.games()[game]
    try:
        mine = checking.table_of(old, "")
    except BadFile as error:
        raise BadFile(
            f"{name}: your own box for {info.title} cannot be read; mend it first"
        ) from error
    ours = box_parts.with_standard(mine, theirs, game) if with_quests else mine
    clashes = box_parts.join(ours, theirs, game).clashes
    joined = box_parts.join(mine, theirs, game, without=() if prefer == "theirs" else clashes)
    new = library.rewritten(old, joined.table) if joined.changed else old
    if not old and joined.table == theirs:
        new = text
    if joined.changed and (errors := boxes.errors(info, new)):
        raise BadFile(f"{name}: it does not go together with your own box: {errors[0].message}")

    def names(places: Iterable[Place]) -> str:
        found = [*dict.fromkeys(_name(place, game, mine, theirs) for place in places)]
        return ", ".join(found[:_NAMES_SHOWN]) + (", …" if found[_NAMES_SHOWN:] else "")

    notes = []
    if added := [place for place in joined.changed if place not in clashes]:
        notes.append(f"Your box for {info.title} now has these too: {names(added)}.")
    if clashes and prefer == "theirs":
        notes.append(f"These are now as they arrived: {names(clashes)}.")
    elif clashes:
        notes.append(f"These stay as you had them: {names(clashes)}.")
    if old and joined.changed:
        notes.append(f"Your box as it was is in the folder “{library.BACKUPS}”.")
    if not notes:
        notes.append(f"Your box for {info.title} has all of {name} already.")
    told = [_difference(place, game, ours, theirs) for place in clashes]
    return Plan(new, notes, told)


def _name(place: Place, game: str, *tables: Table) -> str:
    """Of the entry that the place is in."""
    for table in (*tables, box_parts.standard(game)):
        if isinstance(name := box_parts.at(table, (*place[:2], "name")), str):
            return name
    return _spelled(place[:2][-1])


def _difference(place: Place, game: str, mine: Table, theirs: Table) -> str:
    name = ", ".join([_name(place, game, mine, theirs), *map(_spelled, place[2:])])
    own, other = box_parts.at(mine, place), box_parts.at(theirs, place)
    if isinstance(own, dict) and isinstance(other, dict):
        keys = [key for key in own | other if own.get(key) != other.get(key)]
        own, other = ({key: each[key] for key in keys if key in each} for each in (own, other))
    return f"{name}: yours has {_shown(own)}; theirs has {_shown(other)}."


def _shown(value: object) -> str:
    if isinstance(value, dict):
        pairs = (f"{key.replace('-', ' ')} {_shown(each)}" for key, each in value.items())
        return ", ".join(pairs) or "the usual"
    if isinstance(value, list | tuple):
        return f"({', '.join(map(_shown, value))})"
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)


def _spelled(key: str) -> str:
    return key.replace("-", " ").capitalize()
