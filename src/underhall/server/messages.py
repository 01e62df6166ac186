"""Everything that passes between server and browser. The client's types are generated from it."""

from typing import Annotated

from msgspec import Meta, Struct

from underhall.engine.rules import Listing, Scenario, Throw, Value
from underhall.engine.scene import Line, View

PERSON = "person"
MAX_MESSAGE_BYTES = 64 << 10

Id = Annotated[str, Meta(max_length=200)]


class Settings(Struct, frozen=True):
    seats: dict[str, str]
    """For each seat, `person` or the name of a bot."""
    casual: bool
    """Undo may go back past dice and other people's moves."""
    muted: list[str]
    """The topics of the questions that are answered without asking."""


class NewTable(Struct, forbid_unknown_fields=True):
    game: Id
    scenario: Id | None = None
    party: list[Id] | None = None
    options: dict[Id, Value] = {}
    seats: dict[Id, Id] = {}
    """Unless they are named here, heroes are a person's and the dungeon master is a bot."""
    casual: bool = True
    seed: int | None = None


class TableCard(Struct):
    """A table as the home page lists it."""

    id: str
    game: str
    title: str
    updated: float
    status: str = ""
    party: str = ""
    over: bool = False
    problem: str = ""
    """Why it cannot be opened."""


class Honour(Struct):
    game: str
    scenario: str
    hero: str


class RuleSection(Struct):
    level: int
    title: str
    rule: str
    html: str


class _Message(Struct, tag_field="kind", tag=str.lower, forbid_unknown_fields=True):
    pass


class Choose(_Message):
    version: int
    """Of the scene that the player saw. Against any other, the move is refused."""
    seat: Id
    option: Id
    follow_up: Id = ""


class Undo(_Message):
    version: int


class Hint(_Message):
    version: int


class Configure(_Message):
    settings: Settings


class Seen(_Message):
    """The screen has acted out every scene up to this one."""

    version: int


Request = Choose | Undo | Hint | Configure | Seen


class Scene(_Message):
    """The table after a change."""

    version: int
    game: str
    view: View
    settings: Settings
    can_undo: bool
    lines: list[Line]
    whole_log: bool
    """The lines replace the log, and are not animated."""
    secrets: View | None = None
    """The dungeon master's own view, at a screen that heroes share. It is shown only on request."""
    sequel: Scenario | None = None
    """What to play next, once the heroes have won."""


class Hinted(_Message):
    version: int
    option: str
    why: str


class Refused(_Message):
    message: str
    fatal: bool = False
    """The table cannot be opened, so connecting again will not help."""


Reply = Scene | Hinted | Refused

WIRE_TYPES = (
    Listing,
    NewTable,
    TableCard,
    Honour,
    RuleSection,
    Throw,
    Choose,
    Undo,
    Hint,
    Configure,
    Seen,
    Scene,
    Hinted,
    Refused,
)
