"""What can happen. Heroes, counters, items and spaces are named by their ids."""

from typing import Literal

from underhall.engine.events import Event, defined_in
from underhall.engine.scene import Point
from underhall.games.shadow.state import Cause

Doing = Literal[
    "waits", "waits-for-smith", "petrified", "caught-by-gaze", "in-desert", "rests", "prays",
    "robbed", "worthy", "invisible", "offers-rest", "has-house", "mends", "saved-by", "visits",
    "accepts-task", "drops-task", "finds-artifact", "completes-task",
    "flees", "finds-item", "cannot-earn", "time-passes",
]  # fmt: skip
RollFor = Literal["storm", "bag-of-gold", "camel", "teleporter", "rubbish", "labyrinth", "visit"]
TrialOf = Literal["fight", "dragon", "withstand", "counter", "spell", "slip", "steal", "hidden"]
Arrival = Literal[
    "walk", "jump", "fly", "hidden", "teleporter", "labyrinth", "cerberos", "ferry", "lair",
    "heir", "referee", "flight",
]  # fmt: skip
Loss = Literal["dropped", "returned", "dragon", "stolen", "forged", "drunk", "broken", "studied"]


class RoundBegan(Event):
    number: int


class LastTurnsBegan(Event):
    turns: int


class Ended(Event):
    cause: Cause


class Did(Event):
    """Anything small that a hero does, or that is done to one."""

    hero: str
    what: Doing
    about: str = ""
    """The counter, the item or the space, if there is one."""


class Rolled(Event):
    """Dice that are not a trial."""

    hero: str
    purpose: RollFor
    dice: tuple[int, ...]
    succeeded: bool = False


class Tried(Event):
    """Of the dice, the lowest two count."""

    hero: str
    purpose: TrialOf
    skill: str
    dice: tuple[int, ...]
    target: int
    passed: bool
    about: str = ""
    """The counter, the dragon, the spell or the hidden space, if there is one."""


class Moved(Event):
    hero: str
    how: Arrival
    to: str
    path: tuple[Point, ...]


class Seen(Event):
    hero: str
    how: Literal["turned", "peeked", "drawn"]
    counter: str


class Laid(Event):
    """The counter that has just been drawn, face down."""

    space: str


class Appeared(Event):
    """A counter that came out of the bag without a draw. Only the first release's logs have it."""

    counter: str


class Fled(Event):
    counter: str


class Burnt(Event):
    item: str


class GoodsDealt(Event):
    hero: str
    goods: tuple[str, ...]


class DragonWoke(Event):
    dragon: str


class DragonWounded(Event):
    left: int


class DragonMissed(Event):
    """The hero's failure cost nothing."""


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


class SkillRaised(Event):
    hero: str
    skill: str
    value: int


class Gained(Event):
    hero: str
    item: str


class Lost(Event):
    hero: str
    item: str
    how: Loss
    used: bool = False
    """It did what it is for."""


class Died(Event):
    hero: str


ALL = defined_in(__name__)
