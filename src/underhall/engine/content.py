"""Reading the files that people write and keep: components, quests and saves."""

import os
import re
import tomllib
import unicodedata
from collections.abc import Collection, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import charset_normalizer
import msgspec
from msgspec import Meta

from underhall.engine import complaints
from underhall.engine.errors import BadFile, bad_file, tidy_id
from underhall.engine.problems import WHOLE_FILE, Problem, Text
from underhall.engine.words import N_

T = TypeVar("T")

Origin = Literal["printed", "community", "original", "yours"]
"""Where a value comes from: a rulebook, fans' records of the box, this project or a box file."""

MAX_TOML_BYTES = 1 << 20
MAX_NESTING = 16
ENCODINGS = ("utf_8", "utf_16", "cp1252")

# A file is read once for its game and again in full. Tidying copies the table, so none is shared.
_loaded = lru_cache(maxsize=2)(tomllib.loads)
_tidy_key = lru_cache(maxsize=256)(tidy_id)


def between(least: int, most: int) -> Meta:
    return Meta(ge=least, le=most)


def sized(least: int, most: int) -> Meta:
    return Meta(min_length=least, max_length=most)


def naming(kind: str, *tables: str, also: Collection[str] = ()) -> Meta:
    """Marks text that a box file must give as an id from one of these tables, or from `also`.

    `kind` is one of `errors.NO_SUCH`.
    """
    return Meta(extra={"kind": kind, "tables": tables, "also": tuple(also)})


def written_as(form: str, pattern: str, **more: str) -> Meta:
    """Marks text that a box file must give in this form, once its case and spaces are tidied.

    `form` is marked with `N_`, and completes "expected ...".
    """
    return Meta(extra={"form": form, "pattern": pattern, **more})


def words(most: int, default: str) -> Meta:
    """Marks a line of prose that a box file's new entry may leave out."""
    return Meta(max_length=most, extra={"default": default})


Name = Annotated[str, sized(1, 60)]
Word = Annotated[str, written_as(N_("up to 40 letters, digits and hyphens"), r"[\w-]{0,40}")]
Icon = Annotated[str, written_as(N_("an icon's name, such as goblin-head"), "[a-z0-9-]{1,60}")]
Colour = Annotated[
    str, written_as(N_('a colour such as "#2f63ad"'), "#[0-9a-f]{6}", default="#56606e")
]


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
    return decode(read_bytes(path, limit), path, limit)


def read_bytes(path: str | os.PathLike[str], limit: int) -> bytes:
    """Up to one byte past the limit, so that a file which is too large can be told."""
    try:
        with Path(path).open("rb") as file:
            return file.read(limit + 1)
    except (OSError, ValueError) as error:
        why = str(getattr(error, "strerror", error))
        raise bad_file(path, WHOLE_FILE.problem("cannot read it: {why}", why=why)) from error


def decode(
    data: bytes, path: str | os.PathLike[str], limit: int, encodings: Sequence[str] = ENCODINGS
) -> str:
    if len(data) > limit:
        raise bad_file(path, too_large(limit))
    # It gets no sample to judge by how much it looks like prose, as maps and saves do not. So a
    # byte order mark decides, and then whether the bytes are valid, UTF-8 before any other.
    found = charset_normalizer.from_bytes(
        data, cp_isolation=list(encodings), steps=1, chunk_size=0, preemptive_behaviour=False
    ).best()
    if found is None:
        raise bad_file(path, WHOLE_FILE.problem("it is not text; save it as UTF-8"))
    return re.sub("\r\n?", "\n", str(found))


def too_large(limit: int) -> Problem:
    return WHOLE_FILE.problem("it is larger than the limit of {limit} MiB", limit=limit >> 20)


def read_toml(path: str | os.PathLike[str], ids: Collection[str] = ()) -> dict[str, object]:
    """A TOML file with its keys tidied, and the values of the keys in `ids` too."""
    return parse_toml(read_text(path, MAX_TOML_BYTES), path, ids)


def parse_toml(
    text: str, path: str | os.PathLike[str], ids: Collection[str] = ()
) -> dict[str, object]:
    if "\0" in text:
        no_text = WHOLE_FILE.problem(
            "it is not text, or is UTF-16 with no byte order mark; save it as UTF-8"
        )
        raise bad_file(path, no_text)
    text = unicodedata.normalize("NFC", text)
    try:
        return _tidy_table(_loaded(text), ids, 0)
    except RecursionError as error:
        deep = WHOLE_FILE.problem("it nests deeper than the limit of {limit}", limit=MAX_NESTING)
        raise bad_file(path, deep) from error
    except ValueError as error:
        raise bad_file(path, complaints.of_syntax(error, text)) from error
    except BadFile as error:  # tidying does not know the file's name
        raise bad_file(path, *error.problems) from error


def convert(table: object, shape: type[T], path: str | os.PathLike[str]) -> T:
    try:
        return msgspec.convert(table, shape)
    except msgspec.ValidationError as error:
        raise bad_file(path, complaints.of_decoding(error, shape)) from error


def explain(error: Exception) -> str:
    """A decoder's complaint as "place: cause", in plain words."""
    return complaints.of_decoding(error).message


def _tidy_table(table: dict[str, object], ids: Collection[str], depth: int) -> dict[str, object]:
    tidy: dict[str, object] = {}
    for written, value in table.items():
        key = _tidy_key(written)
        if key in tidy:
            raise bad_file("", WHOLE_FILE.problem("the key {key!r} is given twice", key=key))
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
        raise bad_file("", Problem(WHOLE_FILE, Text(complaints.HUGE_NUMBER)))
    if isinstance(value, str):
        return tidy_id(value) if is_id else value.strip()
    return value
