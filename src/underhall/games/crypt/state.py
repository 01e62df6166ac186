"""All that changes in the crypt. It holds no secret: a deck is whatever has not been drawn."""

from underhall.engine.decision import Outcome
from underhall.engine.stored import Stored
from underhall.games.crypt.cells import Cell, Sides


class Champion(Stored, omit_defaults=True, gc=False):
    id: str
    at: Cell
    health: int
    items: tuple[str, ...] = ()
    blasts: int = 0
    kills: int = 0
    suffered: int = 0
    chests: int = 0
    fell_to: str = ""
    """The monster, if it was one."""


class Tile(Stored, array_like=True, gc=False):
    """Stored without its field names, as there are up to 36 in every checkpoint."""

    card: str
    at: Cell
    openings: Sides
    monster: bool = False
    """Still alive."""
    chest: bool = False
    """Still shut."""
    dropped: tuple[str, ...] = ()


class Fight(Stored, gc=False):
    monster: str
    health: int
    """The monster's."""
    came_from: Cell
    rounds: int = 0
    champion_cards: tuple[str, ...] = ()
    """Those turned over since the last shuffle."""
    monster_cards: tuple[str, ...] = ()


class State(Stored, omit_defaults=True):
    champions: list[Champion]
    tiles: list[Tile]
    turn: int = 0
    passes: int = 0
    """How many turns in a row have ended with nothing done or given."""
    drawn: str = ""
    """The tile that must be placed."""
    fight: Fight | None = None
    spent: tuple[str, ...] = ()
    """Chest cards that have been found, and are neither carried nor dropped."""
    given: int = 0
    """How many chest cards the referee has taken out of their decks."""
    outcome: Outcome | None = None

    def tile_at(self, cell: Cell) -> Tile:
        return next(tile for tile in self.tiles if tile.at == cell)

    @property
    def active(self) -> Champion:
        return self.champions[self.turn]

    @property
    def partner(self) -> Champion | None:
        """The other champion, if there is one alive."""
        other = self.champions[self.turn - 1]
        return other if other is not self.active and other.health else None
