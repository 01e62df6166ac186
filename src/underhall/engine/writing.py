"""Writing files that people keep: whole or not at all."""

import contextlib
import os
import secrets
import stat
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO

from underhall.engine.errors import bad_file
from underhall.engine.problems import WHOLE_FILE
from underhall.engine.text import printable

_STANDARD_STREAMS = (1, 2)


def write(
    path: str | os.PathLike[str], data: bytes | Iterable[bytes], *, replace: bool = True
) -> None:
    """Whole or not at all. A link is followed, and an earlier file's mode is kept.

    A device or a pipe is written to, and stays in place. Without `replace` an earlier file stays
    too: the data is kept beside it, under a name that the refusal gives.
    """
    chunks = [data] if isinstance(data, bytes) else data
    with _explained(path):
        earlier = _status(path)
        if earlier and _is_stream(earlier):
            with _open_stream(path, earlier) as stream:
                stream.writelines(map(_for_terminal, chunks) if stream.isatty() else chunks)
            return
        target = Path(os.path.realpath(path))
        with _draft(target.parent, chunks, earlier) as draft:
            if replace:
                draft.replace(target)
            elif not _move_if_free(draft, target):
                spare = draft.rename(target.with_stem(f"{target.stem}-{secrets.token_hex(4)}"))
                taken = WHOLE_FILE.problem(
                    "another file has taken that name, so this one is {spare}", spare=spare
                )
                raise bad_file(path, taken)


def check(path: str | os.PathLike[str]) -> None:
    """Refuses now a place that `write` would refuse after the work is done."""
    with _explained(path):
        earlier = _status(path)
        if not (earlier and _is_stream(earlier)):
            with _draft(Path(os.path.realpath(path)).parent, [], None):
                pass


def is_stream(path: str | os.PathLike[str]) -> bool:
    """Whether it is a device, a pipe or this program's own output, which no writing replaces."""
    with _explained(path):
        status = _status(path)
    return status is not None and _is_stream(status)


@contextlib.contextmanager
def _explained(path: str | os.PathLike[str]) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if isinstance(error, FileNotFoundError):
            failure = WHOLE_FILE.problem("cannot save: its folder does not exist")
        elif isinstance(error, IsADirectoryError):
            failure = WHOLE_FILE.problem("cannot save: it is a folder; name a file")
        else:
            failure = WHOLE_FILE.problem("cannot save: {why}", why=error.strerror)
        raise bad_file(path, failure) from error


def _status(path: str | os.PathLike[str]) -> os.stat_result | None:
    """Of what the path leads to. None if nothing is there yet."""
    try:
        status = os.stat(path)
    except FileNotFoundError:
        return None
    if stat.S_ISDIR(status.st_mode):
        raise IsADirectoryError
    return status


def _is_stream(status: os.stat_result) -> bool:
    return not stat.S_ISREG(status.st_mode) or _standard_stream(status) is not None


def _standard_stream(status: os.stat_result) -> int | None:
    """After `>> log`, /dev/stdout leads to a file, which must be added to and not replaced."""
    if not status.st_ino:  # Windows gives no number to a device or a pipe
        return None
    for descriptor in _STANDARD_STREAMS:
        with contextlib.suppress(OSError):  # it may be closed
            if os.path.samestat(status, os.fstat(descriptor)):
                return descriptor
    return None


def _open_stream(path: str | os.PathLike[str], status: os.stat_result) -> BinaryIO:
    descriptor = _standard_stream(status)
    return open(path if descriptor is None else os.dup(descriptor), "wb")


def _for_terminal(chunk: bytes) -> bytes:
    return printable(chunk.decode(errors="replace")).encode()


@contextlib.contextmanager
def _draft(folder: Path, chunks: Iterable[bytes], like: os.stat_result | None) -> Iterator[Path]:
    """A hidden file with the data safely on disk. It is deleted unless it is moved."""
    draft = folder / f".underhall-{secrets.token_hex(8)}.tmp"
    mode = stat.S_IMODE(like.st_mode) if like else 0o666
    try:
        # Created with the mode, so that a private file's text is never open to others.
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            if like and sys.platform != "win32":
                _copy_access(like, file.fileno())
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _copy_access(like: os.stat_result, descriptor: int) -> None:
    """As far as is allowed: only root may give a file away, and a memory stick keeps no modes."""
    with contextlib.suppress(OSError):
        os.fchown(descriptor, -1, like.st_gid)
        os.fchown(descriptor, like.st_uid, -1)
    with contextlib.suppress(OSError):
        os.fchmod(descriptor, stat.S_IMODE(like.st_mode))


def _move_if_free(draft: Path, target: Path) -> bool:
    """Only one program can create the name, so of two at once the second is told."""
    try:
        target.touch(exist_ok=False)
    except FileExistsError:
        return False
    try:
        draft.replace(target)
    except OSError:
        target.unlink()
        raise
    return True
