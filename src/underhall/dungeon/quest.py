"""The quest file: a map drawn in text, and what stands on it. It holds no code."""

import os
from typing import Annotated, Literal

from msgspec import Meta

from underhall.engine import content
from underhall.engine.content import Content, Origin
from underhall.engine.errors import BadFile, tidy_id
from underhall.engine.scene import Point

FORMAT = 1
ROCK = "."

Name = Annotated[str, Meta(min_length=1, max_length=120)]
Prose = Annotated[str, Meta(max_length=10_000)]
Mark = Annotated[str, Meta(min_length=1, max_length=1)]
_AT_MOST = Meta(max_length=2000)
Label = Annotated[str, Meta(max_length=120)]
Ids = Annotated[tuple[str, ...], _AT_MOST]
_IDS = {
    "door", "game", "ground", "hero", "id", "item", "items", "kind", "mark", "monster", "monsters",
    "open", "opened", "origin", "start", "weapon",
}  # fmt: skip


class Room(Content, frozen=True):
    mark: Mark
    """The character that draws it on the map."""
    name: Name
    ground: Literal["stone", "earth", "wood", "grass"] = "stone"
    note: Prose = ""
    """Read out when it is laid out."""
    monsters: Ids = ()
    """Those that the dungeon master places where it likes."""


class Door(Content, frozen=True):
    between: tuple[Point, Point]
    id: Label = ""
    """For triggers and the goal to name it by."""
    locked: bool = False
    locks_behind: bool = False
    """It shuts for good once every living hero is through it."""


class Placed(Content, frozen=True):
    """A trap or a piece of furniture on its square."""

    kind: str
    at: Point


class Posted(Placed, frozen=True):
    """A monster with a fixed square."""

    name: Label = ""

    @property
    def id(self) -> str:
        """Empty for one with no name, which is numbered as it appears."""
        return tidy_id(self.name)


class Chest(Content, frozen=True):
    """One that names neither an item nor a key gives a card from the deck."""

    at: Point
    id: Label = ""
    item: str = ""
    key: Label = ""
    """The name of the key that is in it. Any key opens every locked door."""


class Trigger(Content, frozen=True):
    opened: Annotated[tuple[str, ...], Meta(min_length=1, max_length=2000)]
    """It goes off once, with the first of these doors and chests to be opened."""
    open: Ids = ()
    """The doors that then open."""
    monsters: Ids = ()
    """Those that then appear in the start room."""
    note: Prose = ""


class Goal(Content, frozen=True):
    kind: Literal["defeat-all", "defeat", "find", "collect", "open"]
    text: Name
    monster: str = ""
    """For `defeat`, a name. For `defeat-all`, the kind that counts; empty for every kind."""
    weapon: str = ""
    """For `defeat`, the only weapon that harms it."""
    items: Ids = ()
    """To `find`, or to `collect` and hold all at once."""
    door: str = ""
    restart: bool = False
    """Heroes who fail but still live start again with what they have."""

    @property
    def needs(self) -> tuple[str, ...]:
        """The items without which it cannot be met."""
        return (self.weapon,) if self.weapon else self.items


class Gear(Content, frozen=True):
    """What a hero brings to a quest that is played alone, besides the basic items."""

    hero: str
    items: Ids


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
    monsters: Annotated[tuple[Posted, ...], _AT_MOST] = ()
    triggers: Annotated[tuple[Trigger, ...], _AT_MOST] = ()
    gear: Annotated[tuple[Gear, ...], _AT_MOST] = ()

    @property
    def roster(self) -> list[str]:
        """The kind of every monster, however it comes into play."""
        unplaced = [kind for room in self.rooms for kind in room.monsters]
        unplaced += [kind for trigger in self.triggers for kind in trigger.monsters]
        return unplaced + [monster.kind for monster in self.monsters]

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
