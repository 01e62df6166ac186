"""Box files: a user's corrections and additions to a game's components."""

import os
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from msgspec import Struct, ValidationError, convert, to_builtins

from underhall.engine import content
from underhall.engine.errors import BadFile, UnderhallError, tidy_id
from underhall.engine.merging import Merger
from underhall.engine.rules import DM, Boxing, GameInfo, HeroInfo, Value

FORMAT = 1
MAX_BYTES = content.MAX_TOML_BYTES

_LONGEST_TITLE = 120
_ERRORS_SHOWN = 10


def standard(info: GameInfo) -> Struct:
    """The box that the game's default options make up."""
    box: Struct = _boxing(info).standard()
    return box


def errors(info: GameInfo, text: str) -> list[str]:
    """Each is "place: cause". A file that has none can be played under any options."""
    return list(_errors(_boxing(info), info.id, text))


def merged(
    info: GameInfo, text: str, name: str, options: Mapping[str, Value] | None = None
) -> Struct:
    """The box that these options make up, with a file laid over it. `name` is for messages."""
    boxing = _boxing(info)
    if found := errors(info, text):
        more = [f"and {len(found) - _ERRORS_SHOWN} more"] * (len(found) > _ERRORS_SHOWN)
        raise BadFile("\n".join(f"{name}: {each}" for each in [*found[:_ERRORS_SHOWN], *more]))
    chosen = [options[each] for each in boxing.varies] if options else []
    return _merged(boxing, info.id, text, *chosen)


def read(
    info: GameInfo, path: str | os.PathLike[str], options: Mapping[str, Value] | None = None
) -> Struct:
    _boxing(info)
    return merged(info, content.read_text(path, MAX_BYTES), os.fspath(path), options)


def heroes(info: GameInfo, path: str | os.PathLike[str]) -> Mapping[str, HeroInfo]:
    """Those of the game as this file has them, and those that it adds."""
    return _boxing(info).heroes(read(info, path))


def _boxing(info: GameInfo) -> Boxing[Any]:
    if info.box is None:
        raise UnderhallError(f"{info.title} does not read box files")
    return info.box


@lru_cache(maxsize=8)  # the workshop checks every quest with the same box
def _merged(boxing: Boxing[Any], game: str, text: str, *chosen: Value) -> Struct:
    box, _ = _laid_over(boxing, boxing.standard(*chosen), _tables(game, text))
    return box


@lru_cache(maxsize=8)  # a simulation starts every game from the file
def _errors(boxing: Boxing[Any], game: str, text: str) -> tuple[str, ...]:
    try:
        tables = _tables(game, text)
    except BadFile as error:
        return (str(error).removeprefix(": "),)
    for base in boxing.every_standard():
        box, found = _laid_over(boxing, base, tables)
        if found := found or [*_seat_errors(boxing, box), *boxing.errors(base, box)]:
            return tuple(dict.fromkeys(found))
    return ()


def _laid_over(
    boxing: Boxing[Any], base: Struct, tables: Mapping[str, object]
) -> tuple[Struct, list[str]]:
    merger = Merger(base, tables)
    if merger.errors:
        return base, merger.errors
    box = boxing.complete(base, convert(merger.table, type(base)), merger.likes)
    try:  # what was put in for the user must keep to the limits too
        return convert(to_builtins(box), type(base)), []
    except ValidationError as error:
        return base, [content.explain(error)]


def _seat_errors(boxing: Boxing[Any], box: Struct) -> list[str]:
    """A hero's id is a seat's and a piece's, and pieces of a kind are numbered."""
    return [
        f"{boxing.cast}, {name}: a hero's id cannot be {DM!r}, or end in a hyphen and a number"
        for name in getattr(box, boxing.cast)
        if name == DM or name.rpartition("-")[2].isdigit()
    ]


def _tables(game: str, text: str) -> dict[str, object]:
    """The file without its heading."""
    if len(text) > MAX_BYTES:
        raise BadFile(f"it is larger than the limit of {MAX_BYTES >> 20} MiB")
    if "\0" in text:
        raise BadFile("it is not text, or is UTF-16 with no byte order mark; save it as UTF-8")
    tables = content.parse_toml(text.removeprefix("\ufeff"), "")
    version, named = tables.pop("format", None), tables.pop("game", None)
    title = tables.pop("title", "")
    if type(version) is int and version > FORMAT:
        raise BadFile(f"format: {version} is from a newer version of Underhall")
    if type(version) is not int or version != FORMAT:
        raise BadFile(f"format: a box file begins with `format = {FORMAT}`, with no quotes")
    if named is None:
        raise BadFile(f'game: a box file names its game, as in `game = "{game}"`')
    if tidy_id(named) != game:
        raise BadFile(f"game: this box is for {tidy_id(named)[:40]!r}, not for {game!r}")
    if not isinstance(title, str) or len(title) > _LONGEST_TITLE:
        raise BadFile(f"title: expected text of up to {_LONGEST_TITLE} characters")
    if "rooms" in tables or "quests" in tables:
        raise BadFile("it is a quest or a campaign, not a box file")
    return tables
