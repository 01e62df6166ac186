"""What a game waits for, and how it ends."""

from collections.abc import Iterable
from typing import ClassVar

import msgspec

from underhall.engine.actions import Action, ids_of
from underhall.engine.stored import StoredValue


class Question(msgspec.Struct, frozen=True):
    """Why a seat is asked. Each game subclasses it with what its view and its bot need to know."""

    rule: ClassVar[str]
    topic: ClassVar[str] = ""
    """Set on a kind of question that a player may turn off; the decision then has a default."""
    left_to_people: ClassVar[bool] = False
    """No bot may thwart the person who raised it, so even the random one gives the default."""


class Decision(msgspec.Struct, frozen=True, gc=False):
    """One seat must pick one of these options. `decide` makes one."""

    seat: str
    options: tuple[str, ...]
    question: Question
    default: str | None = None
    """The answer given for a player who has turned this kind of question off."""
    actions: tuple[Action, ...] = ()
    """What each of the options is."""
    extra_actions: tuple[Action, ...] = ()
    """Ways to give something up for nothing, such as conceding. They can be chosen, but are not
    among the options, so that a player who samples those does not throw the game away."""

    @property
    def extras(self) -> tuple[str, ...]:
        return ids_of(self.extra_actions)

    def action(self, option: str) -> Action:
        try:
            return self.actions[self.options.index(option)]
        except ValueError:
            return self.extra_actions[self.extras.index(option)]


def decide(
    seat: str,
    actions: Iterable[Action],
    question: Question,
    default: Action | None = None,
    extras: tuple[Action, ...] = (),
) -> Decision:
    actions = tuple(actions)
    default_id = default.id if default else None
    return Decision(seat, ids_of(actions), question, default_id, actions, extras)


class Result(StoredValue, frozen=True):
    """How a game ended, as its state keeps it."""

    winners: tuple[str, ...]
    cause: str
    """An id of the game's own, which `Rules.ending` puts into words."""


class Outcome(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """How a game ended, as the public interface gives it."""

    winners: tuple[str, ...]
    reason: str
