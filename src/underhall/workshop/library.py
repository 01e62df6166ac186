"""A user's own quests, campaigns and boxes: plain files in one folder, sound or not."""

import contextlib
import os
import re
import tomllib
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from hashlib import sha256
from pathlib import Path
from secrets import token_hex

from underhall.engine import catalogue, content, toml_text, writing
from underhall.engine.errors import UnderhallError, bad_file
from underhall.engine.problems import WHOLE_FILE
from underhall.engine.words import _
from underhall.workshop import kits

FOLDER = "workshop"
BACKUPS = "earlier"
"""The folder for what was deleted or replaced, and for a file before the editor rewrote it."""

_OPENING_COMMENTS = re.compile(r"(?:#.*\n)*")
_LONGEST_SLUG = 48
_RESERVED = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
"""Windows allows no file to have one of these names."""


class NoSuchWork(UnderhallError):
    def __init__(self) -> None:
        super().__init__(_("There is no such file in the workshop. It may have been deleted."))


class EditConflict(UnderhallError):
    """The file has been changed from somewhere else since it was read."""


def revision(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]


def slug(name: str) -> str:
    """A file name that every system allows, and that is not a box's."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name.lower()))
    joined = "-".join(words)[:_LONGEST_SLUG].rstrip("-") or "quest"
    return f"my-{joined}" if _RESERVED.fullmatch(joined) or box_game(joined) else joined


def box_id(game: str) -> str:
    return f"box-{game}"


def box_game(work: str) -> str:
    """The game for which this file is the user's box. Empty if there is none."""
    return next((game for game in catalogue.games() if work == box_id(game)), "")


def rewritten(old: str, table: Mapping[str, object]) -> str:
    """The table as text, under the old text's opening comments."""
    comments = _OPENING_COMMENTS.match(old)
    return (comments[0] if comments else "") + toml_text.dumps(table)


def _format(text: str) -> list[str]:
    return re.findall(r"^format = (\d+)$", text, re.MULTILINE)


class Library:
    """A work's id is its file's name, without `.toml`.

    Any number of callers may read at once, but only one may change the files.
    """

    def __init__(self, data_dir: Path) -> None:
        self.folder = data_dir / FOLDER
        self._last_rewritten = ""

    def files(self) -> dict[str, Path]:
        return {file.stem: file for file in sorted(self.folder.glob("*.toml")) if file.is_file()}

    def find(self, work: str) -> Path | None:
        """None too for an id that is a path, so that none can lead out of the folder."""
        file = self.folder / f"{work}.toml"
        is_name = file.stem == work and file.parent == self.folder
        return file if is_name and os.path.isfile(file) else None

    def path(self, work: str) -> Path:
        file = self.find(work)
        if file is None:
            raise NoSuchWork
        return file

    def text(self, work: str) -> str:
        with self.hiding_paths():
            return content.read_text(self.path(work), content.MAX_TOML_BYTES)

    def box(self, game: str) -> Path | None:
        return self.find(box_id(game))

    def add(self, work: str, text: str) -> str:
        """A file that has the id already stays as it is, so that adding twice adds one."""
        if not self.find(work):
            self._write(work, text)
        return work

    def save(self, work: str, revisions: Collection[str], new: str | Mapping[str, object]) -> str:
        """Only if the file is at one of these revisions. A table keeps its opening comments."""
        old = self.text(work)
        text = re.sub("\r\n?", "\n", new if isinstance(new, str) else rewritten(old, new))
        if text == old:
            return text
        if revision(old) not in revisions:
            raise EditConflict(_("This file has been changed from somewhere else."))
        if not isinstance(new, str):
            if not self._is_plain(old) or _format(old) != _format(text):
                self.back_up(work)
            self._last_rewritten = revision(text)
        self._write(work, text)
        return text

    def replace(self, work: str, text: str) -> None:
        self.back_up(work)
        self._write(work, text)

    def restore(self, path: str, data: bytes) -> str | None:
        """Puts a backup's file in, beside any other that has its name.

        Gives the path that it got, or None if it was there already.
        """
        wanted = self.folder / path
        beside = wanted.with_stem(f"restored-{wanted.stem}-{sha256(data).hexdigest()[:6]}")
        with self._reporting(wanted.stem):
            for file in (wanted, beside):
                if not file.exists():
                    file.parent.mkdir(parents=True, exist_ok=True)
                    writing.write(file, data)
                    return file.relative_to(self.folder).as_posix()
                if file.read_bytes() == data:
                    break
        return None

    def delete(self, work: str) -> None:
        self.back_up(work)
        with self._reporting(work):
            self.path(work).unlink()

    def back_up(self, work: str, text: str | None = None) -> None:
        """Keeps a copy of the file, or this text of it if one is given."""
        with self._reporting(work):
            data = self.path(work).read_bytes() if text is None else text.encode()
            (self.folder / BACKUPS).mkdir(exist_ok=True)
            writing.write(self.folder / BACKUPS / f"{work}.{token_hex(3)}.toml", data)

    def without_paths(self, message: str, *folders: Path) -> str:
        """A browser is told a file's name, and never where the server keeps it."""
        for folder in (*folders, self.folder, *(kit.folder for kit in kits.kits().values())):
            message = message.replace(f"{folder}{os.sep}", "")
        return message

    @contextlib.contextmanager
    def hiding_paths(self, *folders: Path) -> Iterator[None]:
        """Takes the library's folder, the bundled quests' and these out of any refusal."""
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
        file, data = self.folder / f"{work}.toml", text.encode()
        content.decode(data, file.name, content.MAX_TOML_BYTES)  # refuses what we could not read
        with self._reporting(work):
            self.folder.mkdir(exist_ok=True)
            writing.write(file, data)

    @contextlib.contextmanager
    def _reporting(self, work: str) -> Iterator[None]:
        try:
            with self.hiding_paths():
                yield
        except OSError as error:
            cause = WHOLE_FILE.problem("cannot change it: {cause}", cause=error.strerror)
            raise bad_file(f"{work}.toml", cause) from error
