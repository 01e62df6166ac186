"""Saving what an editor sends, which may come twice, late, or after another editor's change."""

from secrets import token_hex
from typing import Any, NamedTuple

from underhall.engine.errors import BadFile
from underhall.engine.words import N_, translate
from underhall.tables.workshop.messages import Revision
from underhall.workshop import box_parts, checking, library
from underhall.workshop.library import EditConflict, Library, NoSuchWork

_EDITORS_KEPT = 200

_COPIED = N_("The file was changed from somewhere else, so your version is now a copy.")
_JOINED = N_("Your box was changed from somewhere else too. It now has both changes.")
_OVERRULED = N_(
    "Your box was changed from somewhere else too. Where the two differ it has your change, "
    "and the other version is in the folder “{folder}”."
)


class Saved(NamedTuple):
    work: str
    """Another id if the edit had to be kept as a copy."""
    text: str
    notice: str = ""
    joined: bool = False
    """The text has changes in it that the editor has not seen."""


class _LastEdit(NamedTuple):
    """An editor may send its next change before it has the answer to this one."""

    work: str
    number: int
    revision: str


class Saver:
    def __init__(self, shelf: Library) -> None:
        self._shelf = shelf
        self._last_edits: dict[tuple[str, str], _LastEdit] = {}
        """By the editor and the work that it opened, with the oldest first."""

    def save(self, work: str, edit: Revision) -> Saved:
        key = (edit.editor, work)
        last = self._last_edits.get(key, _LastEdit(work, 0, ""))
        if edit.number < last.number:
            return Saved(last.work, self._shelf.text(last.work))
        try:
            text = self._shelf.save(last.work, (edit.revision, last.revision), edit.content)
            saved = Saved(last.work, text, "" if last.work == work else translate(_COPIED))
        except (EditConflict, NoSuchWork):
            if not edit.or_copy:
                raise
            saved = self._join(work, edit) if library.box_game(work) else self._copy(work, edit)
        if edit.editor:
            revision = "" if saved.joined else library.revision(saved.text)
            self._remember(key, _LastEdit(saved.work, edit.number, revision))
        return saved

    def _remember(self, key: tuple[str, str], edit: _LastEdit) -> None:
        self._last_edits.pop(key, None)
        self._last_edits[key] = edit
        if len(self._last_edits) > _EDITORS_KEPT:
            del self._last_edits[next(iter(self._last_edits))]

    def _copy(self, work: str, edit: Revision) -> Saved:
        text = _text(edit.content)
        copy = self._shelf.add(f"{library.slug(work)}-copy-{token_hex(3)}", text)
        return Saved(copy, text, translate(_COPIED))

    def _join(self, work: str, edit: Revision) -> Saved:
        """Gives a box both changes. A game has one box, so a copy would never be played."""
        shelf, text = self._shelf, _text(edit.content)
        if not shelf.find(work):
            return Saved(shelf.add(work, text), text)
        old, overruled = shelf.text(work), translate(_OVERRULED, folder=library.BACKUPS)
        try:
            before, after, onto = (
                checking.table_of(each, "") for each in (_text(edit.base), text, old)
            )
        except BadFile:  # half-typed text has no entries to join
            shelf.replace(work, text)
            return Saved(work, text, overruled)
        joined = box_parts.replay(before, after, onto)
        if joined.clashes:
            shelf.back_up(work)
        if isinstance(edit.content, str):  # joining loses its comments
            shelf.back_up(work, text)
        text = shelf.save(work, [library.revision(old)], joined.table)
        return Saved(work, text, overruled if joined.clashes else translate(_JOINED), joined=True)


def _text(content: dict[str, Any] | str) -> str:
    return content if isinstance(content, str) else library.rewritten("", content)
