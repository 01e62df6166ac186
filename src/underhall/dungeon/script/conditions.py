"""Whether a rule's conditions hold."""

from collections.abc import Callable, Generator, Iterator
from typing import Any

from underhall.dungeon.grid import has
from underhall.dungeon.script import vocabulary as v
from underhall.dungeon.script.appearances import is_roused
from underhall.dungeon.script.names import Target
from underhall.dungeon.script.plot import Figure
from underhall.dungeon.script.scope import Scope
from underhall.dungeon.script.steps import Ask, Step, Throw
from underhall.dungeon.script.verbs import value_of, verb_of
from underhall.dungeon.script.vocabulary import If
from underhall.engine.errors import tidy_id


def all_hold(scope: Scope) -> Generator[Step, int, bool]:
    """No die is rolled, and nothing is asked, once one has failed."""
    for condition in scope.entry.rule.if_:
        if condition.roll or condition.test or condition.ask:
            holds = (yield from _by_chance(scope, condition)) != condition.not_
        else:
            holds = plainly_holds(scope, condition)
        if not holds:
            return False
    return True


def plainly_holds(scope: Scope, condition: If) -> bool:
    """Of one that takes no roll and no answer."""
    verb = verb_of(condition)
    value = value_of(condition, verb)
    if verb in _OF_A_FIGURE:
        figures = scope.concerned(condition.who)
        holds = any(_OF_A_FIGURE[verb](scope, figure, value) for figure in figures)
    elif verb == "flag":
        holds = _within_bounds(condition, scope.memory.flags.get(scope.flag(value), 0))
    else:
        holds = _OF_THE_GAME[verb](scope, value)
    return holds != condition.not_


def _within_bounds(condition: If, number: int) -> bool:
    least, most = condition.at_least, condition.at_most
    if least is None and most is None:
        return number >= 1
    return (least is None or number >= least) and (most is None or number <= most)


def _by_chance(scope: Scope, condition: If) -> Generator[Step, int, bool]:
    die, face = condition.die or scope.stage.usual_die, condition.face or ""
    for figure in scope.concerned(condition.who):
        if condition.ask:
            chosen = yield Ask(figure.id, condition.ask, condition.choices, not scope.entry.secret)
            return chosen == right_answer(condition)
        number = condition.roll or condition.dice or 1
        total = yield Throw(figure.id, number, die, face, scope.owners_name())
        if condition.test and total + condition.under <= scope.stage.score(figure, condition.test):
            return True
        if condition.roll and _within_bounds(condition, total):
            return True
    return False


def right_answer(condition: If) -> int | None:
    """Its number among the choices. It is the first unless the condition says."""
    choices = [tidy_id(choice) for choice in condition.choices or (v.YES, v.NO)]
    answer = tidy_id(condition.answer or choices[0])
    return choices.index(answer) if answer in choices else None


def is_alive(scope: Scope, target: Target) -> bool:
    return is_left(scope, target) or any(scope.is_(e, target) for e in scope.stage.withdrawn())


def is_left(scope: Scope, target: Target) -> bool:
    """Whether one of them lives, not counting a monster that a rule has hidden."""
    stage, names = scope.stage, scope.names
    if target == v.HERO and target not in names.monsters:
        return stage.hero_for(scope.happening).id not in stage.slain()
    elsewhere = (*stage.survivors(), *stage.fled())
    if scope.figures(target) or any(scope.is_(each, target) for each in elsewhere):
        return True
    if any(target in (name, kind, v.MONSTERS) for name, kind in stage.arriving().items()):
        return True
    if not scope.entry.secret:
        return False
    if not isinstance(target, str):
        there = [name for name, at in scope.memory.homes.items() if at == scope.grid.square(target)]
        return not any(name in stage.slain() for name in there)
    if names.resident(target):
        return target not in stage.slain()
    return any(target in (kind, v.MONSTERS) for kind in _unseen_kinds(scope))


def _unseen_kinds(scope: Scope) -> Iterator[str]:
    """Of the monsters that will be there when the heroes look."""
    stage, layout, known = scope.stage, scope.names.layout, scope.stage.known()
    for monster in layout.quest.monsters:
        is_there = not monster.waits or is_roused(stage.plot, monster)
        if is_there and not has(known, scope.grid.square(monster.at)):
            yield monster.kind
    for room in layout.quest.rooms:
        if not layout.room_squares[room.mark] & known:
            yield from room.monsters
    for _at, kinds in scope.memory.lying_in_wait:
        yield from kinds
    yield from (each.kind for each in stage.withdrawn() if each.id in scope.memory.away)


def _holds(scope: Scope, figure: Figure, name: str) -> bool:
    stage = scope.stage
    if name == v.UNUSED and figure.is_hero and stage.unused(figure):
        return True
    if scope.item(name) in figure.items or name in stage.spells(figure):
        return True
    return name in map(tidy_id, stage.state.keys)


def _came_from(scope: Scope, target: Target) -> bool:
    came = scope.happening.came
    return came is not None and has(scope.place(target), came)


def _sees(scope: Scope, figure: Figure, target: Target) -> bool:
    others = scope.figures(v.MONSTERS if target == v.MONSTER else target)
    return any(each is not figure and scope.stage.sees(figure.at, each.at) for each in others)


def _has(scope: Scope, figure: Figure, condition: str) -> bool:
    return condition in figure.labels or scope.stage.has_condition(figure, condition)


def _is_met(scope: Scope, goal: str) -> bool:
    if goal == v.WHOLE_GOAL:
        return scope.stage.is_goal_met()
    count = scope.stage.plot.goals.get(goal, 0)
    return any(each.id == goal and count >= each.count for each in scope.names.layout.quest.goals)


def _is_fatal(scope: Scope, _value: bool) -> bool:
    victim, damage = scope.happening.subject, scope.happening.amount
    return victim is not None and damage >= scope.stage.score(victim, "body")


_OF_A_FIGURE: dict[str, Callable[[Scope, Figure, Any], bool]] = {
    "holds": _holds,
    "is": lambda scope, figure, target: scope.is_(figure, target),
    "in": lambda scope, figure, target: has(scope.place(target), figure.at),
    "has": _has,
    "health": lambda scope, figure, least: scope.stage.score(figure, "body") >= least,
    "sees": _sees,
}

_OF_THE_GAME: dict[str, Callable[[Scope, Any], bool]] = {
    "alive": is_alive,
    "from": _came_from,
    "open": lambda scope, door: scope.door(door) in scope.stage.state.doors,
    "met": _is_met,
    "round": lambda scope, least: scope.stage.round >= least,
    "gold": lambda scope, least: scope.stage.gold() >= least,
    "hits": lambda scope, least: scope.happening.amount >= least,
    "with": lambda scope, means: scope.item(means) in (v.EVERYTHING, *scope.happening.means),
    "fatal": _is_fatal,
}
