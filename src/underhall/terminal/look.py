"""`look`: the full values of a piece, a card, a door or a place."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from underhall.engine.errors import UnderhallError, unknown
from underhall.engine.scene import LandBoard, Point, SquareBoard
from underhall.engine.words import _, translate
from underhall.terminal import parsing, sheets, styled
from underhall.terminal.boards.squares import door_look
from underhall.terminal.lookup import Lookup, door_name

_MOST_CARDS = 6


def look(typed: str, lookup: Lookup, width: int) -> list[RenderableType]:
    titles = parsing.titles(lookup)
    named = parsing.targets(typed, lookup)
    if not named:
        part_of_name = parsing.squeezed(typed)
        named = [target for target, title in titles if part_of_name in parsing.squeezed(title)]
    found = [part for target in named[:_MOST_CARDS] for part in _described(target, lookup, width)]
    if not found:
        known = dict.fromkeys(title for _id, title in titles)
        raise UnderhallError(unknown("piece, card or place", typed, known))
    return found


def _described(target: str, lookup: Lookup, width: int) -> Iterator[RenderableType]:
    if piece := lookup.pieces.get(target):
        yield sheets.card_face(piece.card, width, piece, sheets.at(lookup.place(piece.at)))
        yield from (
            sheets.sheet(lookup, s, full=True) for s in lookup.view.sheets if s.seat == target
        )
    elif card := lookup.cards.get(target):
        yield sheets.card_face(card, width)
    elif door := lookup.doors.get(target):
        yield styled.joined([f"{door_name(door)}: {translate(door_look(door).name)}.", door.note])
    elif at := lookup.cells.get(target):
        yield _place(at, lookup)


def _place(at: Point, lookup: Lookup) -> Text:
    board, name = lookup.view.board, Text(lookup.place(at), styled.ACCENT)
    if isinstance(board, SquareBoard):
        return styled.joined([name, *(area.name for area in board.areas if at in area.squares)])
    if isinstance(board, LandBoard):
        space, ends = lookup.spaces[at], [(road.start, road.end) for road in board.roads]
        linked = [lookup.place(a if b == at else b) for a, b in ends if at in (a, b)]
        roads = _("Leads to {places}.", places=", ".join(linked)) if linked else ""
        return styled.joined([name, f"{space.name}.", space.note, roads])
    return styled.joined([name, "" if at in lookup.standing else _("Nothing is there.")])
