"""One server to a data folder: two would each write over the other's guests and chat."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock, Timeout

from underhall.engine.errors import BadFile, UnderhallError
from underhall.engine.words import _

_LOCK_FILE = "server.lock"
_ADDRESS_FILE = "server-address"


class AlreadyRunning(UnderhallError):
    def __init__(self, folder: Path, address: str) -> None:
        if address:
            super().__init__(
                _(
                    "Underhall is already running on {folder}, at {address}/",
                    folder=folder,
                    address=address,
                )
            )
        else:
            super().__init__(_("Underhall is already starting on {folder}", folder=folder))
        self.address = address


@contextlib.contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """The system lifts the lock when a process ends, however it ends."""
    lock, note = FileLock(folder / _LOCK_FILE, mode=0o600), folder / _ADDRESS_FILE
    try:
        lock.acquire(timeout=0)
        note.unlink(missing_ok=True)  # left by a server that was killed
    except Timeout:
        address = note.read_text("utf-8", "replace") if note.exists() else ""
        raise AlreadyRunning(folder, address) from None
    except OSError as error:
        raise BadFile(
            _("{folder}: cannot keep tables there: {why}", folder=folder, why=error.strerror)
        ) from error
    try:
        yield
    finally:
        note.unlink(missing_ok=True)
        lock.release()


def leave_address(folder: Path, address: str) -> None:
    """For a second server to pass on. A full disk is no reason not to start."""
    with contextlib.suppress(OSError):
        (folder / _ADDRESS_FILE).write_text(address, "utf-8")
