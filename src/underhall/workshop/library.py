"""A user's own quests, campaigns and boxes: plain files in one folder, sound or not."""

import contextlib
import os
import re
import threading
import tomllib
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from hashlib import sha256
from pathlib import Path
from secrets import token_hex

from underhall.engine import catalogue, content, toml_text, writing
from underhall.engine.errors import BadFile, UnderhallError
from underhall.workshop import kits

FOLDER = "workshop"
ATTIC = "earlier"
"""Holds what was deleted or replaced, and any file as it was before the editor first rewrote it."""

_HEADING = re.compile(r"(?:#.*\n)*")
_LONGEST_SLUG = 48
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
"""The names that Windows allows no file."""


class NoSuchWork(UnderhallError):
    def __init__(self) -> None:
        super().__init__("There is no such file in the workshop. It may have been deleted.")


class Overtaken(UnderhallError):
    """The file has been changed from somewhere else since it was read."""


def revision(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def slug(name: str) -> str:
    """A name as any system can have it for a file's."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name.lower()))
    joined = "-".join(words)[:_LONGEST_SLUG].rstrip("-") or "quest"
    return f"my-{joined}" if _DEVICE.fullmatch(joined) or box_game(joined) else joined


def box_id(game: str) -> str:
    return f"box-{game}"


def box_game(work: str) -> str:
    """The game that plays this file as the user's box, if one does."""
    return next((game for game in catalogue.games() if work == box_id(game)), "")


def rewritten(old: str, table: Mapping[str, object]) -> str:
    """The table as text, under the old text's opening comments."""
    heading = _HEADING.match(old)
    return (heading[0] if heading else "") + toml_text.dumps(table)


class Library:
    """A work's id is its file's name, without `.toml`."""

    def __init__(self, data_dir: Path) -> None:
        self.folder = data_dir / FOLDER
        self.lock = threading.RLock()
        """Held for each change, and by a caller whose change depends on what it has read."""
        self._last_rewritten = ""

    def files(self) -> dict[str, Path]:
        return {file.stem: file for file in sorted(self.folder.glob("*.toml")) if file.is_file()}

    def find(self, work: str) -> Path | None:
        """An id that is more than a name is nobody's, so none can lead out of the folder."""
        file = self.folder / f"{work}.toml"
        is_name = file.stem == work and file.parent == self.folder
        return file if is_name and os.path.isfile(file) else None

    def path(self, work: str) -> Path:
        if (file := self.find(work)) is None:
            raise NoSuchWork
        return file

    def text(self, work: str) -> str:
        with self.hiding_paths():
            return content.read_text(self.path(work), content.MAX_TOML_BYTES)

    def box(self, game: str) -> Path | None:
        return self.find(box_id(game))

    def add(self, work: str, text: str) -> str:
        """A file that has the id already stays as it is, so that adding twice adds one."""
        with self.lock:
            if not self.find(work):
                self._write(work, text)
        return work

    def save(self, work: str, read: Collection[str], new: str | Mapping[str, object]) -> str:
        """Only over a revision that was `read`. A table keeps the file's opening comments."""
        with self.lock:
            old = self.text(work)
            text = re.sub("\r\n?", "\n", new if isinstance(new, str) else rewritten(old, new))
            if text == old:
                return text
            if revision(old) not in read:
                raise Overtaken("This file has been changed from somewhere else.")
            if not isinstance(new, str) and not self._is_plain(old):
                self.keep(work)
            self._write(work, text)
            if not isinstance(new, str):
                self._last_rewritten = revision(text)
        return text

    def replace(self, work: str, text: str) -> None:
        with self.lock:
            self.keep(work)
            self._write(work, text)

    def delete(self, work: str) -> None:
        with self.lock:
            self.keep(work)
            with self._reporting(work):
                self.path(work).unlink()

    def keep(self, work: str, text: str | None = None) -> None:
        """Puts a copy of the file in the attic, or else this text of it."""
        with self._reporting(work):
            data = self.path(work).read_bytes() if text is None else text.encode()
            (self.folder / ATTIC).mkdir(exist_ok=True)
            writing.write(self.folder / ATTIC / f"{work}.{token_hex(3)}.toml", data)

    def without_paths(self, message: str, *folders: Path) -> str:
        """A browser is told a file's name, and never where the server keeps it."""
        for folder in (*folders, self.folder, *(kit.folder for kit in kits.kits().values())):
            message = message.replace(f"{folder}{os.sep}", "")
        return message

    @contextlib.contextmanager
    def hiding_paths(self, *folders: Path) -> Iterator[None]:
        """Of the files of the library, of the bundled quests and of those in these folders."""
        try:
            yield
        except UnderhallError as error:
            error.args = (self.without_paths(str(error), *folders),)
            raise

    def _is_plain(self, text: str) -> bool:
        """Whether rewriting it would lose no comment and no layout."""
        if revision(text) == self._last_rewritten:
            return True
        with contextlib.suppress(ValueError, RecursionError):
            return text == rewritten(text, tomllib.loads(text))
        return False

    def _write(self, work: str, text: str) -> None:
        file = self.folder / f"{work}.toml"
        content.decode(data := text.encode(), file.name, content.MAX_TOML_BYTES)
        with self._reporting(work):
            self.folder.mkdir(exist_ok=True)
            writing.write(file, data)

    @contextlib.contextmanager
    def _reporting(self, work: str) -> Iterator[None]:
        try:
            with self.hiding_paths():
                yield
        except OSError as error:
            raise BadFile(f"{work}.toml: cannot change it: {error.strerror}") from error
