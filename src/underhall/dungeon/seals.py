"""Sealed notes: the table says that one applies, and reads it out only when a hero asks.

The words stay in the quest. States, journals and events refer to them by number.
"""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any, Protocol

from msgspec.structs import replace

from underhall.dungeon.actions import Read
from underhall.dungeon.drawing import SECRET_COLOUR
from underhall.dungeon.quest import Quest, Room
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


class Seal(StoredValue, frozen=True):
    """A sealed note that has gone off."""

    at: Point
    letter: str
    text: int
    """Its place among the quest's sealed notes."""


class Unread(Protocol):
    unread: dict[int, Seal]


class NoteSealed(Event):
    letter: str


class NoteRead(Event):
    seal: Seal
    hero: str = ""
    """Who opened it. Empty where the dungeon master reads it alone."""


EVENTS = defined_in(__name__)


def of(quest: Quest, text: str, at: Point, letter: str = "") -> Seal:
    return Seal(at, letter, _texts(quest).index(text))


def of_room(quest: Quest, room: Room, at: Point) -> list[Seal]:
    return [of(quest, room.note, at)] if room.sealed and room.note else []


def aloud(room: Room) -> str:
    """What is read out unasked."""
    return "" if room.sealed else room.note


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
    """A guess keeps the rooms that were seen, but not the words that are sealed."""
    rooms = (replace(room, note="?") if room.sealed and room.note else room for room in guess.rooms)
    return replace(guess, rooms=tuple(rooms))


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
    words = (text for number, text in enumerate(_texts(quest)) if number == event.seal.text)
    text = [Span(f"{heading} ", strong=True), Span("\n\n".join(words))]
    return Line(text, style="story", to_apply=bool(hero))


def _texts(quest: Quest) -> list[str]:
    said = [then.say for _place, then in quest.consequences if then.say and then.sealed]
    return [*(room.note for room in quest.rooms if room.sealed), *said]
