"""The options that a game is played with, from those that a user named."""

from collections.abc import Mapping

from underhall.engine.errors import look_up, tidy_id
from underhall.engine.rules import GameInfo, Option, Value

_SWITCHES = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}


def settings(info: GameInfo, given: Mapping[str, object]) -> dict[str, Value]:
    """The value of every option: as given, or else the preset's, or else its default."""
    chosen = {}
    for name, value in given.items():
        option = look_up("option", name, info.options)
        chosen[option.id] = _value(option, value)
    defaults = {option.id: option.default for option in info.options.values()}
    preset = info.presets.get(str((defaults | chosen).get("preset")), {})
    return defaults | dict(preset) | chosen


def _value(option: Option, given: object) -> Value:
    values: Mapping[str, Value] = (
        _SWITCHES if isinstance(option.default, bool) else {str(v): v for v in option.values}
    )
    if option.example and isinstance(given, str) and tidy_id(given) not in values:
        return given
    return look_up(f"{option.id} setting", given, values)
