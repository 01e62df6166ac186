"""What can happen. Heroes, counters, items and spaces are named by their ids."""

from underhall.engine.events import Event, defined_in
from underhall.engine.scene import Point


class RoundBegan(Event):
    number: int


class Ended(Event):
    title: str


class Told(Event):
    text: str


class Did(Event):
    """Anything small. Its rule says what kind of thing it was."""

    hero: str
    words: str
    visited: str = ""
    """The counter, if it was a visit to one."""


class Rolled(Event):
    """Dice that are not a trial."""

    hero: str
    words: str
    dice: tuple[int, ...]
    result: str


class Tried(Event):
    """Of the dice, the lowest two count."""

    hero: str
    words: str
    skill: str
    dice: tuple[int, ...]
    target: int
    passed: bool
    against: str = ""
    spell: str = ""


class Moved(Event):
    hero: str
    how: str
    to: str
    path: tuple[Point, ...]


class Seen(Event):
    """A counter that is turned over, peeked at or drawn."""

    hero: str
    how: str
    counter: str


class DragonWoke(Event):
    dragon: str


class DragonWounded(Event):
    left: int


class HealthChanged(Event):
    hero: str
    amount: int


class GoldChanged(Event):
    hero: str
    amount: int


class CubeChanged(Event):
    hero: str
    skill: str
    amount: int


class Gained(Event):
    hero: str
    item: str


class Lost(Event):
    hero: str
    item: str
    how: str
    used: bool = False
    """It did what it is for."""


class Died(Event):
    hero: str


ALL = defined_in(__name__)
