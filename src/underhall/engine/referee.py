"""A referee's edits: typed, logged actions that stand outside the rules, between two others."""

from collections.abc import Sequence
from typing import Annotated, TypeVar, get_args

from msgspec import Meta, Struct

from underhall.engine.errors import IllegalMove, unknown
from underhall.engine.events import Event
from underhall.engine.scene import Line, Point, say

REFEREE = "referee"
"""Stands for a seat in the journal."""

Id = Annotated[str, Meta(max_length=200)]


class BaseEdit(Struct, frozen=True, tag_field="tool", tag=str.lower, forbid_unknown_fields=True):
    """Saves store each kind's name, so it never changes."""


class Move(BaseEdit, frozen=True):
    piece: Id
    to: Point


class Add(BaseEdit, frozen=True):
    kind: Id
    at: Point


class Remove(BaseEdit, frozen=True):
    piece: Id


class Health(BaseEdit, frozen=True):
    piece: Id
    value: int


class Gold(BaseEdit, frozen=True):
    purse: Id
    value: int


class Give(BaseEdit, frozen=True):
    hero: Id
    item: Id


class Take(BaseEdit, frozen=True):
    hero: Id
    item: Id


class Open(BaseEdit, frozen=True):
    door: Id


class End(BaseEdit, frozen=True):
    ending: Id


Edit = Move | Add | Remove | Health | Gold | Give | Take | Open | End
EDITS = frozenset(get_args(Edit))


class Named(Struct):
    id: str
    name: str


class Gauge(Named):
    value: int
    least: int
    most: int


class Pack(Named):
    items: list[Named]
    """Those that can be taken from this hero."""
    spare: list[Named]
    """Those that can be given."""


class Toolbox(Struct, kw_only=True):
    """What a referee can do now. It holds no secret; pieces and doors have their ids in a view."""

    movable: list[Named] = []
    addable: list[Named] = []
    removable: list[Named] = []
    places: list[Point] = []
    """Where a piece may be put."""
    health: list[Gauge] = []
    gold: list[Gauge] = []
    packs: list[Pack] = []
    doors: list[Named] = []
    endings: list[Named] = []
    """Each name finishes the sentence "The referee ends it: …"."""


class Refereed(Event):
    edit: Edit
    names: tuple[str, ...]
    """What the toolbox called the things that it touched."""


N = TypeVar("N", bound=Named)


def allow(tools: Toolbox, edit: Edit) -> Refereed:
    """The record of an edit that the toolbox offers. Any other is refused."""
    match edit:
        case Move(piece, to):
            names = [_find("piece to move", piece, tools.movable).name]
            _check_place(tools, to)
        case Add(kind, at):
            names = [_find("piece to add", kind, tools.addable).name]
            _check_place(tools, at)
        case Remove(piece):
            names = [_find("piece to remove", piece, tools.removable).name]
        case Health(piece, value):
            names = _turn(_find("piece with health", piece, tools.health), value)
        case Gold(purse, value):
            names = _turn(_find("purse", purse, tools.gold), value)
        case Give(hero, item):
            pack = _find("hero", hero, tools.packs)
            names = [pack.name, _find("item to give", item, pack.spare).name]
        case Take(hero, item):
            pack = _find("hero", hero, tools.packs)
            names = [pack.name, _find("item to take", item, pack.items).name]
        case Open(door):
            names = [_find("shut door", door, tools.doors).name]
        case End(ending):
            names = [_find("ending", ending, tools.endings).name]
    return Refereed(edit, tuple(names))


_WORDS: dict[type[BaseEdit], str] = {
    Move: "The referee moves {}.",
    Add: "The referee adds {}.",
    Remove: "The referee removes {}.",
    Health: "The referee changes the health of {} from {} to {}.",
    Gold: "The referee changes the gold of {} from {} to {}.",
    Give: "The referee gives {} an item: {}.",
    Take: "The referee takes an item from {}: {}.",
    Open: "The referee opens {}.",
    End: "The referee ends it: {}.",
}


def tell(event: Refereed) -> Line:
    return Line(say(_WORDS[type(event.edit)], *event.names))


def _find(what: str, wanted: str, among: Sequence[N]) -> N:
    for each in among:
        if each.id == wanted:
            return each
    raise IllegalMove(unknown(what, wanted, [each.id for each in among]))


def _check_place(tools: Toolbox, place: Point) -> None:
    if place not in tools.places:
        raise IllegalMove("no piece can be put there")


def _turn(gauge: Gauge, value: int) -> list[str]:
    if not gauge.least <= value <= gauge.most:
        raise IllegalMove(f"for {gauge.name} it must be from {gauge.least} to {gauge.most}")
    if value == gauge.value:
        raise IllegalMove(f"for {gauge.name} it is {value} already")
    return [gauge.name, str(gauge.value), str(value)]
