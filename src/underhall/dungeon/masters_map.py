"""How a game on squares draws what only its dungeon master sees."""

from collections.abc import Callable, Iterable

from underhall.dungeon import drawing
from underhall.dungeon.layout import Explored, Layout
from underhall.engine.scene import Card, Piece, Point, SquareBoard
from underhall.engine.words import _, sentences


def board(
    layout: Layout, explored: Explored, secrets: Callable[[str], Iterable[str]]
) -> SquareBoard:
    """The whole dungeon. `secrets` gives the sentences about the door with that id."""
    whole = drawing.masters_board(layout, explored)
    for door, name in zip(whole.doors, layout.doors, strict=True):
        door.note = sentences(*secrets(name))
    return whole


def unseen(pieces: Iterable[Piece]) -> list[Piece]:
    """Marks them as not yet known to the heroes."""
    marked = list(pieces)
    for piece in marked:
        piece.unseen = True
    return marked


def mark(card: Card, at: Point) -> Piece:
    return Piece(id=card.id, role="mark", at=at, colour=drawing.SECRET_COLOUR, card=card)


def hidden_trap(card: Card, at: Point, *, magical: bool = False) -> Piece:
    card.kind = _("Trap hidden by magic") if magical else _("Hidden trap")
    return mark(card, at)


def waiting_monster(card: Card, at: Point, colour: str) -> Piece:
    card.id = f"waiting:{at[0]},{at[1]}"
    return Piece(id=card.id, role="foe", at=at, colour=colour, card=card)
