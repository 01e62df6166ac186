"""From a HeroScribe file to a quest file."""

import textwrap
from collections.abc import Callable, Iterable
from pathlib import Path, PurePath
from typing import NamedTuple

from msgspec.structs import replace

from underhall.dungeon import checker
from underhall.dungeon.grid import MAX_SIDE
from underhall.dungeon.kit import Palette
from underhall.dungeon.quest import BLOCK, FORMAT, Goal, Quest, Room, Wall
from underhall.engine import content, toml_text
from underhall.engine.errors import BadFile
from underhall.engine.scene import Point
from underhall.workshop import kits
from underhall.workshop.heroscribe import (
    carried,
    document,
    drawing,
    placing,
    plan,
    prose,
    restoring,
    routes,
)
from underhall.workshop.heroscribe.carried import Carried
from underhall.workshop.heroscribe.document import Document
from underhall.workshop.heroscribe.ids import GAME
from underhall.workshop.heroscribe.placing import Draft
from underhall.workshop.heroscribe.plan import Plan
from underhall.workshop.heroscribe.restoring import Restored
from underhall.workshop.heroscribe.routes import Start

_MOST_NOTES, _MOST_PROSE = 1000, 200_000


class Imported(NamedTuple):
    text: str
    """The quest file, with the warnings at its top."""
    warnings: list[str]


def read(
    data: bytes, name: str, box: Path | Callable[[str], Path | None] | None = None
) -> Imported:
    """`name` is for messages, and the title of a quest that has none.

    `box` is a box file, or gives the one for a game, since an export may be of any.
    """
    box_of = box if callable(box) else lambda _game: box
    written = document.parse(data, name)
    packed = carried.unpack(written) if written.carried else ""
    own = packed if isinstance(packed, str) else restoring.restore(packed, box_of)
    if isinstance(own, Restored) and isinstance(packed, Carried) and packed.same_words:
        return Imported(own.text, _printable(own.warnings))
    kit = kits.kit(GAME)
    parts = kits.box_for(kit, box_of(GAME))
    draft = _draft(written, own, kit.palette(parts))
    try:
        quest = _quest(written, draft, PurePath(name).stem)
    except BadFile as error:
        raise BadFile(f"{name}: {error}") from error
    if crowded := list(checker.crowding(quest, kit.kinds(parts))):
        draft.warn(f"it is played as drawn, although {crowded[0].cause}")
    warnings = _printable(draft.warnings)
    text = _heading(warnings) + toml_text.dumps(quest)
    if len(text.encode()) > content.MAX_TOML_BYTES:
        raise BadFile(f"{name}: its quest would be larger than the limit of 1 MiB")
    if errors := kit.review(text, parts, warn=False).errors:
        raise BadFile(f"{name}: it is no playable quest: {errors[0].message}")
    return Imported(text, warnings)


def _printable(warnings: Iterable[str]) -> list[str]:
    return ["".join(filter(str.isprintable, warning)) for warning in warnings]


def _draft(written: Document, own: Restored | str, palette: Palette) -> Draft:
    """`own` is the quest that an edited export carries, or why that is of no use, or nothing."""
    if isinstance(own, Restored) and own.playable:
        draft = Draft(_own_plan(own.quest), palette)
        draft.warn("its words were edited after it was exported, so only its walls are restored")
        return draft
    draft = Draft(plan.of_boards(written, palette.board), palette)
    if isinstance(own, Restored):
        own = "its words were edited after it was exported, and its quest needs another box"
    if own:
        draft.warn(f"{own}, so it is read as drawn, on the printed board")
    return draft


def _own_plan(quest: Quest) -> Plan:
    walls = {plan.edge(*wall.between) for wall in quest.walls}
    corridors = {room.mark for room in quest.rooms if room.corridor}
    return Plan(quest.floor, quest.floor, walls, corridors)


def _quest(written: Document, draft: Draft, untitled: str) -> Quest:
    if len(written.notes) > _MOST_NOTES or sum(map(len, written.notes)) > _MOST_PROSE:
        limit = f"{_MOST_NOTES:,}, with {_MOST_PROSE:,} characters in all"
        raise BadFile(f"its notes are beyond the limit of {limit}")
    if written.board_name.lower() not in ("", GAME):
        draft.warn(f"it is drawn on the board {written.board_name[:60]!r}; the usual one stands in")
    if missing := written.boards[0] * written.boards[1] - written.drawn:
        draft.warn(f"it lacks {missing} of the boards that its width and height promise")
    placing.place(draft, written.things)
    floor = draft.plan.floor
    if not (draft.monsters or draft.traps or draft.chests or draft.plan.doors):
        raise BadFile("it is no playable quest: it has no monsters, doors, traps or chests")
    for pair in written.bridges:
        if not set(pair) <= floor.keys():
            draft.warn("a bridge ends in rock or off the map, and is left out", pair[0])
    notes = prose.sort(written.notes, {letter for letter, _ in draft.marks})
    start = routes.find_start(draft, prose.starts(draft, notes))
    reached = routes.open_up(draft, start)
    goal, wandering = _goal(draft, start, reached), prose.wandering_monster(draft, notes)
    prose.attach(draft, notes, start.at, reached)
    doors = [
        replace(d, blind=not set(pair) <= floor.keys()) for pair, d in draft.plan.doors.items()
    ]
    for door in (door for door in doors if door.blind):
        draft.warn("a door that leads into rock or off the map does not open", door.between[0])
    size = _size(draft.plan)
    walls = (pair for pair in draft.plan.walls if floor.get(pair[0], 0) == floor.get(pair[1], 1))
    return Quest(
        FORMAT,
        GAME,
        (written.title or "".join(filter(str.isprintable, untitled)).strip() or "Untitled")[:120],
        goal,
        draft.plan.drawn(size),
        floor[start.at],
        _rooms(draft, start, reached),
        tuple(doors),
        origin="community",
        story=prose.clipped(draft, prose.tidy(written.speech)),
        furniture=tuple(draft.furniture),
        chests=tuple(draft.chests.values()),
        traps=tuple(draft.traps),
        monsters=tuple(draft.monsters),
        stairs=start.at if start.stairs else None,
        entrance=None if start.stairs else start.at,
        wandering=wandering,
        notes=tuple(draft.notes),
        walls=tuple(map(Wall, sorted(walls))),
        as_drawn=True,
        drawing=drawing.keep(written),
    )


def _size(floor_plan: Plan) -> Point:
    """Whole boards if they fit, and otherwise as much as is used."""
    used = [*floor_plan.floor, *(pair[0] for pair in floor_plan.doors)]
    for points in (floor_plan.printed, used):
        across, down = (max(axis) + 1 for axis in zip(*points, strict=True))
        if max(across, down) <= MAX_SIDE:
            return across, down
    raise BadFile(f"it is {across} by {down} squares, and the limit is {MAX_SIDE} each way")


def _goal(draft: Draft, start: Start, reached: set[Point]) -> Goal:
    beyond = [monster.at for monster in draft.monsters if monster.at not in reached]
    if beyond:
        draft.warn("monsters that no door leads to need not be defeated", *beyond)
    home = "the stairs" if start.stairs else "the way in"
    if len(beyond) == len(draft.monsters):
        goal = Goal("escape", f"Explore, and leave by {home}")
    else:
        goal = Goal("defeat-all", f"Defeat every monster within reach, then return to {home}")
    draft.warn(f"HeroScribe holds no goal; this one stands in: {goal.text}")
    return goal


def _rooms(draft: Draft, start: Start, reached: set[Point]) -> tuple[Room, ...]:
    floor, parts = draft.plan.floor, {part.id: part.name for part in draft.palette.furniture}
    names = {
        floor[piece.at]: f"The room with the {parts[piece.kind].lower()}"
        for piece in draft.furniture
        if piece.kind != BLOCK
    }
    names[floor[start.at]] = "The stairs" if start.stairs else "The way in"
    names |= dict.fromkeys(draft.plan.corridors, "Corridor")
    solid = {at for piece in draft.furniture if not piece.passable for at in piece.points}
    solid |= {at for at in draft.chests if not reached.isdisjoint(draft.plan.beside(at))}
    cut_off = {floor[at]: at for at in sorted(floor.keys() - reached - solid, reverse=True)}
    if cut_off:
        draft.warn("some floor cannot be reached, and is marked as walled off", *cut_off.values())
    return tuple(
        Room(
            mark,
            names.get(mark, "A room"),
            corridor=mark in draft.plan.corridors,
            walled_off=mark in cut_off,
        )
        for mark in sorted(set(floor.values()))
    )


def _heading(warnings: list[str]) -> str:
    lines = ["# Imported from HeroScribe, with these stand-ins:"]
    for warning in warnings:
        lines += textwrap.wrap(warning, 100, initial_indent="# - ", subsequent_indent="#   ")
    return "\n".join([*lines, "", ""])
