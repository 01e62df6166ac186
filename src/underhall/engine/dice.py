"""Real dice: an open roll becomes a question for each die's face, and is logged as entered."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple

from underhall.engine.actions import Action
from underhall.engine.decision import Decision, Question
from underhall.engine.events import Event
from underhall.engine.scene import Choice, Face, Line, Prompt, Span, listed, say

ROLL = "roll"
"""Leaves one die to the engine, for a group that lacks it."""
BACK = "back"


class LeaveIt(Action, frozen=True):
    verb = ROLL


LEAVE_IT = LeaveIt()

Pips = int | str


class Die(NamedTuple):
    name: str
    """As in "roll two combat dice": the word or words before "die"."""
    faces: Mapping[Pips, Face]


class Roll(Question, frozen=True):
    rule: str  # type: ignore[misc]  # any rule may roll
    dice: tuple[str, ...]
    """All that are thrown together."""
    shown: tuple[Pips, ...]
    """What the earlier ones showed."""
    faces: tuple[Pips, ...]
    """Of the die that is asked for."""
    about: tuple[str, ...]
    """The piece that acts, then the one that it acts on."""

    @property
    def answers(self) -> dict[str, Pips]:
        return {f"face:{face}": face for face in self.faces}


class Entered(Event):
    seat: str
    dice: tuple[str, ...]
    faces: tuple[Pips, ...]


def prompt(
    decision: Decision,
    roll: Roll,
    die: Callable[[str], Die],
    names: Mapping[str, str],
    purpose: str,
    asked: bool,
) -> Prompt:
    """`names` has those of the seat and of the pieces on show."""
    dice, turn = [die(name) for name in roll.dice], len(roll.shown)
    kinds = Counter(each.name for each in dice).items()
    thrown = listed([f"{n} {name} {'die' if n == 1 else 'dice'}" for name, n in kinds])
    pieces = () if roll.about == (decision.seat,) else roll.about
    about = " against ".join(names[piece] for piece in pieces if piece in names)
    shown = Prompt(
        seat=decision.seat,
        text=f"{names[decision.seat]} rolls {thrown}.",
        detail=f"{purpose}: {about}." if about else f"{purpose}.",
        dice=[each.faces[face] for each, face in zip(dice, roll.shown, strict=False)],
    )
    if asked:
        shown.text += f" What does {_which([each.name for each in dice], turn)} show?"
        for option, pips in roll.answers.items():
            face = dice[turn].faces[pips]
            shown.choices.append(Choice(option=option, label=face.label, dice=[face]))
        others = {BACK: "Back a die", ROLL: "Roll it for me"}
        for option, label in others.items():
            if option in decision.options:
                shown.choices.append(Choice(option=option, label=label, weight="faint"))
    return shown


def _which(dice: list[str], turn: int) -> str:
    name = dice[turn]
    if dice.count(name) == 1:
        return f"the {name} die" if dice[1:] else "it"
    number = dice[: turn + 1].count(name)
    return f"die {number}" if len(set(dice)) == 1 else f"{name} die {number}"


def tell(event: Entered, die: Callable[[str], Die], name: str) -> Line:
    """In words alone: the rule's own line shows the faces."""
    faces = [die(each).faces[pips] for each, pips in zip(event.dice, event.faces, strict=True)]
    labels = [face.text if face.text.isdigit() else face.label for face in faces]
    return Line(say("{} rolls real dice, entered as", name), result=[Span("; ".join(labels) + ".")])
