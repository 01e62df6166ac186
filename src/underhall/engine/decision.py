"""What a game waits for, and how it ends."""

from typing import ClassVar, NamedTuple

import msgspec


class Question(msgspec.Struct, frozen=True):
    """Why a seat is asked. Each game subclasses it with what its view and its bot need to know."""

    rule: ClassVar[str]
    topic: ClassVar[str] = ""
    """Set on a kind of question that a player may turn off; the decision then has a default."""


class Decision(msgspec.Struct, frozen=True, gc=False):
    """One seat must pick one of these options."""

    seat: str
    options: tuple[str, ...]
    question: Question
    default: str | None = None
    """The answer given for a player who has turned this kind of question off."""


class Outcome(msgspec.Struct, frozen=True):
    winners: tuple[str, ...]
    reason: str


class Advice(NamedTuple):
    """A bot's choice, with a reason that every seat may hear."""

    option: str
    why: str = ""
