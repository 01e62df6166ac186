"""The routes of "Test balance", all of them the host's."""

from litestar import get, post

from underhall.engine import catalogue
from underhall.engine.errors import look_up
from underhall.engine.options import in_the_lab
from underhall.engine.words import _
from underhall.server.balance import Balance
from underhall.server.hall import Hall
from underhall.tables import creating
from underhall.tables.messages import BalanceNews, Created, NewBalance
from underhall.workshop.library import Library


@post("/balance", sync_to_thread=True)
def start_test(balance: Balance, shelf: Library, data: NewBalance) -> BalanceNews:
    info = look_up("game", data.table.game, catalogue.games())
    # Set up names every option, so one that is at its default has not been chosen.
    unchosen = [(each.id, each.default) for each in info.options.values() if each.lab_default]
    data.table.options = in_the_lab(
        info, dict(item for item in data.table.options.items() if item not in unchosen)
    )
    _scenario, game = creating.start(data.table, shelf)
    return balance.start(game, data.games).news()


@get("/balance/{run:str}", sync_to_thread=True)
def read_test(balance: Balance, run: str) -> BalanceNews:
    return balance.run(run).news()


@post("/balance/{run:str}/stop", sync_to_thread=True)
def stop_test(balance: Balance, run: str) -> BalanceNews:
    balance.run(run).stop()
    return balance.run(run).news()


@post("/balance/{run:str}/tables/{number:int}", sync_to_thread=True)
def open_tested_game(balance: Balance, hall: Hall, run: str, number: int) -> Created:
    game = creating.open_save(balance.save(run, number), _("the game"))
    return Created(creating.from_save(hall.store, game, creating.table_id(f"{run} {number}")).id)


ROUTES = [start_test, read_test, stop_test, open_tested_game]
