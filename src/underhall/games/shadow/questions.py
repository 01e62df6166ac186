"""Everything that a player can be asked."""

from underhall.engine.decision import Question
from underhall.engine.rules import Topic
from underhall.engine.words import N_

TOPICS = (
    Topic("lay", N_("Where to lay a PA counter from the bag")),
    Topic("flee", N_("Whether to flee from the dragon")),
)


class HeroTurn(Question, frozen=True):
    rule = "shadow.turn"


class Lead(Question, frozen=True):
    """The rival moves the Basilisk's victim."""

    rule = "shadow.basilisk"


class House(Question, frozen=True):
    rule = "shadow.setup"


class GainCube(Question, frozen=True):
    rule = "shadow.cubes"


class LoseCube(Question, frozen=True):
    rule = "shadow.cubes"


class Lay(Question, frozen=True):
    rule = "shadow.bag"
    topic = "lay"
    counter: str


class PickFromBag(Question, frozen=True):
    rule = "shadow.spells"


class Cast(Question, frozen=True):
    rule = "shadow.spells"
    spell: str


class Teleport(Question, frozen=True):
    rule = "shadow.teleporters"


class Take(Question, frozen=True):
    rule = "shadow.items"
    item: str


class Buy(Question, frozen=True):
    rule = "shadow.market"
    goods: tuple[str, ...]


class Withstand(Question, frozen=True):
    """How to meet the dragon event "Attack!"."""

    rule = "shadow.dragon-events"


class Forfeit(Question, frozen=True):
    rule = "shadow.dragon-events"


class Refight(Question, frozen=True):
    rule = "shadow.powers"
    enemy: str
    chance: float


class Drink(Question, frozen=True):
    rule = "shadow.dragon"


class Flee(Question, frozen=True):
    rule = "shadow.dragon"
    topic = "flee"
    wounds: int
    """Those that it would still take to kill the dragon."""
    chance: float
    """Of winning, for a hero who fights on to the end."""


class Heirloom(Question, frozen=True):
    rule = "shadow.death"
