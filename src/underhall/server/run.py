"""Listening on a port, until Ctrl-C."""

import contextlib
import gc
import socket
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

import uvicorn

from underhall.engine.errors import UnderhallError
from underhall.server import keys, limits
from underhall.server.app import create_app
from underhall.server.guard import LOOPBACK_NAMES, Reach
from underhall.server.store import Store

USUAL_PORT = 8642

_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def serve(
    host: str,
    port: int | None,
    data_dir: Path,
    announce: Callable[[str, str], None],
    public_url: str = "",
    new_host_key: bool = False,
) -> None:
    """`announce` gets the host's link, and the address for friends if there is one."""
    public = _origin(public_url) if public_url else ""
    with contextlib.closing(Store(data_dir)) as store, _listen(host, port) as listener:
        port = int(listener.getsockname()[1])
        shared = public
        if not public and host not in LOOPBACK_NAMES:
            shared = _address(_name_on_the_network() if host in _EVERYWHERE else host, port)
        reach = Reach(keys.host_key(data_dir, renew=new_host_key), shared, proxied=bool(public))
        config = uvicorn.Config(
            create_app(store, reach),
            log_level="warning",
            ws="websockets-sansio",
            ws_max_size=4 * limits.MESSAGE_BYTES,
            ws_per_message_deflate=False,
            proxy_headers=reach.proxied,  # so that the limit on requests is each visitor's own
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        config.load()
        here = public or _address(_EVERYWHERE.get(host, host), port)
        announce(f"{here}/#host={reach.host_key}" if shared else f"{here}/", shared)
        _calm_the_collector()
        with contextlib.suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _calm_the_collector() -> None:
    """A full collection stops every table, and a move makes thousands of objects but few cycles."""
    gc.freeze()
    gc.set_threshold(50_000)


def _origin(url: str) -> str:
    """As a browser writes it."""
    with contextlib.suppress(ValueError):
        parts = urlsplit(url.strip().lower())
        usual = {"http": 80, "https": 443}.get(parts.scheme)
        extras = parts.path.strip("/") or parts.query or parts.fragment or parts.username
        if usual and parts.hostname and not extras and parts.port != 0:
            name = parts.netloc.removesuffix(f":{usual}").encode("idna").decode()
            return f"{parts.scheme}://{name}"
    raise UnderhallError(
        f"--public-url {url}: give an address with no path, as https://example.org"
    )


def _address(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def _name_on_the_network() -> str:
    """The address that this machine would send from. Connecting a UDP socket sends nothing."""
    with contextlib.suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # set aside for documentation, so it is nobody's
        return str(probe.getsockname()[0])
    return socket.gethostname()


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, USUAL_PORT if port is None else port),
            family=family,
            dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6(),
        )
    except (OSError, TypeError) as error:
        if port is None:
            return _listen(host, 0)
        why = getattr(error, "strerror", error)
        raise UnderhallError(f"cannot listen on {host}, port {port}: {why}") from error
    # Connections inherit this. Without it, each small message can wait 40 ms for the one before.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
