"""The entries of a box that exist for their rules. Both games' boxes have tables of them."""

from typing import Annotated

from underhall.dungeon.script.vocabulary import Rules
from underhall.engine.content import Colour, Component, Content, Name, Word, between, sized

_Side = Annotated[int, between(1, 10)]


class HouseRule(Content, frozen=True, kw_only=True):
    """It is a switch at set-up, and an option with the entry's id."""

    name: Name
    text: Annotated[str, sized(0, 400)] = ""
    """Without one, its rules are put into words."""
    on: bool = False
    rules: Rules


class Described(Component, frozen=True, kw_only=True):
    """An entry that may have rules, and words for them."""

    text: Annotated[str, sized(0, 400)] = ""
    """For its card. Without one, its rules are put into words."""
    unconfirmed: Annotated[str, sized(0, 200)] = ""
    """What no source bears out."""
    pack: Word = ""
    """The expansion that it comes from. A user's own entry of the same id takes its place."""


class TileKind(Described, frozen=True):
    """What a quest's tile or link can be. In its rules `self` is that tile or link."""

    colour: Colour = "#56606e"
    size: tuple[_Side, _Side] = (1, 1)
    solid: bool = False
    hidden: bool = False
    """It is not on the board until a rule shows it."""
    whole: bool = False
    """It is entered once, like a room, and not square by square."""
    rules: Rules = ()


class DoorKind(Described, frozen=True):
    """In its rules `self` is the door."""

    hidden: bool = False
    """It looks like any other door."""
    rules: Rules = ()


HouseRules = Annotated[dict[str, HouseRule], sized(0, 100)]
TileKinds = Annotated[dict[str, TileKind], sized(0, 100)]
DoorKinds = Annotated[dict[str, DoorKind], sized(0, 40)]
