"""A browser's live connection to one table."""

import asyncio
import contextlib
import logging
from typing import Any

from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect

from underhall.engine.errors import UnderhallError
from underhall.engine.words import speaking, translate
from underhall.routes import refusals
from underhall.server.hall import Hall, OpenTable
from underhall.server.outbox import QueuedScreen
from underhall.tables import limits
from underhall.tables.messages import Beat, Refused
from underhall.tables.screen import encode

Socket = WebSocket[Any, Any, Any]

_GONE = (WebSocketDisconnect, OSError, RuntimeError)

_log = logging.getLogger(__name__)


@websocket("/api/tables/{table_id:str}/socket")
async def table_socket(socket: Socket, table_id: str) -> None:
    hall: Hall = socket.app.state.hall
    await socket.accept()
    try:
        async with asyncio.timeout(limits.HELLO_SECONDS):
            screen = QueuedScreen(hall.reach, await _receive(socket))
        sending = asyncio.create_task(_send(socket, screen))
        try:
            with speaking(screen.language):
                async with hall.visit(table_id, screen) as table:
                    await _listen(socket, screen, table)
        finally:
            sending.cancel()
    except WebSocketDisconnect:
        return
    except TimeoutError:  # a slow line, so the browser is left to try again
        with contextlib.suppress(*_GONE):
            await socket.close()
    except UnderhallError as error:
        await _turn_away(socket, str(error))
    except Exception:
        _log.exception("A table could not be shown")
        await _turn_away(socket, translate(refusals.FAULT))


async def _receive(socket: Socket) -> str | bytes:
    event = await socket.receive()
    if event["type"] != "websocket.receive":
        raise WebSocketDisconnect(detail="")
    return event.get("text") or event.get("bytes") or b""


async def _turn_away(socket: Socket, why: str) -> None:
    with contextlib.suppress(*_GONE):
        await socket.send_text(encode(Refused(why, fatal=True)))
        await socket.close()


async def _send(socket: Socket, screen: QueuedScreen) -> None:
    with contextlib.suppress(*_GONE):
        while (text := await _next_or_beat(screen)) is not None:
            await socket.send_text(text)
        await socket.close()


async def _next_or_beat(screen: QueuedScreen) -> str | None:
    try:
        async with asyncio.timeout(limits.BEAT_SECONDS):
            return await screen.next()
    except TimeoutError:
        return encode(Beat())


async def _listen(socket: Socket, screen: QueuedScreen, table: OpenTable) -> None:
    while True:
        message = await _receive(socket)
        try:
            request = screen.read(message)
        except UnderhallError as error:
            screen.send(Refused(str(error)))
        else:
            await table.handle(screen, request)
        await asyncio.sleep(0)  # or a run of buffered messages would keep the loop to itself
