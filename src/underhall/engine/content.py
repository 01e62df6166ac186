"""Reading the files that people write and keep: components, quests and saves."""

import codecs
import os
import re
import tomllib
import unicodedata
from collections.abc import Collection
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta

from underhall.engine import complaints
from underhall.engine.errors import BadFile, UnderhallError, tidy_id

T = TypeVar("T")

Origin = Literal["printed", "community", "original", "yours"]
"""Where a value comes from: a rulebook, fans' records of the box, this project or a box file."""

MAX_TOML_BYTES = 1 << 20
MAX_NESTING = 16

# A file is read once for its game and again in full. Tidying copies the table, so none is shared.
_loaded = lru_cache(maxsize=2)(tomllib.loads)
_tidy_key = lru_cache(maxsize=256)(tidy_id)


def between(least: int, most: int) -> Meta:
    return Meta(ge=least, le=most)


def sized(least: int, most: int) -> Meta:
    return Meta(min_length=least, max_length=most)


def naming(what: str, *tables: str, also: Collection[str] = ()) -> Meta:
    """Marks text that a box file must give as an id from one of these tables, or from `also`."""
    return Meta(extra={"what": what, "tables": tables, "also": tuple(also)})


def written_as(form: str, pattern: str, **more: str) -> Meta:
    """Marks text that a box file must give in this form, once its case and spaces are tidied."""
    return Meta(extra={"form": form, "pattern": pattern, **more})


def words(most: int, default: str) -> Meta:
    """Marks a line of prose that a box file's new entry may leave out."""
    return Meta(max_length=most, extra={"default": default})


Name = Annotated[str, sized(1, 60)]
Word = Annotated[str, written_as("up to 40 letters, digits and hyphens", r"[\w-]{0,40}")]
Icon = Annotated[str, written_as("an icon's name, such as goblin-head", "[a-z0-9-]{1,60}")]
Colour = Annotated[str, written_as('a colour such as "#2f63ad"', "#[0-9a-f]{6}", default="#56606e")]


class Content(
    msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, rename="kebab"
):
    """The base of all that is read from TOML, where an unknown key is most likely a slip."""


class Component(Content, frozen=True, kw_only=True):
    """Anything that comes in a game's box."""

    name: Name
    icon: Icon
    origin: Origin


def read(path: str | os.PathLike[str], shape: type[T]) -> T:
    return convert(read_toml(path), shape, path)


def read_text(path: str | os.PathLike[str], limit: int) -> str:
    """A text file as any common editor may have saved it."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise BadFile(f"{path}: cannot read it: {getattr(error, 'strerror', error)}") from error
    return decode(data, path, limit)


def decode(data: bytes, path: str | os.PathLike[str], limit: int) -> str:
    if len(data) > limit:
        raise BadFile(f"{path}: it is larger than the limit of {limit >> 20} MiB")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if wide else ("utf-8-sig", "cp1252"):
        try:
            return re.sub("\r\n?", "\n", data.decode(encoding))
        except UnicodeDecodeError:
            continue
    raise BadFile(f"{path}: it is not text; save it as UTF-8")


def read_toml(path: str | os.PathLike[str], ids: Collection[str] = ()) -> dict[str, object]:
    """A TOML file with its keys tidied, and the values of the keys in `ids` too."""
    return parse_toml(read_text(path, MAX_TOML_BYTES), path, ids)


def parse_toml(
    text: str, path: str | os.PathLike[str], ids: Collection[str] = ()
) -> dict[str, object]:
    text = unicodedata.normalize("NFC", text)
    try:
        return _tidy_table(_loaded(text), ids, 0)
    except RecursionError as error:
        raise BadFile(f"{path}: it nests deeper than the limit of {MAX_NESTING}") from error
    except ValueError as error:
        raise BadFile(f"{path}: {complaints.of_syntax(error, text)}") from error
    except UnderhallError as error:
        raise BadFile(f"{path}: {error}") from error


def convert(table: object, shape: type[T], path: str | os.PathLike[str]) -> T:
    try:
        return msgspec.convert(table, shape)
    except msgspec.ValidationError as error:
        raise BadFile(f"{path}: {explain(error, shape)}") from error


def explain(error: Exception, shape: type | None = None) -> str:
    """A decoder's complaint as "place: cause", in plain words."""
    return complaints.of_decoding(error, shape)


def _tidy_table(table: dict[str, object], ids: Collection[str], depth: int) -> dict[str, object]:
    tidy: dict[str, object] = {}
    for written, value in table.items():
        key = _tidy_key(written)
        if key in tidy:
            raise UnderhallError(f"the key {key!r} is given twice")
        tidy[key] = _tidy(value, key in ids, ids, depth + 1)
    return tidy


def _tidy(value: object, is_id: bool, ids: Collection[str], depth: int) -> object:
    if depth > MAX_NESTING:
        raise RecursionError
    if isinstance(value, dict):
        return _tidy_table(value, ids, depth)
    if isinstance(value, list):
        return [_tidy(item, is_id, ids, depth + 1) for item in value]
    if isinstance(value, int) and value.bit_length() > 64:  # too long even to print in a message
        raise UnderhallError("a number in it is too large")
    if isinstance(value, str):
        return tidy_id(value) if is_id else value.strip()
    return value
