"""A screen whose messages are queued, so that a slow browser holds up nobody else."""

import asyncio

from underhall.tables import limits
from underhall.tables.reach import Reach
from underhall.tables.screen import Screen


class QueuedScreen(Screen):
    def __init__(self, reach: Reach, first_message: str | bytes) -> None:
        super().__init__(reach, first_message)
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._waiting, self._open = 0, True

    def post(self, text: str | None) -> None:
        if not self._open:
            return
        if self._waiting > limits.BACKLOG_BYTES:  # it gets the whole table when it comes back
            while not self._outbox.empty():
                self._outbox.get_nowait()
            text = None
        self._open = text is not None
        self._waiting += len(text or "")
        self._outbox.put_nowait(text)

    async def next(self) -> str | None:
        text = await self._outbox.get()
        self._waiting -= len(text or "")
        return text
