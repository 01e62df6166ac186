"""A referee's edits: typed, logged actions that stand outside the rules, between two others."""

from collections.abc import Callable, Sequence
from typing import Annotated, TypeVar, get_args

from msgspec import Meta, Struct

from underhall.engine.errors import IllegalMove, unknown
from underhall.engine.events import Event
from underhall.engine.scene import Line, Point, Span
from underhall.engine.spans import say
from underhall.engine.words import _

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
    cards: dict[str, str] = {}
    """For a piece whose id does not tell what it is, the id that the log names it by."""


class Refereed(Event):
    edit: Edit
    before: int = 0
    """The health or the gold that the edit changed."""
    card: str = ""
    """What the piece was, if its id does not tell."""


N = TypeVar("N", bound=Named)


def allow(tools: Toolbox, edit: Edit) -> Refereed:
    """The record of an edit that the toolbox offers. Any other is refused."""
    before = 0
    match edit:
        case Move(piece, to):
            _find("piece to move", piece, tools.movable)
            _check_place(tools, to)
        case Add(kind, at):
            _find("piece to add", kind, tools.addable)
            _check_place(tools, at)
        case Remove(piece):
            _find("piece to remove", piece, tools.removable)
        case Health(piece, value):
            before = _check_value(_find("piece with health", piece, tools.health), value)
        case Gold(purse, value):
            before = _check_value(_find("purse", purse, tools.gold), value)
        case Give(hero, item):
            _find("item to give", item, _find("hero", hero, tools.packs).spare)
        case Take(hero, item):
            _find("item to take", item, _find("hero", hero, tools.packs).items)
        case Open(door):
            _find("shut door", door, tools.doors)
        case End(ending):
            _find("ending", ending, tools.endings)
    card = tools.cards.get(edit.piece, "") if isinstance(edit, Move | Remove | Health) else ""
    return Refereed(edit, before, card)


def tell(event: Refereed, name: Callable[[str], str]) -> Line:
    """`name` gives the name of a piece, a kind of piece, a purse or an item."""
    return Line(_words(event, name))


def _words(event: Refereed, name: Callable[[str], str]) -> list[Span]:
    match event.edit:
        case Move(piece):
            return say("The referee moves *{piece}*.", piece=name(event.card or piece))
        case Add(kind):
            return say("The referee adds a piece: *{piece}*.", piece=name(kind))
        case Remove(piece):
            return say("The referee removes *{piece}*.", piece=name(event.card or piece))
        case Health(piece, value):
            return say(
                "The referee changes the health of *{piece}* from *{before}* to *{after}*.",
                piece=name(event.card or piece),
                before=event.before,
                after=value,
            )
        case Gold(purse, value):
            return say(
                "The referee changes the gold of *{owner}* from *{before}* to *{after}*.",
                owner=name(purse),
                before=event.before,
                after=value,
            )
        case Give(hero, item):
            return say(
                "The referee gives *{hero}* an item: *{item}*.", hero=name(hero), item=name(item)
            )
        case Take(hero, item):
            return say(
                "The referee takes an item from *{hero}*: *{item}*.",
                hero=name(hero),
                item=name(item),
            )
        case Open():
            return say("The referee opens a door.")
        case End():
            return say("The referee ends it.")


def _find(kind: str, wanted: str, among: Sequence[N]) -> N:
    for each in among:
        if each.id == wanted:
            return each
    raise IllegalMove(unknown(kind, wanted, [each.id for each in among]))


def _check_place(tools: Toolbox, place: Point) -> None:
    if place not in tools.places:
        raise IllegalMove(_("no piece can be put there"))


def _check_value(gauge: Gauge, value: int) -> int:
    """Gives the value that it has now."""
    if not gauge.least <= value <= gauge.most:
        raise IllegalMove(
            _(
                "for {name} it must be from {least} to {most}",
                name=gauge.name,
                least=gauge.least,
                most=gauge.most,
            )
        )
    if value == gauge.value:
        raise IllegalMove(_("for {name} it is {value} already", name=gauge.name, value=value))
    return gauge.value
