"""From a quest to a HeroScribe file."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple
from xml.sax.saxutils import escape, quoteattr

from underhall.dungeon.drawing import from_the_middle
from underhall.dungeon.grid import mask
from underhall.dungeon.kit import Palette
from underhall.dungeon.layout import Layout
from underhall.dungeon.points import around
from underhall.dungeon.quest import BLOCK, Door, Furniture, Posted, Quest
from underhall.engine import writing
from underhall.engine.scene import Point
from underhall.workshop import kits
from underhall.workshop.heroscribe import carried, document, ids, plan, telling
from underhall.workshop.heroscribe.document import HIGH, WIDE, Document
from underhall.workshop.heroscribe.importing import GAME

_HEAD = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE quest PUBLIC
"-//org.lightless//HeroScribe Quest 1.4//EN"
"http://lightless.org/files/xml/quest-1.4.dtd">

"""
_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class Exported(NamedTuple):
    data: bytes
    warnings: list[str]


class _Object(NamedTuple):
    id: str
    at: Point
    turn: str = "downward"


def write(quest: Quest) -> Exported:
    """Of a checked quest of any game."""
    kit, own = kits.kit(GAME), kits.kit(quest.game)
    palette, warnings = kit.palette(kit.standard()), list[str]()
    rows, floor = quest.rows, quest.floor
    boards = -(-len(rows[0]) // WIDE), -(-len(rows) // HIGH)
    marks, notes = telling.lettered(quest, own.palette(own.standard()))
    if quest.wandering:
        name = _monster(quest.wandering, warnings)
        notes.append(f"Wandering Monster in this quest: {name}")
    objects = [*_pieces(quest, floor, palette, warnings), *(_mark(*each) for each in marks)]
    walls = {plan.edge(*wall.between) for wall in quest.walls}
    bridges = [(a, b) for a, b in sorted(plan.seams(floor) - walls) if floor[a] == floor[b]]
    title = f'name={quoteattr(quest.title)} region="Europe" version="1.0"'
    lines = [f'<quest {title} width="{boards[0]}" height="{boards[1]}">']
    lines += _boards(boards, floor, objects)
    lines += map(_bridge, bridges)
    lines += [f"<speech>{escape(quest.story)}</speech>"]
    lines += [*(f"<note>{escape(note)}</note>" for note in notes), "</quest>", ""]
    text = _HEAD + _NOT_XML.sub("", "\n".join(lines))
    written = document.parse(text.encode(), quest.title)
    if not _fits(quest, floor, written, palette):
        warnings.append("HeroScribe holds no walls, and draws the printed board's on this map")
    warnings.append(
        "HeroScribe shows goals, finds, locks, triggers and villains only as notes; Underhall "
        "reads them back in full until the file is edited"
    )
    text += carried.instruction(writing.toml(quest), written)
    return Exported(text.encode(), list(dict.fromkeys(warnings)))


def _fits(quest: Quest, floor: dict[Point, str], written: Document, palette: Palette) -> bool:
    """Whether the printed boards have their walls where the quest has."""
    printed = plan.of_boards(written, palette.board)
    walls = {plan.edge(*wall.between) for wall in quest.walls}
    doors = {plan.edge(*door.between) for door in quest.doors}
    pairs = {plan.edge(at, near) for at in floor for near in around(at) if near in floor}
    return all(
        (floor[a] == floor[b] and (a, b) not in walls) == (b in printed.beside(a))
        for a, b in pairs - doors
    )


def _pieces(
    quest: Quest, floor: dict[Point, str], palette: Palette, warnings: list[str]
) -> Iterator[_Object]:
    yield from (_Object("Stairway", at) for at in (quest.stairs, quest.goal.exit) if at)
    if not quest.stairs:
        start = quest.entrance or next(at for at, mark in floor.items() if mark == quest.start)
        yield _Object(ids.HEROES[0], start)
    for piece in quest.furniture:
        yield from _furniture(piece, palette, warnings)
    chests, trapped = [chest.at for chest in quest.chests], {trap.at for trap in quest.traps}
    yield from (_Object("TreasureChest" + "Trap" * (at in trapped), at) for at in chests)
    names = {kind: name for name, kind in ids.TRAPS.items()} | {"": "PitTrap"}
    furnished = {at for piece in quest.furniture for at in piece.points}
    for trap in (trap for trap in quest.traps if trap.at not in chests):
        if trap.kind not in names:
            warnings.append(f"HeroScribe has no {trap.kind} trap; a SpearTrap stands in")
        in_furniture = trap.at in furnished and not trap.kind
        yield _Object("SpearTrap" if in_furniture else names.get(trap.kind, "SpearTrap"), trap.at)
        if trap.arrow and all(note.at != trap.arrow for note in quest.notes):
            yield _Object("Arrow", trap.arrow)
    yield from (_door(door, floor) for door in quest.doors)
    for monster in [*quest.monsters, *_unplaced(quest)]:
        yield _Object(_monster(monster.kind, warnings), monster.at)


def _unplaced(quest: Quest) -> Iterator[Posted]:
    layout = Layout(quest)
    taken = layout.chests | layout.stairs | layout.exit | layout.thresholds | mask(layout.furniture)
    taken |= layout.grid.cover(monster.at for monster in quest.monsters)
    for room in (room for room in quest.rooms if room.monsters):
        if free := layout.room_squares[room.mark] & ~taken:
            places = sorted(from_the_middle(layout.grid, free), key=layout.traps.__contains__)
            yield from map(Posted, room.monsters, (layout.grid.points[each] for each in places))


def _monster(kind: str, warnings: list[str]) -> str:
    names = {each: name for name, each in ids.MONSTERS.items()}
    if kind in names:
        return names[kind]
    name = names.get(ids.beast(kind.replace("-", " ")), "ChaosWarrior")
    warnings.append(f"HeroScribe has no {kind}; its {name} stands in")
    return name


def _furniture(piece: Furniture, palette: Palette, warnings: list[str]) -> Iterator[_Object]:
    size = piece.size or (1, 1)
    sizes = {part.id: part.size for part in palette.furniture} | {BLOCK: (2, 1)}
    name = {kind: name for name, kind in ids.FURNITURE.items()}.get(piece.kind)
    if name and sizes[piece.kind] in (size, size[::-1]):
        yield _Object(name, piece.at, "downward" if sizes[piece.kind] == size else "rightward")
        return
    if piece.kind != BLOCK:
        warnings.append(f"HeroScribe has no such {piece.kind}; blocked squares stand in")
    yield from (_Object("SingleBlockedSquare", at) for at in piece.points)


def _door(door: Door, floor: dict[Point, str]) -> _Object:
    """A secret door is drawn on a square, with its back to the wall."""
    a, b = plan.edge(*door.between)
    sideways = a[1] == b[1]
    if not door.secret:
        return _Object("OpenDoor" if door.ajar else "Door", a, document.TURNS[sideways])
    if b in floor or min(a) < 0:
        return _Object("SecretDoor", b, document.TURNS[sideways])
    return _Object("SecretDoor", a, document.TURNS[2 + sideways])


def _mark(letter: str, at: Point) -> _Object:
    turns = {arrow: turn for turn, arrow in ids.ARROWS.items()}
    if letter in turns:
        return _Object("Arrow", at, turns[letter])
    return _Object(next(name for name, each in ids.LETTERS.items() if each == letter), at)


def _boards(boards: Point, floor: dict[Point, str], objects: list[_Object]) -> Iterator[str]:
    """Shading is square by square, since one editor reads no more than that of a rectangle."""

    def board_of(each: _Object) -> Point:
        return max(0, each.at[1]) // HIGH, max(0, each.at[0]) // WIDE

    held = {key: list(group) for key, group in groupby(sorted(objects, key=board_of), board_of)}
    for row in range(boards[1]):
        for column in range(boards[0]):
            left, top = column * WIDE - 1, row * HIGH - 1
            yield "<board>"
            for x, y in ((x, y) for y in range(1, HIGH + 1) for x in range(1, WIDE + 1)):
                if (left + x, top + y) not in floor:
                    yield f'<dark left="{x}" top="{y}" width="1" height="1"/>'
            for name, (x, y), turn in held.get((row, column), []):
                yield f'<object id="{name}" left="{x - left}" top="{y - top}" rotation="{turn}"/>'
            yield "</board>"


def _bridge(pair: document.Edge) -> str:
    (x, y), sideways = pair[0], pair[0][1] == pair[1][1]
    position, way = (y % HIGH, "horizontal") if sideways else (x % WIDE, "vertical")
    board = f'column="{x // WIDE + 1}" row="{y // HIGH + 1}"'
    return f'<bridge {board} position="{position + 1}" orientation="{way}"/>'
