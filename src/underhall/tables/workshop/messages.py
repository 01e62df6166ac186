"""What passes between the workshop and the browser."""

from typing import Any, Literal

from msgspec import Struct

from underhall.dungeon.kit import Palette
from underhall.engine.problems import Problem, Severity
from underhall.engine.referee import Id
from underhall.engine.rules import HeroInfo, Option
from underhall.engine.scene import Point
from underhall.workshop.checking import Kind
from underhall.workshop.floorplans import Floorplan, Marks
from underhall.workshop.forms import Field
from underhall.workshop.grammar import Grammar
from underhall.workshop.reviewing import Review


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
    intent: Id = ""
    """A key that the browser makes once, so that a request which comes twice makes one file."""


class Work(Struct):
    """A file, as the home page lists it."""

    id: str
    kind: Literal["quest", "campaign", "box", "spare-box"]
    """A spare box is one that is in the folder under another name than its game plays."""
    game: str
    title: str
    summary: str
    errors: int
    party: int = 4
    """The largest."""
    heroes: list[HeroInfo] = []
    """For a box, all that it lets a party have."""
    house_rules: list[Option] = []
    """For a box, the switches that it adds to Set up."""
    used_by: list[str] = []
    """The titles of those that cannot be played without it."""
    imported: bool = False
    """It has a review: it came from another program's file, or is a campaign of such quests."""


class Finding(Struct, frozen=True):
    """One of the checker's problems. An error stops the file from being played."""

    severity: Severity
    message: str
    """In the words of the file."""
    section: str
    number: int
    """Of the entry in that section, from 1. It is 0 if the section is no list."""
    entry: str
    """The id of the entry, if the section is a table, as a box's are."""
    at: Point | None
    line: int | None

    @classmethod
    def of(cls, found: Problem, in_forms: Problem) -> "Finding":
        """The two differ in a file of an older format, which the forms show upgraded."""
        place = in_forms.place
        entry = place.entry if isinstance(place.entry, str) else ""
        return cls(
            found.severity, found.message, place.section, place.number, entry, found.at, found.line
        )


class Reading(Struct):
    """What a file's data comes to. The editor changes this too, to show an edit at once."""

    marks: Marks = []
    """Those of a quest's map, or of the game's board if the quest is on that."""
    values: dict[str, Any] = {}
    """The game's own box, with a box file laid over it."""


class Draft(Struct):
    id: str
    kind: Kind
    game: str
    revision: str
    text: str
    table: dict[str, Any] | None
    """None if the editor cannot draw it, so that it must be mended as text."""
    reading: Reading
    floorplan: Floorplan | None
    findings: list[Finding]
    worded: list[str]
    """Each finding in the words of the forms, and not of the file."""
    notice: str = ""
    """What came of a save that met a change from somewhere else."""
    joined: bool = False
    """The text has that change in it as well as the one that was sent."""


class Revision(Struct, forbid_unknown_fields=True):
    revision: Id
    """The one that was edited."""
    content: dict[str, Any] | str
    or_copy: bool = False
    """If the file has been changed since, keep this as a new one. A box gets both changes."""
    base: dict[str, Any] | str = ""
    """For a box, what the content was before the edit."""
    editor: Id = ""
    number: int = 0
    """An open editor has a key, and counts its changes, so that their order can be told."""


class Added(Struct):
    id: str
    """Of the file to open. Empty if there is none."""
    warnings: list[str] = []
    refusals: list[str] = []
    clashes: list[str] = []
    """With any, nothing was imported: ask whose box entries stay, and send the files again."""
    game: str = ""
    """That of the file to open, if it can be played as it is."""
    summary: str = ""
    """How many notes run by themselves. Empty unless another program's file came."""
    withheld: int = 0
    """How many warnings only the review shows."""
    secrets: list[str] = []
    """What the refusals and the warnings keep back. It is shown only when asked for."""


class Shared(Struct):
    name: str
    data: bytes
    warnings: list[str]


class Exported(Struct):
    text: str
    warnings: list[str]


class Bench(Struct):
    """What the editor needs to know of a game's quests."""

    palette: Palette
    form: Field
    names: dict[str, str]
    """What to show for each id that has no name of its own."""
    sizes: tuple[str, ...]
    difficulties: tuple[str, ...]
    """These two are the generator's."""
    grammar: Grammar


class BoxBench(Struct):
    """What the editor needs to know of a game's box."""

    standard: dict[str, Any]
    form: Field
    names: dict[str, str]
    used_by: dict[str, list[str]]
    """For each entry that is not in the standard box, the titles of the quests that name it."""
    grammar: Grammar | None
    """None for a game whose box holds no rules."""


WIRE_TYPES = (NewWork, Work, Draft, Revision, Added, Shared, Exported, Review, Bench, BoxBench)
