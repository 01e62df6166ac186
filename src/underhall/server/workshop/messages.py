"""What passes between the workshop and the browser."""

from typing import Any

from msgspec import Struct

from underhall.dungeon.findings import Finding
from underhall.dungeon.kit import Palette
from underhall.engine.referee import Id
from underhall.engine.rules import HeroInfo
from underhall.workshop.checking import Kind
from underhall.workshop.forms import Field


class RandomDungeon(Struct, forbid_unknown_fields=True):
    seed: int
    size: Id
    difficulty: Id


class NewWork(Struct, forbid_unknown_fields=True):
    game: Id
    kind: Kind = "quest"
    bundled: Id = ""
    """The quest to start from."""
    board: bool = False
    """On the game's own board."""
    random: RandomDungeon | None = None


class Work(Struct):
    """A file, as the home page lists it."""

    id: str
    kind: Kind
    game: str
    title: str
    summary: str
    errors: int
    party: int
    """The largest."""
    heroes: list[HeroInfo]
    """For a box, all that it lets a party have."""


class Draft(Struct):
    id: str
    kind: Kind
    game: str
    revision: str
    text: str
    table: dict[str, Any] | None
    """None if the editor cannot draw it, so that it must be mended as text."""
    findings: list[Finding]
    rows: list[str]
    """A quest's map, also if it is the game's own board."""


class Revision(Struct, forbid_unknown_fields=True):
    revision: Id
    """The one that was edited."""
    content: dict[str, Any] | str
    or_copy: bool = False
    """If the file has been changed since, keep this as a new one."""


class Added(Struct):
    id: str
    warnings: list[str] = []


class Exported(Struct):
    text: str
    warnings: list[str]


class Bench(Struct):
    """What the editor needs to know of a game's quests."""

    palette: Palette
    form: Field
    sizes: tuple[str, ...]
    difficulties: tuple[str, ...]
    """These two are the generator's."""


class BoxBench(Struct):
    standard: dict[str, Any]
    form: Field


WIRE_TYPES = (NewWork, Work, Draft, Revision, Added, Exported, Bench, BoxBench)
