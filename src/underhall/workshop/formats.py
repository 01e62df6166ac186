"""Which program a file is from, by what it holds and by its name."""

import re
from pathlib import PurePath
from typing import Literal

from underhall.engine.errors import bad_file
from underhall.engine.problems import WHOLE_FILE

Format = Literal["heroscribe", "hqb", "ours"]

_BY_SUFFIX: dict[str, Format] = {".xml": "heroscribe", ".hqb": "hqb", ".toml": "ours"}
_OTHER_MAPS = {
    "Tiled": (
        (".tmx", ".tmj"),
        re.compile(rb'<map\s[^>]*\btile(width|dversion)\s*=|\A{.*"tile(width|dversion)"\s*:', re.S),
    ),
    "Universal VTT": (
        (".uvtt", ".dd2vtt", ".df2vtt"),
        re.compile(rb'\A{.*"(pixels_per_grid|line_of_sight)"\s*:', re.S),
    ),
}
"""The suffixes and the telltale keys of maps that hold a picture, and no quest."""
_HQB = re.compile(rb'\[\s*(\[\s*("[^"]*"\s*[,\]]|]\s*,)|{)')
"""The start of a JSON list of ids or of quests. TOML begins with no such thing."""
_BYTES_READ = 32 << 10


def format_of(name: str, data: bytes) -> Format:
    refuse_other_maps(name, data)
    start = _ends(data)
    if start.startswith(b"<"):
        return "heroscribe"
    if _HQB.match(start):
        return "hqb"
    return _BY_SUFFIX.get(PurePath(name).suffix.lower(), "ours")


def refuse_unless_ours(name: str, text: str) -> None:
    """For a command that reads our own files."""
    data = text.encode(errors="replace")
    refuse_other_maps(name, data)
    if format_of("", data) != "ours":  # an import's result may have been given any name
        foreign = WHOLE_FILE.problem("it is another program's file; import it first")
        raise bad_file(name, foreign)


def is_meant_for_import(name: str, data: bytes) -> bool:
    """Of a file in a zip, which may also hold pictures and notes."""
    return PurePath(name).suffix.lower() in _BY_SUFFIX or bool(_other_map(name, data))


def refuse_other_maps(name: str, data: bytes) -> None:
    if program := _other_map(name, data):
        other = WHOLE_FILE.problem(
            "it is a {program} map, which Underhall does not read;"
            " it imports HeroScribe and hQuestBuilder files",
            program=program,
        )
        raise bad_file(name, other)


def _other_map(name: str, data: bytes) -> str:
    suffix, ends = PurePath(name).suffix.lower(), _ends(data)
    for program, (suffixes, keys) in _OTHER_MAPS.items():
        if suffix in suffixes or (ends.startswith((b"<", b"{")) and keys.search(ends)):
            return program
    return ""


def _ends(data: bytes) -> bytes:
    """Its start and its end, as ASCII whatever its encoding. Tiled writes its own keys last."""
    ends = data[:_BYTES_READ] + data[_BYTES_READ:][-_BYTES_READ:]
    return ends.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
