"""Letting the home network in to a server that was started for its own machine alone."""

import asyncio
import socket
import threading

import uvicorn
from uvicorn.lifespan.off import LifespanOff

from underhall.engine.errors import UnderhallError
from underhall.engine.words import _
from underhall.server import addresses
from underhall.tables.reach import LOOPBACK_NAMES, Reach


class HomeNetwork:
    def __init__(self, reach: Reach, port: int) -> None:
        self._reach, self._port, self._lock = reach, port, threading.Lock()
        self._serving: tuple[uvicorn.Server, asyncio.AbstractEventLoop] | None = None

    async def serve(self, server: uvicorn.Server, listener: socket.socket) -> None:
        self._serving = server, asyncio.get_running_loop()
        await server.serve([listener])

    def open(self) -> None:
        """From a thread. It holds until Underhall stops."""
        with self._lock:
            if self._reach.address:
                return
            host = addresses.name_on_the_network()
            if host in LOOPBACK_NAMES:
                raise UnderhallError(
                    _("This computer is on no network. Connect it, and try again.")
                )
            listener = listen(host, self._port)
            assert self._serving is not None
            server, loop = self._serving
            asyncio.run_coroutine_threadsafe(_add(server, listener), loop).result()
            self._reach.address = addresses.for_friends(host, self._port)


async def _add(server: uvicorn.Server, listener: socket.socket) -> None:
    """Uvicorn takes sockets only as it starts, so a second server starts for the first to keep."""
    second = uvicorn.Server(server.config)
    second.server_state, second.lifespan = server.server_state, LifespanOff(server.config)
    await second.startup([listener])
    server.servers += second.servers


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, port), family=family, dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6()
        )
    except (OSError, TypeError) as error:
        why = getattr(error, "strerror", error)
        raise UnderhallError(
            _("cannot listen on {host}, port {port}: {why}", host=host, port=port, why=why)
        ) from error
    # Connections inherit this. Without it, each small message can wait 40 ms for the one before.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
