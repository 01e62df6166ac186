"""Whether a happening is the moment that a rule waits for."""

from typing import Any

from underhall.dungeon.grid import Mask, has
from underhall.dungeon.script import vocabulary as v
from underhall.dungeon.script.conditions import is_alive
from underhall.dungeon.script.happenings import ABOUT_A_FIGURE
from underhall.dungeon.script.scope import Scope
from underhall.dungeon.script.script import kind_of


def cause(scope: Scope) -> str:
    """Empty unless it is. Otherwise it tells this cause from others that the rule could have."""
    happening = scope.happening
    for number, (verb, value, moment) in enumerate(scope.entry.moments):
        if kind_of(verb) != happening.kind or not _fits(scope, verb, value, moment):
            continue
        doer = happening.other if verb in ABOUT_A_FIGURE else happening.subject
        if moment.by is not None and not scope.is_(doer, moment.by):
            continue
        if moment.all and not _true_of_all(scope, verb, value):
            continue
        return f"{number} {_particular(scope, verb, value)}"
    return ""


def _particular(scope: Scope, verb: str, value: Any) -> object:
    happening = scope.happening
    if happening.subject and (verb in ABOUT_A_FIGURE or verb == "seen"):
        return happening.subject.id
    if verb in ("every", "fight-ends"):
        return scope.stage.round
    if value == v.ANYWHERE:
        return scope.names.layout.room_at[scope.here()]
    return ""


def _fits(scope: Scope, verb: str, value: Any, moment: v.Moment) -> bool:
    happening = scope.happening
    if verb in ABOUT_A_FIGURE:
        return scope.is_(happening.subject, value)
    if verb in _BY_PLACE:
        return _BY_PLACE[verb](scope, value, moment)
    match verb:
        case "round":
            return bool(scope.stage.round == value)
        case "every":
            return bool(scope.stage.round % value == 0)
        case "tried":
            return happening.thing == scope.door(value)
        case "used":
            return happening.thing == scope.item(value) and _by_its_holder(scope, value)
        case "changed":
            return happening.thing == scope.flag(value)
        case "met":
            return bool(happening.thing == value)
        case "end":
            return value in ("either", happening.thing)
        case "fight-ends":
            return not (scope.stage.monsters() or scope.stage.arriving())
    return True


def _by_its_holder(scope: Scope, value: Any) -> bool:
    return value != v.SELF or scope.owner is scope.happening.subject


def _seen(scope: Scope, value: Any, _moment: v.Moment) -> bool:
    happening = scope.happening
    if happening.subject:
        return isinstance(value, str) and scope.is_(happening.subject, value)
    if door := scope.door(value):
        in_sight = happening.thing == door or happening.where & scope.place(value)
        return bool(in_sight) and door in scope.stage.known_doors()
    return bool(happening.where & _fixed_place(scope, value))


def _fixed_place(scope: Scope, value: Any) -> Mask:
    """A figure's name stands for no place here."""
    if scope.prop(value) or scope.door(value) or scope.is_relative(value):
        return scope.place(value)
    return scope.names.squares(value)


def _entered(scope: Scope, value: Any, _moment: v.Moment) -> bool:
    happening = scope.happening
    if happening.thing:  # a tile has passed over the hero
        return happening.thing == scope.prop(value)
    if happening.landed and "teleport" in scope.entry.verbs:  # or two pads would never let go
        return False
    place = _fixed_place(scope, value)
    from_within = happening.came is not None and has(place, happening.came)
    prop = scope.prop(value)
    whole = scope.names.props[prop].whole if prop else scope.names.room(value)
    return bool(happening.where & place) and not (from_within and whole)


def _there(scope: Scope, value: Any, _moment: v.Moment) -> bool:
    return bool(scope.happening.where & _fixed_place(scope, value))


def _opened(scope: Scope, value: Any, moment: v.Moment) -> bool:
    if door := scope.door(value):
        return scope.happening.thing == door
    return _there(scope, value, moment)


def _searched(scope: Scope, value: Any, moment: v.Moment) -> bool:
    """A room counts only if all of it is searched, and not just a pit in it."""
    happening, place = scope.happening, _fixed_place(scope, value)
    if (moment.for_ or "treasure") not in happening.means:
        return False
    if scope.names.room(value) and not place & scope.names.layout.corridors:
        return happening.where & place == place
    return bool(happening.where & place)


def _sprung(scope: Scope, value: Any, moment: v.Moment) -> bool:
    if not isinstance(value, str):
        return _there(scope, value, moment)
    return scope.happening.thing == (scope.entry.owner if value == v.SELF else value)


_BY_PLACE = {
    "seen": _seen,
    "entered": _entered,
    "stopped": _there,
    "opened": _opened,
    "looted": _there,
    "pulled": _there,
    "travelled": _there,
    "searched": _searched,
    "sprung": _sprung,
}


def _true_of_all(scope: Scope, verb: str, value: Any) -> bool:
    stage, memory, hero = scope.stage, scope.memory, scope.happening.subject
    if verb == "slain":
        return not is_alive(
            scope, v.HEROES if value == v.HERO else v.MONSTERS if value == v.MONSTER else value
        )
    if verb == "left":
        return not any(scope.is_(each, value) for each in stage.heroes())
    assert hero is not None
    if f"{scope.entry.key} {hero.id}" not in memory.visitors:
        memory.visitors += (f"{scope.entry.key} {hero.id}",)
    return all(f"{scope.entry.key} {each.id}" in memory.visitors for each in stage.heroes())
