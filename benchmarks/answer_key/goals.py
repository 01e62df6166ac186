"""What an imported quest asks for before it can be won, against what its story asks for."""

from collections.abc import Iterable
from itertools import islice, product
from typing import NamedTuple

from answer_key.effects import Map, main_value
from answer_key.labels import RIGHT, SEALED, WRONG, Goal, Need, Way
from underhall.dungeon.grid import Mask
from underhall.dungeon.script import vocabulary as v
from underhall.dungeon.script.verbs import verb_of
from underhall.dungeon.script.vocabulary import If, Moment, Rule
from underhall.engine.errors import tidy_id

_MOST_WAYS, _DEEPEST = 200, 6


class Task(NamedTuple):
    """`slay`, `clear`, `rescue`, `visit`, or `ask` for what is left to the players' word."""

    sort: str
    where: Mask = 0
    name: str = ""


Ways = list[frozenset[Task]]
_FREE: Ways = [frozenset()]


def _all_of(parts: Iterable[Ways]) -> Ways:
    return [frozenset().union(*each) for each in islice(product(*parts), _MOST_WAYS)]


def _one(sort: str, where: Mask = 0, name: str = "") -> Ways:
    return [frozenset([Task(sort, where, name)])]


class Winning:
    def __init__(self, played: Map) -> None:
        self.map, self.quest = played, played.quest

    def ways(self) -> list[tuple[frozenset[Task], bool]]:
        """Each with whether the party must then get out."""
        quest = self.quest
        parts = [self._further(goal.id, 0) for goal in quest.goals if not goal.optional]
        if quest.goal.kind != "goals":
            parts.append(self._main())
        met = [way for part in parts for way in part] if quest.goal.either else _all_of(parts)
        met = (met if parts else []) + self._doing("meet", v.WHOLE_GOAL, 0)
        at_once = self._doing("win", True, 0)
        return [(way, True) for way in met] + [(way, False) for way in at_once]

    def _main(self) -> Ways:
        goal, place = self.quest.goal, self.map.place
        match goal.kind:
            case "defeat":
                return self._slaying(goal.monster)
            case "defeat-all":
                return self._slaying(goal.monster or v.MONSTERS)
            case "escort":
                return _one("rescue", place(goal.person), goal.person)
            case "open":
                return _one("visit", place(goal.door), goal.door)
            case "find" | "collect":
                return _all_of(self._having(item, 0) for item in goal.items)
        return _FREE

    def _slaying(self, target: object) -> Ways:
        if target in (v.MONSTER, v.MONSTERS):
            return _one("clear")
        resident = self.map.names.resident(target) if isinstance(target, str | tuple) else None
        name = f"{resident.id} {resident.kind}" if resident else str(target)
        return _one("slay", self.map.place(target), name)

    def _having(self, name: str, depth: int) -> Ways:
        chests = [each for each in self.quest.chests if name in (each.item, tidy_id(each.key))]
        ways = [way for each in chests for way in _one("visit", self.map.cover([each.at]), name)]
        return ways + self._doing("give", name, depth) + self._doing("key", name, depth)

    def _further(self, name: str, depth: int) -> Ways:
        goal = next((each for each in self.quest.goals if each.id == name), None)
        if goal is None:
            return _FREE
        ways = self._rule(Rule(when=goal.when, if_=goal.if_), depth) + self._doing(
            "meet", name, depth
        )
        return [frozenset().union(*ways)] if goal.count >= len(ways) > 1 else ways

    def _doing(self, verb: str, value: object, depth: int) -> Ways:
        def does(consequences: Iterable[v.Then]) -> bool:
            values = [main_value(then) for then in consequences if verb_of(then) == verb]
            return value in values or value in [tidy_id(str(each)) for each in values]

        ways: Ways = []
        for rule in self.quest.rules if depth < _DEEPEST else ():
            if does(rule.then):
                ways += self._rule(rule, depth + 1)
            if does(rule.else_):
                ways += self._rule(Rule(when=rule.when), depth + 1)
        return ways

    def _rule(self, rule: Rule, depth: int) -> Ways:
        moments = [way for each in rule.moments for way in self._moment(each, depth)]
        return _all_of([moments, *(self._condition(each, depth) for each in rule.if_)])

    def _moment(self, moment: Moment, depth: int) -> Ways:
        verb, where = verb_of(moment), self.map.place_of(moment)
        if not verb:
            return []
        if moment.slain:
            return self._slaying(moment.slain)
        if moment.changed:
            return self._flagged(moment.changed, depth)
        if moment.met:
            return self._further(moment.met, depth + 1) if depth < _DEEPEST else []
        return _one("visit", where, verb) if where else _FREE

    def _flagged(self, flag: str, depth: int) -> Ways:
        added = self._doing("add", flag, depth)
        return self._doing("set", flag, depth) + ([frozenset().union(*added)] if added else [])

    def _condition(self, condition: If, depth: int) -> Ways:
        if condition.ask:
            return _one("ask")
        if condition.not_:
            return self._slaying(condition.alive) if condition.alive else _FREE
        if (
            condition.flag
            and condition.at_least != 0
            and (condition.at_least or not condition.at_most)
        ):
            return _FREE if condition.at_most == 0 else self._flagged(condition.flag, depth)
        if condition.holds:
            return self._having(condition.holds, depth)
        if condition.met and depth < _DEEPEST:
            return self._further(condition.met, depth + 1)
        return _FREE


def _serves(played: Map, task: Task, need: Need) -> bool:
    if need.slay:
        return task.sort == "slay" and tidy_id(need.slay) in task.name
    if need.rescue:
        return task.sort == "rescue" and tidy_id(need.rescue) in task.name
    if need.clear == "all":
        return task.sort == "clear"
    point = need.find or need.clear
    assert isinstance(point, tuple)
    there = bool(task.where & played.region([point]))
    return there and (need.find is not None or task.sort == "slay")


def _is_met(played: Map, tasks: frozenset[Task], need: Need) -> bool:
    serving = [task for task in tasks if _serves(played, task, need)]
    if isinstance(need.clear, tuple):
        posted = played.cover(each.at for each in played.quest.monsters)
        slain = sum({task.where for task in serving})
        return not posted & played.region([need.clear]) & ~slain
    return bool(serving)


def _fault(played: Map, tasks: frozenset[Task], must_leave: bool, way: Way) -> str:
    """Empty if this way of winning is the labelled one."""
    layout = played.layout
    out = played.near(way.exit, 2) if way.exit else layout.stairs
    if not all(_is_met(played, tasks, need) for need in way.needs):
        return "it can be won without its goal"
    further = [t for t in tasks if not any(_serves(played, t, need) for need in way.needs)]
    if any(
        task.sort != "ask" and not (task.sort == "visit" and task.where & out) for task in further
    ):
        return "it asks for more than its goal"
    if way.exit and not (layout.exit & out if must_leave else any(t.where & out for t in tasks)):
        return "it can be won without reaching its exit"
    if must_leave and not way.exit and layout.stairs and not layout.exit & layout.stairs:
        return "it is left by the wrong way"
    return ""


def judge(played: Map, goal: Goal) -> tuple[str, str]:
    """A verdict and its cause. A goal that needs the players' word counts as sealed."""
    ways, verdict, cause = Winning(played).ways(), RIGHT, "goal"
    for tasks, must_leave in ways:
        faults = [_fault(played, tasks, must_leave, way) for way in (goal, *goal.also)]
        if any(task.sort == "ask" for task in tasks):
            verdict = SEALED
            if "" not in faults:
                cause = "it can be won without its goal, on the players' word"
        elif "" not in faults:
            shown = ", ".join(sorted(f"{task.sort} {task.name}".strip() for task in tasks))
            return WRONG, f"{faults[0]} ({shown or 'just leaving'})"
    return (verdict, cause) if ways else (WRONG, "it cannot be won")
