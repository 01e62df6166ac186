"""Taking box files apart and putting them together: to share one, and to make two into one."""

import copy
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

import msgspec

from underhall.engine import boxes, catalogue
from underhall.engine.errors import tidy_id
from underhall.engine.merging import Merger
from underhall.workshop import rule_names

Table = dict[str, Any]
Place = tuple[str, ...]
"""The keys that lead to a value, as `("monsters", "orc", "defend")`."""

_HEADING = ("format", "game", "title")
_PROSE = ("name", "summary", "text", "icon", "say", "ask", "choices", "answer", "source")


class Joined(NamedTuple):
    table: Table
    changed: list[Place]
    """Where it differs from the box that was there."""
    clashes: list[Place]
    """Where the two boxes disagreed."""


@cache
def standard(game: str) -> Table:
    """The game's own box as a file would give it, with lists and not tuples."""
    table: Table = msgspec.json.decode(msgspec.json.encode(boxes.standard(catalogue.games()[game])))
    return table


def ids(box: Table) -> set[str]:
    """Of the entries in all its sections."""
    return {name for section in box.values() if isinstance(section, dict) for name in section}


def values(box: Table, game: str) -> Table:
    """The game's own box with this file laid over it, however unsound the file is.

    A value that is refused stays as it was written, so that a form shows what must be mended.
    """
    written = {key: value for key, value in box.items() if key not in _HEADING}
    merger = Merger(boxes.standard(catalogue.games()[game]), written)
    if not merger.errors:
        return merger.table
    return _whole(_parts(merger.table) | _parts(written))


def needed(box: Table, game: str, named: Collection[str]) -> Table:
    """The entries that are named and all that they name in turn, with their places in decks."""
    sections = {key: value for key, value in box.items() if isinstance(value, dict)}
    sections.pop(boxes.HOUSE_RULES, None)  # nothing names one, though an id may be the same
    wanted, found = set(named), set[str]()
    while more := (wanted & ids(box)) - found:
        found |= more
        for section in sections.values():
            wanted.update(name for each in more for name in _possible_ids(section.get(each)))
    added = found - ids(standard(game))
    parts = {
        place: value
        for place, value in _parts(sections, standard(game)).items()
        if not found.isdisjoint(place[1:2]) or place[-1] in added
    }
    if not parts:
        return {}
    return {"format": boxes.FORMAT, "game": game} | _whole(parts)


def house_rule(box: Table, game: str, name: str) -> Table:
    """A box with only this one of its house rules, and what that needs."""
    rule = box[boxes.HOUSE_RULES][name]
    entries = needed(box, game, set(_possible_ids(rule)))
    return {"format": boxes.FORMAT, "game": game, boxes.HOUSE_RULES: {name: rule}} | entries


def join(mine: Table, theirs: Table, game: str, without: Collection[Place] = ()) -> Joined:
    """Lays theirs over mine, `without` some of their places.

    A correction to one of the game's cards is joined value by value. An added card is taken whole.
    """
    parts, changed, clashes = _parts(mine, standard(game)), [], []
    for place, value in _parts(theirs, standard(game)).items():
        if place[0] in _HEADING:
            parts.setdefault(place, value)
        elif place not in without and at(mine, place) != value:
            if _is_set(mine, place):
                clashes.append(place)
            parts[place] = value
            changed.append(place)
    return Joined(_whole(parts), changed, clashes)


def with_standard(mine: Table, theirs: Table, game: str) -> Table:
    """Mine, with the game's own value spelled out wherever only theirs corrects it."""
    parts = _parts(mine, standard(game))
    for place in _parts(theirs, standard(game)):
        usual = at(standard(game), place)
        of_a_card = len(place) > 2 and at(standard(game), (*place[:2], "name"))
        if not _is_set(mine, place) and (usual is not None or of_a_card):
            parts[place] = {} if usual is None else usual
    return _whole(parts)


def replay(before: Table, after: Table, onto: Table) -> Joined:
    """Makes one edit again on a box that another has changed meanwhile. This edit wins a clash."""
    old, new, parts = _parts(before), _parts(after), _parts(onto)
    changed = [place for place in old | new if old.get(place) != new.get(place)]
    clashes = [p for p in changed if at(onto, p) not in (old.get(p), new.get(p))]
    clashes += [p for p in changed if p not in parts and _is_set(onto, p)]
    for place in changed:
        if place in new:
            parts[place] = new[place]
        else:
            parts.pop(place, None)
    return Joined(_whole(parts), changed, clashes)


def at(table: Table, place: Place) -> Any:
    """None if nothing is there."""
    value: Any = table
    for key in place:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _is_set(table: Table, place: Place) -> bool:
    """Whether the box gives a value there, or has taken away with `false` a table that holds it."""
    outer = (at(table, place[:depth]) for depth in range(1, len(place)))
    return at(table, place) is not None or any(each is False for each in outer)


def _parts(table: Table, within: Table | None = None, place: Place = ()) -> dict[Place, Any]:
    """Each value by its place. Given `within`, a table that it lacks counts as one value."""
    parts: dict[Place, Any] = {}
    for key, value in table.items():
        # A section that is empty in the game's own box is left out of it.
        inner = None if within is None else within.get(key, None if place else {})
        # An empty table inside an entry adds that part of it, with its usual values.
        is_table = isinstance(value, dict) and (bool(value) or len(place) < 2)
        if is_table and (within is None or isinstance(inner, dict)):
            parts |= _parts(value, inner, (*place, key))
        else:
            parts[*place, key] = value
    return parts


def _whole(parts: Mapping[Place, object]) -> Table:
    """The reverse of `_parts`."""
    whole: Table = {}
    for (*outer, key), value in parts.items():
        table = whole
        for name in outer:
            if not isinstance(table.get(name), dict):
                table[name] = {}
            table = table[name]
        if value != {} or not isinstance(table.get(key), dict):
            table[key] = copy.deepcopy(value)
    return whole


def _possible_ids(value: object, *, in_rules: bool = False) -> Iterator[str]:
    """Each key and text in an entry that could name another entry. No key of a rule does."""
    if isinstance(value, dict):
        for key, each in value.items():
            if key == "rules":
                yield from rule_names.named_in(each)
            elif key not in _PROSE:
                yield from () if in_rules else [key]
                yield from _possible_ids(each, in_rules=in_rules or key == "rules")
    elif isinstance(value, list):
        for each in value:
            yield from _possible_ids(each, in_rules=in_rules)
    elif isinstance(value, str):
        yield tidy_id(value)
