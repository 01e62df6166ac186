"""Pins the shape of all that is stored, so that a change without a migration fails the tests.

It writes a file for each version that has none yet, and never changes one that is there.
"""

import difflib
import enum
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
from msgspec import inspect

import underhall
from underhall.engine.events import Event, Rewound
from underhall.engine.reasons import AnyGame
from underhall.engine.referee import Edit
from underhall.engine.rules import GameInfo
from underhall.engine.storage import saves
from underhall.tables import database
from underhall.tables.guestbook import Guestbook
from underhall.tables.messages import Settings

PINS = Path(__file__).parents[1] / "tests" / "fixtures" / "schemas"

_MIGRATIONS = {"save": "engine/storage/migrations.py", "database": "tables/database.py"}
_LIMITS = ("ge", "le", "gt", "lt", "min_length", "max_length", "pattern")


def current() -> dict[str, list[str]]:
    """By the name of each pin, its lines. A class's own name is in them only if it is stored."""
    parts = {"save": saves.Save, "present": saves.Present, "step": saves.Past, "edit": Edit}
    engine = _lines(parts | _by_tag(saves.ENGINE_EVENTS)) + _reasons(AnyGame)
    return {
        f"save-{saves.VERSION}": engine,
        f"database-{database.VERSION}": _lines({"settings": Settings, "book": Guestbook}),
        **{f"{info.id}-{info.rules.schema}": of_game(info) for info in underhall.games().values()},
    }


def advice(name: str, lines: list[str]) -> str:
    """What to do about a difference from the pin. Empty if there is none."""
    pin = PINS / f"{name}.txt"
    if not pin.exists():
        return f"{name} is a new version. Pin it with `make schemas`, and commit {pin.name}."
    pinned = pin.read_text(encoding="utf-8").splitlines()
    changes = [line for line in difflib.ndiff(pinned, lines) if line[0] in "+-"]
    if not changes:
        return ""
    owner = name.rpartition("-")[0]
    place = _MIGRATIONS.get(owner, f"games/{owner}/migrations.py")
    return "\n".join(
        [
            f"The stored types differ from {pin.name}:",
            *changes,
            f"Append a migration to {place} that turns the old data into the new, then run",
            '`make schemas`. See "Changing what is stored" in docs/architecture.md.',
        ]
    )


def of_game(info: GameInfo) -> list[str]:
    rules = info.rules
    parts = {"setup": rules.setup_type, "state": rules.state_type} | _by_tag(rules.event_types)
    return _lines(parts) + _reasons(rules.reasons)


def _by_tag(events: tuple[Any, ...]) -> dict[str, Any]:
    return {f"event {each.__name__}": each for each in sorted(events, key=lambda e: e.__name__)}


def _reasons(reasons: type[enum.Enum]) -> list[str]:
    return [f"reason {name}" for name in sorted(reasons.__members__)]


def _lines(parts: dict[str, Any]) -> list[str]:
    seen: dict[type, str] = {}
    return [
        line for name, part in parts.items() for line in _walk(name, inspect.type_info(part), seen)
    ]


def _walk(path: str, shape: inspect.Type, seen: dict[type, str]) -> Iterator[str]:
    """A line for each field of each struct in this shape."""
    for struct in _structs(shape):
        if struct.cls in seen:
            continue
        seen[struct.cls] = name = _tagged(path, struct)
        flags = {"array": struct.array_like, "lenient": not struct.forbid_unknown_fields}
        yield " ".join([name, *(flag for flag, is_set in flags.items() if is_set)])
        fields = struct.fields
        for field in fields if struct.array_like else sorted(fields, key=lambda f: f.encode_name):
            if _is_of_every_event(struct.cls, field.name):
                continue
            inner = f"{name}.{field.encode_name}"
            below = list(_walk(inner, field.type, seen))
            yield f"{inner}: {_name(field.type, seen)}{_default(field)}"
            yield from below


def _tagged(path: str, struct: inspect.StructType) -> str:
    if struct.tag is None or issubclass(struct.cls, Event):
        return path
    return f"{path}<{struct.tag}>"


def _is_of_every_event(kind: type, field: str) -> bool:
    """Those fields are listed once, for the event that has no others."""
    return issubclass(kind, Event) and kind is not Rewound and field in Event.__struct_fields__


def _parts(shape: inspect.Type) -> list[inspect.Type]:
    names = ("type", "item_type", "key_type", "value_type")
    single = [getattr(shape, name) for name in names if hasattr(shape, name)]
    return [*single, *getattr(shape, "types", ()), *getattr(shape, "item_types", ())]


def _structs(shape: inspect.Type) -> Iterator[Any]:
    if isinstance(shape, inspect.StructType):
        yield shape
    for part in [*_parts(shape), *_of_named_tuple(shape)]:
        yield from _structs(part)


def _of_named_tuple(shape: inspect.Type) -> list[inspect.Type]:
    if isinstance(shape, inspect.NamedTupleType):
        return [field.type for field in shape.fields]
    return []


def _name(shape: inspect.Type, seen: dict[type, str]) -> str:
    if isinstance(shape, inspect.Metadata):
        return _name(shape.type, seen)
    if isinstance(shape, inspect.StructType):
        return seen[shape.cls]
    if isinstance(shape, inspect.LiteralType):
        return f"one of {sorted(shape.values, key=str)}"
    if isinstance(shape, inspect.EnumType):
        return f"one of {sorted((each.value for each in shape.cls), key=str)}"
    inside = [_name(part, seen) for part in [*_parts(shape), *_of_named_tuple(shape)]]
    limits = {name: getattr(shape, name, None) for name in _LIMITS}
    inside += [f"{name}={limit}" for name, limit in limits.items() if limit is not None]
    kind = type(shape).__name__.removesuffix("Type").lower().replace("vartuple", "list")
    return f"{kind}({', '.join(inside)})" if inside else kind


def _default(field: inspect.Field) -> str:
    """It is part of the format, as a field that has its default is left out."""
    if field.required:
        return ""
    value = field.default if field.default is not msgspec.NODEFAULT else field.default_factory()
    return f" = {msgspec.json.encode(value).decode()}"


def main() -> None:
    PINS.mkdir(exist_ok=True)
    for name, lines in current().items():
        if not (pin := PINS / f"{name}.txt").exists():
            pin.write_text("\n".join([*lines, ""]), encoding="utf-8")
            print(f"Pinned {pin.name}")


if __name__ == "__main__":
    main()
