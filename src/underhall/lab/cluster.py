"""Workers on a Dask cluster. Dask itself plays again what a lost worker had been sent."""

import logging
from collections.abc import Callable
from concurrent.futures import CancelledError
from typing import Any, Generic

from underhall.engine.errors import UnderhallError
from underhall.engine.words import _
from underhall.lab.batches import Batch, R, play_batch

PATIENCE = 10.0
"""Seconds to wait for the scheduler, and then for its first worker."""

# Without this Dask serves its status pages on every interface, even with --no-dashboard.
_PRIVATE_PAGES = "--dashboard-address 127.0.0.1:0"
_BATCHES_A_THREAD = 3  # one more than a local process gets, to cover the network
_RECOUNT_EVERY = 50


class Cluster(Generic[R]):
    def __init__(self, play: Callable[[int], R], address: str) -> None:
        if not address.strip():
            raise UnderhallError(_("--scheduler needs an address, such as tcp://127.0.0.1:8786"))
        try:
            import distributed
        except ImportError as error:
            raise UnderhallError(
                _("--scheduler needs Dask: install Underhall with its extra, `underhall[cluster]`")
            ) from error
        # Its client logs tracebacks for failures that are reported here in a line.
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
        self._dask: Any = distributed
        self._play, self._address, self._received = play, address, 0
        try:
            self._client = self._dask.Client(address, timeout=PATIENCE, set_as_default=False)
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            raise UnderhallError(
                _(
                    "no Dask scheduler answers at {address!r}; an address looks like "
                    "tcp://HOST:8786",
                    address=address,
                )
            ) from error
        try:
            self._client.wait_for_workers(1, timeout=PATIENCE)
        except TimeoutError as error:
            self.close()
            advice = _(
                "the scheduler has no workers. Start one like this, where HOST is the address of "
                "its own machine:"
            )
            command = f"dask worker {address} --host HOST {_PRIVATE_PAGES}"
            raise UnderhallError(f"{advice}\n  {command}") from error
        self._under_way = self._dask.as_completed(loop=self._client.loop)
        self._count_threads()

    @property
    def capacity(self) -> int:
        return _BATCHES_A_THREAD * max(1, self._threads)

    def send(self, numbers: range) -> None:
        try:
            self._under_way.add(self._client.submit(play_batch, self._play, numbers, pure=False))
        except Exception as error:
            raise self._failure(error) from error

    def receive(self) -> Batch[R]:
        try:
            batch: Batch[R] = next(self._under_way).result()
            self._received += 1
            if self._received % _RECOUNT_EVERY == 0:  # workers come and go
                self._count_threads()
        except Exception as error:  # a game's own error is inside its batch
            raise self._failure(error) from error
        return batch

    def close(self) -> None:
        self._client.close()

    def _count_threads(self) -> None:
        self._threads: int = sum(self._client.nthreads().values())

    def _failure(self, error: Exception) -> UnderhallError:
        if isinstance(error, CancelledError | OSError) or self._client.status != "running":
            return UnderhallError(
                _("the scheduler at {address!r} has stopped answering", address=self._address)
            )
        return UnderhallError(
            _(
                "the cluster could not play: {why}\n"
                "The scheduler and every worker need this version of Underhall.",
                why=error,
            )
        )
