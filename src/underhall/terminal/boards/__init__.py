"""A view's board as rows of text, with a key to what stands on it."""

from collections.abc import Mapping

from rich.text import Text

from underhall.engine.scene import Piece, Point, SquareBoard, TileBoard
from underhall.terminal import ink
from underhall.terminal.atlas import Atlas
from underhall.terminal.boards import land, squares, tiles
from underhall.terminal.boards.canvas import Drawing

_MOST_PLACES = 4


def draw(atlas: Atlas, marks: Mapping[Point, str], width: int, height: int | None) -> Drawing:
    board = atlas.view.board
    if isinstance(board, SquareBoard):
        drawing = squares.draw(board, atlas, marks, width, height)
    elif isinstance(board, TileBoard):
        drawing = tiles.draw(board, atlas, marks, width)
    else:
        drawing = land.draw(board, atlas, marks, width, height)
    seats = {sheet.seat for sheet in atlas.view.sheets}  # their sheets are their key
    alike: dict[tuple[str, str], list[Piece]] = {}
    for piece in atlas.pieces.values():
        if piece.id not in seats and (drawing.shown is None or piece.at in drawing.shown):
            alike.setdefault((atlas.tokens[piece.id], _words(piece).plain), []).append(piece)
    drawing.key[:0] = [_entry(atlas, pieces) for pieces in alike.values()]
    if drawing.shown is not None:
        drawing.key.append(ink.dim("Type map for the whole board."))
    return drawing


def _entry(atlas: Atlas, pieces: list[Piece]) -> Text:
    piece = pieces[0]
    places = " ".join(atlas.place(each.at) for each in pieces)
    scenery = piece.role in ("column", "furniture") or len(pieces) > _MOST_PLACES
    return ink.joined(
        [atlas.token(piece), _words(piece), "" if scenery else ink.dim(f"at {places}")]
    )


def _words(piece: Piece) -> Text:
    notes = [status.label for status in piece.statuses]
    if piece.role in ("mark", "ground") and "trap" in piece.card.kind.lower().split()[1:]:
        notes.append(piece.card.kind.lower())  # found, hidden or safe: the name is the same
    elif piece.unseen and piece.role != "furniture":
        notes.append("unseen")
    if piece.spent and piece.role == "foe":
        notes.append("done")
    return ink.joined(
        [
            piece.card.name,
            Text(f"{piece.health.value}/{piece.health.most}", "bold") if piece.health else "",
            f"({', '.join(notes)})" if notes else "",
        ]
    )
