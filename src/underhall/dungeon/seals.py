"""Sealed notes: the table says that one applies, and reads it out only when a hero asks.

The words stay in the quest. States, journals and events refer to them by number.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import Any, Protocol, TypeVar

from msgspec.structs import replace

from underhall.dungeon.actions import Read
from underhall.dungeon.drawing import SECRET_COLOUR
from underhall.dungeon.quest import Chest, Effect, Note, Quest, Room
from underhall.engine.actions import ids_of
from underhall.engine.decision import Decision
from underhall.engine.events import Event, defined_in
from underhall.engine.play import Play
from underhall.engine.rules import DM
from underhall.engine.scene import Card, Choice, Line, Piece, Point, Span
from underhall.engine.spans import say
from underhall.engine.stored import StoredValue
from underhall.engine.words import N_, _, translate

_WARNING = N_("It may hold what only the dungeon master should know.")

P = TypeVar("P", bound=Room | Effect)


class Seal(StoredValue, frozen=True):
    """The sealed notes that went off together on one square, under one letter."""

    at: Point
    letter: str
    texts: tuple[int, ...]
    """Their places among the quest's sealed notes."""


class Unread(Protocol):
    unread: dict[int, Seal]


class NoteSealed(Event):
    letter: str


class NoteRead(Event):
    seal: Seal
    hero: str = ""
    """Who opened it. Empty where the dungeon master reads it alone."""


EVENTS = defined_in(__name__)


def among(quest: Quest, parts: Iterable[Room | Effect], at: Point) -> tuple[Seal, ...]:
    """For those of these that are sealed. `at` is for any that has no square of its own."""
    grouped: dict[tuple[Point, str], list[int]] = {}
    for part in parts:
        if part.sealed and part.note:
            place = part.at if isinstance(part, Note | Chest) else at
            letter = part.letter if isinstance(part, Note) else ""
            grouped.setdefault((place, letter), []).append(_texts(quest).index(part.note))
    return tuple(Seal(place, letter, tuple(texts)) for (place, letter), texts in grouped.items())


def aloud(part: Room | Effect) -> str:
    """What is read out unasked."""
    return "" if part.sealed else part.note


def announce(play: Play[Any, Any], seals: Iterable[Seal], *, rule: str) -> None:
    """One that has no letter is given a number, to tell it from others that are waiting."""
    state: Unread = play.state
    for found in seals:
        taken = {each.letter for each in state.unread.values()}
        spare = next(number for number in map(str, count(1)) if number not in taken)
        seal = replace(found, letter=found.letter or spare)
        state.unread[max(state.unread, default=0) + 1] = seal
        play.record(NoteSealed(seal.letter), rule=rule)
        play.record(NoteRead(seal), rule=rule, audience=(DM,))


def read(play: Play[Any, Any], hero: str, number: int, *, rule: str) -> None:
    state: Unread = play.state
    seal = play.peek(state.unread.pop(number), Seal, by=hero, rule=rule)
    play.record(NoteRead(seal, hero), rule=rule)


def offered(decision: Decision | None, state: Unread) -> Decision | None:
    """Any hero who is about to decide something may open a note first."""
    if not state.unread or decision is None or decision.seat == DM:
        return decision
    readings = tuple(map(Read, sorted(state.unread)))
    actions = (*readings, *decision.actions)
    return replace(decision, options=(*ids_of(readings), *decision.options), actions=actions)


def left_shut(decision: Decision) -> Decision:
    """The decision as it would be with no note to open."""
    if type(decision.actions[0]) is not Read:
        return decision
    notes = sum(type(action) is Read for action in decision.actions)
    return replace(decision, options=decision.options[notes:], actions=decision.actions[notes:])


def veiled(guess: Quest) -> Quest:
    """A guess keeps what has gone off, but not the words that are sealed."""

    def veil(parts: Sequence[P]) -> tuple[P, ...]:
        return tuple(
            replace(part, note="?") if part.sealed and part.note else part for part in parts
        )

    return replace(
        guess, rooms=veil(guess.rooms), triggers=veil(guess.triggers), notes=veil(guess.notes)
    )


def marks(quest: Quest, state: Unread) -> Iterator[Piece]:
    for number, seal in sorted(state.unread.items()):
        card = Card(
            id=f"sealed:{number}",
            name=_("Sealed note {letter}", letter=seal.letter),
            kind=_("Note"),
            icon="wax-seal",
            origin=quest.origin,
            brief=_("Any hero can open it"),
            text=translate(_WARNING),
        )
        yield Piece(
            id=card.id, role="mark", at=seal.at, colour=SECRET_COLOUR, card=card, badge=seal.letter
        )


def choices(decision: Decision, state: Unread) -> Iterator[Choice]:
    """Buttons, as a click on the mark could be meant as a step onto its square."""
    for number, seal in sorted(state.unread.items()):
        if (option := Read(number).id) in decision.options:
            label = _("Open note {letter}", letter=seal.letter)
            yield Choice(option=option, label=label, detail=translate(_WARNING), icon="wax-seal")


def tell(quest: Quest, event: NoteSealed | NoteRead, hero: str = "") -> Line:
    """`hero` is the name of whoever opened it."""
    if isinstance(event, NoteSealed):
        letter = event.letter
        return Line(say("The dungeon master's sealed note *{letter}* applies here.", letter=letter))
    if hero:
        heading = _("{hero} opens note {letter}:", hero=hero, letter=event.seal.letter)
    else:
        heading = _("Only you can read it:")
    words = (text for number, text in enumerate(_texts(quest)) if number in event.seal.texts)
    return Line([Span(f"{heading} ", strong=True), Span("\n\n".join(words))], style="story")


def _texts(quest: Quest) -> list[str]:
    parts: list[Room | Effect] = [*quest.rooms, *(effect for _place, effect in quest.effects)]
    return [part.note for part in parts if part.sealed]
