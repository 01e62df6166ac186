"""Every refusal that a user can meet."""

from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from typing import TypeVar

T = TypeVar("T")

_MOST_LISTED = 12
_LONGEST_QUOTED = 60


class UnderhallError(Exception):
    """A refusal, with a message that is fit to show to a player."""


class IllegalMove(UnderhallError):
    """A choice or an undo that the rules do not allow now. The game is unchanged."""


class BadFile(UnderhallError):
    """A file that cannot be read or written. The message names it, the place and the cause."""


def unknown(what: str, given: object, known: Iterable[str]) -> str:
    """Say that `given` names no `what`, and offer the nearest name that does."""
    names = list(known)
    text = str(given)[:_LONGEST_QUOTED]
    message = f"there is no {what} {text!r}"
    if nearest := get_close_matches(text, names, n=1):
        return f"{message}; did you mean {nearest[0]!r}?"
    if 0 < len(names) <= _MOST_LISTED:
        return f"{message}; choose from {', '.join(names)}"
    return message


def tidy_id(text: object) -> str:
    """An id as the data spells it, whatever case and spaces it was typed with."""
    return "-".join(str(text).lower().split())


def known_id(what: str, given: object, known: Collection[str]) -> str:
    """The id that a user meant, or a refusal with the nearest match."""
    name = tidy_id(given)
    if name not in known:
        raise UnderhallError(unknown(what, name, known))
    return name


def look_up(what: str, given: object, known: Mapping[str, T]) -> T:
    return known[known_id(what, given, known)]
