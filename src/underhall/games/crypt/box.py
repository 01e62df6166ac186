"""What is in the box: champions, monsters, tiles and cards."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from underhall.engine import content
from underhall.engine.content import (
    Colour,
    Component,
    Content,
    Name,
    between,
    naming,
    sized,
    words,
    written_as,
)
from underhall.engine.words import N_

DATA = Path(__file__).parent / "data"

MISS = "miss"
START = "start"

Shape = Literal["cross", "junction", "straight", "corner", "dead-end"]

_Score = Annotated[int, between(0, 30)]
_Monster = Annotated[str, naming("monster", "monsters", also=[""])]
_Obstruction = Annotated[str, naming("obstruction", "obstructions", also=[""])]
_Card = Annotated[str, written_as(N_('"miss", or "+0" to "+9"'), rf"{MISS}|\+[0-9]")]
_Cards = Annotated[tuple[_Card, ...], sized(1, 12)]


class Fighter(Component, frozen=True, kw_only=True):
    attack: _Score
    health: Annotated[int, between(1, 99)]
    printed: Annotated[tuple[Name, ...], sized(0, 8)] = ()
    """Those of its values that the rulebook gives."""


class MonsterCard(Fighter, frozen=True):
    co_op_attack: _Score = 0
    """What is added to its Attack in co-op."""


class ChampionCard(Fighter, frozen=True):
    calling: Annotated[str, words(40, N_("Champion"))]
    colour: Colour
    defence: _Score
    slays: _Monster = ""
    """The kind of monster that dies without a fight."""
    crosses: _Obstruction = ""
    """The kind of obstruction that this champion passes without a tool."""
    first_blow: _Score = 0
    """What is added to the first blow of each fight."""
    blasts: Annotated[int, between(0, 9)] = 0
    blast_damage: _Score = 0
    wards: dict[Annotated[str, naming("monster", "monsters")], _Score] = {}
    """How much less Attack each kind of monster has against this champion."""


class Chest(Component, frozen=True):
    colour: Colour


class Treasure(Component, frozen=True):
    chest: Annotated[str, naming("chest", "chests")]
    attack: _Score = 0
    defence: _Score = 0
    heals: _Score = 0
    damage: _Score = 0
    crosses: _Obstruction = ""
    needed: Annotated[str, sized(0, 20)] = ""
    """Its short name, if there is no escape without it."""

    @property
    def kept(self) -> bool:
        """Whether its finder carries it. A trap or an empty chest is discarded."""
        return bool(self.attack or self.defence or self.heals or self.crosses or self.needed)


class TileCard(Content, frozen=True):
    deck: Annotated[int, between(0, 9)]
    shape: Shape
    monster: _Monster = ""
    chest: Annotated[str, naming("chest", "chests", also=[""])] = ""
    obstruction: _Obstruction = ""
    exit: bool = False


class ModeNumbers(Content, frozen=True):
    chaos_health_lost: _Score
    chaos_healing: _Score
    chaos_kills_to_grow: Annotated[int, between(1, 30)]
    scramble_damage: _Score
    co_op_health_percent: Annotated[int, between(1, 100)]
    chaos_all_tiles: bool = True
    """Whether Chaos Mode keeps the tiles that hold no monster, obstruction or Exit."""


class Box(Content, frozen=True):
    champion_cards: _Cards
    monster_cards: _Cards
    exit_depth: Annotated[int, between(0, 100)]
    """The Exit is among this many last tiles. With 0 it is anywhere in its deck."""
    modes: ModeNumbers
    champions: Annotated[dict[str, ChampionCard], sized(0, 24)]
    monsters: Annotated[dict[str, MonsterCard], sized(0, 40)]
    obstructions: Annotated[dict[str, Component], sized(0, 10)]
    chests: Annotated[dict[str, Chest], sized(0, 10)]
    treasures: Annotated[dict[str, Treasure], sized(0, 80)]
    tiles: Annotated[dict[str, TileCard], sized(0, 120)]


class Mode(Content, frozen=True):
    """A way to play: the size of its party, and the words that open and close it."""

    title: str
    champions: int
    summary: str
    goal: str
    story: str
    note: str
    victory: str
    defeat: str


@cache
def modes() -> dict[str, Mode]:
    return content.read(DATA / "modes.toml", dict[str, Mode])


@cache
def standard() -> Box:
    return content.read(DATA / "box.toml", Box)
