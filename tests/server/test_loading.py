"""Saves at the table: who plays, and what a win earns."""

import pytest

import underhall
from tests.server.tables import step
from tests.support import FIXTURES, advance
from underhall.tables import creating
from underhall.tables.messages import Honour
from underhall.tables.table import Table

SECOND_SEAT = FIXTURES / "save-1-second-seat.json"


def test_a_downloaded_save_keeps_who_plays(evening):
    seats = {"regdar": "search", "lidda": "friend", "dm": "person"}
    table = evening.lay(party=["regdar", "lidda"], seats=seats, dice="people")
    save = evening.http.get(f"/api/tables/{table}/save").content
    loaded = evening.http.post("/api/saves", content=save).json()["id"]
    setup = evening.http.get(f"/api/tables/{loaded}/setup").json()
    assert setup == evening.http.get(f"/api/tables/{table}/setup").json()
    assert (setup["seats"], setup["dice"], setup["casual"]) == (seats, "people", False)


def test_a_save_without_players_makes_no_table_until_they_are_named(evening):
    before, save = evening.tables(), SECOND_SEAT.read_bytes()
    asked = evening.http.post("/api/saves", content=save).json()["seats"]
    assert (len(asked), evening.tables()) == (2, before)
    for wrong in (["person"], ["person", "parrot"]):
        assert evening.http.post("/api/saves", params={"player": wrong}, content=save).is_error
    players = {"player": ["heuristic", "person"]}
    table = evening.http.post("/api/saves", params=players, content=save).json()["id"]
    scene = evening.enter(table).catch_up().scene
    assert (scene["version"], scene["view"]["prompt"]["seat"]) == (1, asked[1]["id"])
    assert scene["view"]["prompt"]["choices"]


def near_victory():
    for seed in range(50):
        game, bot = underhall.new_game("crypt", "co-op", seed=seed), underhall.bot("heuristic", 1)
        while game.decision:
            last = game.copy()
            game.choose(bot.choose(game))
        if game.outcome.winners:
            return last
    raise AssertionError("no seed wins")


def test_a_win_from_a_loaded_save_earns_its_mark(store):
    game = near_victory()
    table = Table(store, creating.from_save(store, game, "loaded"))
    while table.record.game.decision:
        step(table)
    assert set(table.record.game.outcome.winners) == set(game.seats)
    assert {honour.hero for honour in store.honours()} == set(game.seats)


@pytest.mark.parametrize("players", [[], ["heuristic", "search:50"], ["person", "heuristic"]])
def test_a_save_that_is_won_already_earns_a_mark_only_for_a_person(store, players):
    game = advance(near_victory(), underhall.bot("heuristic", 1))
    game.players = dict(zip(game.seats, players, strict=False))
    creating.from_save(store, game, "loaded")
    people = [seat for seat, player in game.players.items() if player == "person"]
    assert game.outcome.winners
    assert store.honours() == [Honour("crypt", "co-op", hero) for hero in people]
