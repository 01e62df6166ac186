"""The open tables. Each does one thing at a time, and none holds up another.

Work that may be slow is done on a thread. Handing it over and back costs as much as a usual move
does, so a person's move is played on the event loop, for as long as the table proves quick.
"""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from typing import TypeVar

from underhall.tables import permissions
from underhall.tables.messages import Choose, Created, Request, Seen
from underhall.tables.reach import Reach
from underhall.tables.record import Record
from underhall.tables.screen import Screen
from underhall.tables.session import Session
from underhall.tables.store import NO_SUCH_TABLE, Store

T = TypeVar("T")

_THREADS = 64
_QUICK_SECONDS = 0.02
_QUICK_JOBS = 3


class OpenTable:
    def __init__(self, load: Callable[[], Session], threads: ThreadPoolExecutor) -> None:
        self._load, self._threads = load, threads
        self._session: Session | None = None
        self._lock = asyncio.Lock()
        self._bots: asyncio.Task[None] | None = None
        self._quick_in_a_row = 0
        self.visitors = 0

    @property
    def sequel(self) -> str:
        return self._session.table.record.book.sequel if self._session else ""

    async def do(self, job: Callable[[Session], T], *, is_move: bool = False) -> T:
        async with self._lock:
            if self._session is None:
                self._session = await self._on_a_thread(self._load)
            try:
                timed = partial(self._timed, job, self._session)
                if is_move and self._quick_in_a_row >= _QUICK_JOBS:
                    return timed()
                return await self._on_a_thread(timed)
            finally:
                self._session.deliver()
                self._wake_bots()

    async def handle(self, screen: Screen, request: Request) -> None:
        if isinstance(request, Seen):
            self._wake_bots()
        else:
            is_move = isinstance(request, Choose)
            await self.do(lambda session: session.handle(screen, request), is_move=is_move)

    def _timed(self, job: Callable[[Session], T], session: Session) -> T:
        start = time.thread_time()
        result = job(session)
        if time.thread_time() - start < _QUICK_SECONDS:
            self._quick_in_a_row += 1
        else:
            self._quick_in_a_row = 0
        return result

    async def _on_a_thread(self, job: Callable[[], T]) -> T:
        """With the caller's context, which holds its language."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._threads, copy_context().run, job)

    def _wake_bots(self) -> None:
        idle = self._bots is None or self._bots.done()
        if idle and self._session and self._session.bot_may_move:
            self._bots = asyncio.create_task(self._play_bots(self._session))

    async def _play_bots(self, session: Session) -> None:
        """After a fault they wait for the next message, or they would repeat it without end."""
        played = True
        while played and session.bot_may_move:
            played = await self.do(Session.play_bot)


class Hall:
    def __init__(self, store: Store, reach: Reach) -> None:
        self.store, self.reach = store, reach
        self._open: dict[str, OpenTable] = {}
        self._threads = ThreadPoolExecutor(_THREADS, "table")
        self._loop: asyncio.AbstractEventLoop | None = None

    async def start(self) -> None:
        self._loop = asyncio.get_running_loop()

    def follow(self, table_id: str, sequel: str, create: Callable[[Record], object]) -> Created:
        return self._from_a_thread(self._follow(table_id, sequel, create))

    def forget(self, table_id: str) -> None:
        self._from_a_thread(self._forget(table_id))

    def _from_a_thread(self, work: Coroutine[None, None, T]) -> T:
        """The routes run on threads, and the open tables belong to the event loop."""
        assert self._loop is not None
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _forget(self, table_id: str) -> None:
        if table := self._open.get(table_id):
            await table.do(lambda session: session.close(NO_SUCH_TABLE))
        for earlier in [table for table in self._open.values() if table.sequel == table_id]:
            await earlier.do(lambda session: session.move_on(""))

    async def _follow(
        self, table_id: str, sequel: str, create: Callable[[Record], object]
    ) -> Created:
        with self._holding(table_id) as table:
            return await table.do(lambda session: session.follow(sequel, create))

    @contextlib.asynccontextmanager
    async def visit(self, table_id: str, screen: Screen) -> AsyncIterator[OpenTable]:
        await asyncio.to_thread(permissions.check_key, self.store, table_id, screen.caller)
        with self._holding(table_id) as table:
            await table.do(lambda session: session.greet(screen))
            try:
                yield table
            finally:
                await table.do(lambda session: session.part(screen))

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
