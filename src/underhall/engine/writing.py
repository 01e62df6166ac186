"""Writing files that people keep: whole or not at all, and as TOML that is pleasant to edit."""

import contextlib
import os
import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec
import tomlkit

from underhall.engine.errors import BadFile

_WIDEST_INLINE = 96


def write(path: str | os.PathLike[str], data: bytes) -> None:
    """An earlier file survives a failure."""
    target = Path(path)
    draft = target.parent / f".underhall-{secrets.token_hex(4)}.tmp"
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise BadFile(f"{target}: cannot save: {error.strerror}") from error


def toml(content: object) -> str:
    """Of a struct or a mapping. Short entries take a line each, and long ones a section."""
    return tomlkit.dumps(_filled(tomlkit.document(), msgspec.to_builtins(content)))


def _filled(table: Any, content: Mapping[str, Any]) -> Any:
    sections: dict[str, Any] = {}
    for key, value in content.items():
        if isinstance(value, dict) and (
            isinstance(table, tomlkit.TOMLDocument) or not _fits([value])
        ):
            sections[key] = _filled(tomlkit.table(), value)
        elif _is_entries(value) and not _fits(value):
            sections[key] = tomlkit.aot()
            sections[key].extend(_filled(tomlkit.table(), entry) for entry in value)
        elif _is_entries(value):
            table[key] = _inline(value).multiline(True)
        elif isinstance(value, str) and "\n" in value and "\r" not in value:
            table[key] = _lines(value)
        elif value is not None:
            table[key] = _inline(value)
    table.update(sections)
    return table


def _is_entries(value: object) -> bool:
    return (
        isinstance(value, list | tuple) and bool(value) and all(isinstance(v, dict) for v in value)
    )


def _fits(entries: list[dict[str, Any]]) -> bool:
    return all(len(repr(entry)) <= _WIDEST_INLINE for entry in entries)


def _inline(value: Any) -> Any:
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _inline(each) for key, each in value.items() if each is not None})
        return table
    if isinstance(value, list | tuple):
        array = tomlkit.array()
        array.extend(_inline(each) for each in value if each is not None)
        return array
    return value


def _lines(text: str) -> Any:
    """The reader strips the line breaks that keep the quotes clear of the text."""
    quoted = tomlkit.string(f"{text.strip()}\n", multiline=True).as_string()
    return tomlkit.value(f"{quoted[:3]}\n{quoted[3:]}")
