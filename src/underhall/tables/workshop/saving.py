"""Saving what an editor sends, which may come twice, late, or after another editor's."""

from secrets import token_hex
from typing import Any, NamedTuple

from underhall.engine.errors import BadFile
from underhall.tables.workshop.messages import Revision
from underhall.workshop import box_parts, checking, library
from underhall.workshop.library import Library, NoSuchWork, Overtaken

_EDITORS_KEPT = 200

_COPIED = "The file was changed from somewhere else, so your version is now a copy."
_JOINED = "Your box was changed from somewhere else too. It now has both changes."
_OVERRULED = (
    "Your box was changed from somewhere else too. Where the two differ it has your change, "
    f"and the other version is in the folder “{library.ATTIC}”."
)


class Saved(NamedTuple):
    work: str
    """Another id if the edit had to be kept as a copy."""
    text: str
    notice: str = ""
    joined: bool = False
    """The text has changes in it that the editor has not seen."""


class _Sent(NamedTuple):
    """An editor's last change. It may send the next before it has the answer to this one."""

    work: str
    number: int
    revision: str


class Saver:
    def __init__(self, shelf: Library) -> None:
        self._shelf = shelf
        self._sent: dict[tuple[str, str], _Sent] = {}

    def save(self, work: str, edit: Revision) -> Saved:
        with self._shelf.lock:
            key = (edit.editor, work)
            last = self._sent.get(key, _Sent(work, 0, ""))
            if edit.number < last.number:
                return Saved(last.work, self._shelf.text(last.work))
            try:
                text = self._shelf.save(last.work, (edit.revision, last.revision), edit.content)
                saved = Saved(last.work, text, "" if last.work == work else _COPIED)
            except (Overtaken, NoSuchWork):
                if not edit.or_copy:
                    raise
                saved = (
                    self._into_box(work, edit) if library.box_game(work) else self._copy(work, edit)
                )
            if edit.editor:
                revision = "" if saved.joined else library.revision(saved.text)
                self._sent.pop(key, None)
                self._sent[key] = _Sent(saved.work, edit.number, revision)
                if len(self._sent) > _EDITORS_KEPT:
                    del self._sent[next(iter(self._sent))]
            return saved

    def _copy(self, work: str, edit: Revision) -> Saved:
        text = _text(edit.content)
        return Saved(
            self._shelf.add(f"{library.slug(work)}-copy-{token_hex(3)}", text), text, _COPIED
        )

    def _into_box(self, work: str, edit: Revision) -> Saved:
        """A game has one box, so a copy would never be played."""
        shelf, text = self._shelf, _text(edit.content)
        if not shelf.find(work):
            return Saved(shelf.add(work, text), text)
        old = shelf.text(work)
        try:
            before, after, onto = (
                checking.table_of(each, "") for each in (_text(edit.base), text, old)
            )
        except BadFile:  # half-typed text has no entries to join
            shelf.replace(work, text)
            return Saved(work, text, _OVERRULED)
        joined = box_parts.replay(before, after, onto)
        if joined.clashes:
            shelf.keep(work)
        if isinstance(edit.content, str):  # for the sake of its comments
            shelf.keep(work, text)
        text = shelf.save(work, [library.revision(old)], joined.table)
        return Saved(work, text, _OVERRULED if joined.clashes else _JOINED, joined=True)


def _text(content: dict[str, Any] | str) -> str:
    return content if isinstance(content, str) else library.rewritten("", content)
