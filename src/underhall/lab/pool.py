"""Worker processes on this machine.

Each has a pipe of its own, so any can be killed at any moment. The standard pools share one queue,
and so must either finish the games under way or risk hanging on half a message.
"""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Generic, cast

from underhall.engine.errors import UnderhallError
from underhall.lab.batches import Batch, R, play_batch

_SPAWN = multiprocessing.get_context("spawn")  # a fork of a threaded process can deadlock


class Pool(Generic[R]):
    def __init__(self, play: Callable[[int], R], jobs: int) -> None:
        self._processes: list[BaseProcess] = []
        self._owed: dict[Connection, deque[range]] = {}
        try:
            for _ in range(jobs):
                self._start(play)
        except BaseException:
            self.close()
            raise

    @property
    def room(self) -> int:
        return 2 * len(self._owed)

    def send(self, numbers: range) -> None:
        pipe = min(self._owed, key=lambda each: len(self._owed[each]))
        self._owed[pipe].append(numbers)
        with contextlib.suppress(OSError):  # `receive` finds that it has died
            pipe.send(numbers)

    def receive(self) -> Batch[R]:
        while True:
            pipe = cast(Connection, wait(list(self._owed))[0])
            try:
                batch: Batch[R] = pipe.recv()
            except (EOFError, OSError):
                self._share_out(pipe)
            else:
                self._owed[pipe].popleft()
                return batch

    def close(self) -> None:
        for process in self._processes:
            process.kill()
        for process in self._processes:
            process.join()
        for pipe in self._owed:
            pipe.close()

    def _start(self, play: Callable[[int], R]) -> None:
        ours, theirs = _SPAWN.Pipe()
        self._owed[ours] = deque()
        process = _SPAWN.Process(target=_work, args=(play, theirs), daemon=True)
        with theirs, _interrupts_held():
            process.start()
            self._processes.append(process)

    def _share_out(self, dead: Connection) -> None:
        owed = self._owed.pop(dead)
        dead.close()
        if not self._owed:
            raise UnderhallError("every process that was playing has died; is memory short?")
        for numbers in owed:
            self.send(numbers)


@contextlib.contextmanager
def _interrupts_held() -> Iterator[None]:
    """A child inherits the mask, which shields it from Ctrl-C while it is still importing."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # starting it would clear the mask
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work(play: Callable[[int], R], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    with contextlib.suppress(EOFError, OSError):
        while True:
            pipe.send(play_batch(play, pipe.recv()))


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
