"""The file that a game is kept in. No file is replaced unless it holds this game."""

import os
import time
from itertools import count
from pathlib import Path

from underhall.engine import folders
from underhall.engine.errors import BadFile
from underhall.engine.game import Game
from underhall.engine.words import _


class SaveFile:
    def __init__(self, game: Game, path: Path | None, replaceable: Path | None) -> None:
        """`replaceable` is the save that was resumed, or a file that the user lets us replace."""
        self._game = game
        self._ours = {os.path.realpath(replaceable)} if replaceable else set()
        self.path = path or replaceable
        """None until a name has been found in the data folder."""
        self._failing = False
        if self.path and self._holds_something_else(self.path):
            raise BadFile(
                _(
                    "{file} already exists; go on with it by --resume, replace it by --force,"
                    " or name a new file",
                    file=path,
                )
            )

    def save(self) -> Path:
        self._failing = True  # until the writing has worked
        if self.path is None:
            self.path = self._new_file()
        self._write(self.path)
        self._failing = False
        return self.path

    def copy_to(self, path: Path) -> None:
        """If the usual file cannot be written, this one takes its place."""
        self._write(path)
        if self._failing:
            self.path = path

    def _write(self, path: Path) -> None:
        if self._holds_something_else(path):
            raise BadFile(_("{file} already exists; name a new file", file=path))
        self._game.save(path)
        self._ours.add(os.path.realpath(path))

    def _holds_something_else(self, path: Path) -> bool:
        return os.path.lexists(path) and os.path.realpath(path) not in self._ours

    def _new_file(self) -> Path:
        folder = folders.private_folder(folders.data_folder() / "saves")
        stem = f"{self._game.info.id}-{time.strftime('%Y-%m-%d')}"
        names = (folder / f"{stem}-{number}.json" for number in count(1))
        try:
            path = next(name for name in names if _claim(name))
        except OSError as error:
            raise BadFile(
                _("{file}: cannot save: {why}", file=folder, why=error.strerror)
            ) from error
        self._ours.add(os.path.realpath(path))
        return path


def _claim(path: Path) -> bool:
    """Creating it at once keeps a second terminal from picking the same name."""
    try:
        path.touch(mode=0o600, exist_ok=False)
    except FileExistsError:
        return False
    return True
