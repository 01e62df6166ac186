"""For the checker: how often rules can go off, and so how high flags and goals can be counted."""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from underhall.dungeon.quest import Quest
from underhall.dungeon.script import vocabulary as v
from underhall.dungeon.script.happenings import ABOUT_A_FIGURE
from underhall.dungeon.script.names import Names
from underhall.dungeon.script.script import ONCE, repeat_of
from underhall.dungeon.script.verbs import value_of, verb_of
from underhall.dungeon.script.vocabulary import If, Moment, Rule, Then


class Branch(NamedTuple):
    """A rule's `then`, or its `else` with each condition turned round."""

    moments: tuple[Moment, ...]
    conditions: tuple[If, ...]
    consequences: tuple[Then, ...]
    again: bool
    one_is_enough: bool = False


def branches(quest: Quest, names: Names) -> Iterator[Branch]:
    for rule in quest.rules:
        repeat = repeat_of(rule)
        yield Branch(rule.moments, rule.if_, rule.then, repeat not in ONCE)
        if rule.else_:
            failing = tuple(replace(each, not_=not each.not_) for each in rule.if_)
            yield Branch(rule.moments, failing, rule.else_, repeat != "never", one_is_enough=True)
    for goal in quest.goals:
        for moment in Rule(when=goal.when).moments:
            again = _has_many_causes(moment, names) and not goal.when.after
            yield Branch((moment,), goal.if_, (Then(meet=goal.id),), again)


def _has_many_causes(moment: Moment, names: Names) -> bool:
    """Whether a goal can count it more than once."""
    verb = verb_of(moment)
    value = value_of(moment, verb) if verb else ""
    if verb in ("every", "fight-ends", "changed", "used") or value in (v.ANYWHERE, v.ROOM):
        return True
    if verb in (*ABOUT_A_FIGURE, "seen", "sprung") and isinstance(value, str):
        return not (names.resident(value) or names.squares(value))
    return False


class Tally:
    """The most that the consequences so far can make of each flag and goal."""

    def __init__(self, quest: Quest) -> None:
        written = [then for _place, then in quest.consequences]
        self._own_flags = {then.set or then.add for then in written}
        self._needed = {goal.id: goal.count for goal in quest.goals}
        self._set_to: dict[str, float] = defaultdict(float)
        self._added: dict[str, float] = defaultdict(float)
        self._met: dict[str, float] = defaultdict(float)

    def count(self, then: Then, again: bool) -> None:
        amount: float = 1 if then.amount is None else then.amount
        amount = max(amount, then.up_to or amount, len(then.choices), 2 if then.ask else amount)
        if then.die or then.each_point or then.this_round:
            amount = math.inf
        if then.meet:
            self._met[then.meet] += math.inf if again else 1
        elif then.set:
            self._set_to[then.set] = max(self._set_to[then.set], amount)
        elif then.add and amount > 0:
            self._added[then.add] += math.inf if again or then.keep else amount

    def is_met(self, goal: str) -> bool:
        return self._met[goal] >= self._needed.get(goal, 1)

    def could_hold(self, condition: If) -> bool:
        """A flag that the quest never sets, or that is kept, is another quest's or a tile's."""
        flag = condition.flag or ""
        if condition.keep or flag not in self._own_flags:
            return True
        return self._set_to[flag] + self._added[flag] >= _least(condition)


def _least(condition: If) -> float:
    """With which it holds."""
    least, most = condition.at_least, condition.at_most
    if condition.not_:
        return most + 1 if least is None and most is not None else -math.inf
    if least is None:
        return 1 if most is None else -math.inf
    return least
