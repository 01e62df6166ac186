"""A stored game keeps its own numbers. Options and components that it lacks get today's."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from underhall.engine.rules import Boxing, GameInfo, Value


def with_todays_defaults(info: GameInfo, setup: Any) -> Struct:
    if info.options:
        setup = replace(setup, options=_options(info, setup.options))
    if info.box:
        setup = replace(setup, box=_box(info.box, setup.box, setup.options))
    completed: Struct = setup
    return completed


def _options(info: GameInfo, stored: dict[str, Value]) -> dict[str, Value]:
    preset, values = info.presets.get(str(stored.get("preset")), {}), dict(stored)
    for option in info.options.values():
        if option.id in values:
            continue
        if all(values.get(need, True) for need in option.needs):
            values[option.id] = preset.get(option.id, option.default)
        else:
            values[option.id] = False
    return values


def _box(boxing: Boxing[Any], stored: Struct, options: dict[str, Value]) -> Struct:
    today = boxing.standard(*(options[name] for name in boxing.varies))
    tables = {}
    for name, table in asdict(stored).items():
        if isinstance(table, dict) and name not in boxing.dealt:
            lacking = {key: part for key, part in getattr(today, name).items() if key not in table}
            tables[name] = table | lacking
    return replace(stored, **tables)
