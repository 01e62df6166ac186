"""Everything that a seat can be asked."""

from underhall.engine.decision import Question
from underhall.engine.rules import Topic
from underhall.engine.words import N_
from underhall.games.dnd.events import Rolled

TOPICS = (
    Topic("muster", N_("Where each hero stands before the first door"), asked=False),
    Topic(
        "squares-left",
        N_("Whether to walk on when a turn's last move has squares left"),
        asked=False,
    ),
    Topic("turn-over", N_("Whether to use an item before ending a turn in a fight")),
    Topic("ambush", N_("Whether to use an item just before the monsters move")),
    Topic("before-attack", N_("Whether to use an item as a monster is about to attack")),
    Topic("reroll", N_("Which die to roll again (off: the one that gains most)")),
    Topic("last-moment", N_("Whether to use an item that would change a rolled attack")),
    Topic(
        "more-damage",
        N_("Whether to strip a monster's armour after a roll that still would not slay it"),
        asked=False,
    ),
    Topic("harm", N_("Whether to ward off damage with an item")),
    Topic("hindsight", N_("Whether to cancel a trap with a potion")),
    Topic("redraw", N_("Whether to draw again at a chest")),
    Topic("fortune", N_("Whether to use an artifact to draw several cards at a chest")),
    Topic("trade", N_("Whether to agree to another hero's trade (off: yes)")),
    Topic("concede", N_("Whether to agree when another hero would concede (off: yes)")),
    Topic("grave-roll", N_("Whether to have a costly roll made again")),
    Topic("poor-roll", N_("Whether to have any other poor roll made again"), asked=False),
)


class Muster(Question, frozen=True):
    """Where in the start room does the hero begin?"""

    rule = "dnd.setup"
    topic = "muster"


class FirstDoor(Question, frozen=True):
    rule = "dnd.setup"


class HeroTurn(Question, frozen=True):
    rule = "dnd.actions"


class SquaresLeft(HeroTurn, frozen=True):
    topic = "squares-left"


class TurnOver(HeroTurn, frozen=True):
    topic = "turn-over"


class PlaceMonster(Question, frozen=True):
    rule = "dnd.place-monsters"


class PickMonster(Question, frozen=True):
    rule = "dnd.monster-turn"


class MonsterTurn(Question, frozen=True):
    rule = "dnd.monster-turn"


class Called(Question, frozen=True):
    """Another hero asks this one to use an item."""

    rule = "dnd.any-time"


class Ambush(Called, frozen=True):
    """The monsters are about to move, and the hero could use an item first."""

    topic = "ambush"


class BeforeAttack(Called, frozen=True):
    """A monster has named its target, and the dice are not yet rolled."""

    topic = "before-attack"
    monster: str
    victim: str


class BeforeRoomAttack(Called, frozen=True):
    topic = "before-attack"
    monster: str


class ConfirmConcession(Question, frozen=True):
    rule = "dnd.concede"


class JoinConcession(Question, frozen=True):
    rule = "dnd.concede"
    topic = "concede"
    left_to_people = True
    hero: str


class Reroll(Question, frozen=True):
    rule = "dnd.reroll"
    topic = "reroll"
    dice: Rolled
    damage: int


class LastMoment(Question, frozen=True):
    """An item would change the attack that has just been rolled."""

    rule = "dnd.any-time"
    topic = "last-moment"
    target: str
    damage: int
    damage_after: int


class MoreDamage(LastMoment, frozen=True):
    """The monster would be hurt more, and still stand."""

    topic = "more-damage"


class Harm(Question, frozen=True):
    rule = "dnd.any-time"
    topic = "harm"
    victim: str
    damage: int


class Hindsight(Question, frozen=True):
    rule = "dnd.any-time"
    topic = "hindsight"
    victim: str
    trap: str
    """A kind of trap, or a booby trap's card."""


class Redraw(Question, frozen=True):
    rule = "dnd.chest"
    topic = "redraw"
    item: str
    draws_left: int


class Stow(Question, frozen=True):
    """Put a new item to use or into the knapsack?"""

    rule = "dnd.carry"
    item: str


class TradeOffer(Question, frozen=True):
    """Another hero offers one item for one of this hero's."""

    rule = "dnd.change-item"
    topic = "trade"
    hero: str
    offered: str
    wanted: str


class Overloaded(Question, frozen=True):
    rule = "dnd.carry"


class WhereTo(Question, frozen=True):
    rule = "dnd.any-time"
    figure: str
    item: str


class FreeMove(Question, frozen=True):
    rule = "dnd.potion"


class Betray(Question, frozen=True):
    rule = "dnd.booby-trap"
    victim: str


class WhichUndead(Question, frozen=True):
    rule = "dnd.turn-undead"


class SecondChance(Question, frozen=True):
    """A roll could have gone better, and a potion would have it made again."""

    rule = "dnd.second-chance"
    topic = "poor-roll"
    dice: Rolled
    cost: int
    """How much the roll hurts the heroes if it stands, counted in hit points."""
    potion: str


class GraveRoll(SecondChance, frozen=True):
    topic = "grave-roll"


class Fortune(Question, frozen=True):
    rule = "dnd.chest"
    topic = "fortune"


class KeepWhich(Question, frozen=True):
    rule = "dnd.chest"
    left: int


class Sacrifice(Question, frozen=True):
    rule = "dnd.booby-trap"
    item: str


class FreeAttack(Question, frozen=True):
    rule = "dnd.potion"
    target: str


class Disarmed(Question, frozen=True):
    rule = "dnd.ooze"


class Slide(Question, frozen=True):
    rule = "dnd.trap-key"
    hero: str


class ShareOut(Question, frozen=True):
    rule = "dnd.share-out"
