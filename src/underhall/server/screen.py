"""One connection's messages, queued so that a slow browser holds up nobody else."""

import asyncio

import msgspec

from underhall.tables import limits
from underhall.tables.keys import Caller
from underhall.tables.messages import Reply


class Screen:
    def __init__(self, caller: Caller) -> None:
        self.caller = caller
        self.seen = 0
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._waiting, self._open = 0, True

    def send(self, reply: Reply) -> None:
        self.post(encode(reply))

    def post(self, text: str | None) -> None:
        """None hangs up, once all before it is sent."""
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


def encode(reply: Reply) -> str:
    return msgspec.json.encode(reply).decode()
