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
from underhall.engine.words import _
from underhall.lab.batches import Batch, R, play_batch

_SPAWN = multiprocessing.get_context("spawn")  # a fork of a threaded process can deadlock


class Pool(Generic[R]):
    def __init__(self, play: Callable[[int], R], jobs: int) -> None:
        self._processes: list[BaseProcess] = []
        self._pending: dict[Connection, deque[range]] = {}
        """The batches that each worker was sent and has not yet given back."""
        try:
            for _job in range(jobs):
                self._start(play)
        except BaseException:
            self.close()
            raise

    @property
    def capacity(self) -> int:
        return 2 * len(self._pending)

    def send(self, numbers: range) -> None:
        pipe = min(self._pending, key=lambda each: len(self._pending[each]))
        self._pending[pipe].append(numbers)
        with contextlib.suppress(OSError):  # `receive` finds that it has died
            pipe.send(numbers)

    def receive(self) -> Batch[R]:
        while True:
            pipe = cast(Connection, wait(list(self._pending))[0])
            try:
                batch: Batch[R] = pipe.recv()
            except (EOFError, OSError):
                self._reassign(pipe)
            else:
                self._pending[pipe].popleft()
                return batch

    def close(self) -> None:
        for process in self._processes:
            process.kill()
        for process in self._processes:
            process.join()
        for pipe in self._pending:
            pipe.close()

    def _start(self, play: Callable[[int], R]) -> None:
        ours, theirs = _SPAWN.Pipe()
        self._pending[ours] = deque()
        process = _SPAWN.Process(target=_work, args=(play, theirs), daemon=True)
        with theirs, _interrupts_held():
            process.start()
            self._processes.append(process)

    def _reassign(self, dead: Connection) -> None:
        pending = self._pending.pop(dead)
        dead.close()
        if not self._pending:
            raise UnderhallError(_("every process that was playing has died; is memory short?"))
        for numbers in pending:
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
