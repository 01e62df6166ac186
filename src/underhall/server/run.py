"""Listening on a port, until Ctrl-C."""

import contextlib
import socket
from collections.abc import Callable
from pathlib import Path

import uvicorn

from underhall.engine.errors import UnderhallError
from underhall.server.app import create_app
from underhall.server.guard import LOOPBACK_NAMES
from underhall.server.messages import MAX_MESSAGE_BYTES
from underhall.server.store import Store

USUAL_PORT = 8642


def serve(host: str, port: int | None, data_dir: Path, announce: Callable[[str], None]) -> None:
    if host not in LOOPBACK_NAMES:
        raise UnderhallError(
            f"--host {host}: the table has no sign-in, so it listens only on "
            + ", ".join(LOOPBACK_NAMES)
        )
    with contextlib.closing(Store(data_dir)) as store, _listen(host, port) as listener:
        config = uvicorn.Config(
            create_app(store),
            log_level="warning",
            ws="websockets-sansio",
            ws_max_size=4 * MAX_MESSAGE_BYTES,
            ws_per_message_deflate=False,
            proxy_headers=False,
            timeout_graceful_shutdown=2,
        )
        config.load()
        announce(f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/")
        with contextlib.suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, USUAL_PORT if port is None else port), family=family)
    except OSError as error:
        if port is None:
            return _listen(host, 0)
        raise UnderhallError(f"cannot listen on {host}, port {port}: {error.strerror}") from error
    # Connections inherit this. Without it, each small message can wait 40 ms for the one before.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
