"""The addresses at which a server is found."""

import contextlib
import socket
from urllib.parse import urlsplit

import idna

from underhall.engine.errors import UnderhallError
from underhall.engine.words import _
from underhall.tables.reach import LOOPBACK_NAMES

_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_USUAL_PORTS = {"http": 80, "https": 443}


def for_host(host: str, port: int) -> str:
    return _address("http", _EVERYWHERE.get(host, host), port)


def for_friends(host: str, port: int) -> str:
    """Empty if no other machine can reach it."""
    if host in LOOPBACK_NAMES:
        return ""
    return _address("http", name_on_the_network() if host in _EVERYWHERE else host, port)


def origin(url: str) -> str:
    """As a browser writes it."""
    with contextlib.suppress(ValueError):
        parts = urlsplit(url.strip())
        extras = parts.path.strip("/") or parts.query or parts.fragment or parts.username
        if parts.scheme in _USUAL_PORTS and parts.hostname and not extras and parts.port != 0:
            name = parts.hostname
            if not name.isascii():  # Python's own codec is older, and turns ß into ss
                name = idna.encode(name, uts46=True).decode()
            return _address(parts.scheme, name, parts.port)
    raise UnderhallError(
        _("--public-url {url}: give an address with no path, as https://example.org", url=url)
    )


def _address(scheme: str, host: str, port: int | None) -> str:
    name = f"[{host}]" if ":" in host else host
    if port in (None, _USUAL_PORTS[scheme]):
        return f"{scheme}://{name}"
    return f"{scheme}://{name}:{port}"


def name_on_the_network() -> str:
    """The address that this machine would send from. Connecting a UDP socket sends nothing."""
    with contextlib.suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # set aside for documentation, so it is nobody's
        return str(probe.getsockname()[0])
    return socket.gethostname()
