"""What everything in a view is called in a terminal, and where it is."""

import unicodedata
from collections.abc import Iterable, Iterator
from itertools import chain
from string import ascii_lowercase, digits

from rich.text import Text

from underhall.engine.scene import (
    Card,
    Door,
    LandBoard,
    Piece,
    Point,
    Space,
    SquareBoard,
    TileBoard,
    View,
)
from underhall.engine.words import _, pgettext
from underhall.terminal import styled

_RANKS = ("hero", "foe", "counter", "thing", "column", "furniture", "mark", "ground")
"""Of the pieces on one place, the first in this order is drawn."""
_SHAPES = {"column": "()", "furniture": "▒▒"}
_ICONS = {"chest": "[]", "tree": "♣♣", "pine": "♣♣", "oak": "♣♣"}
_SIGNS = {"thing": "&", "mark": "^", "ground": "~", "counter": "%"}
_UNKNOWN_ICON = "help"


def cell_id(at: Point) -> str:
    return f"{at[0]},{at[1]}"


def covered(piece: Piece) -> list[Point]:
    (x, y), (across, down) = piece.at, piece.size
    return [(x + dx, y + dy) for dy in range(down) for dx in range(across)]


def door_name(door: Door) -> str:
    """The two squares that it joins."""
    x, y = min(door.start, door.end)
    before = (x - 1, y) if door.start[0] == door.end[0] else (x, y - 1)
    return f"{cell_id(before)}-{cell_id((x, y))}"


class Lookup:
    def __init__(self, view: View) -> None:
        self.view = view
        board = view.board
        self.spaces: dict[Point, Space] = {}
        self.doors: dict[str, Door] = {}
        if isinstance(board, SquareBoard):
            points = [at for area in board.areas for at in area.squares]
            self.doors = {door.id: door for door in board.doors}
        elif isinstance(board, TileBoard):
            points = [*(tile.at for tile in board.tiles), *board.vacant]
        elif isinstance(board, LandBoard):
            self.spaces = {space.at: space for space in board.spaces}
            points = list(self.spaces)
        self.cells = {cell_id(at): at for at in points}
        ranked = sorted(view.pieces, key=lambda piece: _RANKS.index(piece.role))
        self.pieces = {piece.id: piece for piece in ranked}
        """Those that hide others come first."""
        self.standing: dict[Point, list[Piece]] = {}
        for piece in ranked:
            for at in covered(piece):
                self.standing.setdefault(at, []).append(piece)
        hands = [hand for sheet in view.sheets for hand in sheet.hands]
        if view.campaign and view.campaign.stall:
            hands.append(view.campaign.stall)
        offered = view.prompt.cards if view.prompt else []
        held = chain(offered, *(hand.cards for hand in hands))
        self.cards: dict[str, Card] = {card.id: card for card in held}
        self.tokens = self._tokens(ranked)
        """Two characters for each piece, shared by those of one name.

        The case or the sign tells the role without colour.
        """

    def place(self, at: Point) -> str:
        """As a player types it."""
        return self.spaces[at].label if at in self.spaces else cell_id(at)

    def named_at(self, name: str, at: Point) -> str:
        return _("{name} at {place}", name=name, place=self.place(at))

    def point(self, target: str) -> Point | None:
        piece = self.pieces.get(target)
        return piece.at if piece else self.cells.get(target)

    def focus(self, marked: Iterable[Point]) -> list[Point]:
        """The places that a part of the board should hold."""
        pieces = self.view.pieces
        if acting := [*marked, *(piece.at for piece in pieces if piece.active)]:
            return acting
        return [piece.at for piece in pieces if piece.role == "hero" and not piece.unseen]

    def token(self, piece: Piece) -> Text:
        flat = piece.role in ("mark", "ground")
        style = styled.tint(piece.colour) if flat else styled.chip(piece.colour)
        if piece.active:
            style += " underline"
        if piece.unseen:
            style += " italic"
        return Text(self.tokens[piece.id], style)

    def title(self, target: str) -> Text:
        """A choice's target, in words."""
        if piece := self.pieces.get(target):
            return styled.joined([self.token(piece), self.named_at(piece.card.name, piece.at)])
        if target in self.cards:
            return Text(self.cards[target].name)
        if target in self.doors:
            return Text(door_name(self.doors[target]))
        return Text(self.place(self.cells[target]) if target in self.cells else "")

    def _tokens(self, pieces: list[Piece]) -> dict[str, str]:
        taken = {space.label.lower() for space in self.spaces.values()}
        by_look: dict[object, str] = {}
        tokens = {}
        for piece in pieces:
            look = piece.id if piece.role == "hero" else (piece.card.name, piece.card.kind)
            if look not in by_look:
                free = (token for token in _candidates(piece) if token.lower() not in taken)
                by_look[look] = _SHAPES.get(piece.role) or next(free, "??")
                taken.add(by_look[look].lower())
            tokens[piece.id] = by_look[look]
        return tokens


def _candidates(piece: Piece) -> Iterator[str]:
    """The tokens that a piece could have, the most telling first."""
    words = _key_words(piece.card.name)
    letters = [each for each in "".join(words) if each in ascii_lowercase]
    letters += ascii_lowercase + digits
    if piece.role == "hero":
        yield from ((letters[0] + second).upper() for second in letters[1:])
    elif piece.role == "foe":
        if (
            len(piece.badge) == 1
            and piece.badge in digits
            and piece.card.name.endswith(piece.badge)
        ):
            yield from (first + piece.badge for first in letters if first not in digits)
        initials = "".join(word[0] for word in words if word[0] in ascii_lowercase)
        if len(initials) > 1:
            yield initials[:2]
        yield from (first + second for first in letters[:9] for second in letters[1:])
    else:
        yield from _signs(piece, letters)


def _signs(piece: Piece, letters: list[str]) -> Iterator[str]:
    if piece.role == "counter" and piece.spent:  # it is face down
        if piece.card.icon == _UNKNOWN_ICON:
            yield "??"
        yield from ("?" + second for second in letters)
    if piece.role == "thing":
        for shape in filter(None, map(_ICONS.get, piece.card.icon.split("-"))):
            yield from (shape[0] + second for second in [shape[1], *letters])
    yield from (_SIGNS.get(piece.role, "&") + second for second in letters)


def _key_words(name: str) -> list[str]:
    """What to abbreviate: a name without its accents, its article, or an owner before a colon."""
    words = unicodedata.normalize("NFKD", name).lower().rpartition(": ")[2].split()
    articles = pgettext("the articles that a name may begin with, apart by spaces", "the a").split()
    return words[1:] if len(words) > 1 and words[0] in articles else words
