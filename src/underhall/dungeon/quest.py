"""The quest file: a map drawn in text, and what stands on it. It holds no code."""

import os
from typing import Annotated, Literal

from msgspec import Meta

from underhall.engine import content
from underhall.engine.content import Content, Origin
from underhall.engine.errors import BadFile
from underhall.engine.scene import Point

FORMAT = 1
ROCK = "."

Name = Annotated[str, Meta(min_length=1, max_length=120)]
Prose = Annotated[str, Meta(max_length=10_000)]
Mark = Annotated[str, Meta(min_length=1, max_length=1)]
_AT_MOST = Meta(max_length=2000)
_IDS = {"game", "kind", "ground", "monster", "monsters", "origin", "start", "mark"}


class Room(Content, frozen=True):
    mark: Mark
    """The character that draws it on the map."""
    name: Name
    ground: Literal["stone", "earth", "wood", "grass"] = "stone"
    note: Prose = ""
    """Read out when it is laid out."""
    monsters: Annotated[tuple[str, ...], _AT_MOST] = ()
    """Those that the dungeon master places where it likes."""


class Door(Content, frozen=True):
    between: tuple[Point, Point]


class Placed(Content, frozen=True):
    """A monster, a trap or a piece of furniture on its square."""

    kind: str
    at: Point


class Chest(Content, frozen=True):
    at: Point


class Goal(Content, frozen=True):
    kind: Literal["defeat-all"]
    text: Name
    monster: str = ""
    """The kind that counts; empty for every kind."""


class Quest(Content, frozen=True):
    format: int
    game: str
    title: Name
    goal: Goal
    map: str
    start: Mark
    rooms: Annotated[tuple[Room, ...], _AT_MOST]
    doors: Annotated[tuple[Door, ...], _AT_MOST]
    level: int = 1
    origin: Origin = "original"
    summary: Prose = ""
    story: Prose = ""
    victory: Prose = ""
    defeat: Prose = ""
    furniture: Annotated[tuple[Placed, ...], _AT_MOST] = ()
    chests: Annotated[tuple[Chest, ...], _AT_MOST] = ()
    traps: Annotated[tuple[Placed, ...], _AT_MOST] = ()
    monsters: Annotated[tuple[Placed, ...], _AT_MOST] = ()

    @property
    def rows(self) -> list[str]:
        """The map, one character a square. Spaces only make it easier to read."""
        rows = ("".join(line.lower().split()) for line in self.map.splitlines())
        return [row for row in rows if row]


def read(path: str | os.PathLike[str]) -> Quest:
    table = content.read_toml(path, _IDS)
    version = table.get("format")
    if isinstance(version, int) and version != FORMAT:
        raise BadFile(f"{path}: format: this Underhall reads quest format {FORMAT}, not {version}")
    return content.convert(table, Quest, path)
