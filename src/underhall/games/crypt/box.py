"""What is in the box: champions, monsters, tiles and cards."""

from functools import cache
from pathlib import Path
from typing import Literal

from underhall.engine import content
from underhall.engine.content import Component, Content

DATA = Path(__file__).parent / "data"

MISS = "miss"
START = "start"

Shape = Literal["cross", "junction", "straight", "corner", "dead-end"]


class Fighter(Component, frozen=True, kw_only=True):
    attack: int
    health: int
    printed: tuple[str, ...] = ()
    """Those of its values that the rulebook gives."""


class ChampionCard(Fighter, frozen=True):
    calling: str
    colour: str
    defence: int
    slays: str = ""
    """The kind of monster that dies without a fight."""
    crosses: str = ""
    first_blow: int = 0
    blasts: int = 0
    blast_damage: int = 0
    wards: dict[str, int] = {}
    """How much less Attack each kind of monster has against this champion."""


class Chest(Component, frozen=True):
    colour: str


class Treasure(Component, frozen=True):
    chest: str
    attack: int = 0
    defence: int = 0
    heals: int = 0
    damage: int = 0
    crosses: str = ""
    needed: str = ""
    """Its short name, if there is no escape without it."""

    @property
    def kept(self) -> bool:
        return bool(self.attack or self.defence or self.heals or self.crosses or self.needed)


class TileCard(Content, frozen=True):
    deck: int
    shape: Shape
    monster: str = ""
    chest: str = ""
    obstruction: str = ""
    exit: bool = False


class Modes(Content, frozen=True):
    chaos_health_lost: int
    chaos_healing: int
    chaos_kills_to_grow: int
    scramble_damage: int
    co_op_health_percent: int


class Box(Content, frozen=True):
    champion_cards: tuple[str, ...]
    monster_cards: tuple[str, ...]
    exit_depth: int
    modes: Modes
    champions: dict[str, ChampionCard]
    monsters: dict[str, Fighter]
    obstructions: dict[str, Component]
    chests: dict[str, Chest]
    treasures: dict[str, Treasure]
    tiles: dict[str, TileCard]


class Tale(Content, frozen=True):
    title: str
    champions: int
    summary: str
    goal: str
    story: str
    note: str
    victory: str
    defeat: str


@cache
def tales() -> dict[str, Tale]:
    return content.read(DATA / "modes.toml", dict[str, Tale])


@cache
def standard() -> Box:
    return content.read(DATA / "box.toml", Box)
