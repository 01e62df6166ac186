"""The unguessable keys that let people in. They never travel in an address that is logged."""

from hashlib import sha256
from secrets import compare_digest, token_urlsafe
from typing import NamedTuple

from underhall.engine.errors import UnderhallError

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
