"""The shape of the key. Squares count from [0, 0], as in a quest file."""

import tomllib
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

Point = tuple[int, int]
GROUPS = ("core", "others", "held_out")
RIGHT, SEALED, MISSED, WRONG = VERDICTS = ("right", "sealed", "missed", "WRONG")


class Fact(msgspec.Struct, frozen=True, kw_only=True, rename="kebab", forbid_unknown_fields=True):
    pass


class Placed(Fact, frozen=True, kw_only=True):
    """It belongs to the room of its letter, or of `at`. With neither it may be anywhere."""

    letter: str = ""
    at: tuple[Point, ...] = ()
    anywhere: bool = False
    """Its letter tells where the note is, but it may take effect elsewhere."""
    about: str = ""
    """A word by which its note is known, where no letter leads to it."""


class Need(Fact, frozen=True, kw_only=True):
    """One of these is given."""

    slay: str = ""
    """A part of a name, or a kind."""
    rescue: str = ""
    find: Point | None = None
    """Something has to be found, fetched or dealt with in that room."""
    clear: Point | Literal["all"] | None = None


class Way(Fact, frozen=True, kw_only=True):
    needs: tuple[Need, ...]
    exit: Point | None = None
    """Where to leave, if that is not the way in."""


class Goal(Way, frozen=True, kw_only=True):
    also: tuple[Way, ...] = ()
    """Other readings that the notes bear out."""
    reward: int = 0
    each: bool = False
    """The reward is for each hero."""


class Villain(Placed, frozen=True, kw_only=True):
    """A figure with a name, numbers or spells of its own."""

    name: str = ""
    kind: str = ""
    friend: bool = False
    every: bool = False
    """It goes for all of that kind."""
    added: bool = False
    """It has no icon on the map."""
    move: int | None = None
    attack: int | None = None
    defend: int | None = None
    body: int | None = None
    mind: int | None = None
    spells: tuple[str, ...] = ()
    escape: Point | None = None


class Find(Placed, frozen=True, kw_only=True):
    """With no gold and no items, the search finds nothing, and draws no card."""

    when: str = "search"
    gold: int = 0
    items: tuple[str, ...] = ()
    """The words of each one's id. `a|b` is either, and `a?` is a token that may go unrecorded."""


class Event(Placed, frozen=True, kw_only=True):
    when: str
    """Sorts of moment, from `effects.MOMENTS`."""
    does: tuple[str, ...]
    """All of these are needed, and `a|b` is either. With none, it is best left sealed."""
    may: tuple[str, ...] = ()
    """What else a true import could do for it."""
    amount: int | None = None
    """Points, dice or gold."""
    of: str = ""
    """The kind of figure that it concerns."""
    unless: str = ""


class Labels(Fact, frozen=True, kw_only=True):
    file: str
    title: str = ""
    """For a file that holds several."""
    sample: bool = False
    """It only shows icons or tries an editor, and need not import or play."""
    marks: dict[str, tuple[Point, ...]] = {}
    goal: Goal | None = None
    wandering: tuple[str, ...] | None = None
    villains: tuple[Villain, ...] = ()
    finds: tuple[Find, ...] = ()
    events: tuple[Event, ...] = ()
    open_notes: tuple[int, ...] = ()
    """The notes, counted from 1, that the heroes may hear at the start."""
    untold: tuple[str, ...] = ()
    """Patterns that would give something away at the start."""
    never: tuple[str, ...] = ()
    """Those that would at any time before the end."""

    @property
    def name(self) -> str:
        return self.title or Path(self.file).stem

    def points(self, fact: Placed) -> tuple[Point, ...]:
        return fact.at or self.marks.get(fact.letter, ())


class Score(NamedTuple):
    sort: str
    verdict: str
    what: str


def read(group: str) -> list[Labels]:
    table = tomllib.loads(Path(__file__).with_name(f"{group}.toml").read_text(encoding="utf-8"))
    return msgspec.convert(table["quests"], list[Labels])
