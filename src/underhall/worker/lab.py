"""Plays a balance test's games in a second worker, one game for each message."""

import pickle
from collections.abc import Callable

from underhall.lab import records
from underhall.lab.simulate import Plan
from underhall.tables.balance import Run, save_of


class WorkerLab:
    def __init__(self, send: Callable[[bytes], None]) -> None:
        """`send` takes a job for `play_job` in the other worker."""
        self._send = send
        self._run: Run | None = None

    def play(self, run: Run) -> None:
        self._run = run
        self._ask(run, 0)

    def save(self, plan: Plan, number: int) -> bytes:
        return save_of(plan, number)

    def receive(self, result: bytes) -> None:
        run_id, record = pickle.loads(result)
        run = self._run
        if run and run.id == run_id:
            run.add(record)
            if not run.over:
                self._ask(run, record.number + 1)

    def fail(self, why: str) -> None:
        if self._run and not self._run.over:
            self._run.stop(why)

    def _ask(self, run: Run, number: int) -> None:
        self._send(pickle.dumps((run.id, run.plan, number)))


def play_job(job: bytes) -> bytes:
    run_id, plan, number = pickle.loads(job)
    return pickle.dumps((run_id, records.play(plan, number)))
