"""What the home page shows of each file, kept so that only what has changed is checked again."""

import contextlib
import threading
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

import underhall
from underhall.engine import boxes, catalogue, content, writing
from underhall.engine.errors import BadFile
from underhall.tables.workshop.messages import Work
from underhall.workshop import box_parts, checking, library, uses
from underhall.workshop.library import Library

FILE = ".index.json"


class _Entry(Struct):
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


class _Texts:
    """Reads each file of the folder once, and knows its revision."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._revisions = folder, dict[str, str]()

    def read(self, path: str) -> str:
        return content.read_text(self._folder / path, content.MAX_TOML_BYTES)

    def revision(self, path: str) -> str:
        if path not in self._revisions:
            try:
                self._revisions[path] = library.revision(self.read(path))
            except BadFile as error:
                self._revisions[path] = library.revision(str(error))
        return self._revisions[path]

    def around(self, entry: _Entry) -> list[str]:
        box = f"{library.box_id(entry.card.game)}.toml"
        return [self.revision(path) for path in (box, *entry.quest_files)]


class Index:
    """It goes by what the files hold and not by their dates, so it is right however they change."""

    def __init__(self, shelf: Library) -> None:
        self._shelf, self._lock = shelf, threading.Lock()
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
        return [
            msgspec.structs.replace(entry.card, used_by=users.get(work, []))
            for work, entry in entries.items()
        ]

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
            texts, entries = _Texts(self._shelf.folder), {}
            for work, file in self._shelf.files().items():
                entry = known.get(work)
                if (
                    entry is None
                    or entry.revision != texts.revision(file.name)
                    or (recheck and entry.checked_with != texts.around(entry))
                ):
                    entry = self._entry(work, texts)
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

    def _entry(self, work: str, texts: _Texts) -> _Entry:
        revision, boxed = texts.revision(f"{work}.toml"), library.box_game(work)
        try:
            text = texts.read(f"{work}.toml")
        except BadFile as error:
            why = self._shelf.without_paths(str(error))
            entry = _Entry(Work(work, "box" if boxed else "quest", boxed, work, why, 1), revision)
        else:
            entry = _described(self._shelf, work, text)
        entry.checked_with = texts.around(entry)
        return entry


def _described(shelf: Library, work: str, text: str) -> _Entry:
    checked = checking.check_work(shelf, work, text)
    table, game = checked.table or {}, checked.game
    title, summary = str(table.get("title") or work), str(table.get("summary", ""))
    card = Work(work, checked.kind, game, title, summary, len(checked.errors))
    card.party = checked.party or card.party
    entry = _Entry(card, library.revision(text))
    if checked.kind == "quest":
        entry.box_ids = sorted(uses.box_ids(table))
    elif checked.kind == "campaign":
        entry.quest_files = list(uses.quest_files(table).values())
    elif not library.box_game(work):
        card.kind, card.errors = "spare-box", card.errors or 1
    else:
        entry.box_ids = sorted(box_parts.ids(table) - box_parts.ids(box_parts.standard(game)))
        if not checked.errors:
            card.heroes = list(boxes.heroes(catalogue.games()[game], shelf.path(work)).values())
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
