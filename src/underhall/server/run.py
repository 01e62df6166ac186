"""Listening on a port, until told to stop."""

import asyncio
import contextlib
import gc
import signal
import socket
import sys
import threading
from collections.abc import Callable
from pathlib import Path

import uvicorn

from underhall.engine import folders
from underhall.engine.errors import UnderhallError
from underhall.server import addresses, claim, host_key
from underhall.server.app import create_app
from underhall.server.network import HomeNetwork, listen
from underhall.tables import limits
from underhall.tables.reach import Reach
from underhall.tables.store import Store
from underhall.workshop import library

USUAL_PORT = 8642

_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


def serve(
    host: str,
    port: int | None,
    data_dir: Path,
    announce: Callable[[str, str], None],
    public_url: str = "",
    new_host_key: bool = False,
) -> None:
    """`announce` gets the host's link, and the address for friends if there is one."""
    public = addresses.origin(public_url) if public_url else ""
    with (
        claim.claimed(data_dir),
        contextlib.closing(Store(data_dir, threading.Lock())) as store,
        _listen(host, port) as listener,
    ):
        folders.private_folder(data_dir / library.FOLDER)
        port = int(listener.getsockname()[1])
        here = public or addresses.for_host(host, port)
        shared = public or addresses.for_friends(host, port)
        reach = Reach(host_key.kept_in(data_dir, renew=new_host_key), shared, proxied=bool(public))
        network = HomeNetwork(reach, port)
        config = uvicorn.Config(
            create_app(store, reach, network),
            log_level="warning",
            ws="websockets-sansio",
            ws_max_size=4 * limits.MESSAGE_BYTES,
            ws_per_message_deflate=False,
            ws_ping_interval=limits.PING_SECONDS,
            ws_ping_timeout=limits.PONG_SECONDS,
            proxy_headers=reach.proxied,  # so that the limit on requests is each visitor's own
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        config.load()
        server = uvicorn.Server(config)
        _stop_on_signals(server)
        claim.leave_address(data_dir, here)
        announce(host_key.link(here, reach.host_key), shared)
        _tune_the_interpreter()
        asyncio.run(network.serve(server, listener))


def _stop_on_signals(server: uvicorn.Server) -> None:
    """Left alone, these end the process with the database still open."""

    def stop(*_signal: object) -> None:
        server.should_exit = True

    for name in _STOP_SIGNALS:
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) != signal.SIG_IGN:  # as `nohup` sets it
            signal.signal(number, stop)


def _tune_the_interpreter() -> None:
    # A full collection stops every table, and a move makes thousands of objects but few cycles.
    gc.freeze()
    gc.set_threshold(50_000)
    # A quiet table's move waits this long for a busy thread at each of its many reads and writes.
    sys.setswitchinterval(0.0005)


def _listen(host: str, port: int | None) -> socket.socket:
    if port is not None:
        return listen(host, port)
    try:
        return listen(host, USUAL_PORT)
    except UnderhallError:
        return listen(host, 0)
