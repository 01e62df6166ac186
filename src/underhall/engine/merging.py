"""Laying what a user wrote over a box, led by the box's types, so that every slip has a place."""

import contextlib
import re
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect as types

from underhall.engine.complaints import KINDS, expected
from underhall.engine.errors import no_such, tidy_id
from underhall.engine.problems import WHOLE_FILE, Place, Problem, Text, entries, lazy

Likes = dict[str, dict[str, str]]
"""For each table, the entry that each addition was made from."""
_Table = dict[str, Any]

_LONGEST_ID = 40
_ID = re.compile(r"[^\W_]+(-[^\W_]+)*")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f{}]")
_PLAIN_ICON = "cursed-star"
_QUOTED = 40
_MOST_ERRORS = 50
_ANY = 1_000_000
"""The bound on a number or a length whose type gives none."""

_described = cache(types.type_info)


class _TooManyErrors(Exception):
    """Each error looks for the nearest match, which would be slow for a file of nothing else."""


class Merger:
    """`table` is the merged box. It is fit to convert only if there are no `errors`."""

    def __init__(self, box: msgspec.Struct, written: Mapping[str, object]) -> None:
        self.errors: list[Problem] = []
        self.likes: Likes = {}
        self._named: list[tuple[Place, str, Mapping[str, Any]]] = []
        """The ids that refer to other entries, which are looked up once all are in."""
        self.table: _Table = msgspec.to_builtins(box)
        with contextlib.suppress(_TooManyErrors):
            self.table = self._value(_described(type(box)), self.table, written, WHOLE_FILE)
            self._look_up_names()

    def _look_up_names(self) -> None:
        for place, name, rule in self._named:
            known = [
                *rule["also"],
                *(key for each in rule["tables"] for key in self.table.get(each, ())),
            ]
            if name not in known:
                self._refuse(place, no_such(rule["kind"], name, filter(None, known)))

    def _refuse(self, place: Place, cause: Text) -> None:
        self.errors.append(Problem(place, cause))
        if len(self.errors) == _MOST_ERRORS:
            raise _TooManyErrors

    def _expected(self, place: Place, wanted: Text, given: object) -> None:
        self._refuse(place, expected(wanted, _shown(given)))

    def _value(self, shape: types.Type, old: Any, given: Any, place: Place) -> Any:
        match shape:
            case types.Metadata(type=inner, extra=extra):
                return self._marked(inner, extra or {}, old, given, place)
            case types.UnionType(types=[inner, _none]):
                return None if given is False else self._value(inner, old, given, place)
            case types.UnionType(types=[name, *_others]):  # a box has no squares to name
                return self._value(name, old, given, place)
            case types.StructType() | types.DictType() if not isinstance(given, dict):
                self._expected(place, KINDS["object"], given)
                return old
            case types.StructType():
                return self._struct(shape, old or {}, given, place)
            case types.DictType():
                return self._dict(shape, old or {}, given, place)
            case types.VarTupleType() | types.TupleType():
                return self._list(shape, given, place)
            case types.StrType():
                return self._text(shape, old, given, place)
        return self._scalar(shape, old, given, place)

    def _scalar(self, shape: types.Type, old: Any, given: Any, place: Place) -> Any:
        """A choice, a number or a switch."""
        if isinstance(shape, types.LiteralType):
            if isinstance(given, str) and tidy_id(given) in shape.values:
                return tidy_id(given)
            self._refuse(place, no_such("choice", given, map(str, filter(None, shape.values))))
        elif isinstance(shape, types.IntType):
            least, most = shape.ge or 0, _ANY if shape.le is None else shape.le
            if type(given) is int and least <= given <= most:
                return given
            wanted = lazy("a whole number from {least} to {most}", least=least, most=most)
            self._expected(place, wanted, given)
        elif isinstance(given, bool):
            return given
        else:
            self._expected(place, KINDS["bool"], given)
        return old

    def _marked(
        self, shape: types.Type, extra: Mapping[str, Any], old: Any, given: Any, place: Place
    ) -> Any:
        """A value whose type is marked with `naming` or `written_as`."""
        if isinstance(given, str) and ("tables" in extra or "form" in extra):
            given = tidy_id(given)
        if isinstance(given, str) and "tables" in extra:
            self._named.append((place, given, extra))
        if "form" in extra and not (
            isinstance(given, str) and re.fullmatch(extra["pattern"], given)
        ):
            self._expected(place, Text(extra["form"]), given)
            return old
        return self._value(shape, old, given, place)

    def _text(self, shape: types.StrType, old: Any, given: Any, place: Place) -> Any:
        most = shape.max_length
        if not isinstance(given, str):
            self._expected(place, lazy("text in quotes"), given)
        elif isinstance(old, str) and given == old.strip():
            return old
        elif shape.min_length and not given:
            self._refuse(place, lazy("it cannot be empty"))
        elif most and len(given) > most:
            self._refuse(place, lazy("it is longer than the limit of {most} characters", most=most))
        elif most and (odd := _UNPRINTABLE.search(given)):
            self._refuse(place, lazy("it cannot hold the character {odd!r}", odd=odd[0]))
        return given

    def _list(self, shape: types.VarTupleType | types.TupleType, given: Any, place: Place) -> Any:
        if not isinstance(given, list):
            self._expected(place, lazy("a list in square brackets"), given)
            return ()
        if isinstance(shape, types.TupleType):
            least = most = len(shape.item_types)
            shapes = shape.item_types
        else:
            least, most = shape.min_length or 0, shape.max_length or _ANY
            shapes = (shape.item_type,) * len(given)
        if not least <= len(given) <= most:
            self._refuse(place, _wrong_length(least, most, len(given)))
            return ()
        return tuple(
            self._value(item_shape, None, item, item_place)
            for item_shape, (item_place, item) in zip(shapes, entries(place, given), strict=True)
        )

    def _struct(self, shape: types.StructType, old: _Table, given: _Table, place: Place) -> _Table:
        fields, new = {field.encode_name: field for field in shape.fields}, dict(old)
        for key, value in given.items():
            if key in fields:
                new[key] = self._value(fields[key].type, old.get(key), value, _in(place, key))
            else:
                self._refuse(_in(place, key), no_such("key", key, fields))
        if missing := _missing(shape, new):
            self._refuse(place, lazy("it needs {keys}", keys=", ".join(missing)))
        return new

    def _dict(self, shape: types.DictType, old: _Table, given: _Table, place: Place) -> _Table:
        new, spelled = dict(old), {tidy_id(key): key for key in old}
        most = shape.max_length or _ANY
        if len({*spelled, *given}) > most:
            too_many = lazy("it would have more than the limit of {most} entries", most=most)
            self._refuse(place, too_many)
            return new
        # Corrections come first, so that `like` copies the corrected entry wherever it stands.
        for written in sorted(given, key=lambda key: key not in spelled):
            key, value = spelled.get(written, written), given[written]
            if isinstance(shape.value_type, types.StructType):
                new[key] = self._entry(shape.value_type, new, key, value, place)
                continue
            self._value(shape.key_type, None, key, _in(place, key))
            if value is False and place.entry is not None:  # a section's own entries must stay
                new.pop(key, None)
            else:
                new[key] = self._value(shape.value_type, old.get(key), value, _in(place, key))
        return new

    def _entry(
        self, shape: types.StructType, table: _Table, key: str, given: Any, section: Place
    ) -> Any:
        place, old = _in(section, key), table.get(key)
        if not isinstance(given, dict):
            self._expected(place, KINDS["object"], given)
            return old or {}
        if old and old.get("pack") and ("like" in given or _stands_alone(shape, table, given)):
            old = None  # a file may be older than the pack, and mean something of its own
        start = old or self._addition(shape, table, key, given, section)
        if start is None:
            return {}
        if old and "like" in given:
            there = lazy("{entry!r} is in the box already; `like` adds an entry", entry=key)
            self._refuse(place["like"], there)
        new = self._struct(shape, start, {k: v for k, v in given.items() if k != "like"}, place)
        if "origin" in new and "origin" not in given and _full(shape, new) != _full(shape, old):
            new["origin"] = "yours"
        return new

    def _addition(
        self, shape: types.StructType, table: _Table, key: str, given: _Table, section: Place
    ) -> _Table | None:
        """What a new entry starts from. None if it is refused."""
        place, fields = _in(section, key), {field.encode_name: field for field in shape.fields}
        if len(key) > _LONGEST_ID or not _ID.fullmatch(key):
            bad_id = lazy("an id is up to {most} letters, digits and hyphens", most=_LONGEST_ID)
            self._refuse(place, bad_id)
            return None
        own = {"name": key.replace("-", " ").title(), "origin": "yours"}
        start = {name: value for name, value in own.items() if name in fields}
        spelled = {tidy_id(name): name for name in table}
        if "like" in given:
            if (model := spelled.get(tidy_id(given["like"]))) is None:
                self._refuse(place["like"], no_such("entry", given["like"], table))
                return None
            self.likes.setdefault(section.section, {})[key] = model
            copied = {name: value for name, value in table[model].items() if name != "pack"}
            return copied | start if copied else None
        start |= _defaults(shape, table)
        missing = _missing(shape, start | given)
        # A whole entry whose id is near a pack's may be older than the pack, and so is no slip.
        others = [n for n, written in spelled.items() if missing or not table[written].get("pack")]
        nearest = [spelled[name] for name in get_close_matches(key, others, n=1, cutoff=0.75)]
        if nearest and "name" in fields and "name" not in given:  # most likely a misspelt id
            missing.insert(0, "name")
        if missing:
            self._refuse(place, _not_in_the_box(missing, nearest))
            return None
        return start


def _in(place: Place, key: str) -> Place:
    """The place of a key that the user wrote, which may be too long or too odd to print."""
    key = key[: _LONGEST_ID + 1]
    return place[key if key.isprintable() and key else repr(key)]


def _shown(given: object) -> Text | str:
    match given:
        case dict():
            return KINDS["object"]
        case list():
            return KINDS["array"]
        case bool():
            return "true" if given else "false"
        case str():
            return repr(given)[:_QUOTED]
    return str(given)[:_QUOTED]


def _wrong_length(least: int, most: int, given: int) -> Text:
    if least == most:
        return lazy("the list must be {length} long, not {given}", length=most, given=given)
    return lazy(
        "the list must be {least} to {most} long, not {given}", least=least, most=most, given=given
    )


def _not_in_the_box(missing: list[str], nearest: list[str]) -> Text:
    if nearest:
        return lazy(
            "it is not in the box; did you mean {nearest!r}? "
            "A new entry needs {keys}, or `like` to start from another",
            nearest=nearest[0],
            keys=", ".join(missing),
        )
    return lazy(
        "it is not in the box; a new entry needs {keys}, or `like` to start from another",
        keys=", ".join(missing),
    )


def _defaults(shape: types.StructType, table: _Table) -> _Table:
    """For the required keys that a new entry may leave out. Its icon is the first entry's."""
    found = {}
    for field in shape.fields:
        extra = getattr(field.type, "extra", None) or {}
        if field.encode_name == "icon":
            found["icon"] = next((each["icon"] for each in table.values() if each), _PLAIN_ICON)
        elif "default" in extra:
            found[field.encode_name] = extra["default"]
    return found


def _stands_alone(shape: types.StructType, table: _Table, given: _Table) -> bool:
    """Whether it has all that a new entry needs, where that is more than a name."""
    needed = set(_missing(shape, _defaults(shape, table))) - {"name", "origin"}
    return bool(needed) and needed <= given.keys()


def _missing(shape: types.StructType, table: _Table) -> list[str]:
    return [f.encode_name for f in shape.fields if f.required and f.encode_name not in table]


def _full(shape: types.StructType, entry: _Table | None) -> object:
    """An entry as a struct, in which spelling a default out is no change."""
    try:
        return msgspec.convert(entry, shape.cls)
    except msgspec.ValidationError:
        return entry
