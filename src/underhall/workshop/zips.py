"""Zips of quests. One is read in memory, and no name in it is ever used as a path on the disk."""

import io
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import PurePosixPath

from underhall.engine.errors import BadFile
from underhall.workshop.uses import stays_inside

MAX_BYTES = 16 << 20
MAX_UNPACKED_BYTES = 64 << 20
MAX_FILES = 500
MAX_PATH = 240

_ENTRY = b"PK\x01\x02"
_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
# The others unpack all that they are given at once, however large that turns out.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_LOCKED = 1


def is_zip(name: str, data: bytes) -> bool:
    return data.startswith(_SIGNATURES) or name.lower().endswith(".zip")


def pack(name: str, files: Mapping[str, str]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, text in files.items():
            archive.writestr(path, text)
    unpack(name, packed.getvalue())  # nobody is given a zip that cannot be imported
    return packed.getvalue()


def unpack(name: str, data: bytes) -> dict[str, bytes]:
    """Each file by its path, without those that a system hides in a zip for its own use."""
    if len(data) > MAX_BYTES:
        raise BadFile(f"{name}: it is larger than the limit of {MAX_BYTES >> 20} MiB")
    if data.count(_ENTRY) > MAX_FILES:  # counted first, as opening it reads the whole list
        raise BadFile(f"{name}: it holds more than the limit of {MAX_FILES} files and folders")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _refuse_past_limits(name, archive.infolist())
            files: dict[str, bytes] = {}
            for entry in archive.infolist():
                path = PurePosixPath(entry.filename.replace("\\", "/"))
                if entry.filename.endswith(("/", "\\")) or _is_hidden(path):
                    continue
                if str(path) in files:
                    raise BadFile(f"{name}: it holds two files called {str(path)!r}")
                with archive.open(entry) as file:
                    files[str(path)] = file.read(entry.file_size + 1)
            return files
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        raise BadFile(f"{name}: it is not a zip, or it is damaged") from error


def _refuse_past_limits(name: str, entries: list[zipfile.ZipInfo]) -> None:
    if sum(entry.file_size for entry in entries) > MAX_UNPACKED_BYTES:
        limit = MAX_UNPACKED_BYTES >> 20
        raise BadFile(f"{name}: unpacked, it is larger than the limit of {limit} MiB")
    for entry in entries:
        if len(entry.filename) > MAX_PATH:
            raise BadFile(f"{name}: a name in it is longer than the limit of {MAX_PATH} characters")
        if not stays_inside(entry.filename):
            raise BadFile(f"{name}: the name {entry.filename!r} leads out of the zip")
        if entry.flag_bits & _LOCKED:
            raise BadFile(f"{name}: it needs a password; zip the files again without one")
        if entry.compress_type not in _METHODS:
            raise BadFile(f"{name}: it is packed in an unusual way; make an ordinary zip of it")


def _is_hidden(path: PurePosixPath) -> bool:
    return any(part.startswith(".") or part == "__MACOSX" for part in path.parts)
