"""A view as numbers: tables of fixed size, laid end to end. A row in use starts with 1."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from underhall.engine.scene import Card, Choice, Door, Fact, Point, SquareBoard, TileBoard, View

BOUND = 10_000.0

_BITS = 8
_NUMBER = re.compile(r"-?\d+")

Row = tuple[float, ...]
Numbers = NDArray[np.float32]


def shapes(max_options: int) -> dict[str, tuple[int, int]]:
    """The rows and columns of each table, in their order."""
    return {
        "sheets": (8, 4 + _BITS),
        "facts": (256, 4 + _BITS),
        "pieces": (192, 9 + 2 * _BITS),
        "places": (1024, 3 + _BITS),
        "links": (512, 5 + _BITS),
        "options": (max_options, 7 + 2 * _BITS),
    }


def size(max_options: int) -> int:
    return sum(rows * columns for rows, columns in shapes(max_options).values())


def tables(observation: Numbers, max_options: int) -> dict[str, Numbers]:
    """Each table of an observation, sharing its memory."""
    found, start = {}, 0
    for name, (rows, columns) in shapes(max_options).items():
        found[name] = observation[start : start + rows * columns].reshape(rows, columns)
        start += rows * columns
    return found


def encode(view: View, seat: str, options: Sequence[str], max_options: int) -> Numbers:
    """Rows beyond a table's size are left out."""
    observation = np.zeros(size(max_options), np.float32)
    contents = {
        "sheets": _sheets(view, seat),
        "facts": _facts(view),
        "pieces": _pieces(view, seat),
        "places": _places(view),
        "links": _links(view),
        "options": _options(view, options),
    }
    for name, table in tables(observation, max_options).items():
        if rows := list(islice(contents[name], len(table))):
            table[: len(rows), 0] = 1
            table[: len(rows), 1:] = rows
    return observation.clip(-BOUND, BOUND, out=observation)


@lru_cache(maxsize=8192)
def _code(name: str) -> Row:
    """A hash, as no list of names could cover a user's own quests and boxes."""
    lowest_first = format(crc32(name.encode()), "032b")[::-1]
    return tuple(1.0 if bit == "1" else -1.0 for bit in lowest_first[:_BITS])


def _number(text: str) -> float:
    found = _NUMBER.search(text.replace("−", "-"))
    return min(float(found[0]), BOUND) if found else 0.0


def _sheets(view: View, seat: str) -> Iterator[Row]:
    for sheet in view.sheets:
        yield sheet.seat == seat, sheet.active, sheet.out, *_code(sheet.seat)


def _facts(view: View) -> Iterator[Row]:
    """Each has its owner (a sheet from 1, the table 0, a duellist from -1), value and limit."""
    yield 0, _number(view.progress), 0, *_code("progress")
    yield from _listed(0, view.shared)
    if view.prompt:
        yield from _held(0, "prompt", view.prompt.cards)
        for face in view.prompt.dice:
            yield 0, face.count or _number(face.text), 0, *_code(face.label)
    for owner, side in enumerate(view.duel.sides if view.duel else (), 1):
        yield -owner, side.health.value, side.health.most, *_code(side.name)
        yield from _listed(-owner, side.stats)
        for face in side.unplayed:
            yield -owner, _number(face.text), 0, *_code(face.label)
    for owner, sheet in enumerate(view.sheets, 1):
        for meter in sheet.meters:
            yield owner, meter.value, meter.most, *_code(meter.label)
        yield from _listed(owner, [*sheet.stats, *sheet.statuses])
        for track in sheet.tracks:
            yield from _listed(owner, [track.fact])
            yield owner, track.cubes, len(track.marks), *_code(f"{track.fact.label} cubes")
        for hand in sheet.hands:
            yield from _held(owner, hand.title, hand.cards)


def _listed(owner: int, facts: Sequence[Fact]) -> Iterator[Row]:
    for fact in facts:
        yield owner, _number(fact.value), 0, *_code(fact.label)


def _held(owner: int, where: str, cards: Sequence[Card]) -> Iterator[Row]:
    for card in cards:
        yield owner, _number(card.tag), 0, *_code(f"{where} {card.name}")


def _pieces(view: View, seat: str) -> Iterator[Row]:
    # Figures come first, so that a full table loses only scenery.
    for piece in sorted(view.pieces, key=lambda piece: piece.role not in ("hero", "foe")):
        health = (piece.health.value, piece.health.most) if piece.health else (0, 0)
        flags = piece.id == seat, piece.active, piece.spent, piece.unseen
        yield *piece.at, *health, *flags, *_code(piece.role), *_code(piece.card.name)


def _places(view: View) -> Iterator[Row]:
    board = view.board
    if isinstance(board, SquareBoard):
        for area in sorted(board.areas, key=lambda area: area.unseen):
            code = _code(f"{area.ground} {area.unseen}")
            yield from ((*square, *code) for square in area.squares)
    elif isinstance(board, TileBoard):
        yield from ((*tile.at, *_code(f"{tile.ground} {tile.openings}")) for tile in board.tiles)
        yield from ((*at, *_code("frontier")) for at in board.frontier)
    else:
        yield from ((*space.at, *_code(f"{space.colour} {space.name}")) for space in board.spaces)


def _links(view: View) -> Iterator[Row]:
    board = view.board
    if isinstance(board, SquareBoard):
        for door in board.doors:
            yield *door.start, *door.end, *_code(_door_kind(door))
        yield from ((*wall.start, *wall.end, *_code("wall")) for wall in board.walls)
    elif not isinstance(board, TileBoard):
        yield from ((*road.start, *road.end, *_code(road.kind)) for road in board.roads)


def _door_kind(door: Door) -> str:
    if door.open:
        return "open"
    return "locked" if door.locked else "shut"


def _options(view: View, options: Sequence[str]) -> Iterator[Row]:
    offered = view.prompt.choices if view.prompt and options else []
    choices = {choice.option: choice for choice in offered if not choice.follow_up}
    points = {piece.id: piece.at for piece in view.pieces}
    if isinstance(view.board, SquareBoard):
        points |= {door.id: door.start for door in view.board.doors}
    for option in options:
        choice = choices.get(option, Choice())
        verb, _, rest = option.partition(":")
        at = points.get(choice.target) or _point(choice.target)
        sizes = len(choice.path), len(choice.dice), choice.weight == "main"
        yield at is not None, *(at or (0, 0)), *sizes, *_code(verb), *_code(rest)


def _point(target: str) -> Point | None:
    found = re.fullmatch(r"(-?\d+),(-?\d+)", target)
    return (int(found[1]), int(found[2])) if found else None
