"""Zips of quests. One is read in memory, and no name in it is ever used as a path on the disk."""

import io
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import PurePosixPath

from underhall.engine import content
from underhall.engine.errors import bad_file
from underhall.engine.problems import WHOLE_FILE, Problem
from underhall.workshop.uses import stays_inside

_MIB = 2**20
MAX_BYTES = 16 * _MIB
MAX_UNPACKED_BYTES = 64 * _MIB
MAX_FILES = 500
MAX_PATH = 240

_DIRECTORY_ENTRY = b"PK\x01\x02"
_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
# The other methods unpack all that they are given at once, however large that turns out.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ENCRYPTED_FLAG = 1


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
        raise bad_file(name, content.too_large(MAX_BYTES))
    try:
        with opened(name, data, MAX_FILES, MAX_UNPACKED_BYTES) as archive:
            files: dict[str, bytes] = {}
            for entry in archive.infolist():
                path = PurePosixPath(entry.filename.replace("\\", "/"))
                if entry.filename.endswith(("/", "\\")) or _is_hidden(path):
                    continue
                if str(path) in files:
                    twice = WHOLE_FILE.problem("it holds two files called {file!r}", file=str(path))
                    raise bad_file(name, twice)
                files[str(path)] = read(archive, entry)
            return files
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        raise bad_file(name, WHOLE_FILE.problem("it is not a zip, or it is damaged")) from error


def opened(name: str, data: bytes, most_files: int, most_bytes: int) -> zipfile.ZipFile:
    """Refuses one that is past these limits once unpacked, or that is unsafe to unpack."""
    # They are counted first, as opening the zip reads its whole list.
    if data.count(_DIRECTORY_ENTRY) > most_files:
        raise bad_file(
            name,
            WHOLE_FILE.problem(
                "it holds more than the limit of {most} files and folders", most=most_files
            ),
        )
    archive = zipfile.ZipFile(io.BytesIO(data))
    if problem := _first_problem(archive.infolist(), most_bytes):
        raise bad_file(name, problem)
    return archive


def read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """No more than the entry claims to hold."""
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def _first_problem(entries: list[zipfile.ZipInfo], most_bytes: int) -> Problem | None:
    if sum(entry.file_size for entry in entries) > most_bytes:
        return WHOLE_FILE.problem(
            "unpacked, it is larger than the limit of {most} MiB", most=most_bytes // _MIB
        )
    for entry in entries:
        if len(entry.filename) > MAX_PATH:
            return WHOLE_FILE.problem(
                "a name in it is longer than the limit of {most} characters", most=MAX_PATH
            )
        if not stays_inside(entry.filename):
            return WHOLE_FILE.problem("the name {file!r} leads out of the zip", file=entry.filename)
        if entry.flag_bits & _ENCRYPTED_FLAG:
            return WHOLE_FILE.problem("it needs a password; zip the files again without one")
        if entry.compress_type not in _METHODS:
            return WHOLE_FILE.problem("it is packed in an unusual way; make an ordinary zip of it")
    return None


def _is_hidden(path: PurePosixPath) -> bool:
    return any(part.startswith(".") or part == "__MACOSX" for part in path.parts)
