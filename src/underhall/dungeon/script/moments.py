"""Whether a happening is the moment that a rule waits for."""

from typing import Any

from underhall.dungeon.grid import Mask, first, has
from underhall.dungeon.script import vocabulary as v
from underhall.dungeon.script.appearances import is_shown
from underhall.dungeon.script.conditions import is_left
from underhall.dungeon.script.happenings import ABOUT_A_FIGURE
from underhall.dungeon.script.scope import Scope
from underhall.dungeon.script.script import ONCE, kind_of

_GROUPS = {v.HERO: v.HEROES, v.MONSTER: v.MONSTERS}


def cause(scope: Scope) -> str:
    """Empty unless it is. Otherwise it tells this cause from others that the rule could have."""
    for number, (verb, value, moment) in enumerate(scope.entry.moments):
        if kind_of(verb) == scope.happening.kind and _has_come(scope, number, verb, value, moment):
            return f"{number} {_particular(scope, verb, value)}"
    return ""


def _has_come(scope: Scope, number: int, verb: str, value: Any, moment: v.Moment) -> bool:
    happening = scope.happening
    if happening.missing:
        return moment.all and _all_have_entered(scope, number, moment)
    if (
        verb in ("entered", "stopped")
        and not moment.by
        and not scope.is_(happening.subject, v.HERO)
    ):
        return False  # a follower counts only where the rule names them
    doer = happening.other if verb in ABOUT_A_FIGURE else happening.subject
    if not _fits(scope, verb, value, moment) or (moment.by and not scope.is_(doer, moment.by)):
        return False
    if not moment.all:
        return True
    if verb == "entered":
        return _all_have_entered(scope, number, moment)
    if verb == "left":
        return not any(scope.is_(each, value) for each in scope.stage.heroes())
    return not is_left(scope, _GROUPS.get(value, value))


def _all_have_entered(scope: Scope, number: int, moment: v.Moment) -> bool:
    """The hero who has just done so is noted."""
    memory, happening = scope.memory, scope.happening

    def visit(hero: str) -> str:
        return f"{scope.entry.key} {number} {hero}"

    assert happening.subject is not None
    if happening.missing:
        if visit(happening.missing) in memory.visitors:  # nobody was waiting for that one
            return False
    elif visit(happening.subject.id) not in memory.visitors:
        memory.visitors += (visit(happening.subject.id),)
    awaited = [h.id for h in scope.stage.heroes() if not moment.by or scope.is_(h, moment.by)]
    return bool(awaited) and all(visit(hero) in memory.visitors for hero in awaited)


def _particular(scope: Scope, verb: str, value: Any) -> object:
    """A goal counts each of these once. `Access` knows which moments can have several."""
    happening = scope.happening
    if happening.subject and (verb in ABOUT_A_FIGURE or verb == "seen"):
        return happening.subject.id
    if verb in ("every", "fight-ends"):
        return scope.stage.round
    if verb in ("changed", "used"):  # every time counts
        return sum(scope.stage.plot.goals.values())
    if verb == "sprung":
        return first(happening.where)
    if value in (v.ANYWHERE, v.ROOM):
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
    if (prop := scope.prop(value)) and value != v.SELF:
        if happening.thing == prop:
            return True
        if not is_shown(scope.stage, prop):
            return False
    return happening.where > 0 and bool(happening.where & _fixed_place(scope, value))


def _fixed_place(scope: Scope, value: Any) -> Mask:
    """A figure's name stands for no place here."""
    if scope.prop(value) or scope.door(value) or scope.is_relative(value):
        return scope.place(value)
    return scope.place(value) if value in (v.HERE, v.ROOM) else scope.names.squares(value)


def _entered(scope: Scope, value: Any, _moment: v.Moment) -> bool:
    happening = scope.happening
    if happening.thing:  # a tile has passed over the hero
        return happening.thing == scope.prop(value)
    if happening.landed and _would_bounce(scope, value):
        return False
    place = _fixed_place(scope, value)
    from_within = happening.came is not None and has(place, happening.came)
    prop = scope.prop(value)
    whole = scope.names.props[prop].whole if prop else value == v.ROOM or scope.names.room(value)
    return bool(happening.where & place) and not (from_within and whole)


def _would_bounce(scope: Scope, value: Any) -> bool:
    """Two pads that teleport to each other would never let a hero go."""
    entry, names = scope.entry, scope.names
    if "teleport" not in entry.verbs or (names.room(value) and entry.repeat in ONCE):
        return False
    return any(then.teleport and names.may_be_a_hero(then.on) for then in entry.rule.consequences)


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
