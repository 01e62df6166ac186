"""What rules do that neither game has an event for."""

from underhall.dungeon.grid import Square
from underhall.dungeon.script.plot import Boost
from underhall.engine.events import Event, defined_in


class RuleApplied(Event):
    name: str


class RuleStopped(Event):
    """It would not end. One from a box has no number."""

    number: int
    name: str


class Threw(Event):
    figure: str
    die: str
    faces: tuple[int | str, ...]
    total: int
    about: str = ""


class Answered(Event):
    figure: str
    question: str
    choices: tuple[str, ...]
    number: int


class AmountChanged(Event):
    hits: bool
    """Otherwise it is the damage."""
    amount: int


class AttackGranted(Event):
    figure: str


class AttackStopped(Event):
    figure: str


class Boosted(Event):
    figure: str
    boost: Boost


class Labelled(Event):
    figure: str
    label: str
    on: bool


class ShruggedOff(Event):
    figure: str


class ImmunityEnded(Event):
    figure: str


class DoorHeld(Event):
    hero: str
    for_good: bool


class DoorSwung(Event):
    """By itself."""

    open: bool
    doors: int = 1


class DoorUnlocked(Event):
    pass


class DoorShown(Event):
    pass


class LeverPulled(Event):
    hero: str
    at: Square
    name: str


class Teleported(Event):
    figure: str
    to: Square


class Vanished(Event):
    figure: str


class TileMoved(Event):
    kind: str
    squares: int


class GoalAdvanced(Event):
    text: str
    count: int
    needed: int


ALL = defined_in(__name__)
