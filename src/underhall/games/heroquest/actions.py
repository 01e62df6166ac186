"""What a seat can do, besides what every game on squares has in `dungeon/actions.py`."""

from typing import Literal

from underhall.engine.actions import Action, AtPoint

BARE_HANDS = "hands"

Sought = Literal["traps", "doors", "both", "treasure"]
"""`both` is traps and secret doors."""


class Jump(AtPoint, frozen=True):
    """Over a trap, to land on this square."""

    verb = "jump"


class PassThroughRock(AtPoint, frozen=True):
    verb = "phase"


class Disarm(AtPoint, frozen=True):
    verb = "disarm"


class AttackFoe(Action, frozen=True):
    verb = "attack"
    target: str
    weapon: str = ""
    """An item or `BARE_HANDS`. Empty for a monster's attack."""


class CastSpell(Action, frozen=True):
    verb = "cast"
    spell: str
    """Its id, or that of the scroll that holds it."""
    target: str = ""
    """A figure or a door."""
    item: str = ""
    """The target's item that is to rust."""


class Search(Action, frozen=True):
    verb = "search"
    what: Sought


class TalkTo(Action, frozen=True):
    verb = "talk"
    person: str


class Leave(Action, frozen=True):
    """By the stairs."""

    verb = "leave"


class TakeSpells(Action, frozen=True):
    verb = "draft"
    element: str


class StoreSpell(Action, frozen=True):
    """In the Spell Ring."""

    verb = "ring"
    spell: str


class Buy(Action, frozen=True):
    verb = "buy"
    item: str
    hero: str


class Sell(Action, frozen=True):
    verb = "sell"
    item: str


class ShopLater(Action, frozen=True):
    verb = "later"


class SpendTheRest(Action, frozen=True):
    """A hero has finished at camp, and lets the bots spend what is left."""

    verb = "ready:spend"


# The house rules' actions


class StepDiagonally(AtPoint, frozen=True):
    verb = "step"


class SweepAttack(Action, frozen=True):
    verb = "sweep"
    first: str
    second: str
    weapon: str


class Hold(Action, frozen=True):
    """These items and no others. With none, the hands are emptied."""

    verb = "hold"
    items: tuple[str, ...]

    def words(self) -> tuple[str, ...]:
        return self.items


class SacrificeBow(Action, frozen=True):
    verb = "break"
    bow: str


class ChooseEnemy(Action, frozen=True):
    verb = "enemy"
    kind: str


class SearchCorridor(Action, frozen=True):
    """While walking along it."""

    verb = "creep"


class SearchThoroughly(Action, frozen=True):
    verb = "thorough"


class SpringAmbush(Action, frozen=True):
    verb = "ambush"


LEAVE, SHOP_LATER, SPEND_THE_REST = Leave(), ShopLater(), SpendTheRest()
SEARCH_TRAPS, SEARCH_DOORS, SEARCH_BOTH = Search("traps"), Search("doors"), Search("both")
SEARCH_TREASURE = Search("treasure")
SEARCH_CORRIDOR, SEARCH_THOROUGHLY = SearchCorridor(), SearchThoroughly()
PUT_AWAY, AMBUSH = Hold(()), SpringAmbush()
