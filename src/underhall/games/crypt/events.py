"""What can happen in the crypt."""

from typing import Literal

from underhall.engine.events import Event, defined_in
from underhall.games.crypt.cells import Cell
from underhall.games.crypt.rules.bout import Bout

Score = Literal["attack", "defence"]


class DeckBegun(Event):
    deck: int


class TileDrawn(Event):
    champion: str
    tile: str


class TilePlaced(Event):
    champion: str
    at: Cell
    secret_door: bool = False


class Moved(Event):
    champion: str
    path: tuple[Cell, ...]


class Waited(Event):
    champion: str


class Searched(Event):
    champion: str
    treasure: str


class Hurt(Event):
    champion: str
    amount: int


class Healed(Event):
    champion: str
    amount: int


class Drank(Event):
    champion: str
    potion: str


class Handed(Event):
    champion: str
    taker: str
    treasure: str


class Gathered(Event):
    """What a fallen partner dropped is picked up."""

    champion: str
    treasures: tuple[str, ...]


class FightBegan(Event):
    """Each event of a fight has the fight's numbers as they stand afterwards."""

    bout: Bout


class Blasted(Event):
    bout: Bout
    damage: int


class Shuffled(Event):
    bout: Bout


class ChampionStruck(Event):
    bout: Bout
    card: str
    attack: int
    damage: int


class MonsterStruck(Event):
    bout: Bout
    card: str
    damage: int


class Fled(Event):
    champion: str
    monster: str
    to: Cell


class Slain(Event):
    champion: str
    monster: str


class Grew(Event):
    """In Chaos Mode, a kill has raised a score by 1."""

    champion: str
    score: Score


class Died(Event):
    champion: str


class Ended(Event):
    escaped: bool


ALL = defined_in(__name__)
