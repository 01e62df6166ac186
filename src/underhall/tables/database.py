"""The layout of the tables' database, and its migrations.

The games in it have versions of their own, and each is migrated as its table is first opened.
"""

import contextlib
import json
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any

from underhall.engine.errors import BadFile
from underhall.engine.words import _

_OLDEST = 2
_OLDEST_LAYOUT = (
    """CREATE TABLE tables (
        id TEXT PRIMARY KEY, game TEXT NOT NULL, scenario TEXT NOT NULL, title TEXT NOT NULL,
        setup BLOB NOT NULL
    )""",
    """CREATE TABLE presents (
        id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
        format INTEGER NOT NULL, version INTEGER NOT NULL, updated REAL NOT NULL,
        settings BLOB NOT NULL, present BLOB NOT NULL
    )""",
    """CREATE TABLE steps (
        id TEXT REFERENCES tables ON DELETE CASCADE, number INTEGER, step BLOB NOT NULL,
        PRIMARY KEY (id, number)
    )""",
    """CREATE TABLE guestbooks (
        id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE, book BLOB NOT NULL
    )""",
    """CREATE TABLE honours (
        game TEXT, scenario TEXT, hero TEXT, PRIMARY KEY (game, scenario, hero)
    )""",
)


def _to_version_3(db: sqlite3.Connection) -> None:
    db.execute("ALTER TABLE presents ADD COLUMN schema INTEGER NOT NULL DEFAULT 1")
    rows = db.execute("SELECT id, book, setup FROM guestbooks JOIN tables USING (id)").fetchall()
    for table, book, setup in rows:
        # A damaged table is left to say so when it is opened, and does not hold up the others.
        with contextlib.suppress(ValueError, LookupError, TypeError, AttributeError):
            typed = json.dumps(_book_without_our_words(json.loads(book), json.loads(setup)))
            db.execute("UPDATE guestbooks SET book = ? WHERE id = ?", (typed.encode(), table))


_DEEDS_OF_VERSION_2 = {
    "joins": "joined",
    "has left the table": "left",
    "is now called ": "renamed",
    "takes a seat: ": "took",
    "frees a seat: ": "freed",
    "has a bot mind a seat: ": "gave-to-bot",
    "gives a seat back: ": "took-from-bot",
    "is let back in by the host": "let-back",
}


def _book_without_our_words(book: dict[str, Any], setup: dict[str, Any]) -> dict[str, Any]:
    heroes = setup["box"].get("heroes") or setup["box"]["champions"]
    seats = {heroes[seat]["name"]: seat for seat in setup["party"]} | {"The dungeon master": "dm"}
    if book["host_name"] == "Host":
        book["host_name"] = ""
    guest_names = [guest["name"] for guest in book["guests"].values()]
    for line in book["chat"]:
        if line["name"] == "Host" and "Host" not in guest_names:
            line["name"] = ""
        if not line.pop("aside"):
            continue
        text = line.pop("text").removesuffix(".")
        [start] = filter(text.startswith, _DEEDS_OF_VERSION_2)
        line["deed"], about = _DEEDS_OF_VERSION_2[start], text.removeprefix(start)
        if line["deed"] == "renamed":
            line["text"] = about
        elif about:
            line["seat"] = seats[about]
    return book


MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = [_to_version_3]
VERSION = _OLDEST + len(MIGRATIONS)


def version(db: sqlite3.Connection, path: Path) -> int:
    """0 for a new database. One that we cannot read is refused before anything is written to it."""
    found: int = db.execute("PRAGMA user_version").fetchone()[0]
    if found > VERSION:
        raise BadFile(_("{file}: a newer Underhall wrote it (format {n})", file=path, n=found))
    if found and found < _OLDEST:
        raise BadFile(_("{file}: no release wrote it (format {n})", file=path, n=found))
    return found


def migrate(db: sqlite3.Connection, found: int) -> None:
    """All of the way or none of it. A new database goes the same way as the oldest."""
    if found == VERSION:
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        if not found:
            for statement in _OLDEST_LAYOUT:
                db.execute(statement)
        for migration in MIGRATIONS[max(found, _OLDEST) - _OLDEST :]:
            migration(db)
        db.execute(f"PRAGMA user_version = {VERSION}")


def has_table(db: sqlite3.Connection, table: str) -> bool:
    return db.execute("SELECT 1 FROM tables WHERE id = ?", (table,)).fetchone() is not None
