"""From a HeroScribe file to a quest file."""

from collections.abc import Callable, Sequence
from pathlib import PurePath
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from underhall.dungeon import checker
from underhall.dungeon.kit import Kit
from underhall.engine.errors import BadFile
from underhall.engine.scene import Point
from underhall.engine.words import _, ngettext
from underhall.workshop import imported, kits, prose
from underhall.workshop.heroscribe import (
    assembly,
    carried,
    document,
    drawing,
    ids,
    placing,
    plan,
    restoring,
    routes,
    starts,
)
from underhall.workshop.heroscribe.document import Document
from underhall.workshop.heroscribe.draft import Draft
from underhall.workshop.heroscribe.ids import GAME
from underhall.workshop.imported import Boxes, Caution, Imported

B = TypeVar("B")


class Scripting(NamedTuple):
    """What another editor's scripts add to a map that is drawn as HeroScribe's are."""

    start: Sequence[Point] = ()
    named: Sequence[Point] = ()
    """The squares that they name, which stay floor even if no door leads there."""
    amend: Callable[[prose.Read], prose.Read] = lambda read: read


_NO_SCRIPTS = Scripting()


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
                own_plan = assembly.plan_of(restored.quest)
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
        return as_drawn(written, draft, PurePath(name).stem, kit, parts)
    except BadFile as error:
        raise BadFile(f"{name}: {error}") from error


def as_drawn(
    written: Document,
    draft: Draft,
    file_name: str,
    kit: Kit[B],
    box: B,
    scripting: Scripting = _NO_SCRIPTS,
) -> Imported:
    _check_boards(written, draft)
    placing.place(draft, written.things)
    if not (draft.monsters or draft.traps or draft.chests or draft.plan.doors):
        raise BadFile(_("it is no playable quest: it has no monsters, doors, traps or chests"))
    for pair in filter(draft.plan.is_blind, written.bridges):
        draft.warn(_("a bridge ends in rock or off the map, and is left out"), pair[0])
    words = prose.Written(written.speech, written.notes, {letter for letter, _at in draft.marks})
    start = starts.find(draft, words, scripting.start)
    named = [at for at in scripting.named if at in draft.plan.floor]
    routes.turn_unused_floor_to_rock(draft, [*start.points, *named])
    title = written.title or "".join(filter(str.isprintable, file_name)).strip() or _("Untitled")
    quest, warnings = prose.apply(
        assembly.as_drawn(draft, start, title[:120]),
        words,
        starts.marks(draft, start),
        kit,
        box,
        finish=lambda read: assembly.finished(scripting.amend(read), draft, start),
    )
    if crowded := next(checker.crowding(quest, kit.kinds(box)), None):
        cause = _("it is played as drawn, despite this: {cause}", cause=crowded.cause)
        warnings.append(Caution(cause))
    quest = replace(quest, drawing=drawing.keep(written))
    return imported.checked(quest, [*draft.warnings, *warnings], kit, box)


def _check_boards(written: Document, draft: Draft) -> None:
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
