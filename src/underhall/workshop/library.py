"""A user's own quests, campaigns and boxes: plain files in one folder, sound or not."""

import contextlib
import re
import threading
import tomllib
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from secrets import token_hex

from underhall.engine import content, writing
from underhall.engine.errors import BadFile, UnderhallError

FOLDER = "workshop"
ATTIC = "earlier"
"""Holds what was deleted, and any file as it was before the editor first rewrote it."""

_HEADING = re.compile(r"(?:#.*\n)*")


class NoSuchWork(UnderhallError):
    def __init__(self) -> None:
        super().__init__("There is no such file in the workshop. It may have been deleted.")


class Overtaken(UnderhallError):
    """The file has been changed from somewhere else since it was read."""


def revision(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


class Library:
    """A work's id is its file's name, without `.toml`."""

    def __init__(self, data_dir: Path) -> None:
        self.folder, self._lock = data_dir / FOLDER, threading.Lock()

    def files(self) -> dict[str, Path]:
        return {file.stem: file for file in sorted(self.folder.glob("*.toml")) if file.is_file()}

    def path(self, work: str) -> Path:
        """Looked up and never joined, so that no id can lead out of the folder."""
        if (file := self.files().get(work)) is None:
            raise NoSuchWork
        return file

    def text(self, work: str) -> str:
        return content.read_text(self.path(work), content.MAX_TOML_BYTES)

    def box(self, game: str) -> Path | None:
        return self.files().get(box_id(game))

    def add(self, text: str, title: str, work: str = "") -> str:
        """A file that already has the id goes to the attic."""
        words = re.findall(r"[a-z0-9]+", title.lower())[:5]
        work = work or "-".join([*words, token_hex(3)])[-60:].lstrip("-")
        with self._lock:
            if work in self.files():
                self._keep(work)
            self._write(self.folder / f"{work}.toml", text)
        return work

    def save(self, work: str, read: str, new: str | dict[str, object]) -> str:
        """Only over the revision that was `read`. A table keeps the file's opening comments."""
        with self._lock:
            old = self.text(work)
            text = new if isinstance(new, str) else _rewritten(old, new)
            text = re.sub("\r\n?", "\n", text)
            if text != old and revision(old) != read:
                raise Overtaken("This file has been changed from somewhere else.")
            if not isinstance(new, str) and not _is_ours(old):
                self._keep(work)
            self._write(self.path(work), text)
        return text

    def delete(self, work: str) -> None:
        with self._lock:
            self._keep(work)
            with _reporting(file := self.path(work)):
                file.unlink()

    def _keep(self, work: str) -> None:
        with _reporting(file := self.path(work)):
            (self.folder / ATTIC).mkdir(exist_ok=True)
            writing.write(self.folder / ATTIC / f"{work}.{token_hex(3)}.toml", file.read_bytes())

    def _write(self, file: Path, text: str) -> None:
        content.decode(data := text.encode(), file.name, content.MAX_TOML_BYTES)
        with _reporting(file):
            self.folder.mkdir(exist_ok=True)
        writing.write(file, data)


def box_id(game: str) -> str:
    return f"box-{game}"


def _rewritten(old: str, table: dict[str, object]) -> str:
    heading = _HEADING.match(old)
    return (heading[0] if heading else "") + writing.toml(table)


def _is_ours(text: str) -> bool:
    """Whether rewriting it would lose no comment and no layout."""
    with contextlib.suppress(ValueError, RecursionError):
        return text == _rewritten(text, tomllib.loads(text))
    return False


@contextlib.contextmanager
def _reporting(file: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadFile(f"{file}: cannot change it: {error.strerror}") from error
