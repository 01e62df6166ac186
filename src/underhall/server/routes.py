"""The HTTP routes: games, rules pages and the list of tables."""

from litestar import delete, get, post
from litestar.datastructures import State
from markdown_it import MarkdownIt

from underhall.engine import catalogue, rulebook
from underhall.engine.chance import Chance
from underhall.engine.errors import known_id, look_up
from underhall.engine.rules import Listing, Throw
from underhall.server.messages import Honour, NewTable, RuleSection, TableCard
from underhall.server.table import Table

_markdown = MarkdownIt("commonmark", {"html": False}).enable("table")


@get("/games")
async def list_games() -> list[Listing]:
    return [info.listing() for info in catalogue.games().values()]


@get("/games/{game:str}/rules")
async def read_rules(game: str) -> list[RuleSection]:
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


@get("/honours")
async def list_honours(state: State) -> list[Honour]:
    honours: list[Honour] = state.hall.store.honours()
    return honours


@get("/tables")
async def list_tables(state: State) -> list[TableCard]:
    cards: list[TableCard] = state.hall.cards()
    return cards


@post("/tables")
async def create_table(state: State, data: NewTable) -> dict[str, str]:
    return {"id": Table.create(state.hall.store, data).record.id}


@post("/tables/{table_id:str}/rematch")
async def rematch(state: State, table_id: str) -> dict[str, str]:
    return {"id": Table.rematch(state.hall.store, table_id).record.id}


@delete("/tables/{table_id:str}")
async def delete_table(state: State, table_id: str) -> None:
    state.hall.delete(table_id)


ROUTES = [
    list_games,
    read_rules,
    roll,
    list_honours,
    list_tables,
    create_table,
    rematch,
    delete_table,
]
