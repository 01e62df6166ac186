"""The host's key, in a file of the data folder."""

import os
from pathlib import Path

from underhall.engine.errors import BadFile
from underhall.engine.words import _
from underhall.tables import keys

FILE_NAME = "host-key"

_PREFIX = "host-"


def kept_in(folder: Path, *, renew: bool = False) -> str:
    """It outlasts a restart, so that the host's open pages do too."""
    path = folder / FILE_NAME
    try:
        key = path.read_text("ascii", "replace").strip() if path.exists() and not renew else ""
        if not key.startswith(_PREFIX) or len(key) < len(_PREFIX + keys.new()):
            key = _PREFIX + keys.new()
            with open(path, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(f"{key}\n")
    except OSError as error:
        raise BadFile(
            _("{file}: cannot keep the host's key: {why}", file=path, why=error.strerror)
        ) from error
    return key


def link(address: str, key: str) -> str:
    return f"{address}/#host={key}"
