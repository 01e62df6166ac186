"""The open tables of a worker, which does one thing at a time."""

import contextlib
from collections.abc import Callable, Iterator

from underhall.tables import permissions
from underhall.tables.messages import Created, Request, Seen
from underhall.tables.reach import Reach
from underhall.tables.record import Record
from underhall.tables.screen import Screen
from underhall.tables.session import Session
from underhall.tables.store import NO_SUCH_TABLE, Store


class Hall:
    def __init__(self, store: Store, reach: Reach) -> None:
        self._store, self._reach = store, reach
        self._open: dict[str, Session] = {}
        self._stalled: set[str] = set()
        """Where a bot met a fault. It waits for the next message, or would repeat it for ever."""

    def follow(self, table_id: str, sequel: str, create: Callable[[Record], object]) -> Created:
        with self._at(table_id) as session:
            return session.follow(sequel, create)

    def forget(self, table_id: str) -> None:
        for other, session in list(self._open.items()):
            with self._at(other):
                if other == table_id:
                    session.close(NO_SUCH_TABLE)
                elif session.table.record.book.sequel == table_id:
                    session.move_on("")

    def greet(self, table_id: str, screen: Screen) -> None:
        permissions.check_key(self._store, table_id, screen.caller)
        with self._at(table_id) as session:
            session.greet(screen)

    def handle(self, table_id: str, screen: Screen, request: Request) -> None:
        with self._at(table_id) as session:
            if not isinstance(request, Seen):
                session.handle(screen, request)

    def part(self, table_id: str, screen: Screen) -> None:
        if table_id in self._open:
            with self._at(table_id) as session:
                session.part(screen)

    def play_bots(self) -> bool:
        """One move at each table that waits for a bot. False if none does."""
        waiting = [
            table_id
            for table_id, session in self._open.items()
            if session.bot_may_move and table_id not in self._stalled
        ]
        for table_id in waiting:
            with self._at(table_id) as session:
                if not session.play_bot():
                    self._stalled.add(table_id)
        return bool(waiting)

    @contextlib.contextmanager
    def _at(self, table_id: str) -> Iterator[Session]:
        """A table stays in memory only while someone is at it."""
        if table_id not in self._open:
            self._open[table_id] = Session(self._store, self._reach, table_id)
        session = self._open[table_id]
        self._stalled.discard(table_id)
        try:
            yield session
        finally:
            session.deliver()
            if not session.screens:
                del self._open[table_id]
