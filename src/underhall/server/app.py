"""The web application: the routes, the socket and the built client, behind the guard."""

from pathlib import Path
from typing import Any

from litestar import Litestar, MediaType, Request, Response, Router, get
from litestar.datastructures import State
from litestar.static_files import create_static_files_router
from litestar.types import ASGIApp

from underhall.engine.errors import UnderhallError
from underhall.server import limits
from underhall.server.balance import Balance
from underhall.server.guard import Reach, guarded
from underhall.server.hall import Hall
from underhall.server.keys import Forbidden
from underhall.server.routes import ROUTES
from underhall.server.socket import table_socket
from underhall.server.store import NoSuchTable, Store, StoreFailed
from underhall.workshop.library import Library, NoSuchWork, Overtaken

STATIC = Path(__file__).parent / "static"

_STATUS: dict[type[Exception], int] = {
    Forbidden: 403,
    NoSuchTable: 404,
    NoSuchWork: 404,
    Overtaken: 409,
    StoreFailed: 507,
}


def create_app(store: Store, reach: Reach) -> ASGIApp:
    index = STATIC / "index.html"
    if not index.is_file():
        raise UnderhallError("the browser client is not built; in a checkout, run `make play`")

    @get(
        ["/", "/table/{table_id:str}", "/workshop", "/roll/{game:str}/{table_id:str}"],
        media_type=MediaType.HTML,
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
        state=State(
            {"hall": Hall(store, reach), "shelf": Library(store.path.parent), "balance": Balance()}
        ),
        exception_handlers=dict.fromkeys((UnderhallError, RecursionError, UnicodeError), _refuse),
        request_max_body_size=limits.MESSAGE_BYTES,
        openapi_config=None,
        logging_config=None,
    )
    return guarded(app, reach)


def _refuse(_request: Request[Any, Any, Any], error: Exception) -> Response[dict[str, object]]:
    status = _STATUS.get(type(error), 400)
    return Response({"status_code": status, "detail": str(error)}, status_code=status)
