"""The HTTP routes: games and rules pages for anyone, and the tables for the host."""

import asyncio
from functools import partial
from typing import Annotated, Any

from litestar import MediaType, Response, Router, delete, get, post
from litestar.connection import ASGIConnection
from litestar.datastructures import State
from litestar.di import Provide
from litestar.handlers import BaseRouteHandler
from litestar.params import Parameter
from litestar.types import ControllerRouterHandler

from underhall.engine.referee import Id
from underhall.engine.rules import Listing, Throw
from underhall.engine.storage import saves
from underhall.engine.words import Catalogue, _
from underhall.server import balance_routes
from underhall.server import workshop_routes as workshop
from underhall.server.balance import Balance
from underhall.server.guard import caller_of
from underhall.server.hall import Hall
from underhall.tables import cards, creating, reference
from underhall.tables.keys import Forbidden
from underhall.tables.messages import (
    Before,
    Created,
    Honour,
    NewTable,
    RuleSection,
    SeatsWanted,
    TablePage,
)
from underhall.workshop.library import Library


@get("/games")
async def list_games() -> list[Listing]:
    return reference.games()


@get("/games/{game:str}/rules", sync_to_thread=True)
def read_rules(game: str) -> list[RuleSection]:
    return reference.rules(game)


@post("/games/{game:str}/rolls/{table_id:str}/{place:str}")
async def roll(game: str, table_id: str, place: str) -> Throw:
    return reference.roll(game, table_id, place)


@get("/words", sync_to_thread=True)
def read_texts(language: Id) -> Catalogue:
    return reference.texts(language)


@get("/honours", sync_to_thread=True)
def list_honours(hall: Hall) -> list[Honour]:
    return hall.store.honours()


@get("/host", status_code=204)
async def check_key() -> None:
    """Answers only if the key is the host's, so that a browser can try one before keeping it."""


@get("/tables", sync_to_thread=True)
def list_tables(hall: Hall, skip: Annotated[int, Parameter(ge=0, lt=2**31)] = 0) -> TablePage:
    return cards.page(hall.store, skip)


@post("/tables")
async def create_table(hall: Hall, data: NewTable) -> Created:
    new_id = creating.table_id(data.intent)
    create = partial(creating.create, hall.store, data, new_id)
    if data.after:
        return await hall.follow(data.after, new_id, create)
    await asyncio.to_thread(create)
    return Created(new_id)


@post("/tables/{table_id:str}/rematch")
async def rematch(hall: Hall, table_id: str, intent: Id = "") -> Created:
    new_id = creating.table_id(intent)
    return await hall.follow(
        table_id, new_id, lambda old: creating.rematch(hall.store, old, new_id)
    )


@post("/tables/{table_id:str}/next")
async def carry_on(hall: Hall, table_id: str, intent: Id = "") -> Created:
    new_id = creating.table_id(intent)
    return await hall.follow(
        table_id, new_id, lambda old: creating.carry_on(hall.store, old, new_id)
    )


@get("/tables/{table_id:str}/setup", sync_to_thread=True)
def read_setup(hall: Hall, table_id: str) -> Before:
    return creating.before(hall.store.read(table_id, history=False))


@delete("/tables/{table_id:str}")
async def delete_table(hall: Hall, table_id: str) -> None:
    await hall.delete(table_id)


@get("/tables/{table_id:str}/save", sync_to_thread=True)
def download_save(hall: Hall, table_id: str) -> Response[bytes]:
    record = hall.store.read(table_id)
    game = record.game
    attached = {"Content-Disposition": f'attachment; filename="underhall-{game.info.id}.json"'}
    return Response(
        saves.encode(game.info, game.position, record.players),
        media_type=MediaType.JSON,
        headers=attached,
    )


@post("/saves", sync_to_thread=True, request_max_body_size=saves.MAX_BYTES)
def load_save(
    hall: Hall, body: bytes, name: Id = "", intent: Id = "", player: list[str] | None = None
) -> Created | SeatsWanted:
    return creating.load(hall.store, body, name, intent, player)


async def _only_the_host(
    connection: ASGIConnection[Any, Any, Any, Any], _handler: BaseRouteHandler
) -> None:
    if not caller_of(connection.scope).is_host:
        raise Forbidden(_("Only the host can do that. Open the link that Underhall printed."))


async def _hall(state: State) -> Hall:
    hall: Hall = state.hall
    return hall


async def _shelf(state: State) -> Library:
    shelf: Library = state.shelf
    return shelf


async def _balance(state: State) -> Balance:
    balance: Balance = state.balance
    return balance


_HOSTS = [
    check_key,
    list_honours,
    list_tables,
    create_table,
    rematch,
    carry_on,
    read_setup,
    delete_table,
    download_save,
    load_save,
]

ROUTES: list[ControllerRouterHandler] = [
    list_games,
    read_rules,
    roll,
    read_texts,
    Router(
        "/",
        route_handlers=[*_HOSTS, *workshop.ROUTES, *balance_routes.ROUTES],
        guards=[_only_the_host],
        dependencies={
            "hall": Provide(_hall),
            "shelf": Provide(_shelf),
            "balance": Provide(_balance),
        },
    ),
]
