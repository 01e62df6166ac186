"""Box files: a user's corrections and additions to a game's components."""

import os
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from msgspec import Struct, ValidationError, convert, to_builtins

from underhall.engine import complaints, content
from underhall.engine.errors import BadFile, UnderhallError, bad_file, tidy_id
from underhall.engine.merging import Merger
from underhall.engine.options import taken_ids
from underhall.engine.problems import WHOLE_FILE, Place, Problem
from underhall.engine.rules import DM, Boxing, GameInfo, Value
from underhall.engine.words import _, translate

FORMAT = 1
MAX_BYTES = content.MAX_TOML_BYTES
HOUSE_RULES = "house-rules"

_LONGEST_TITLE = 120
_ERRORS_SHOWN = 10


def standard(info: GameInfo) -> Struct:
    """The box that the game's default options make up."""
    box: Struct = _boxing(info).standard()
    return box


def errors(info: GameInfo, text: str) -> list[Problem]:
    """A file that has none can be played under any options."""
    return list(_errors(_boxing(info), info.id, text, taken_ids(info)))


def merged(
    info: GameInfo, text: str, name: str, options: Mapping[str, Value] | None = None
) -> Struct:
    """The box that these options make up, with a file laid over it. `name` is for messages."""
    boxing = _boxing(info)
    if found := errors(info, text):
        shown, hidden = found[:_ERRORS_SHOWN], found[_ERRORS_SHOWN:]
        if hidden:
            shown.append(WHOLE_FILE.problem("and {count} more", count=len(hidden)))
        raise bad_file(name, *shown)
    chosen = [options[each] for each in boxing.varies] if options else []
    return _merged(boxing, info.id, text, *chosen)


def read(
    info: GameInfo, path: str | os.PathLike[str], options: Mapping[str, Value] | None = None
) -> Struct:
    _boxing(info)  # a game that has no box files says so before the file is read
    return merged(info, content.read_text(path, MAX_BYTES), os.fspath(path), options)


def offered(info: GameInfo, path: str | os.PathLike[str] | None) -> GameInfo:
    """The game with the heroes and the options that this file gives it, if there is a file."""
    return info if path is None else info.with_box(read(info, path))


def clashing_ids(
    box: Struct, tables: Iterable[str], reserved: Collection[str]
) -> Iterator[Problem]:
    """For a game's checks: its rules look entries up in all these tables at once, and have the
    `reserved` ids for themselves."""
    seen: dict[str, str] = {}
    for table in tables:
        for name in getattr(box, table):
            if name in reserved:
                yield Place(table, name).problem("this id is taken by the rules")
            elif seen.setdefault(name, table) != table:
                yield Place(table, name).problem("this id is taken by {table}", table=seen[name])


def _boxing(info: GameInfo) -> Boxing[Any]:
    if info.box is None:
        raise UnderhallError(_("{game} does not read box files", game=translate(info.title)))
    return info.box


@lru_cache(maxsize=8)  # the workshop checks every quest with the same box
def _merged(boxing: Boxing[Any], game: str, text: str, *chosen: Value) -> Struct:
    box, _problems = _laid_over(boxing, boxing.standard(*chosen), _tables(game, text))
    return box


@lru_cache(maxsize=8)  # a simulation starts every game from the file
def _errors(
    boxing: Boxing[Any], game: str, text: str, taken: frozenset[str]
) -> tuple[Problem, ...]:
    try:
        tables = _tables(game, text)
    except BadFile as error:
        return tuple(error.problems)
    for base in boxing.every_standard():
        box, found = _laid_over(boxing, base, tables)
        if not found:
            found = [*_seat_errors(boxing, box), *boxing.errors(base, box)]
            found += _option_errors(tables.get(HOUSE_RULES, {}), taken)
        if found:
            return tuple(dict.fromkeys(found))
    return ()


def _laid_over(
    boxing: Boxing[Any], base: Struct, tables: Mapping[str, object]
) -> tuple[Struct, list[Problem]]:
    merger = Merger(base, tables)
    if merger.errors:
        return base, merger.errors
    box = boxing.complete(base, convert(merger.table, type(base)), merger.likes)
    try:  # what was put in for the user must keep to the limits too
        return convert(to_builtins(box), type(base)), []
    except ValidationError as error:
        return base, [complaints.of_decoding(error)]


def _seat_errors(boxing: Boxing[Any], box: Struct) -> Iterator[Problem]:
    """A hero's id is a seat's and a piece's, and pieces of a kind are numbered."""
    for name in getattr(box, boxing.cast):
        if name == DM or name.rpartition("-")[2].isdigit():
            yield Place(boxing.cast, name).problem(
                "a hero's id cannot be {dm!r}, or end in a hyphen and a number", dm=DM
            )


def _option_errors(house_rules: Any, taken: Collection[str]) -> Iterator[Problem]:
    for name in house_rules:
        if name in taken:
            yield Place(HOUSE_RULES, name).problem(
                "the game has an option or a setting with this id; give the house rule another"
            )


def _tables(game: str, text: str) -> dict[str, object]:
    """The file without its heading."""
    if len(text) > MAX_BYTES:
        raise bad_file("", content.too_large(MAX_BYTES))
    tables = content.parse_toml(text.removeprefix("\ufeff"), "")
    if wrong := _heading_error(game, tables):
        raise bad_file("", wrong)
    return {key: value for key, value in tables.items() if key not in ("format", "game", "title")}


def _heading_error(game: str, tables: Mapping[str, object]) -> Problem | None:
    version, named, title = tables.get("format"), tables.get("game"), tables.get("title", "")
    if type(version) is int and version > FORMAT:
        return Place("format").problem(
            "{version} is from a newer version of Underhall", version=version
        )
    if type(version) is not int or version != FORMAT:
        line = f"`format = {FORMAT}`"
        return Place("format").problem("a box file begins with {line}, with no quotes", line=line)
    if named is None:
        line = f'`game = "{game}"`'
        return Place("game").problem("a box file names its game, as in {line}", line=line)
    if tidy_id(named) != game:
        return Place("game").problem(
            "this box is for {named!r}, not for {game!r}", named=tidy_id(named)[:40], game=game
        )
    if not isinstance(title, str) or len(title) > _LONGEST_TITLE:
        return Place("title").problem(
            "expected text of up to {most} characters", most=_LONGEST_TITLE
        )
    if "rooms" in tables or "quests" in tables:
        return WHOLE_FILE.problem("it is a quest or a campaign, not a box file")
    return None
