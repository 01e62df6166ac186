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
from markdown_it import MarkdownIt

from underhall.engine import catalogue, rulebook
from underhall.engine.chance import Chance
from underhall.engine.errors import UnderhallError, known_id, look_up
from underhall.engine.referee import Id
from underhall.engine.rules import Listing, Throw
from underhall.engine.storage import saves
from underhall.server import balance_routes
from underhall.server import workshop_routes as workshop
from underhall.server.balance import Balance
from underhall.server.guard import caller_of
from underhall.server.hall import Hall
from underhall.tables import creating
from underhall.tables.cards import cards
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

_markdown = MarkdownIt("commonmark", {"html": False}).enable("table")


@get("/games")
async def list_games() -> list[Listing]:
    return [info.listing() for info in catalogue.games().values()]


@get("/games/{game:str}/rules", sync_to_thread=True)
def read_rules(game: str) -> list[RuleSection]:
    page = look_up("game", game, catalogue.games()).rules_page
    return [
        RuleSection(section.level, section.title, section.rule, _markdown.render(section.markdown))
        for section in rulebook.sections(page)
    ]


@post("/games/{game:str}/rolls/{table_id:str}/{place:str}")
async def roll(game: str, table_id: str, place: str) -> Throw:
    tables = look_up("game", game, catalogue.games()).roll_tables
    table = look_up("table", table_id, {table.id: table for table in tables})
    return tables[table](known_id("place", place, table.places), Chance.seeded(None, "roll"))


@get("/honours", sync_to_thread=True)
def list_honours(hall: Hall) -> list[Honour]:
    return hall.store.honours()


@get("/host", status_code=204)
async def check_key() -> None:
    """Answers only if the key is the host's, so that a browser can try one before keeping it."""


@get("/tables", sync_to_thread=True)
def list_tables(hall: Hall, skip: Annotated[int, Parameter(ge=0, lt=2**31)] = 0) -> TablePage:
    return TablePage(cards(hall.store, skip), hall.store.count())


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
    hall: Hall, body: bytes, name: Id = "the save", intent: Id = "", player: list[str] | None = None
) -> Created | SeatsWanted:
    """`player` is given once for each seat, in their order, after `SeatsWanted` has asked."""
    game = creating.open_save(body, name)
    if player:
        if len(player) != len(game.seats):
            raise UnderhallError("Every seat needs a player.")
        game.players = dict(zip(game.seats, player, strict=True))
    if seats := creating.seats_to_ask_about(game):
        return SeatsWanted(seats)
    return Created(creating.from_save(hall.store, game, creating.table_id(intent)).id)


async def _only_the_host(
    connection: ASGIConnection[Any, Any, Any, Any], _: BaseRouteHandler
) -> None:
    if not caller_of(connection.scope).is_host:
        raise Forbidden("Only the host can do that. Open the link that Underhall printed.")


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
