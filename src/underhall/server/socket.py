"""A browser's live connection to one table."""

import asyncio
import contextlib
import time

import msgspec
from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect

from underhall.engine import content
from underhall.engine.errors import UnderhallError
from underhall.server.hall import Hall, OpenTable, Screen
from underhall.server.messages import MAX_MESSAGE_BYTES, Refused, Request

MAX_MESSAGES_A_SECOND = 200

_decode = msgspec.json.Decoder(Request).decode


@websocket("/api/tables/{table_id:str}/socket")
async def table_socket(socket: WebSocket, table_id: str) -> None:  # type: ignore[type-arg]
    hall: Hall = socket.app.state.hall
    screen = Screen()
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect):
        try:
            with hall.visit(table_id, screen) as table:
                speaking = asyncio.create_task(_speak(socket, screen))
                try:
                    await _listen(socket, screen, table)
                finally:
                    speaking.cancel()
        except UnderhallError as error:
            await socket.send_text(msgspec.json.encode(Refused(str(error), fatal=True)).decode())
            await socket.close()


async def _speak(socket: WebSocket, screen: Screen) -> None:  # type: ignore[type-arg]
    with contextlib.suppress(WebSocketDisconnect, OSError, RuntimeError):  # the browser has gone
        while (text := await screen.outbox.get()) is not None:
            await socket.send_text(text)
        await socket.close()


async def _listen(socket: WebSocket, screen: Screen, table: OpenTable) -> None:  # type: ignore[type-arg]
    second, heard = 0, 0
    while (event := await socket.receive())["type"] == "websocket.receive":
        now = int(time.monotonic())
        second, heard = now, heard + 1 if now == second else 1
        data = event.get("text") or event.get("bytes") or b""
        assert isinstance(data, str | bytes)
        if heard > MAX_MESSAGES_A_SECOND:
            screen.send(Refused(f"The limit is {MAX_MESSAGES_A_SECOND} messages a second."))
        elif len(data) > MAX_MESSAGE_BYTES:
            screen.send(Refused(f"The limit for a message is {MAX_MESSAGE_BYTES} bytes."))
        else:
            try:
                request = _decode(data)
            except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
                screen.send(Refused(f"That message makes no sense: {content.explain(error)}"))
            else:
                table.handle(screen, request)
