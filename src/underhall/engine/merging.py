"""Laying what a user wrote over a box, led by the box's types, so that every slip has a place."""

import contextlib
import re
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect as types

from underhall.engine.errors import tidy_id, unknown

Likes = dict[str, dict[str, str]]
"""For each table, the entry that each addition was made from."""
_Table = dict[str, Any]

_LONGEST_ID = 40
_ID = re.compile(r"[^\W_]+(-[^\W_]+)*")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f{}]")
_QUOTED = 40
_MOST_ERRORS = 50
_ANY = 1_000_000
"""The bound on a number or a length whose type gives none."""

_described = cache(types.type_info)


class _Enough(Exception):
    """Each error looks for the nearest match, which would be slow for a file of nothing else."""


class Merger:
    """`table` is the merged box. It is fit to convert only if there are no `errors`."""

    def __init__(self, box: msgspec.Struct, written: Mapping[str, object]) -> None:
        self.errors: list[str] = []
        self.likes: Likes = {}
        self._named: list[tuple[str, str, Mapping[str, Any]]] = []
        self.table: _Table = msgspec.to_builtins(box)
        with contextlib.suppress(_Enough):
            self.table = self._value(_described(type(box)), self.table, written, "")
            self._look_up_names()

    def _look_up_names(self) -> None:
        for place, name, rule in self._named:
            known = [*rule["also"], *(key for each in rule["tables"] for key in self.table[each])]
            if name not in known:
                self._refuse(place, unknown(rule["what"], name, filter(None, known)))

    def _refuse(self, place: str, cause: str) -> None:
        self.errors.append(f"{place}: {cause}")
        if len(self.errors) == _MOST_ERRORS:
            raise _Enough

    def _expected(self, place: str, wanted: str, given: object) -> None:
        shown = {dict: "a table", list: "a list", bool: str(given).lower()}.get(type(given))
        shown = shown or (repr(given) if isinstance(given, str) else str(given))[:_QUOTED]
        self._refuse(place, f"expected {wanted}, not {shown}")

    def _value(self, shape: types.Type, old: Any, given: Any, place: str) -> Any:
        match shape:
            case types.Metadata(type=inner, extra=extra):
                return self._marked(inner, extra or {}, old, given, place)
            case types.UnionType(types=[inner, _]):  # something or None
                return None if given is False else self._value(inner, old, given, place)
            case types.StructType() | types.DictType() if not isinstance(given, dict):
                self._expected(place, "a table", given)
            case types.StructType():
                return self._struct(shape, old or {}, given, place)
            case types.DictType():
                return self._dict(shape, old or {}, given, place)
            case types.VarTupleType() | types.TupleType():
                return self._list(shape, given, place)
            case types.LiteralType(values=values):
                if isinstance(given, str) and tidy_id(given) in values:
                    return tidy_id(given)
                self._refuse(place, unknown("choice", given, map(str, filter(None, values))))
            case types.IntType(ge=least, le=most):
                least, most = least or 0, _ANY if most is None else most
                if type(given) is int and least <= given <= most:
                    return given
                self._expected(place, f"a whole number from {least} to {most}", given)
            case types.StrType():
                return self._text(shape, old, given, place)
            case _ if isinstance(given, bool):
                return given
            case _:
                self._expected(place, "true or false", given)
        return old

    def _marked(
        self, shape: types.Type, extra: Mapping[str, Any], old: Any, given: Any, place: str
    ) -> Any:
        if isinstance(given, str) and ("tables" in extra or "form" in extra):
            given = tidy_id(given)
        if isinstance(given, str) and "tables" in extra:
            self._named.append((place, given, extra))
        if "form" in extra and not (
            isinstance(given, str) and re.fullmatch(extra["pattern"], given)
        ):
            self._expected(place, extra["form"], given)
            return old
        return self._value(shape, old, given, place)

    def _text(self, shape: types.StrType, old: Any, given: Any, place: str) -> Any:
        if not isinstance(given, str):
            self._expected(place, "text in quotes", given)
        elif isinstance(old, str) and given == old.strip():
            return old
        elif shape.min_length and not given:
            self._refuse(place, "it cannot be empty")
        elif shape.max_length and len(given) > shape.max_length:
            self._refuse(place, f"it is longer than the limit of {shape.max_length} characters")
        elif shape.max_length and (odd := _UNPRINTABLE.search(given)):
            self._refuse(place, f"it cannot hold the character {odd[0]!r}")
        return given

    def _list(self, shape: types.VarTupleType | types.TupleType, given: Any, place: str) -> Any:
        if not isinstance(given, list):
            self._expected(place, "a list in square brackets", given)
            return ()
        if isinstance(shape, types.TupleType):
            shapes, least, most = shape.item_types, len(shape.item_types), len(shape.item_types)
        else:
            least, most = shape.min_length or 0, shape.max_length or _ANY
            shapes = (shape.item_type,) * len(given)
        if not least <= len(given) <= most:
            span = most if least == most else f"{least} to {most}"
            self._refuse(place, f"the list must be {span} long, not {len(given)}")
            return ()
        return tuple(
            self._value(each, None, item, f"{place} #{number}")
            for number, (each, item) in enumerate(zip(shapes, given, strict=True), 1)
        )

    def _struct(self, shape: types.StructType, old: _Table, given: _Table, place: str) -> _Table:
        fields, new = {field.encode_name: field for field in shape.fields}, dict(old)
        for key, value in given.items():
            if key in fields:
                new[key] = self._value(fields[key].type, old.get(key), value, _in(place, key))
            else:
                self._refuse(_in(place, key), unknown("key", key, fields))
        if missing := _missing(shape, new):
            self._refuse(place, f"it needs {', '.join(missing)}")
        return new

    def _dict(self, shape: types.DictType, old: _Table, given: _Table, place: str) -> _Table:
        new, spelled = dict(old), {tidy_id(key): key for key in old}
        if len({*spelled, *given}) > (most := shape.max_length or _ANY):
            self._refuse(place, f"it would have more than the limit of {most} entries")
            return new
        # Corrections come first, so that `like` copies the corrected entry wherever it stands.
        for written in sorted(given, key=lambda key: key not in spelled):
            key, value = spelled.get(written, written), given[written]
            if isinstance(shape.value_type, types.StructType):
                new[key] = self._entry(shape.value_type, new, key, value, place)
                continue
            self._value(shape.key_type, None, key, _in(place, key))
            if value is False and ", " in place:
                new.pop(key, None)
            else:
                new[key] = self._value(shape.value_type, old.get(key), value, _in(place, key))
        return new

    def _entry(
        self, shape: types.StructType, table: _Table, key: str, given: Any, section: str
    ) -> Any:
        place, old = _in(section, key), table.get(key)
        if not isinstance(given, dict):
            self._expected(place, "a table", given)
            return old or {}
        start = old or self._addition(shape, table, key, given, section)
        if start is None:
            return {}
        if old and "like" in given:
            self._refuse(_in(place, "like"), f"{key!r} is in the box already; `like` adds an entry")
        new = self._struct(shape, start, {k: v for k, v in given.items() if k != "like"}, place)
        if "origin" in new and "origin" not in given and _full(shape, new) != _full(shape, old):
            new["origin"] = "yours"
        return new

    def _addition(
        self, shape: types.StructType, table: _Table, key: str, given: _Table, section: str
    ) -> _Table | None:
        """What a new entry starts from."""
        place, fields = _in(section, key), {field.encode_name: field for field in shape.fields}
        if len(key) > _LONGEST_ID or not _ID.fullmatch(key):
            self._refuse(place, f"an id is up to {_LONGEST_ID} letters, digits and hyphens")
            return None
        own = {"name": key.replace("-", " ").title(), "origin": "yours"}
        start = {name: value for name, value in own.items() if name in fields}
        spelled = {tidy_id(name): name for name in table}
        if "like" in given:
            if (model := spelled.get(tidy_id(given["like"]))) is None:
                self._refuse(_in(place, "like"), unknown("entry", given["like"], table))
                return None
            self.likes.setdefault(section, {})[key] = model
            return {**table[model], **start} if table[model] else None
        for name, field in fields.items():
            if name == "icon":
                start[name] = next(iter(table.values()))[name]
            elif isinstance(field.type, types.Metadata) and "default" in (field.type.extra or {}):
                start[name] = (field.type.extra or {})["default"]
        missing = _missing(shape, start | given)
        if nearest := get_close_matches(key, spelled, n=1, cutoff=0.75):
            missing = ["name"] * ("name" in fields and "name" not in given) + missing
        if missing:
            hint = f"did you mean {spelled[nearest[0]]!r}? A" if nearest else "a"
            needs = f"new entry needs {', '.join(missing)}, or `like` to start from another"
            self._refuse(place, f"it is not in the box; {hint} {needs}")
            return None
        return start


def _in(place: str, key: str) -> str:
    key = key[: _LONGEST_ID + 1]
    key = key if key.isprintable() and key else repr(key)
    return f"{place}, {key}" if place else key


def _missing(shape: types.StructType, table: _Table) -> list[str]:
    return [f.encode_name for f in shape.fields if f.required and f.encode_name not in table]


def _full(shape: types.StructType, entry: _Table | None) -> object:
    """An entry as a struct, in which spelling a default out is no change."""
    try:
        return msgspec.convert(entry, shape.cls)
    except msgspec.ValidationError:
        return entry
