"""Finding a problem's line in its file, and its square on the map."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from underhall.dungeon.quest import Door, Link, Quest, Room, Wall
from underhall.engine.errors import tidy_id
from underhall.engine.problems import Place, Problem, Row, Text
from underhall.engine.scene import Point

# Strings and comments are matched only so that what is in them is passed over.
_TOML_TOKENS = re.compile(
    r'''"""(?:\\.|[^\\])*?"{3,5}|'{3}.*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#[^\n]*'''
    r"|(?P<header>^[ \t]*\[\[?[\w \t-]+]]?)|^[ \t]*(?P<key>[\w-]+)[ \t]*=|(?P<bracket>[][{}])",
    re.MULTILINE | re.DOTALL,
)


def located(
    problems: Sequence[Problem],
    text: str,
    quest: Quest | None = None,
    as_written: Callable[[Place], Place] = lambda place: place,
) -> list[Problem]:
    """Each with its `line` and its square `at`, as far as they can be told.

    `as_written` gives the place in a file of an older format.
    """
    if not problems:
        return []
    lines, rows = _lines(text), quest.rows if quest else []
    found = []
    for each in problems:
        at = each.square
        if at is None and quest:
            at = _square(quest, rows, each.place)
        place, cause = as_written(each.place), each.cause
        if isinstance(cause, Text):
            holes = [(k, as_written(v) if isinstance(v, Place) else v) for k, v in cause.holes]
            cause = replace(cause, holes=tuple(holes))
        found.append(Problem(place, cause, each.severity, each.line or _line(lines, place), at))
    return found


def _line(lines: dict[Place, int], place: Place) -> int | None:
    section = Place(place.section)
    line = lines.get(section[place.number], lines.get(section))
    if line and isinstance(place.entry, Row):
        return line + place.entry.number
    return line


def _square(quest: Quest, rows: list[str], place: Place) -> Point | None:
    match place.section:
        case "stairs":
            return quest.stairs
        case "entrance":
            return quest.entrance
        case "start":
            return _first_square(rows, quest.start)
    if not place.number:
        return None
    entry = getattr(quest, place.section)[place.number - 1]
    if isinstance(entry, Room):
        return _first_square(rows, entry.mark)
    if isinstance(entry, Door | Wall | Link):
        return entry.between[0]
    return getattr(entry, "at", None)


def _first_square(rows: list[str], mark: str) -> Point | None:
    return next(((row.index(mark), y) for y, row in enumerate(rows) if mark in row), None)


def _lines(text: str) -> dict[Place, int]:
    """The line of each top-level key, and of each entry in it."""
    breaks = [each.start() for each in re.finditer("\n", text)]
    lines: dict[Place, int] = {}
    counts: Counter[str] = Counter()
    for section, is_entry, start in _beginnings(text):
        line = bisect_left(breaks, start) + 1
        lines.setdefault(Place(section), line)
        if is_entry:
            counts[section] += 1
            lines[Place(section, counts[section])] = line
    return lines


def _beginnings(text: str) -> Iterator[tuple[str, bool, int]]:
    """A top-level key, whether it is an entry of it that begins, and where. No parser says."""
    section, depth, in_root = "", 0, True
    for token in _TOML_TOKENS.finditer(text):
        header, key, bracket = token["header"], token["key"], token["bracket"]
        if header and depth:  # a row of an array, which only looks like one
            depth += header.count("[") - header.count("]")
        elif header:
            section, in_root = tidy_id(header.strip("[] \t")), False
            yield section, "[[" in header, token.start()
        elif key and in_root and not depth:
            section = tidy_id(key)
            yield section, False, token.start()
        elif bracket:
            if bracket == "{" and depth == 1 and in_root:
                yield section, True, token.start()
            depth += 1 if bracket in "[{" else -1
