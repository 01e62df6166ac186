"""The open tables. Each does one thing at a time, on a thread, so that none holds up another."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from underhall.server.guard import Reach
from underhall.server.screen import Screen
from underhall.server.store import NoSuchTable, Store
from underhall.tables.guestbook import NOT_INVITED
from underhall.tables.keys import Caller, Forbidden
from underhall.tables.messages import Created, Request, Seen
from underhall.tables.record import Record
from underhall.tables.session import Session

T = TypeVar("T")

_LEAD = 8
"""How many moves the bots may be ahead of what has been acted out on a screen."""
_THREADS = 64


class OpenTable:
    def __init__(self, load: Callable[[], Session], threads: ThreadPoolExecutor) -> None:
        self._load, self._threads = load, threads
        self._sitting: Session | None = None
        self._lock = asyncio.Lock()
        self._bots: asyncio.Task[None] | None = None
        self.visitors = 0

    @property
    def sequel(self) -> str:
        return self._sitting.table.record.book.sequel if self._sitting else ""

    async def do(self, job: Callable[[Session], T]) -> T:
        async with self._lock:
            run = asyncio.get_running_loop().run_in_executor
            sitting = self._sitting = self._sitting or await run(self._threads, self._load)
            try:
                return await run(self._threads, job, sitting)
            finally:
                while sitting.mail:
                    screen, text = sitting.mail.pop(0)
                    screen.post(text)
                self._wake_bots()

    async def handle(self, screen: Screen, request: Request) -> None:
        screen.seen = getattr(request, "version", screen.seen)
        if not isinstance(request, Seen):
            await self.do(lambda sitting: sitting.handle(screen, request))
        self._wake_bots()
        await asyncio.sleep(0)  # or a run of buffered messages would keep the loop to itself

    def _wake_bots(self) -> None:
        if (self._bots is None or self._bots.done()) and _bots_may_move(self._sitting):
            self._bots = asyncio.create_task(self._play_bots())

    async def _play_bots(self) -> None:
        """After a fault they wait for the next message, or they would repeat it without end."""
        played = True
        while played and _bots_may_move(self._sitting):
            played = await self.do(lambda s: not _bots_may_move(s) or s.play_bot())


def _bots_may_move(sitting: Session | None) -> bool:
    """They keep pace with the quickest screen, or a game of bots would be over unseen."""
    if sitting is None or not (screens := list(sitting.screens)):
        return False
    record = sitting.table.record
    return record.waits_for_bot and record.version < max(each.seen for each in screens) + _LEAD


class Hall:
    def __init__(self, store: Store, reach: Reach) -> None:
        self.store, self.reach = store, reach
        self._open: dict[str, OpenTable] = {}
        self._threads = ThreadPoolExecutor(_THREADS, "table")

    async def delete(self, table_id: str) -> None:
        await asyncio.to_thread(self.store.delete, table_id)
        if table := self._open.get(table_id):
            await table.do(lambda sitting: sitting.close(str(NoSuchTable())))
        for earlier in [table for table in self._open.values() if table.sequel == table_id]:
            await earlier.do(lambda sitting: sitting.move_on(""))

    async def follow(
        self, table_id: str, sequel: str, create: Callable[[Record], object]
    ) -> Created:
        """Creates the table `sequel` from this one, and points everyone there."""
        with self._holding(table_id) as table:
            return await table.do(lambda sitting: sitting.follow(sequel, create))

    @contextlib.asynccontextmanager
    async def visit(self, table_id: str, screen: Screen) -> AsyncIterator[OpenTable]:
        await asyncio.to_thread(self._check_key, table_id, screen.caller)
        with self._holding(table_id) as table:
            await table.do(lambda sitting: sitting.greet(screen))
            try:
                yield table
            finally:
                await table.do(lambda sitting: sitting.part(screen))

    def _check_key(self, table_id: str, caller: Caller) -> None:
        """A stranger can neither have a table read nor learn whether it exists."""
        try:
            self.store.guestbook(table_id).admit(caller)
        except NoSuchTable:
            if caller.is_host:
                raise
            raise Forbidden(NOT_INVITED) from None

    @contextlib.contextmanager
    def _holding(self, table_id: str) -> Iterator[OpenTable]:
        """A table stays in memory only while someone is at it."""
        if table_id not in self._open:
            load = partial(Session, self.store, self.reach, table_id)
            self._open[table_id] = OpenTable(load, self._threads)
        table = self._open[table_id]
        table.visitors += 1
        try:
            yield table
        finally:
            table.visitors -= 1
            if not table.visitors:
                del self._open[table_id]
