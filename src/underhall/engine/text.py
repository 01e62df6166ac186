"""Keeping a user's text as text, on its way to a terminal, a page or a spreadsheet."""

import re
import unicodedata
from collections.abc import Callable

_BEYOND_ASCII = re.compile(r"[^\n -~]")
# Controls, format marks such as the bidi overrides, stray bytes, and line and paragraph separators.
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}
_JOINERS = "\u200c\u200d"  # format marks too, but Persian, Hindi and emoji are spelled with them


def printable(text: str) -> str:
    """Without the characters that would be obeyed rather than shown. Line breaks stay."""
    return _replace_unprintable(text, lambda character: " " if character == "\t" else "")


def escaped(toml: str) -> str:
    """The same TOML, with those characters spelled out in its quoted strings."""
    return _replace_unprintable(toml, lambda character: f"\\U{ord(character):08x}")


def _replace_unprintable(text: str, replacement: Callable[[str], str]) -> str:
    def replace(found: re.Match[str]) -> str:
        character = found[0]
        if unicodedata.category(character) in _UNPRINTABLE and character not in _JOINERS:
            return replacement(character)
        return character

    return text if text.isprintable() else _BEYOND_ASCII.sub(replace, text)
