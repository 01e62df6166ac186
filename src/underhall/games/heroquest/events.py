"""What can happen in a quest. Figures, items and spells are named by their ids."""

from typing import Literal

from underhall.dungeon import events as common
from underhall.dungeon.grid import Square
from underhall.dungeon.script import events as scripted
from underhall.engine.events import Event, defined_in
from underhall.games.heroquest.actions import Sought
from underhall.games.heroquest.kinds import Check, Doing, Loss, Modifier
from underhall.games.heroquest.state import Condition, Seller

Faces = tuple[str | int, ...]
"""Combat dice by their faces, and other dice by their numbers."""
Modifiers = tuple[Modifier, ...]
CheckResult = Literal["", "passed", "failed", "monster"]
"""Empty for a roll that only gives a number. A search can also bring a monster."""


class QuestBegan(Event):
    pass


class GoalMet(Event):
    pass


class QuestWithheld(Event):
    """The party's reputation does not fit the quest with this title."""

    title: str


class Stocked(Event):
    """A store's cards have been drawn."""

    seller: Seller
    drawn: int
    sold_out: int


class Did(Event):
    figure: str
    what: Doing
    key: str = ""
    """As the quest names it."""
    element: str = ""
    spell: str = ""
    monster: str = ""
    """A kind."""
    items: tuple[str, ...] = ()


class Tested(Event):
    figure: str
    check: Check
    dice: Faces
    result: CheckResult = ""
    sides: int = 6


class MoveRolled(Event):
    hero: str
    dice: tuple[int, ...]
    steps: int
    kept: int = 0
    """How many of the dice had been rolled earlier in the turn."""


class Appeared(Event):
    figures: tuple[str, ...]


class Attacked(Event):
    attacker: str
    target: str
    item: str
    ranged: bool
    dice: Faces
    modifiers: Modifiers
    sure_skulls: int = 0
    """Those that count without being rolled."""


class Defended(Event):
    figure: str
    skulls: int
    dice: Faces
    modifiers: Modifiers
    damage: int


class Dodged(Event):
    """The roll to take less from a spell."""

    figure: str
    dice: Faces
    threatened: int
    saved: int


class Affected(Event):
    figure: str
    condition: Condition


class MindChanged(Event):
    figure: str
    change: int


class Cast(Event):
    caster: str
    spell: str
    target: str = ""


class Searched(Event):
    hero: str
    what: Sought | Literal["corridor", "thorough"]


class CardDrawn(Event):
    hero: str
    card: str


class Gained(Event):
    hero: str
    item: str


class Lost(Event):
    hero: str
    item: str
    how: Loss


class Bought(Event):
    hero: str
    item: str
    price: int
    buyer: str
    """Who chose to buy it for that hero."""


class Sold(Event):
    hero: str
    item: str
    price: int


class PaymentRefused(Event):
    hero: str
    gold: int


class GoldChanged(Event):
    amount: int


class KeyFound(Event):
    key: str


class DeedDone(Event):
    deed: str
    change: int
    reputation: int


class SecretDoorFound(Event):
    door: str


class TrapFound(Event):
    trap: str
    at: Square


class Rolling(Event):
    """The giant boulder."""

    dice: tuple[int, ...]
    squares: int
    crashes: bool


ALL = (*defined_in(__name__), *common.ALL, *scripted.ALL)
