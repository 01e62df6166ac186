"""A rule's four ways to meet the world: roll or draw, ask, peek and record."""

from collections.abc import Sequence
from typing import Any, Generic, Literal, TypeVar

import msgspec

from underhall.engine.chance import Chance
from underhall.engine.decision import Decision, Question
from underhall.engine.events import Event

W = TypeVar("W")
S = TypeVar("S")
T = TypeVar("T")
Face = TypeVar("Face", int, str)

Kind = Literal["choice", "automatic", "roll", "draw", "peek"]
ANSWERS = ("choice", "automatic")


class Entry(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """One line of an action's journal: something that the rules could not work out themselves."""

    kind: Kind
    seat: str
    rule: str
    value: Any
    audience: tuple[str, ...] | None = None


class Asked(Exception):
    """Stops an action at a question that its journal does not answer."""

    decision: Decision


class StaleJournal(Exception):
    """The rules no longer ask what the journal holds."""


class Play(Generic[W, S]):
    """One run of one action. What the journal holds is replayed; the rest is added to it."""

    __slots__ = ("_chance", "_journal", "_replayed", "events", "state", "world")

    def __init__(self, world: W, state: S, chance: Chance, journal: list[Entry], skip: int) -> None:
        self.world = world
        self.state = state
        self.events: list[Event] = []
        self._chance = chance
        self._journal = journal
        self._replayed = skip

    def roll(
        self, faces: Sequence[Face], *, by: str, rule: str, audience: tuple[str, ...] | None = None
    ) -> Face:
        """Roll a die. With an audience, only those seats see the result."""
        return self._pick("roll", faces, by, rule, audience)

    def draw(
        self, cards: Sequence[str], *, by: str, rule: str, audience: tuple[str, ...] | None = None
    ) -> str:
        """Draw one of these cards. Decks have no order, so there is none to keep secret."""
        return self._pick("draw", cards, by, rule, audience)

    def ask(
        self, seat: str, question: Question, options: Sequence[str], default: str | None = None
    ) -> str:
        """Have a seat choose. A question with one answer is never put."""
        if len(options) == 1:
            return options[0]
        entry = self._replay(ANSWERS, seat, question.rule)
        if entry is None:
            asked = Asked()
            asked.decision = Decision(seat, tuple(options), question, default)
            raise asked
        if entry.value not in options:
            raise StaleJournal
        return str(entry.value)

    def peek(self, secret: T, shape: type[T], *, by: str, rule: str) -> T:
        """Learn a secret, in front of everyone. Even finding nothing closes undo."""
        entry = self._replay(("peek",), by, rule)
        if entry is not None:
            return msgspec.convert(entry.value, shape)
        self._write(Entry("peek", by, rule, secret))
        return secret

    def record(self, event: Event, *, rule: str, audience: tuple[str, ...] | None = None) -> None:
        event.rule = rule
        event.audience = audience
        self.events.append(event)

    def _pick(
        self,
        kind: Kind,
        faces: Sequence[Face],
        by: str,
        rule: str,
        audience: tuple[str, ...] | None,
    ) -> Face:
        entry = self._replay((kind,), by, rule)
        if entry is None:
            face = self._chance.pick(faces)
            self._write(Entry(kind, by, rule, face, audience))
        elif entry.value is None:  # `imagine` blanks what its seat did not see
            face = self._chance.pick(faces)
            self._journal[self._replayed - 1] = Entry(kind, by, rule, face, audience)
        elif entry.value in faces:
            face = entry.value
        else:
            raise StaleJournal
        return face

    def _replay(self, kinds: tuple[str, ...], seat: str, rule: str) -> Entry | None:
        if self._replayed == len(self._journal):
            return None
        entry = self._journal[self._replayed]
        if entry.kind not in kinds or entry.seat != seat or entry.rule != rule:
            raise StaleJournal
        self._replayed += 1
        return entry

    def _write(self, entry: Entry) -> None:
        self._journal.append(entry)
        self._replayed += 1
