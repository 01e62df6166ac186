"""The sites, rooms and sentences that suit any game, from `themes.toml`."""

from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from underhall.engine import content
from underhall.engine.content import Content

Texts = tuple[str, ...]


class RoomTheme(NamedTuple):
    name: str
    ground: Literal["stone", "earth", "wood", "grass"]
    feature: str
    """What furnishes it, if the game has a piece for that."""
    note: str


class Device(NamedTuple):
    """A lever or a link."""

    name: str
    note: str
    """Added to the note of its room."""
    effect: str
    """Read out when it has done its work."""


class Site(Content, frozen=True, kw_only=True):
    names: Texts
    histories: Texts
    keys: Texts
    shapes: tuple[str, ...]
    """The styles of its rooms, as `shapes.room` takes them."""
    rooms: dict[str, tuple[RoomTheme, ...]]
    """By the role of the room in the plan."""


class GoalTexts(Content, frozen=True, kw_only=True):
    goal: str = ""
    """Empty for `find`, which has a sentence for each prize in the recipe."""
    goal_with_stairs: str = ""
    """In its place, in a game whose heroes must get back to the stairs."""
    titles: Texts
    summary: str
    hooks: Texts
    """Why the heroes go."""
    victories: Texts
    goal_room: str = ""
    """Added to the note of the last room."""


class Themes(Content, frozen=True, kw_only=True):
    names: dict[str, Texts]
    """For each hole, the names of which one is picked for the whole quest."""
    phrases: dict[str, Texts]
    devices: dict[str, tuple[Device, ...]]
    """By the set piece that they serve."""
    riddles: tuple[Texts, ...]
    """Each is a question, its answer, and then wrong answers."""
    rooms: dict[str, tuple[RoomTheme, ...]]
    """Those that any site may have."""
    goals: dict[str, GoalTexts]
    """By the kind of goal."""
    sites: tuple[Site, ...]


@cache
def read() -> Themes:
    return content.read(Path(__file__).with_name("themes.toml"), Themes)
