"""A lasting copy of the workshop's folder, which in a browser is held in memory.

The browser lets a worker write at once only to files that it opened beforehand, so the copy is one
SQLite file.
"""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from underhall.engine.errors import BadFile
from underhall.engine.words import _
from underhall.tables.store import StoreFailed

FILE_NAME = "workshop.sqlite3"
VERSION = 1


class ShelfCopy:
    def __init__(self, file: Path, folder: Path) -> None:
        """Fills the folder from the copy."""
        self._folder, self._db = folder, sqlite3.connect(file)
        self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
        [found] = self._db.execute("PRAGMA user_version").fetchone()
        if found > VERSION:
            raise BadFile(
                _("{file}: a newer Underhall wrote it (format {n})", file=file.name, n=found)
            )
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = FULL")
        if not found:
            self._db.execute("CREATE TABLE IF NOT EXISTS files (path TEXT PRIMARY KEY, data BLOB)")
            self._db.execute(f"PRAGMA user_version = {VERSION}")
        self._kept: dict[str, bytes] = dict(self._db.execute("SELECT path, data FROM files"))
        self._put_back()

    @contextlib.contextmanager
    def keeping(self) -> Iterator[None]:
        """What is changed inside is stored as it ends. If it cannot be, the change is undone."""
        try:
            yield
        finally:
            self._store(self._files())

    def close(self) -> None:
        self._db.close()

    def _files(self) -> dict[str, bytes]:
        return {
            file.relative_to(self._folder).as_posix(): file.read_bytes()
            for file in self._folder.rglob("*")
            if file.is_file()
        }

    def _store(self, files: dict[str, bytes]) -> None:
        changed = [(path, data) for path, data in files.items() if self._kept.get(path) != data]
        gone = [(path,) for path in self._kept.keys() - files.keys()]
        try:
            with self._db:
                self._db.executemany("INSERT OR REPLACE INTO files VALUES (?, ?)", changed)
                self._db.executemany("DELETE FROM files WHERE path = ?", gone)
        except sqlite3.Error as error:
            self._put_back()
            raise StoreFailed(
                _("This browser could not store the change, so it was not made: {why}", why=error)
            ) from error
        self._kept = files

    def _put_back(self) -> None:
        for path in self._files().keys() - self._kept.keys():
            (self._folder / path).unlink()
        for path, data in self._kept.items():
            file = self._folder / path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)
