"""The unguessable keys that let people in. They never travel in an address that is logged."""

import os
from hashlib import sha256
from pathlib import Path
from secrets import compare_digest, token_urlsafe
from typing import NamedTuple

from underhall.engine.errors import BadFile, UnderhallError

HOST_KEY_FILE = "host-key"

_HOST_PREFIX = "host-"
_BYTES = 24


class Forbidden(UnderhallError):
    """Whoever asks has no key that allows it."""


class Caller(NamedTuple):
    key: str
    is_host: bool


def new() -> str:
    return token_urlsafe(_BYTES)


def digest(key: str) -> str:
    return sha256(key.encode(errors="replace")).hexdigest()


def fits(given: str, key: str) -> bool:
    return bool(key) and compare_digest(digest(given), digest(key))


def host_key(folder: Path, *, renew: bool = False) -> str:
    """It outlasts a restart, so that the host's open pages do too."""
    path = folder / HOST_KEY_FILE
    try:
        key = path.read_text("ascii", "replace").strip() if path.exists() and not renew else ""
        if not key.startswith(_HOST_PREFIX) or len(key) < len(_HOST_PREFIX + new()):
            key = _HOST_PREFIX + new()
            with open(path, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(f"{key}\n")
    except OSError as error:
        raise BadFile(f"{path}: cannot keep the host's key: {error.strerror}") from error
    return key


def host_link(address: str, key: str) -> str:
    return f"{address}/#host={key}"
