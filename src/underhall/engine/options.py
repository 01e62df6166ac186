"""The options that a game is played with, from those that a user named."""

from collections.abc import Iterable, Iterator, Mapping

from underhall.engine.errors import UnderhallError, look_up, tidy_id, with_hint
from underhall.engine.rules import OWN_RULES, GameInfo, HeroInfo, Option, Value
from underhall.engine.words import N_, _, translate

_SWITCHES = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}

ALL = "all"
"""In the lab, it stands for every option."""
_VARIED_IN_THE_LAB = ("party", "box", "scenario", "seed", "heroes", "dm")


def taken_ids(info: GameInfo) -> frozenset[str]:
    """What a box's house rule cannot be called: an option, or all else that `--vary` can name."""
    groups = {OWN_RULES, *(option.group for option in info.options.values())}
    return frozenset({*info.options, *map(tidy_id, groups), *_VARIED_IN_THE_LAB, ALL})


def settings(
    info: GameInfo, given: Mapping[str, object], party: Iterable[HeroInfo] = ()
) -> dict[str, Value]:
    """The value of every option: as given, or else the preset's, or else its default.

    A hero, or a switch that is given as on, brings what it needs. Any other switch is off if
    something that it needs is off.
    """
    chosen = {}
    for name, value in given.items():
        option = look_up("option", name, info.options)
        chosen[option.id] = _value(option, value)
    defaults = {option.id: option.default for option in info.options.values()}
    preset = info.presets.get(str((defaults | chosen).get("preset")), {})
    values = defaults | dict(preset) | chosen
    for name, value in chosen.items():
        if value is True:
            values |= _needs_of_switch(info, name, chosen)
    for hero in party:
        if hero.needs:
            values |= _needs_of_hero(info, hero, chosen)
    for option in info.options.values():
        if not all(values[need] for need in _needed(info, option.needs)):
            values[option.id] = False
    return values


def in_the_lab(info: GameInfo, given: Mapping[str, Value]) -> dict[str, Value]:
    """The options that a user named, and the lab's own default for any that was not named."""
    named = set(map(tidy_id, given))
    own = [each for each in info.options.values() if each.lab_default and each.id not in named]
    return {**{option.id: option.lab_default for option in own}, **given}


def _needs_of_switch(info: GameInfo, name: str, chosen: Mapping[str, Value]) -> dict[str, Value]:
    needs = list(_needed(info, info.options[name].needs))
    for need in needs:
        if chosen.get(need) is False:
            raise UnderhallError(
                _(
                    "the option {option!r} needs the option {need!r}, which is switched off",
                    option=name,
                    need=need,
                )
            )
    return dict.fromkeys(needs, True)


def _needs_of_hero(info: GameInfo, hero: HeroInfo, chosen: Mapping[str, Value]) -> dict[str, Value]:
    needs = list(_needed(info, [hero.needs]))
    for need in needs:
        if chosen.get(need) is False:
            raise UnderhallError(
                _(
                    "the {hero} needs the option {need!r}, which is switched off",
                    hero=translate(hero.name),
                    need=need,
                )
            )
    return dict.fromkeys(needs, True)


def _needed(info: GameInfo, names: Iterable[str]) -> Iterator[str]:
    """These switches, and all that they need in turn."""
    for name in names:
        yield name
        yield from _needed(info, info.options[name].needs)


def _value(option: Option, given: object) -> Value:
    values: Mapping[str, Value] = (
        _SWITCHES if isinstance(option.default, bool) else {str(v): v for v in option.values}
    )
    name = tidy_id(given)
    if name in values:
        return values[name]
    if option.example and isinstance(given, str):
        return given
    missing = N_("there is no {option} setting {name!r}")
    raise UnderhallError(str(with_hint(missing, name, values, option=option.id)))
