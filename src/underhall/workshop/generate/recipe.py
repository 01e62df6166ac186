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
    set_pieces: int
    """How many of the gate, the riddle and the like it has."""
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
    """Sentences for the note of its room."""


class Villain(Content, frozen=True, kw_only=True):
    kind: str
    cost: int
    levels: tuple[int, ...] = (1,)
    attack: int | None = None
    defend: int | None = None
    body: int | None = None
    spells: tuple[str, ...] = ()
    description: str
    """A sentence for the story."""
    sighting: str
    """A sentence for the note of its room."""


class Character(Content, frozen=True, kw_only=True):
    name: str
    as_villain: tuple[str, ...]
    """Full names, of which one is picked."""
    as_keeper: str = ""
    """The full name, when it is the monster that carries the key."""


class Band(Content, frozen=True, kw_only=True):
    """The monsters that hold the dungeon."""

    monsters: tuple[str, ...]
    """A kind that is listed twice is met twice as often."""
    wandering: str = ""
    characters: tuple[Character, ...]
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
    sides: tuple[int, int]
    """Of a room, the least and the most."""
    corridors: bool = False
    """Passages are one square wide, and laid out as they come into sight."""
    stairs: bool = False
    """The heroes start on stairs, and must get back to them."""
    posted: bool = False
    """Every monster has a fixed square."""
    named_locks: bool = False
    key_places: tuple[KeyPlace, ...] = ("chest",)
    gold: tuple[int, int] | None = None
    """In a chest. Without it chests give cards, and rooms hold no treasure."""
    finds: tuple[str, ...] = ()
    prizes: dict[str, str]
    """Each item that a quest may send the heroes for, with the text of that goal."""
    captive: str = ""
    informants: dict[str, str] = {}
    """Each kind of person, with what such a one says."""
    traps: Traps
    furnishings: dict[str, Furnishing]
    """By the features that `themes.toml` gives its rooms."""
    sizes: dict[str, Size]
    difficulties: dict[str, Difficulty]
    monsters: dict[str, Monster]
    bands: tuple[Band, ...]


@cache
def read(folder: Path) -> Recipe:
    return content.read(folder / FILE, Recipe)
