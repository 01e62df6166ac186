"""Stands before every route: keeps other web sites out, and works out who is asking."""

from dataclasses import dataclass
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

import msgspec
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from underhall.server import keys, limits
from underhall.server.keys import Caller

LOOPBACK_NAMES = ("127.0.0.1", "localhost", "::1")
PROTOCOL = "underhall"
"""A browser can set no header on a socket, so it offers this subprotocol and then its key."""

_POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none';"
    " frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_PROXY_SIGNS = ("forwarded", "x-forwarded-", "x-real-ip", "via", "cf-connecting-ip")
_FOREIGN = "Underhall answers only its own pages. Behind a proxy, start it with --public-url."
_TOO_FAST = f"The limit is {limits.REQUESTS_A_SECOND} requests a second."


@dataclass(frozen=True)
class Reach:
    """Who can get to this server."""

    host_key: str
    address: str = ""
    """Where friends find it. Empty if it serves this machine alone."""
    proxied: bool = False

    def answers(self, host: str, origin: str | None) -> bool:
        """Where no key is needed the Host must name this machine, which defeats DNS rebinding."""
        if not (self.address or _names_this_machine(host)):
            return False
        return origin in (None, f"http://{host}", f"https://{host}", self.address or None)

    def caller(self, headers: dict[str, str], peer: str) -> Caller:
        protocol, _, offered = headers.get("sec-websocket-protocol", "").partition(",")
        key = offered if protocol == PROTOCOL else headers.get("authorization", "")
        key = key.removeprefix("Bearer").strip()
        direct = _is_loopback(peer) and not any(name.startswith(_PROXY_SIGNS) for name in headers)
        # A browser may still hold the host's key of another data folder.
        at_home = direct and not self.address and (not key or key.startswith(keys.HOST_PREFIX))
        return Caller(key, at_home or keys.fits(key, self.host_key))


def guarded(app: ASGIApp, reach: Reach) -> ASGIApp:
    rate = limits.Rate(limits.REQUESTS_A_SECOND)

    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        kind: str = scope["type"]
        if kind == "lifespan":
            return await app(scope, receive, send)
        headers = {name.decode("latin-1"): v.decode("latin-1") for name, v in scope["headers"]}
        peer = scope["client"][0] if scope["client"] else ""
        caller = reach.caller(headers, peer)
        cache = b"no-store" if scope["path"].startswith("/api") else b"no-cache"

        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS, (b"cache-control", cache)]
            await send(message)

        if not reach.answers(headers.get("host", ""), headers.get("origin")):
            return await _turn_away(kind, send_with_policy, 403, _FOREIGN)
        if not (caller.is_host or rate.allows(peer)):
            return await _turn_away(kind, send_with_policy, 429, _TOO_FAST)
        scope.setdefault("state", {})["caller"] = caller
        return await app(scope, receive, send_with_policy)

    return guard


def caller_of(scope: Any) -> Caller:
    caller: Caller = scope["state"]["caller"]
    return caller


async def _turn_away(kind: str, send: Send, status: int, why: str) -> None:
    if kind == "websocket":
        await send({"type": "websocket.close", "code": 1008, "reason": None})
        return
    json = [(b"content-type", b"application/json")]
    body = msgspec.json.encode({"status_code": status, "detail": why})
    await send({"type": "http.response.start", "status": status, "headers": json})
    await send({"type": "http.response.body", "body": body, "more_body": False})


def _names_this_machine(host: str) -> bool:
    try:
        parts = urlsplit(f"//{host}")
    except ValueError:
        return False
    return parts.hostname in LOOPBACK_NAMES and parts.netloc == host and "@" not in host


def _is_loopback(peer: str) -> bool:
    try:
        return ip_address(peer).is_loopback
    except ValueError:
        return False
