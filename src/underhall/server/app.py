"""The web application: the routes, the socket and the built client, behind the guard."""

import asyncio
import contextlib
import mimetypes
import threading
from collections.abc import AsyncIterator
from pathlib import Path

from litestar import Litestar, MediaType, get
from litestar.datastructures import State
from litestar.static_files import create_static_files_router
from litestar.types import ASGIApp

from underhall.engine.errors import UnderhallError
from underhall.engine.words import _
from underhall.routes.answering import ROUTES
from underhall.routes.home import Home
from underhall.routes.route import Route
from underhall.server.api import api, refuse
from underhall.server.guard import guarded
from underhall.server.hall import Hall
from underhall.server.lab import ProcessLab
from underhall.server.network import HomeNetwork
from underhall.server.socket import table_socket
from underhall.tables import limits
from underhall.tables.balance import Balance
from underhall.tables.reach import Reach
from underhall.tables.store import Store, StoreFailed
from underhall.tables.workshop.service import Workshop
from underhall.workshop.library import Library

STATIC = Path(__file__).parent / "static"

# Windows takes these from its registry, where other programs may have set them wrongly.
_MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


def create_app(store: Store, reach: Reach, network: HomeNetwork) -> ASGIApp:
    index = STATIC / "index.html"
    if not index.is_file():
        raise UnderhallError(_("the browser client is not built; in a checkout, run `make play`"))
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)

    @get(
        ["/", "/table/{table_id:str}", "/workshop", "/roll/{game:str}/{table_id:str}"],
        media_type=MediaType.HTML,
    )
    async def page() -> bytes:
        return index.read_bytes()

    shelf, hall = Library(store.path.parent), Hall(store, reach)
    balance = Balance(ProcessLab(), threading.Lock)
    home = Home(store, shelf, Workshop(shelf, threading.Lock), balance, hall)
    share = Route("POST", "/sharing", lambda _home: network.open())
    app = Litestar(
        [
            api(home, (*ROUTES, share)),
            table_socket,
            page,
            create_static_files_router("/assets", [STATIC / "assets"]),
        ],
        state=State({"hall": hall}),
        exception_handlers={Exception: refuse},
        on_startup=[hall.start],
        lifespan=[_flushing(store)],
        openapi_config=None,
        logging_config=None,
    )
    return guarded(app, reach)


@contextlib.asynccontextmanager
async def _flushing(store: Store) -> AsyncIterator[None]:
    """Keeps the database whole in its one file, for a server that gets no chance to close it."""

    async def flush() -> None:
        while True:
            await asyncio.sleep(limits.FLUSH_SECONDS)
            with contextlib.suppress(StoreFailed):  # the moves are safe, and it is tried again
                await asyncio.to_thread(store.flush)

    task = asyncio.create_task(flush())
    try:
        yield
    finally:
        task.cancel()
