"""The places, errands and phrases that suit any game, from `lore.toml`."""

from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from underhall.engine import content
from underhall.engine.content import Content

Lines = tuple[str, ...]


class Chamber(NamedTuple):
    name: str
    ground: Literal["stone", "earth", "wood", "grass"]
    feature: str
    """What furnishes it, if the game has a piece for that."""
    note: str


class Site(Content, frozen=True, kw_only=True):
    names: Lines
    pasts: Lines
    keys: Lines
    shapes: Lines
    chambers: dict[str, tuple[Chamber, ...]]
    """By the role of the room in the plan."""


class Errand(Content, frozen=True, kw_only=True):
    goal: str
    titles: Lines
    summary: str
    hooks: Lines
    victories: Lines
    sanctum: str = ""
    """Added to the note of the last room."""


class Lore(Content, frozen=True, kw_only=True):
    words: dict[str, Lines]
    """One of each is picked for the whole quest."""
    phrases: dict[str, Lines]
    chambers: dict[str, tuple[Chamber, ...]]
    """Those that any site may have."""
    errands: dict[str, Errand]
    """By the kind of goal."""
    sites: tuple[Site, ...]


@cache
def read() -> Lore:
    return content.read(Path(__file__).with_name("lore.toml"), Lore)
