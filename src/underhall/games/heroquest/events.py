"""What can happen in a quest. Figures, items and spells are named by their ids."""

from underhall.dungeon import seals
from underhall.dungeon.grid import Square
from underhall.engine.events import Event, defined_in

Faces = tuple[str | int, ...]
"""Combat dice by their faces, and other dice by their numbers."""
Modifiers = tuple[tuple[str, int], ...]


class QuestBegan(Event):
    pass


class RoundBegan(Event):
    number: int


class Ended(Event):
    heroes_won: bool
    reason: str


class Told(Event):
    """A piece of the story."""

    text: str
    heading: str = ""


class Did(Event):
    """Anything small. Its rule says what kind of thing it was, so a house rule needs no event."""

    figure: str
    words: str


class Tested(Event):
    """A roll that is not an attack or a defence."""

    figure: str
    words: str
    dice: Faces
    result: str = ""
    sides: int = 6


class MoveRolled(Event):
    hero: str
    dice: tuple[int, ...]
    steps: int
    kept: int = 0
    """How many of the dice had been rolled earlier in the turn."""


class Moved(Event):
    figure: str
    path: tuple[Square, ...]


class Transported(Event):
    figure: str
    to: Square


class Appeared(Event):
    figures: tuple[str, ...]


class DoorOpened(Event):
    hero: str
    door: str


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


class Hurt(Event):
    figure: str
    amount: int


class Healed(Event):
    figure: str
    amount: int


class Died(Event):
    figure: str


class Affected(Event):
    figure: str
    condition: str


class Cast(Event):
    caster: str
    spell: str
    target: str = ""


class Used(Event):
    hero: str
    item: str


class Searched(Event):
    hero: str
    what: str


class CardDrawn(Event):
    hero: str
    card: str


class Gained(Event):
    hero: str
    item: str


class Lost(Event):
    hero: str
    item: str
    how: str


class Handed(Event):
    giver: str
    taker: str
    item: str


class Bought(Event):
    hero: str
    item: str
    price: int
    buyer: str = ""
    """Who chose to buy it for that hero. Older saves do not say."""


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


class TrapSprung(Event):
    hero: str
    trap: str
    at: Square


class Rolling(Event):
    """The giant boulder."""

    dice: tuple[int, ...]
    squares: int
    crashes: bool


ALL = (*defined_in(__name__), *seals.EVENTS)
