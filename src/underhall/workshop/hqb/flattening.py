"""Nested blocks as a row of rules that all wait for one moment, and so go off in order."""

from collections.abc import Iterator
from itertools import count, groupby
from typing import NamedTuple

from underhall.dungeon.script.vocabulary import If, Repeat, Rule, Then
from underhall.workshop.hqb.events import Trigger


class Choice(NamedTuple):
    conditions: tuple[If, ...]
    then: "list[Then | Choice]"
    else_: "list[Then | Choice]"


Steps = list[Then | Choice]


def consequences(steps: Steps) -> Iterator[Then]:
    for step in steps:
        if isinstance(step, Choice):
            yield from consequences(step.then + step.else_)
        else:
            yield step


def rules(trigger: Trigger, steps: Steps, name: str) -> list[Rule]:
    """`name` begins the names of the flags that tell each rule which way the script has gone."""
    when, gate = trigger.when, trigger.gate
    repeat: Repeat | None = "always" if trigger.repeats else None
    if _is_plain(steps):
        return [Rule(when=when, if_=gate, then=tuple(consequences(steps)), repeat=repeat)]
    only = steps[0]
    if isinstance(only, Choice) and not (steps[1:] or gate) and _is_plain(only.then + only.else_):
        then, else_ = tuple(consequences(only.then)), tuple(consequences(only.else_))
        return [
            Rule(when=when, if_=only.conditions, then=then, else_=else_, repeat=repeat or "never")
        ]
    flags, running = (f"{name}-{number}" for number in count(1)), (If(flag=name),)
    guarded = list(_guarded(steps, running, flags))
    ours = [then.set for _if, block in guarded for then in block if then.set]
    clear = tuple(Then(set=each, amount=0) for each in [name, *ours] if each.startswith(name))
    return [
        Rule(when=when, if_=gate, then=(Then(set=name),), repeat=repeat),
        *(Rule(when=when, if_=if_, then=then, repeat="always") for if_, then in guarded),
        Rule(when=when, if_=running, then=clear, repeat="always"),
    ]


def _is_plain(steps: Steps) -> bool:
    return not any(isinstance(step, Choice) for step in steps)


def _guarded(
    steps: Steps, guard: tuple[If, ...], flags: Iterator[str]
) -> Iterator[tuple[tuple[If, ...], tuple[Then, ...]]]:
    """A test is made once and kept in a flag, as what follows may change its answer."""
    for is_plain, alike in groupby(steps, lambda step: isinstance(step, Then)):
        block = list(alike)
        if is_plain:
            yield guard, tuple(consequences(block))
        for choice in (step for step in block if isinstance(step, Choice)):
            held = next(flags)
            yield guard + choice.conditions, (Then(set=held),)
            yield from _guarded(choice.then, (If(flag=held),), flags)
            yield from _guarded(choice.else_, (*guard, If(flag=held, not_=True)), flags)
