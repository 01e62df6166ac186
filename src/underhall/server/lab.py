"""Plays a balance test's games in other processes."""

import os
import sys
from contextlib import closing
from functools import partial
from threading import Lock, Thread

from underhall.engine.errors import UnderhallError
from underhall.lab import records, running
from underhall.lab.pool import Pool
from underhall.lab.simulate import Plan
from underhall.tables import limits
from underhall.tables.balance import Run, save_of


class ProcessLab:
    def __init__(self) -> None:
        self._playing, self._replaying = Lock(), Lock()

    def play(self, run: Run) -> None:
        Thread(target=self._play_all, args=(run,), daemon=True).start()

    def save(self, plan: Plan, number: int) -> bytes:
        with self._replaying, closing(Pool(partial(save_of, plan), 1)) as pool:
            pool.send(range(number, number + 1))
            batch = pool.receive()
        if batch.error:
            raise batch.error
        return batch.results[0]

    def _play_all(self, run: Run) -> None:
        # With fewer than two jobs the games would be played in the server's own process.
        jobs = max(2, min(running.cores() - 1, limits.BALANCE_PROCESSES))
        try:
            with (
                self._playing,
                closing(running.results(partial(_play, run.plan), run.games, jobs)) as results,
            ):
                while not run.over and (record := next(results, None)):
                    run.add(record)
        except Exception as error:
            run.stop(str(error) or type(error).__name__)
            if not isinstance(error, UnderhallError):
                raise


def _play(plan: Plan, number: int) -> records.Record:
    if sys.platform != "win32":
        os.nice(max(0, 10 - os.nice(0)))  # the tables come first
    return records.play(plan, number)
