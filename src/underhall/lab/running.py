"""Playing numbered games in this process, in several, or on a cluster, with the same results."""

import os
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial

from underhall.lab.batches import Batch, R, Workers
from underhall.lab.cluster import Cluster
from underhall.lab.pool import Pool
from underhall.lab.simulate import Plan

_GAMES_A_JOB = 16  # fewer do not repay starting a process
_BATCH_SECONDS = 0.2
_LARGEST_BATCH = 200
_WINDOW = 8
"""How many times the workers' capacity may be finished and waiting behind one slow batch."""


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def jobs_for(count: int, asked: int | None = None) -> int:
    """By default every core that has enough to do, and never more than there are."""
    return max(1, min(cores(), asked or count // _GAMES_A_JOB))


def games(
    play: Callable[[Plan, int], R],
    plan: Plan,
    count: int,
    jobs: int = 1,
    scheduler: str | None = None,
) -> Generator[R, None, None]:
    """What `play` gives for each of the plan's first so many games."""
    return results(partial(play, plan.packed()), count, jobs, scheduler)


def results(
    play: Callable[[int], R], count: int, jobs: int = 1, scheduler: str | None = None
) -> Generator[R, None, None]:
    """`play(0)`, `play(1)` and so on, in order. Closing it stops the workers.

    `play` and its results must pickle. For a cluster it must need no file: see `Plan.packed`.
    """
    jobs = min(jobs, count)
    if scheduler is None and jobs <= 1:
        yield from map(play, range(count))
        return
    workers: Workers[R] = Pool(play, jobs) if scheduler is None else Cluster(play, scheduler)
    with closing(workers):
        for batch in _in_order(workers, count):
            yield from batch.results
            if batch.error:
                raise batch.error


def _in_order(workers: Workers[R], count: int) -> Iterator[Batch[R]]:
    """A batch grows until it takes about `_BATCH_SECONDS`. One that ends early waits its turn."""
    early: dict[int, Batch[R]] = {}
    sent = given = under_way = 0
    size = 1
    while given < count:
        while (
            sent < count
            and under_way < workers.capacity
            and len(early) < _WINDOW * workers.capacity
        ):
            share = max(1, (count - sent) // workers.capacity)  # so that all finish together
            numbers = range(sent, sent + min(size, share))
            workers.send(numbers)
            sent, under_way = numbers.stop, under_way + 1
        batch = workers.receive()
        under_way -= 1
        early[batch.numbers.start] = batch
        fitting = int(len(batch.numbers) * _BATCH_SECONDS / max(batch.seconds, 1e-6))
        size = max(1, min(fitting, 2 * size, _LARGEST_BATCH))
        while given in early:
            batch = early.pop(given)
            given = batch.numbers.stop
            yield batch
