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


class Decision(msgspec.Struct, frozen=True, gc=False):
    """One seat must pick one of these options. `decide` makes one."""

    seat: str
    options: tuple[str, ...]
    question: Question
    default: str | None = None
    """The answer given for a player who has turned this kind of question off."""
    actions: tuple[Action, ...] = ()
    """What each of the options is."""

    def action(self, option: str) -> Action:
        return self.actions[self.options.index(option)]


def decide(
    seat: str, actions: Iterable[Action], question: Question, default: Action | None = None
) -> Decision:
    actions = tuple(actions)
    return Decision(seat, ids_of(actions), question, default.id if default else None, actions)


class Result(StoredValue, frozen=True):
    """How a game ended, as its state keeps it."""

    winners: tuple[str, ...]
    cause: str
    """An id of the game's own, which `Rules.ending` puts into words."""


class Outcome(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """How a game ended, as the public interface gives it."""

    winners: tuple[str, ...]
    reason: str
