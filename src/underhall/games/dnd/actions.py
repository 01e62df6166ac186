"""What a seat can do in this game, besides the actions that every dungeon has."""

from typing import ClassVar

from underhall.engine.actions import Action, AtPoint

# Setting up


class Stay(Action, frozen=True):
    verb = "stay"


class Stand(AtPoint, frozen=True):
    """A hero picks a square of the start room."""

    verb = "stand"


class Place(AtPoint, frozen=True):
    """The dungeon master places a monster."""

    verb = "place"


# A hero's turn


class AttackWith(Action, frozen=True):
    verb = "attack"
    power: ClassVar[bool] = False
    target: str
    item: str


class PowerAttack(AttackWith, frozen=True):
    verb = "power"
    power = True


class Cast(Action, frozen=True):
    """A spell that is not an attack."""

    verb = "cast"
    item: str
    target: str = ""


class Equip(Action, frozen=True):
    verb = "equip"
    item: str
    in_place_of: str = ""


class Trade(Action, frozen=True):
    verb = "trade"
    item: str
    hero: str
    wanted: str


class Search(Action, frozen=True):
    verb = "search"


class Disable(AtPoint, frozen=True):
    verb = "disable"


class Heal(Action, frozen=True):
    verb = "heal"
    hero: str
    amount: int


class TurnUndead(Action, frozen=True):
    verb = "turn-undead"


class Call(Action, frozen=True):
    """Asks another hero to use an item."""

    verb = "call"
    hero: str


class Concede(Action, frozen=True):
    verb = "concede"


# A monster's turn


class AttackHero(Action, frozen=True):
    verb = "attack"
    hero: str


class AttackAll(Action, frozen=True):
    """Every hero in the monster's room."""

    verb = "attack-all"


# Answers in the middle of an action


class Keep(Action, frozen=True):
    """Accepts the roll or the card."""

    verb = "keep"


class RerollDie(Action, frozen=True):
    verb = "reroll"
    die: int
    """Its place among the attack's dice."""


class DrawAgain(Action, frozen=True):
    verb = "redraw"


class TakeCard(Action, frozen=True):
    verb = "take"
    item: str


class Replace(Action, frozen=True):
    """Puts a new item to use in place of this one."""

    verb = "replace"
    item: str


class IntoKnapsack(Action, frozen=True):
    verb = "stow"


class Wield(Action, frozen=True):
    """Picks the weapon for an attack that a booby trap forces."""

    verb = "wield"
    item: str


class PickVictim(Action, frozen=True):
    verb = "harm"
    hero: str


class PickUndead(Action, frozen=True):
    verb = "face"
    monster: str


STAY, SEARCH, TURN_UNDEAD, ATTACK_ALL = Stay(), Search(), TurnUndead(), AttackAll()
KEEP, DRAW_AGAIN, INTO_KNAPSACK, CONCEDE = Keep(), DrawAgain(), IntoKnapsack(), Concede()
