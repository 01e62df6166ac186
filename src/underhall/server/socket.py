"""A browser's live connection to one table."""

import asyncio
import contextlib
import logging
from typing import Any

import msgspec
from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect

from underhall.engine import content
from underhall.engine.errors import UnderhallError
from underhall.server import refusals
from underhall.server.hall import Hall, OpenTable
from underhall.server.screen import Screen, encode
from underhall.tables import limits
from underhall.tables.keys import Forbidden
from underhall.tables.messages import Beat, Hello, Refused, Request

Socket = WebSocket[Any, Any, Any]

_decode = msgspec.json.Decoder(Request).decode
_GONE = (WebSocketDisconnect, OSError, RuntimeError)
_UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)
_QUOTED = 200

_log = logging.getLogger(__name__)


@websocket("/api/tables/{table_id:str}/socket")
async def table_socket(socket: Socket, table_id: str) -> None:
    hall: Hall = socket.app.state.hall
    await socket.accept()
    try:
        screen = Screen(hall.reach.caller(await _key(socket)))
        speaking = asyncio.create_task(_speak(socket, screen))
        try:
            async with hall.visit(table_id, screen) as table:
                await _listen(socket, screen, table)
        finally:
            speaking.cancel()
    except WebSocketDisconnect:
        return
    except TimeoutError:  # a slow line, so the browser is left to try again
        with contextlib.suppress(*_GONE):
            await socket.close()
    except UnderhallError as error:
        await _turn_away(socket, str(error))
    except Exception:
        _log.exception("A table could not be shown")
        await _turn_away(socket, refusals.FAULT)


async def _key(socket: Socket) -> str:
    async with asyncio.timeout(limits.HELLO_SECONDS):
        data = await _receive(socket)
    try:
        return msgspec.json.decode(data, type=Hello).key
    except _UNREADABLE:
        raise Forbidden("A connection must begin with its key. Reload the page.") from None


async def _receive(socket: Socket) -> str | bytes:
    event = await socket.receive()
    if event["type"] != "websocket.receive":
        raise WebSocketDisconnect(detail="")
    return event.get("text") or event.get("bytes") or b""


async def _turn_away(socket: Socket, why: str) -> None:
    with contextlib.suppress(*_GONE):
        await socket.send_text(encode(Refused(why, fatal=True)))
        await socket.close()


async def _speak(socket: Socket, screen: Screen) -> None:
    with contextlib.suppress(*_GONE):
        while (text := await _next_or_beat(screen)) is not None:
            await socket.send_text(text)
        await socket.close()


async def _next_or_beat(screen: Screen) -> str | None:
    try:
        async with asyncio.timeout(limits.BEAT_SECONDS):
            return await screen.next()
    except TimeoutError:
        return encode(Beat())


async def _listen(socket: Socket, screen: Screen, table: OpenTable) -> None:
    rate = limits.Rate(limits.MESSAGES_A_SECOND)
    while True:
        data = await _receive(socket)
        if not rate.allows():
            screen.send(Refused(f"The limit is {limits.MESSAGES_A_SECOND} messages a second."))
            await asyncio.sleep(0)  # a flood is already buffered, and would keep the loop to itself
        elif len(data) > limits.MESSAGE_BYTES:
            screen.send(Refused(f"The limit for a message is {limits.MESSAGE_BYTES} bytes."))
        else:
            try:
                request = _decode(data)
            except _UNREADABLE as error:
                why = content.explain(error)[:_QUOTED]
                screen.send(Refused(f"That message makes no sense: {why}"))
            else:
                await table.handle(screen, request)
