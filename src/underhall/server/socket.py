"""A browser's live connection to one table."""

import asyncio
import contextlib
from typing import Any

import msgspec
from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect

from underhall.engine import content
from underhall.engine.errors import UnderhallError
from underhall.server import limits
from underhall.server.guard import PROTOCOL, caller_of
from underhall.server.hall import Hall, OpenTable
from underhall.server.messages import Refused, Request
from underhall.server.screen import Screen, encode

Socket = WebSocket[Any, Any, Any]

_decode = msgspec.json.Decoder(Request).decode
_GONE = (WebSocketDisconnect, OSError, RuntimeError)
_QUOTED = 200


@websocket("/api/tables/{table_id:str}/socket")
async def table_socket(socket: Socket, table_id: str) -> None:
    hall: Hall = socket.app.state.hall
    screen = Screen(caller_of(socket.scope))
    await socket.accept(PROTOCOL if PROTOCOL in socket.scope["subprotocols"] else None)
    with contextlib.suppress(WebSocketDisconnect):
        try:
            async with hall.visit(table_id, screen) as table:
                speaking = asyncio.create_task(_speak(socket, screen))
                try:
                    await _listen(socket, screen, table)
                finally:
                    speaking.cancel()
        except UnderhallError as error:
            with contextlib.suppress(*_GONE):
                await socket.send_text(encode(Refused(str(error), fatal=True)))
                await socket.close()


async def _speak(socket: Socket, screen: Screen) -> None:
    with contextlib.suppress(*_GONE):
        while (text := await screen.next()) is not None:
            await socket.send_text(text)
        await socket.close()


async def _listen(socket: Socket, screen: Screen, table: OpenTable) -> None:
    rate = limits.Rate(limits.MESSAGES_A_SECOND)
    while (event := await socket.receive())["type"] == "websocket.receive":
        data = event.get("text") or event.get("bytes") or b""
        assert isinstance(data, str | bytes)
        if not rate.allows():
            screen.send(Refused(f"The limit is {limits.MESSAGES_A_SECOND} messages a second."))
            await asyncio.sleep(0)  # a flood is already buffered, and would keep the loop to itself
        elif len(data) > limits.MESSAGE_BYTES:
            screen.send(Refused(f"The limit for a message is {limits.MESSAGE_BYTES} bytes."))
        else:
            try:
                request = _decode(data)
            except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
                why = content.explain(error)[:_QUOTED]
                screen.send(Refused(f"That message makes no sense: {why}"))
            else:
                await table.handle(screen, request)
