"""The unit of work that a process is given, on this machine or another."""

import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

R = TypeVar("R")


@dataclass(frozen=True)
class Batch(Generic[R]):
    numbers: range
    results: list[R]
    seconds: float
    error: Exception | None = None
    """What stopped it short. It travels as a value, so that it is raised in its turn."""


class Workers(Protocol[R]):
    @property
    def capacity(self) -> int:
        """How many batches under way keep them all busy."""

    def send(self, numbers: range) -> None: ...

    def receive(self) -> Batch[R]:
        """Waits for any batch that was sent."""

    def close(self) -> None: ...


def play_batch(play: Callable[[int], R], numbers: range) -> Batch[R]:
    began, results, failure = time.perf_counter(), [], None
    try:
        for number in numbers:
            results.append(play(number))
    except Exception as error:
        error.add_note(traceback.format_exc())  # pickling drops the traceback
        failure = error
    return Batch(numbers, results, time.perf_counter() - began, failure)
