"""What a game tells the generator, in the `generator.toml` beside its bundled quests."""

from functools import cache
from pathlib import Path
from typing import Literal

from underhall.engine import content
from underhall.engine.content import Content

FILE = "generator.toml"

Outfits = dict[str, tuple[str, ...]]
KeyPlace = Literal["chest", "search", "keeper"]


class Size(Content, frozen=True, kw_only=True):
    rooms: int
    """Those outside the lock, besides the start."""
    passages: int
    loops: int
    antechambers: int
    """The rooms between the lock and the villain."""
    nooks: int = 0
    """Rooms behind a secret door."""
    chests: int
    traps: int
    level: int = 1
    threat: dict[str, int]
    """For each difficulty, what all its monsters cost together."""
    gear: Outfits = {}


class Difficulty(Content, frozen=True, kw_only=True):
    crowd: int
    """The most monsters in a room."""
    traps: int = 0
    """Added to those of the size."""
    body: int = 0
    """Added to a villain's own."""
    spells: int = 0
    gear: Outfits = {}


class Monster(Content, frozen=True, kw_only=True):
    cost: int
    level: int = 1
    shoots: bool = False
    sightings: tuple[str, ...]


class Villain(Content, frozen=True, kw_only=True):
    kind: str
    cost: int
    levels: tuple[int, ...] = (1,)
    attack: int | None = None
    defend: int | None = None
    body: int | None = None
    spells: tuple[str, ...] = ()
    what: str
    """As the story introduces it: "an orc with a head for figures"."""
    entrance: str


class Band(Content, frozen=True, kw_only=True):
    """Whoever has moved in."""

    monsters: tuple[str, ...]
    """A kind that is listed twice is met twice as often."""
    wandering: str = ""
    names: tuple[str, ...]
    epithets: tuple[str, ...]
    deeds: tuple[str, ...]
    villains: tuple[Villain, ...]


class Furnishing(Content, frozen=True):
    kind: str
    stands: Literal["wall", "middle", "rows", "scattered"]


class Traps(Content, frozen=True, kw_only=True):
    floor: tuple[str, ...]
    grass: tuple[str, ...] = ()
    """In place of the others, on that ground."""
    chest: tuple[str, ...] = ()
    falling: str = ""
    """The kind that leaves a square blocked."""
    shooting: str = ""
    """The kind that is fired along a passage."""


class Recipe(Content, frozen=True, kw_only=True):
    goals: tuple[str, ...]
    homeward: str = ""
    """Ends the text of a goal that is met only on leaving."""
    sides: tuple[int, int]
    """Of a room, the least and the most."""
    corridors: bool = False
    """Passages are one square wide, and laid out as they come into sight."""
    stairs: bool = False
    posted: bool = False
    """Every monster has a fixed square."""
    named_locks: bool = False
    key_places: tuple[KeyPlace, ...] = ("chest",)
    gold: tuple[int, int] | None = None
    """In a chest. Without it chests give cards, and rooms hold no treasure."""
    finds: tuple[str, ...] = ()
    prizes: tuple[str, ...]
    captive: str = ""
    informants: dict[str, str] = {}
    """Each kind of person, with what such a one says."""
    traps: Traps
    furnishings: dict[str, Furnishing]
    """By the features that the lore gives its rooms."""
    sizes: dict[str, Size]
    difficulties: dict[str, Difficulty]
    monsters: dict[str, Monster]
    bands: tuple[Band, ...]


@cache
def read(folder: Path) -> Recipe:
    return content.read(folder / FILE, Recipe)
