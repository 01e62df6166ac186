"""From `--vary NAME=A,B` to the plans that are compared."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from underhall.engine import boxes, catalogue
from underhall.engine.errors import UnderhallError, known_id, look_up, tidy_id
from underhall.engine.options import ALL, in_the_lab, settings
from underhall.engine.rules import CAMPAIGN, DM, GameInfo, HeroInfo, Value
from underhall.engine.words import _
from underhall.lab.simulate import Plan

_STANDARD = "standard"
"""The box without a box file."""
_EXAMPLES = {
    "party": "A+B,A+C",
    "box": "FILE",
    "scenario": "A,B",
    "seed": "1,2",
    "heroes": "random,heuristic",
    "dm": "random,heuristic",
}


class Side(NamedTuple):
    value: str
    plan: Plan
    """With its files read: see `Plan.packed`."""


class Change(NamedTuple):
    name: str
    a: Side
    b: Side


def changes(base: Plan, asked: Iterable[str]) -> list[Change]:
    """Later values are each compared with the first, and a lone value with what `base` has."""
    info = boxes.offered(look_up("game", base.game, catalogue.games()), base.box)
    found: dict[tuple[str, str, str], Change] = {}
    for text in asked:
        for name, values in _spelled_out(info, base, text):
            first, *others = (_side(base, name, value) for value in values)
            found |= {(name, first.value, b.value): Change(name, first, b) for b in others}
    if not found:
        raise UnderhallError(_("there is no other value to compare with"))
    return list(found.values())


def _spelled_out(info: GameInfo, base: Plan, text: str) -> Iterator[tuple[str, list[str]]]:
    """Each thing that one `--vary` names, with its values."""
    groups = {ALL: list(info.options)}
    for option in info.options.values():
        if option.group:
            groups.setdefault(tidy_id(option.group), []).append(option.id)
    typed, _equals, given = text.partition("=")
    name = known_id("option", typed, [*info.options, *_EXAMPLES, *groups])
    values = [value.strip() for value in given.split(",")] if given.strip() else []
    if values and name in groups:
        raise UnderhallError(
            _("{name} stands for several options, so it takes no values", name=name)
        )
    if len(values) > 1:
        yield name, values
        return
    for each in groups.get(name, [name]):
        now = _present(info, base, each)
        yield each, [now, *(values or [v for v in _choices(info, each) if v != now])]


def _choices(info: GameInfo, name: str) -> list[str]:
    if name in info.options:
        return [_shown(value) for value in info.options[name].values]
    if name == "scenario":
        return [each for each in info.scenarios if each != CAMPAIGN]
    raise UnderhallError(
        _("say what to compare, as in {name}={example}", name=name, example=_EXAMPLES[name])
    )


def _present(info: GameInfo, base: Plan, name: str) -> str:
    """The value that `base` has for something that can vary."""
    match name:
        case "scenario":
            given = base.scenario or next(iter(info.scenarios))
            return tidy_id(given) if tidy_id(given) in info.scenarios else given
        case "party":
            return "+".join(base.party or _party(info, base))
        case "box":
            return base.box or _STANDARD
        case "seed" | "heroes" | "dm":
            return str(getattr(base, name))
    options = in_the_lab(info, base.options)
    return _shown(settings(info, options, _party(info, base).values())[name])


def _party(info: GameInfo, base: Plan) -> dict[str, HeroInfo]:
    """The heroes who really play, as a quest may take fewer than the usual party."""
    game, _bots = base.start(0)
    return {seat: info.heroes[seat] for seat in game.seats if seat != DM}


def _side(base: Plan, name: str, value: str) -> Side:
    changed: object = value
    match name:
        case "party":
            changed = value.split("+")
        case "box":
            changed = None if tidy_id(value) in ("", _STANDARD) else value
        case "seed":
            try:
                changed = int(value)
            except ValueError:
                raise UnderhallError(
                    _("a seed is a whole number, not {given!r}", given=value)
                ) from None
        case _ if name not in _EXAMPLES:
            others = {key: each for key, each in base.options.items() if tidy_id(key) != name}
            name, changed = "options", others | {name: value}
    return Side(value or _STANDARD, replace(base, **{name: changed}).packed())


def _shown(value: Value) -> str:
    if isinstance(value, str):
        return value
    return "on" if value else "off"
