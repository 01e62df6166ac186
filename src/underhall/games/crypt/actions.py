"""Everything that a champion can do."""

from collections.abc import Iterator

from underhall.engine.actions import Action
from underhall.games.crypt import cells
from underhall.games.crypt.cells import Cell, Sides

GEAR = "gear"
"""Stands in an option's id where a card would, so no card may have it as its id."""


class _AtCell(Action, frozen=True):
    at: Cell

    def words(self) -> Iterator[str]:
        yield cells.name(self.at)


class Move(_AtCell, frozen=True):
    verb = "move"


class Search(_AtCell, frozen=True):
    verb = "search"


class StartFight(_AtCell, frozen=True):
    verb = "fight"


class Explore(Action, frozen=True):
    verb = "explore"


class Place(_AtCell, frozen=True):
    verb = "place"
    openings: Sides

    def words(self) -> Iterator[str]:
        yield cells.name(self.at)
        yield cells.letters(self.openings)


class Attack(Action, frozen=True):
    verb = "attack"


class Blast(Action, frozen=True):
    verb = "blast"


class Flee(Action, frozen=True):
    verb = "flee"


class Drink(Action, frozen=True):
    verb = "drink"
    potion: str


class Give(Action, frozen=True):
    verb = "give"
    treasure: str


class GiveGear(Action, frozen=True):
    """Hands over every weapon, piece of armour and potion."""

    verb = "give"

    def words(self) -> Iterator[str]:
        yield GEAR


EXPLORE, ATTACK, BLAST, FLEE, GIVE_GEAR = Explore(), Attack(), Blast(), Flee(), GiveGear()
