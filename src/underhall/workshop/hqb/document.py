"""What an `.hqb` file holds: a list of ids, and then the quests."""

import json
import re
from typing import Any, NamedTuple
from urllib.parse import unquote

from underhall.engine.errors import BadFile
from underhall.engine.scene import Point
from underhall.engine.words import _
from underhall.workshop.heroscribe.document import HIGH, WIDE
from underhall.workshop.hqb import markup

MAX_BYTES = 4 << 20
MAX_QUESTS = 50
MAX_CHARACTERS = 200_000
"""In any one text of a quest."""
SLOTS = ("door", "furniture", "tile", "creature", "annotation", "homebrew")

_CELL = re.compile(r"([a-z])\s*(\d{1,2})", re.ASCII)


class Piece(NamedTuple):
    at: Point
    slot: str
    value: str


class Written(NamedTuple):
    title: str
    story: str
    notes: str
    """As they were typed, with any scripts and HTML."""
    wandering: str
    european: bool
    pieces: list[Piece]


def cell(name: str) -> Point | None:
    """`J23` is row J, column 23."""
    if found := _CELL.fullmatch(name.strip().lower()):
        x, y = int(found[2]) - 1, ord(found[1]) - ord("a")
        if 0 <= x < WIDE and y < HIGH:
            return x, y
    return None


def cell_name(at: Point) -> str:
    return f"{chr(ord('A') + at[1])}{at[0] + 1}"


def parse(text: str) -> list[Written]:
    """In the order of the list, and those that it lacks in the order in which they were made."""
    entries = _entries(text)
    ids = [str(name) for each in entries if isinstance(each, list) for name in each[:MAX_QUESTS]]
    quests = [_tidied(each) for each in entries if isinstance(each, dict)]
    if not quests:
        raise BadFile(_("it holds no quest"))

    def place(numbered: tuple[int, dict[str, Any]]) -> tuple[int, str]:
        name, made = str(numbered[1].get("id")), str(numbered[1].get("created", ""))
        return ids.index(name) if name in ids else len(ids), made

    found = []
    for number, quest in sorted(enumerate(quests, 1), key=place):
        try:
            found.append(_written(quest))
        except BadFile as error:
            raise BadFile(_("quest {n}: {cause}", n=number, cause=str(error))) from error
    return found


def _entries(text: str) -> list[Any]:
    try:
        entries = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        raise BadFile(
            _(
                "line {line}, column {column}: it is not well-formed JSON",
                line=error.lineno,
                column=error.colno,
            )
        ) from error
    except (RecursionError, ValueError) as error:  # nested too deep, or a number too long
        raise BadFile(_("it is not an hQuestBuilder file")) from error
    if not isinstance(entries, list):
        return [entries]
    if len(entries) > MAX_QUESTS + 1:
        raise BadFile(_("it has more than the limit of {most} quests", most=MAX_QUESTS))
    return entries


def _tidied(table: dict[str, Any]) -> dict[str, Any]:
    return {key.strip().lower(): value for key, value in table.items()}


def _text(quest: dict[str, Any], key: str) -> str:
    value = quest.get(key.lower()) or ""
    if not isinstance(value, str):
        raise BadFile(_("its `{key}` is not a text", key=key))
    text = unquote(value.encode(errors="replace").decode())
    if len(text) > MAX_CHARACTERS:
        raise BadFile(
            _(
                "its `{key}` is beyond the limit of {most:,} characters",
                key=key,
                most=MAX_CHARACTERS,
            )
        )
    return text.replace("\r\n", "\n")


def _written(quest: dict[str, Any]) -> Written:
    cells = quest.get("map")
    if not isinstance(cells, dict):
        raise BadFile(_("it has no `map`"))
    return Written(
        " ".join(markup.plain(_text(quest, "title")).split()),
        markup.plain(_text(quest, "narrative")),
        _text(quest, "notes"),
        _text(quest, "wanderingMonster"),
        "eu" in _text(quest, "style").lower(),
        sorted({piece for name, slots in cells.items() for piece in _pieces(name, slots)}),
    )


def _pieces(name: str, slots: object) -> list[Piece]:
    at, shown = cell(name), "".join(filter(str.isprintable, name[:20]))
    if not slots:
        return []
    if at is None:
        raise BadFile(_("its map has the cell {cell!r}, but the board is A1 to S26", cell=shown))
    if not isinstance(slots, dict):
        raise BadFile(_("the cell {cell!r} of its map is not a list of pieces", cell=shown))
    values = ((slot, value) for slot, value in _tidied(slots).items() if slot in SLOTS and value)
    return [Piece(at, slot, str(value).strip()[:60]) for slot, value in values]
