"""What the home page shows of each file, kept so that only what has changed is checked again."""

import contextlib
import os
from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

import underhall
from underhall.engine import boxes, catalogue, content, writing
from underhall.engine.errors import BadFile, UnderhallError
from underhall.tables.workshop.messages import Work
from underhall.workshop import box_parts, checking, library, reviewing, uses
from underhall.workshop.library import Library

FILE = ".index.json"
_UNREADABLE = "unreadable"


class _Entry(Struct):
    """It is kept for every language, so it holds the file's own words and none of ours."""

    card: Work
    revision: str
    box_ids: list[str] = []
    """What a quest names, or what a box adds to the game's own."""
    quest_files: list[str] = []
    checked_with: list[str] = []
    """The revisions of the box and of a campaign's quests."""


class _Stored(Struct):
    program: str
    entries: dict[str, _Entry]


class _Revisions:
    """Those of a folder's files, each of which is read once."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._known: dict[str, str] = {}

    def of(self, path: str) -> str:
        """Empty for a file that is missing, and a fixed word for one that cannot be read."""
        if path not in self._known:
            file = self._folder / path
            try:
                self._known[path] = library.revision(
                    content.read_text(file, content.MAX_TOML_BYTES)
                )
            except BadFile:
                self._known[path] = _UNREADABLE if os.path.isfile(file) else ""
        return self._known[path]

    def relied_on(self, entry: _Entry) -> list[str]:
        box = f"{library.box_id(entry.card.game)}.toml"
        return [self.of(path) for path in (box, *entry.quest_files)]


class Index:
    """It goes by what the files hold and not by their dates, so it is right however they change."""

    def __init__(self, shelf: Library, lock: AbstractContextManager[object]) -> None:
        self._shelf, self._lock = shelf, lock
        self._entries: dict[str, _Entry] | None = None

    def works(self) -> list[Work]:
        entries = self._current(recheck=True)
        users: dict[str, list[str]] = {}
        for entry in entries.values():
            for path in dict.fromkeys(entry.quest_files):
                users.setdefault(path.removesuffix(".toml"), []).append(entry.card.title)
        for work, box in entries.items():
            if box.card.kind == "box":
                quests = _quests(entries, box.card.game)
                users[work] = [q.card.title for q in quests if set(q.box_ids) & set(box.box_ids)]
        cards = [self._card(entry, users.get(work, [])) for work, entry in entries.items()]
        imported = {f"{card.id}.toml" for card in cards if card.imported}
        for card in cards:
            card.imported |= not imported.isdisjoint(entries[card.id].quest_files)
        return cards

    def _card(self, entry: _Entry, users: list[str]) -> Work:
        """With the parts that are in the reader's language."""
        card = msgspec.structs.replace(entry.card, used_by=users)
        try:
            if entry.revision == _UNREADABLE:
                self._shelf.text(card.id)  # its refusal says why
            elif card.kind == "box" and not card.errors:
                info = catalogue.games()[card.game]
                with self._shelf.hiding_paths():
                    listing = info.listing(boxes.read(info, self._shelf.path(card.id)))
                card.heroes = listing.heroes
                card.house_rules = [each for each in listing.options if each.id not in info.options]
        except UnderhallError as error:
            card.summary, card.errors = str(error), 1
        return card

    def box_users(self, game: str) -> dict[str, list[str]]:
        """For each id that the game's own box lacks, the titles of the quests that name it."""
        standard, users = box_parts.ids(box_parts.standard(game)), dict[str, list[str]]()
        for quest in _quests(self._current(recheck=False), game):
            for name in quest.box_ids:
                if name not in standard:
                    users.setdefault(name, []).append(quest.card.title)
        return users

    def _current(self, *, recheck: bool) -> dict[str, _Entry]:
        """Without `recheck`, a count of errors may be from before a change to another file."""
        with self._lock:
            known = self._read() if self._entries is None else self._entries
            revisions, entries = _Revisions(self._shelf.folder), {}
            for work, file in self._shelf.files().items():
                entry = known.get(work)
                if (
                    entry is None
                    or entry.revision != revisions.of(file.name)
                    or (recheck and entry.checked_with != revisions.relied_on(entry))
                ):
                    entry = _described(self._shelf, work)
                    entry.checked_with = revisions.relied_on(entry)
                entries[work] = entry
            if entries != known:
                with contextlib.suppress(BadFile):  # on a full disk the next start is only slower
                    stored = msgspec.json.encode(_Stored(_program(), entries))
                    writing.write(self._shelf.folder / FILE, stored)
            self._entries = entries
            return entries

    def _read(self) -> dict[str, _Entry]:
        try:
            stored = msgspec.json.decode((self._shelf.folder / FILE).read_bytes(), type=_Stored)
        except (OSError, ValueError):
            return {}
        return stored.entries if stored.program == _program() else {}


def _described(shelf: Library, work: str) -> _Entry:
    box_game = library.box_game(work)
    try:
        text = shelf.text(work)
    except UnderhallError:
        return _Entry(
            Work(work, "box" if box_game else "quest", box_game, work, "", 1), _UNREADABLE
        )
    checked = checking.check_work(shelf, work, text)
    table, game = checked.table or {}, checked.game
    title, summary = str(table.get("title") or work), str(table.get("summary", ""))
    card = Work(work, checked.kind, game, title, summary, len(checked.errors))
    card.party = checked.party or card.party
    entry = _Entry(card, library.revision(text))
    if checked.kind == "quest":
        entry.box_ids = sorted(uses.box_ids(table))
        card.imported = reviewing.is_imported(text, table)
    elif checked.kind == "campaign":
        entry.quest_files = list(uses.quest_files(table).values())
    elif not box_game:
        card.kind, card.errors = "spare-box", max(1, len(checked.errors))
    else:
        entry.box_ids = sorted(box_parts.ids(table) - box_parts.ids(box_parts.standard(game)))
    return entry


def _quests(entries: dict[str, _Entry], game: str) -> list[_Entry]:
    return [
        each for each in entries.values() if (each.card.kind, each.card.game) == ("quest", game)
    ]


@cache
def _program() -> str:
    """Changes with any file of the program, as another checker may find other errors."""
    package = Path(underhall.__file__).parent
    dates = [
        file.stat().st_mtime_ns for kind in ("py", "toml") for file in package.rglob(f"*.{kind}")
    ]
    return library.revision(f"{sorted(dates)} {list(catalogue.games())}")
