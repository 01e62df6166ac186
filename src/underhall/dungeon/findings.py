"""What the checker says, tied to a square of the map and a line of the file."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property
from typing import Literal

from msgspec import Struct

from underhall.dungeon.quest import Quest
from underhall.engine.errors import tidy_id
from underhall.engine.scene import Point

Severity = Literal["error", "warning"]

_PLACE = re.compile(r"([a-z-]+)(?: #(\d+))?(?:, ([^:]*))?: ")
_SQUARE = re.compile(r"\[(-?\d+), (-?\d+)]")
_TOKENS = re.compile(
    r'''"""(?:\\.|[^\\])*?"{3,5}|'{3}.*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#[^\n]*'''
    r"|(?P<header>^[ \t]*\[\[?[\w \t-]+]]?)|^[ \t]*(?P<key>[\w-]+)[ \t]*=|(?P<bracket>[][{}])",
    re.MULTILINE | re.DOTALL,
)


class Finding(Struct, frozen=True):
    """An error stops a quest from being played. A warning does not."""

    severity: Severity
    message: str
    """It begins with its place in the file, as `doors #2: `, if it has one."""
    section: str = ""
    number: int = 0
    """Of the entry in that section, from 1."""
    at: Point | None = None
    line: int | None = None


class Locator:
    def __init__(self, text: str, quest: Quest | None) -> None:
        self._text, self._quest = text, quest

    @cached_property
    def _lines(self) -> dict[tuple[str, int], int]:
        """The line of each section and entry."""
        breaks = [each.start() for each in re.finditer("\n", self._text)]
        lines: dict[tuple[str, int], int] = {}
        for place, start in _places(self._text):
            lines.setdefault(place, bisect_left(breaks, start) + 1)
        return lines

    @cached_property
    def _rows(self) -> list[str]:
        return self._quest.rows if self._quest else []

    def finding(self, severity: Severity, message: str) -> Finding:
        named = re.search(r"\(at line (\d+),", message)
        if named or not (place := _PLACE.match(message)):
            return Finding(severity, message, line=named and int(named[1]))
        section, number = place[1], int(place[2] or 0)
        line = self._lines.get((section, number), self._lines.get((section, 0)))
        if line and (row := re.fullmatch(r"row (\d+)", place[3] or "")):
            line += int(row[1])
        square = _SQUARE.search(message)
        at = (int(square[1]), int(square[2])) if square else self._square_of(section, number)
        return Finding(severity, message, section, number, at, line)

    def _square_of(self, section: str, number: int) -> Point | None:
        quest = self._quest
        if quest is None:
            return None
        entries = getattr(quest, section, ())
        entry = entries[number - 1] if 0 < number <= len(entries or ()) else None
        mark = quest.start if section == "start" else getattr(entry, "mark", "")
        for y, row in enumerate(self._rows if mark else ()):
            if mark in row:
                return row.index(mark), y
        at: Point | None = getattr(entry, "at", None) or getattr(entry, "between", [None])[0]
        return {"stairs": quest.stairs, "entrance": quest.entrance}.get(section, at)


def _places(text: str) -> Iterator[tuple[tuple[str, int], int]]:
    """Where each top-level key and each of its entries begins. TOML parsers do not say."""
    section, depth, in_root, counts = "", 0, True, dict[str, int]()
    for token in _TOKENS.finditer(text):
        opens = ""
        if (header := token["header"]) and depth:  # a row of an array, which only looks like one
            depth += header.count("[") - header.count("]")
        elif header:
            section, in_root = tidy_id(header.strip("[] \t")), False
            yield (section, 0), token.start()
            opens = section * ("[[" in header)
        elif token["key"] and in_root and not depth:
            section = tidy_id(token["key"])
            yield (section, 0), token.start()
        elif bracket := token["bracket"]:
            opens = section * (bracket == "{" and depth == 1 and in_root)
            depth += 1 if bracket in "[{" else -1
        if opens:
            counts[opens] = counts.get(opens, 0) + 1
            yield (opens, counts[opens]), token.start()
