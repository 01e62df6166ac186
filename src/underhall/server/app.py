"""The web application: the routes, the socket and the built client, behind the guard."""

from pathlib import Path
from typing import Any

from litestar import Litestar, MediaType, Request, Response, Router, get
from litestar.datastructures import State
from litestar.static_files import create_static_files_router
from litestar.types import ASGIApp

from underhall.engine.errors import BadFile, UnderhallError
from underhall.server.guard import guarded
from underhall.server.hall import Hall
from underhall.server.messages import MAX_MESSAGE_BYTES
from underhall.server.routes import ROUTES
from underhall.server.socket import table_socket
from underhall.server.store import NoSuchTable, Store

STATIC = Path(__file__).parent / "static"

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


def create_app(store: Store) -> ASGIApp:
    index = STATIC / "index.html"
    if not index.is_file():
        raise UnderhallError("the browser client is not built; in a checkout, run `make play`")

    @get(
        ["/", "/table/{table_id:str}", "/roll/{game:str}/{table_id:str}"], media_type=MediaType.HTML
    )
    async def page() -> bytes:
        return index.read_bytes()

    app = Litestar(
        [
            Router("/api", route_handlers=ROUTES),
            table_socket,
            page,
            create_static_files_router("/assets", [STATIC / "assets"]),
        ],
        state=State({"hall": Hall(store)}),
        exception_handlers={UnderhallError: _refuse},
        response_headers=_HEADERS,
        request_max_body_size=MAX_MESSAGE_BYTES,
        openapi_config=None,
        logging_config=None,
    )
    return guarded(app)


def _refuse(_request: Request[Any, Any, Any], error: Exception) -> Response[dict[str, object]]:
    status = 404 if isinstance(error, NoSuchTable) else 507 if isinstance(error, BadFile) else 400
    return Response({"status_code": status, "detail": str(error)}, status_code=status)
