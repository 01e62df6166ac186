"""Keeps other web sites out. A page anywhere can send requests to a port on loopback."""

from urllib.parse import urlsplit

from litestar.types import ASGIApp, Receive, Scope, Send

LOOPBACK_NAMES = ("127.0.0.1", "localhost", "::1")


def is_local(host: str, origin: str | None) -> bool:
    """The Host must name this machine, which defeats DNS rebinding, and any Origin must be it."""
    try:
        parts = urlsplit(f"//{host}")
    except ValueError:
        return False
    named_here = parts.hostname in LOOPBACK_NAMES and parts.netloc == host and "@" not in host
    return named_here and origin in (None, f"http://{host}")


def guarded(app: ASGIApp) -> ASGIApp:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        headers = {name: value.decode("latin-1") for name, value in scope.get("headers", ())}
        kind: str = scope["type"]
        if kind == "lifespan" or is_local(headers.get(b"host", ""), headers.get(b"origin")):
            await app(scope, receive, send)
        elif kind == "websocket":
            await send({"type": "websocket.close", "code": 1008, "reason": None})
        else:
            plain = [(b"content-type", b"text/plain")]
            body = b"Underhall answers only its own pages, on this machine."
            await send({"type": "http.response.start", "status": 403, "headers": plain})
            await send({"type": "http.response.body", "body": body, "more_body": False})

    return guard
