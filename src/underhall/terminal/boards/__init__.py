"""A view's board as rows of text, with a key to what stands on it."""

from collections.abc import Mapping

from rich.text import Text

from underhall.engine.scene import Piece, Point, SquareBoard, TileBoard
from underhall.engine.words import _, pgettext
from underhall.terminal import sheets, styled
from underhall.terminal.boards import land, squares, tiles
from underhall.terminal.boards.canvas import Drawing
from underhall.terminal.lookup import Lookup

_MOST_PLACES = 4


def draw(lookup: Lookup, marks: Mapping[Point, str], width: int, height: int | None) -> Drawing:
    board = lookup.view.board
    if isinstance(board, SquareBoard):
        drawing = squares.draw(board, lookup, marks, width, height)
    elif isinstance(board, TileBoard):
        drawing = tiles.draw(board, lookup, marks, width)
    else:
        drawing = land.draw(board, lookup, marks, width, height)
    seats = {
        sheet.seat for sheet in lookup.view.sheets
    }  # a hero's sheet already explains its token
    alike: dict[tuple[str, str], list[Piece]] = {}
    for piece in lookup.pieces.values():
        if piece.id not in seats and (drawing.shown is None or piece.at in drawing.shown):
            alike.setdefault((lookup.tokens[piece.id], _words(piece).plain), []).append(piece)
    drawing.key[:0] = [_entry(lookup, pieces) for pieces in alike.values()]
    if drawing.shown is not None:
        drawing.key.append(styled.dim(_("Type {map} for the whole board.", map="map")))
    return drawing


def _entry(lookup: Lookup, pieces: list[Piece]) -> Text:
    piece = pieces[0]
    places = " ".join(lookup.place(each.at) for each in pieces)
    scenery = piece.role in ("column", "furniture") or len(pieces) > _MOST_PLACES
    return styled.joined(
        [lookup.token(piece), _words(piece), "" if scenery else styled.dim(sheets.at(places))]
    )


def _words(piece: Piece) -> Text:
    notes = [status.label for status in piece.statuses]
    if piece.id.startswith("trap:"):
        notes.append(piece.card.kind)  # found, hidden or safe: the name is the same
    elif piece.unseen and piece.role != "furniture":
        notes.append(pgettext("piece", "unseen"))
    if piece.spent and piece.role == "foe":
        notes.append(pgettext("piece", "done"))
    return styled.joined(
        [
            piece.card.name,
            Text(f"{piece.health.value}/{piece.health.most}", "bold") if piece.health else "",
            f"({', '.join(notes)})" if notes else "",
        ]
    )
