"""The tables, in SQLite. A move rewrites the present and adds its steps, whatever came before."""

import contextlib
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from underhall.engine import catalogue, saves
from underhall.engine.errors import BadFile, UnderhallError
from underhall.engine.game import Game
from underhall.engine.history import Step
from underhall.server.messages import PERSON, Honour, Settings

FILE_NAME = "tables.sqlite3"
VERSION = 1

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS tables (
    id TEXT PRIMARY KEY, game TEXT NOT NULL, scenario TEXT NOT NULL, title TEXT NOT NULL,
    setup BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS presents (
    id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    format INTEGER NOT NULL, version INTEGER NOT NULL, updated REAL NOT NULL,
    settings BLOB NOT NULL, present BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS steps (
    id TEXT REFERENCES tables ON DELETE CASCADE, number INTEGER, step BLOB NOT NULL,
    PRIMARY KEY (id, number)
);
CREATE TABLE IF NOT EXISTS honours (
    game TEXT, scenario TEXT, hero TEXT, PRIMARY KEY (game, scenario, hero)
);
PRAGMA user_version = {VERSION};
COMMIT;
"""


class NoSuchTable(UnderhallError):
    def __init__(self) -> None:
        super().__init__("There is no such table. It may have been deleted.")


class Outdated(UnderhallError):
    """Another server on the same folder has written the table since it was read."""


class Record(NamedTuple):
    """A table as it is stored. The version counts its changes."""

    id: str
    scenario: str
    game: Game
    settings: Settings
    version: int


class Store:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        with self._reporting("cannot open the tables"):
            folder.mkdir(parents=True, exist_ok=True)
            self.connection = db = sqlite3.connect(self.path, check_same_thread=False)
            [found] = db.execute("PRAGMA user_version").fetchone()
            if found > VERSION:
                raise BadFile(f"{self.path}: a newer Underhall wrote it (format {found})")
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA foreign_keys = ON")
            if found < VERSION:
                db.executescript(_SCHEMA)

    def close(self) -> None:
        self.connection.close()

    def index(self) -> list[tuple[str, str, str, float]]:
        """Each table's id, game, title and time of last change, the latest first."""
        query = "SELECT id, game, title, updated FROM tables JOIN presents USING (id)"
        with self._reporting("cannot list the tables"):
            return self.connection.execute(f"{query} ORDER BY updated DESC").fetchall()

    def honours(self) -> list[Honour]:
        """Who has won what in a person's hands. It outlasts the tables themselves."""
        with self._reporting("cannot list the victories"):
            return [Honour(*row) for row in self.connection.execute("SELECT * FROM honours")]

    def read(self, table: str, *, history: bool = True) -> Record:
        db = self.connection
        with self._reporting("cannot read the table"):
            row = db.execute(
                "SELECT game, scenario, setup, format, version, settings, present"
                " FROM tables JOIN presents USING (id) WHERE id = ?",
                (table,),
            ).fetchone()
            if row is None:
                raise NoSuchTable
            game, scenario, setup, save_format, version, settings, present = row
            query = "SELECT step FROM steps WHERE id = ? ORDER BY number"
            steps = [msgspec.Raw(step) for [step] in db.execute(query, (table,))] if history else []
            save = saves.Save(
                saves.FORMAT, save_format, game, msgspec.Raw(setup), msgspec.Raw(present), steps
            )
            restored = catalogue.restore(save, f"{self.path.name}, table {table}")
            return Record(
                table, scenario, restored, msgspec.json.decode(settings, type=Settings), version
            )

    def add(self, record: Record) -> None:
        game = record.game
        with self._reporting("cannot save the table"), self.connection as db:
            setup = msgspec.json.encode(game.position.setup)
            row = (record.id, game.info.id, record.scenario, game.view().title, setup)
            db.execute("INSERT INTO tables VALUES (?, ?, ?, ?, ?)", row)
            db.execute("INSERT INTO presents VALUES (?, 0, -1, 0, x'', x'')", (record.id,))
            self._write(record, -1, None)

    def update(self, old: Record, new: Record) -> None:
        """All or nothing. Once it returns, the change is on the disk."""
        with self._reporting("the move was not made, as it could not be saved"), self.connection:
            self._write(new, old.version, old.game.position.past)

    def delete(self, table: str) -> None:
        with self._reporting("cannot delete the table"), self.connection as db:
            if not db.execute("DELETE FROM tables WHERE id = ?", (table,)).rowcount:
                raise NoSuchTable

    def _write(self, record: Record, over: int, stored: Step | None) -> None:
        db, position = self.connection, record.game.position
        present = saves.pack_present(record.game.info, position)
        settings = msgspec.json.encode(record.settings)
        written = db.execute(
            "UPDATE presents SET format = ?, version = ?, updated = ?, settings = ?, present = ?"
            " WHERE id = ? AND version = ?",
            (saves.VERSION, record.version, time.time(), settings, present, record.id, over),
        )
        if not written.rowcount:
            raise Outdated("The table was changed from somewhere else; here is how it stands.")
        shared, fresh = _part(stored, position.past)
        kept = shared.number if shared else -1
        db.execute("DELETE FROM steps WHERE id = ? AND number > ?", (record.id, kept))
        rows = [(record.id, step.number, saves.pack_step(step)) for step in fresh]
        db.executemany("INSERT INTO steps VALUES (?, ?, ?)", rows)
        for hero in record.game.outcome.winners if record.game.outcome else ():
            if record.settings.seats[hero] == PERSON:
                honour = (record.game.info.id, record.scenario, hero)
                db.execute("INSERT OR IGNORE INTO honours VALUES (?, ?, ?)", honour)

    @contextlib.contextmanager
    def _reporting(self, trouble: str) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError, msgspec.DecodeError, TypeError) as error:
            raise BadFile(f"{self.path}: {trouble}: {error}") from error


def _part(old: Step | None, new: Step | None) -> tuple[Step | None, list[Step]]:
    """Where two histories part, and the new one's steps from there on."""
    fresh = []
    while old is not new:
        if new is not None and (old is None or new.number > old.number):
            fresh.append(new)
            new = new.previous
        elif old is not None:
            old = old.previous
    return new, fresh
