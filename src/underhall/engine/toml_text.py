"""Plain data as TOML that is pleasant to edit: short entries take a line, and long ones a section.

The editor writes a whole file at every change, and a library that keeps a document's layout takes
over a second for a large one.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import msgspec

from underhall.engine.text import escaped

_WIDEST_INLINE = 96

_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")
_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"}
_UNSAFE_IN_A_LINE = re.compile(r'["\\\x00-\x1f\x7f]')
_UNSAFE_IN_LINES = re.compile(r'(?<="")"|[\\\x00-\x08\x0b-\x1f\x7f]')


def dumps(content: object) -> str:
    """Of a struct or a mapping. What is None is left out."""
    lines = _table(msgspec.to_builtins(content), "")
    return escaped("\n".join(lines).lstrip("\n") + "\n")


def _table(table: Mapping[str, Any], path: str) -> Iterator[str]:
    """Its lines, with its sections last, each after an empty line.

    `path` is empty for the whole file, and otherwise ends in a dot.
    """
    sections: list[str] = []
    for name, value in table.items():
        key = _key(name)
        if isinstance(value, dict) and (not path or not _fits([value])):
            lines = list(_table(value, f"{path}{key}."))
            if not lines or lines[0]:  # a table of nothing but sections needs no heading
                sections += ["", f"[{path}{key}]"]
            sections += lines
        elif _is_entries(value) and not _fits(value):
            for entry in value:
                sections += ["", f"[[{path}{key}]]", *_table(entry, f"{path}{key}.")]
        elif _is_entries(value):
            yield from (f"{key} = [", *(f"    {_inline(entry)}," for entry in value), "]")
        elif isinstance(value, str) and "\n" in value and "\r" not in value:
            # The reader strips the line breaks that keep the quotes clear of the text.
            yield f'{key} = """\n{_UNSAFE_IN_LINES.sub(_escape, value.strip())}\n"""'
        elif value is not None:
            yield f"{key} = {_inline(value)}"
    yield from sections


def _is_entries(value: object) -> bool:
    return (
        isinstance(value, list | tuple) and bool(value) and all(isinstance(v, dict) for v in value)
    )


def _fits(entries: list[dict[str, Any]]) -> bool:
    return all(len(repr(entry)) <= _WIDEST_INLINE for entry in entries)


def _inline(value: object) -> str:
    if isinstance(value, str):
        return f'"{_UNSAFE_IN_A_LINE.sub(_escape, value)}"'
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, dict):
        pairs = (f"{_key(k)} = {_inline(each)}" for k, each in value.items() if each is not None)
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(_inline(each) for each in value if each is not None) + "]"
    return repr(value)


def _key(name: str) -> str:
    return name if _BARE_KEY.fullmatch(name) else _inline(name)


def _escape(found: re.Match[str]) -> str:
    return _ESCAPES.get(found[0]) or f"\\u{ord(found[0]):04x}"
