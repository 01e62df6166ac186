"""From a HeroScribe file to a quest file."""

from pathlib import PurePath
from typing import TypeVar

from msgspec.structs import replace

from underhall.dungeon import checker
from underhall.dungeon.grid import MAX_SIDE
from underhall.dungeon.kit import Kit
from underhall.dungeon.quest import FORMAT, Door, Goal, Quest, Room, Wall
from underhall.engine.errors import BadFile
from underhall.engine.scene import Point
from underhall.engine.words import N_, _, ngettext, translate
from underhall.workshop import imported, kits
from underhall.workshop.heroscribe import (
    carried,
    document,
    drawing,
    ids,
    import_notes,
    placing,
    plan,
    restoring,
    routes,
)
from underhall.workshop.heroscribe.document import Document
from underhall.workshop.heroscribe.ids import GAME
from underhall.workshop.heroscribe.placing import Draft
from underhall.workshop.heroscribe.plan import Plan
from underhall.workshop.heroscribe.routes import Start
from underhall.workshop.imported import Boxes, Caution, Imported

_MOST_NOTES, _MOST_CHARACTERS = 1000, 200_000
_ROOM_WITH = {
    "table": N_("The room with the table"),
    "alchemists-bench": N_("The room with the alchemist's bench"),
    "altar": N_("The room with the altar"),
    "tomb": N_("The room with the tomb"),
    "rack": N_("The room with the rack"),
    "bookcase": N_("The room with the bookcase"),
    "cupboard": N_("The room with the cupboard"),
    "fireplace": N_("The room with the fireplace"),
    "weapons-rack": N_("The room with the weapons rack"),
    "throne": N_("The room with the throne"),
}

B = TypeVar("B")


def read(data: bytes, name: str, box: Boxes = None) -> Imported:
    """`name` is for messages, and the title of a quest that has none.

    `box` is a box file, or gives the one for a game, since an export may be of any.
    """
    box_of = box if callable(box) else lambda _game: box
    written = document.parse(data, name)
    own_plan, warning = None, ""
    if written.carried:
        try:
            packed = carried.unpack(written)
            restored = restoring.restore(packed, box_of)
        except carried.Unusable as error:
            warning = str(error)
        else:
            if packed.same_words:
                return Imported(
                    restored.text,
                    restored.quest,
                    imported.printable(Caution(each, spoils=False) for each in restored.warnings),
                )
            if restored.playable:
                own_plan = _own_plan(restored.quest)
                warning = _(
                    "its words were edited after it was exported, so only its walls are restored"
                )
            else:
                warning = _(
                    "its words were edited after it was exported, and its quest needs another box, "
                    "so it is read as drawn, on the printed board"
                )
    kit = kits.kit(GAME)
    parts = kits.box_for(kit, box_of(GAME))
    palette = ids.english_palette(kit, parts)
    draft = Draft(own_plan or plan.of_boards(written, palette.board), palette)
    if warning:
        draft.warn(warning)
    try:
        return _checked(_quest(written, draft, PurePath(name).stem), draft, kit, parts)
    except BadFile as error:
        raise BadFile(f"{name}: {error}") from error


def _checked(quest: Quest, draft: Draft, kit: Kit[B], box: B) -> Imported:
    if crowded := list(checker.crowding(quest, kit.kinds(box))):
        draft.warn(_("it is played as drawn, despite this: {cause}", cause=crowded[0].cause))
    return imported.checked(quest, map(Caution, draft.warnings), kit, box)


def _own_plan(quest: Quest) -> Plan:
    """The quest's own floor and walls, in place of the printed board's."""
    walls = {plan.edge(*wall.between) for wall in quest.walls}
    corridors = {room.mark for room in quest.rooms if room.corridor}
    return Plan(quest.floor, quest.floor, walls, corridors)


def _quest(written: Document, draft: Draft, file_name: str) -> Quest:
    _check_document(written, draft)
    placing.place(draft, written.things)
    if not (draft.monsters or draft.traps or draft.chests or draft.plan.doors):
        raise BadFile(_("it is no playable quest: it has no monsters, doors, traps or chests"))
    for pair in filter(draft.plan.is_blind, written.bridges):
        draft.warn(_("a bridge ends in rock or off the map, and is left out"), pair[0])
    notes = import_notes.sort(written.notes, {letter for letter, _at in draft.marks})
    start = routes.find_start(draft, import_notes.start_hints(draft, notes))
    reached = routes.clear_the_way(draft, start)
    goal, wandering = _goal(draft, start, reached), import_notes.wandering_monster(draft, notes)
    import_notes.attach(draft, notes, start.at, reached)
    doors = _doors(draft)
    title = written.title or "".join(filter(str.isprintable, file_name)).strip() or _("Untitled")
    return Quest(
        format=FORMAT,
        game=GAME,
        title=title[:120],
        goal=goal,
        map=draft.plan.as_text(_size(draft.plan)),
        start=draft.plan.floor[start.at],
        rooms=_rooms(draft, start, reached),
        doors=doors,
        origin="community",
        story=import_notes.clipped(draft, import_notes.tidy(written.speech)),
        furniture=tuple(draft.furniture),
        chests=tuple(draft.chests.values()),
        traps=tuple(draft.traps),
        monsters=tuple(draft.monsters),
        stairs=start.at if start.stairs else None,
        entrance=None if start.stairs else start.at,
        wandering=wandering,
        rules=tuple(draft.rules),
        walls=tuple(map(Wall, sorted(filter(draft.plan.in_one_room, draft.plan.walls)))),
        as_drawn=True,
        drawing=drawing.keep(written),
    )


def _check_document(written: Document, draft: Draft) -> None:
    if len(written.notes) > _MOST_NOTES or sum(map(len, written.notes)) > _MOST_CHARACTERS:
        raise BadFile(
            _(
                "its notes are beyond the limit of {notes:,}, "
                "with {characters:,} characters in all",
                notes=_MOST_NOTES,
                characters=_MOST_CHARACTERS,
            )
        )
    if written.board_name.lower() not in ("", GAME):
        board = written.board_name[:60]
        draft.warn(_("it is drawn on the board {board!r}; the usual one stands in", board=board))
    if missing := written.boards[0] * written.boards[1] - written.drawn:
        draft.warn(
            ngettext(
                "it lacks {n} of the boards that its width and height promise",
                "it lacks {n} of the boards that its width and height promise",
                missing,
            )
        )


def _doors(draft: Draft) -> tuple[Door, ...]:
    doors = []
    for pair, door in draft.plan.doors.items():
        blind = draft.plan.is_blind(pair)
        if blind:
            draft.warn(_("a door that leads into rock or off the map does not open"), pair[0])
        doors.append(replace(door, blind=blind))
    return tuple(doors)


def _size(floor_plan: Plan) -> Point:
    """Whole boards if they fit, and otherwise as much as is used."""
    used = [*floor_plan.floor, *(pair[0] for pair in floor_plan.doors)]
    for points in (floor_plan.printed, used):
        across, down = (max(axis) + 1 for axis in zip(*points, strict=True))
        if max(across, down) <= MAX_SIDE:
            return across, down
    raise BadFile(
        _(
            "it is {across} by {down} squares, and the limit is {most} each way",
            across=across,
            down=down,
            most=MAX_SIDE,
        )
    )


def _goal(draft: Draft, start: Start, reached: set[Point]) -> Goal:
    beyond = [monster.at for monster in draft.monsters if monster.at not in reached]
    if beyond:
        draft.warn(_("monsters that no door leads to need not be defeated"), *beyond)
    if len(beyond) == len(draft.monsters):
        if start.stairs:
            goal = Goal("escape", _("Explore, and leave by the stairs"))
        else:
            goal = Goal("escape", _("Explore, and leave by the way in"))
    elif start.stairs:
        goal = Goal("defeat-all", _("Defeat every monster within reach, then return to the stairs"))
    else:
        goal = Goal("defeat-all", _("Defeat every monster within reach, then return to the way in"))
    draft.warn(_("HeroScribe holds no goal; this one stands in: {goal}", goal=goal.text))
    return goal


def _rooms(draft: Draft, start: Start, reached: set[Point]) -> tuple[Room, ...]:
    floor = draft.plan.floor
    names = {
        floor[piece.at]: translate(_ROOM_WITH[piece.kind])
        for piece in draft.furniture
        if piece.kind in _ROOM_WITH
    }
    names[floor[start.at]] = _("The stairs") if start.stairs else _("The way in")
    names |= dict.fromkeys(draft.plan.corridors, _("Corridor"))
    solid = {at for piece in draft.furniture if not piece.passable for at in piece.points}
    solid |= {at for at in draft.chests if not reached.isdisjoint(draft.plan.beside(at))}
    cut_off = {floor[at]: at for at in sorted(floor.keys() - reached - solid, reverse=True)}
    if cut_off:
        draft.warn(
            _("some floor cannot be reached, and is marked as walled off"), *cut_off.values()
        )
    return tuple(
        Room(
            mark,
            names.get(mark, _("A room")),
            corridor=mark in draft.plan.corridors,
            walled_off=mark in cut_off,
        )
        for mark in sorted(set(floor.values()))
    )
