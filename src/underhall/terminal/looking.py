"""`look`: the full values of a piece, a card, a door or a place."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from underhall.engine.errors import UnderhallError, unknown
from underhall.engine.scene import SquareBoard
from underhall.terminal import ink, reading, sheets
from underhall.terminal.atlas import Atlas, door_name
from underhall.terminal.boards.squares import door_kind

_MOST_CARDS = 6


def look(typed: str, atlas: Atlas, width: int) -> list[RenderableType]:
    titles = reading.titles(atlas)
    named = reading.targets(typed, atlas) or [
        target for target, title in titles if reading.squeezed(typed) in reading.squeezed(title)
    ]
    found = [part for target in named[:_MOST_CARDS] for part in _described(target, atlas, width)]
    if not found:
        raise UnderhallError(unknown("piece, card or place", typed, {t for _, t in titles}))
    return found


def _described(target: str, atlas: Atlas, width: int) -> Iterator[RenderableType]:
    if piece := atlas.pieces.get(target):
        yield sheets.card_face(piece.card, width, piece, f"at {atlas.place(piece.at)}")
        yield from (sheets.sheet(atlas, s, True) for s in atlas.view.sheets if s.seat == target)
    elif card := atlas.cards.get(target):
        yield sheets.card_face(card, width)
    elif door := atlas.doors.get(target):
        yield ink.joined([f"{door_name(door)}: {door_kind(door)}.", door.note])
    elif at := atlas.cells.get(target):
        yield _place(at, atlas)


def _place(at: tuple[int, int], atlas: Atlas) -> Text:
    board, name = atlas.view.board, Text(atlas.place(at), ink.ACCENT)
    if isinstance(board, SquareBoard):
        return ink.joined([name, *(area.name for area in board.areas if at in area.squares)])
    if space := atlas.spaces.get(at):
        ends = [(road.start, road.end) for road in getattr(board, "roads", ())]
        linked = [atlas.place(a if b == at else b) for a, b in ends if at in (a, b)]
        roads = f"Leads to {', '.join(linked)}." if linked else ""
        return ink.joined([name, f"{space.name}.", space.note, roads])
    return ink.joined([name, "" if at in atlas.standing else "Nothing is there."])
