"""What can happen in any game on squares. Figures and items are named by their ids."""

from underhall.dungeon import seals
from underhall.dungeon.grid import Square
from underhall.engine.events import Event, defined_in


class RoundBegan(Event):
    number: int


class Ended(Event):
    heroes_won: bool
    cause: str


class Told(Event):
    """A quest's own words. The heading names a room or a speaker."""

    text: str
    heading: str = ""


class Moved(Event):
    figure: str
    path: tuple[Square, ...]
    sneaked: tuple[str, ...] = ()
    """The monsters whose squares it passed through."""


class Transported(Event):
    """A figure went somewhere without walking."""

    figure: str
    to: Square


class DoorOpened(Event):
    hero: str
    door: str


class Hurt(Event):
    figure: str
    amount: int


class Healed(Event):
    figure: str
    amount: int


class Died(Event):
    figure: str


class Used(Event):
    hero: str
    item: str


class Handed(Event):
    giver: str
    taker: str
    item: str


class TrapSprung(Event):
    hero: str
    trap: str
    at: Square


def health_changed(figure: str, change: int) -> Healed | Hurt:
    return Healed(figure, change) if change > 0 else Hurt(figure, -change)


ALL = (*defined_in(__name__), *seals.EVENTS)
