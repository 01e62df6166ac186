"""What the worker's script starts, and then calls."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from underhall.routes.home import Home
from underhall.tables.balance import Balance
from underhall.tables.reach import Reach
from underhall.tables.store import Store
from underhall.tables.workshop.service import Workshop
from underhall.worker import shelf_copy
from underhall.worker.hall import Hall
from underhall.worker.lab import WorkerLab
from underhall.worker.lines import Lines, Send
from underhall.workshop.library import Library


class Running(NamedTuple):
    lines: Lines
    hall: Hall
    lab: WorkerLab


def start(folder: str, host_key: str, send: Send, send_to_lab: Callable[[bytes], None]) -> Running:
    """Of the folder, only the two databases and their logs outlast the worker."""
    data = Path(folder)
    # A page knows the address that opens it, so each gives its own when it asks for links.
    store, reach, shelf = Store(data, exclusive=True), Reach(host_key), Library(data)
    copy = shelf_copy.ShelfCopy(data / shelf_copy.FILE_NAME, shelf.folder)
    hall, lab = Hall(store, reach), WorkerLab(send_to_lab)
    home = Home(store, shelf, Workshop(shelf), Balance(lab), hall)
    return Running(Lines(home, hall, reach, copy, send), hall, lab)
