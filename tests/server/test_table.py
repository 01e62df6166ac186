import shutil
import sqlite3

import msgspec
import pytest
from msgspec.structs import replace

import underhall
from tests.games.dnd.position import Board
from tests.games.dnd.test_secrets import twins
from tests.server.tables import host_sees, move, new_table, step, table_of
from tests.support import FIXTURES, fingerprint, past
from underhall.engine.referee import End, Health
from underhall.tables import cards, creating
from underhall.tables.keys import Caller
from underhall.tables.messages import HOST, PERSON, WATCHER, Choose, Honour, NewTable, Referee
from underhall.tables.store import FILE_NAME, Outdated, Store
from underhall.tables.table import Table
from underhall.workshop.library import Library, box_id


def test_whatever_is_shown_is_already_stored_through_moves_and_undos(store, tmp_path):
    table, reader = new_table(store), Store(tmp_path)
    for number in range(60):
        scene = (
            host_sees(table, table.undo(HOST, table.record.version))
            if number % 7 == 6
            else step(table)
        )
        stored = reader.read(table.record.id)
        assert (stored.version, fingerprint(stored.game)) == (
            scene.version,
            fingerprint(table.record.game),
        )
        assert past(stored.game) == past(table.record.game)


def test_a_move_against_an_old_state_or_from_the_wrong_seat_changes_nothing(store):
    table = new_table(store, seats={"lidda": "random"})
    for _ in range(30):
        record = table.record
        seat, option = record.game.decision.seat, record.game.decision.options[0]
        wrong = [
            Choose(record.version, other, option) for other in record.game.seats if other != seat
        ]
        wrong.append(Choose(record.version - 1, seat, option))
        if table.record.waits_for_bot:
            wrong.append(Choose(record.version, seat, option))
        for request in wrong:
            with pytest.raises(underhall.IllegalMove):
                table.choose(HOST, request)
        assert table.record is record
        assert store.read(record.id).version == record.version
        step(table)


def test_a_full_disk_refuses_the_move_and_the_table_plays_on_afterwards(store):
    table = new_table(store)
    [pages] = store.connection.execute("PRAGMA page_count").fetchone()
    store.connection.execute(f"PRAGMA max_page_count = {pages}")
    with pytest.raises(underhall.BadFile, match=r"the move was not made.*full"):
        list(map(step, [table] * 100))
    assert fingerprint(store.read(table.record.id).game) == fingerprint(table.record.game)
    store.connection.execute("PRAGMA max_page_count = 100000")
    assert step(table).version == store.read(table.record.id).version


def test_a_stale_copy_of_a_table_cannot_write_over_a_newer_move(store):
    table = new_table(store)
    stale = Table(store, store.read(table.record.id))
    step(table)
    with pytest.raises(Outdated):
        step(stale)


def test_a_shortcut_walks_and_strikes_but_a_trap_cuts_it_short(store):
    sword = "attack:goblin-1:single-handed-broadsword"
    for traps, rules in (([], "dnd.attack"), ([(4, 3)], "dnd.trap")):
        table = table_of(store, Board(regdar=(3, 3), goblins=[(6, 3)], traps=traps).game, rules)
        [charge] = [c for c in host_sees(table).view.prompt.choices if c.target == "goblin-1"]
        assert (charge.option, charge.follow_up) == ("move:5,3", sword)
        assert move(table, charge.option, charge.follow_up).lines[1].rule == rules


def test_a_muted_question_is_answered_and_journalled(store):
    board = Board("lidda", lidda=(4, 3), chests=[(5, 3)])
    table = table_of(store, board.game, muted=["redraw"])
    move(table, "chest:5,3")
    position = table.record.game.position
    journal = position.journal or position.past.journal
    assert ("automatic", "keep") in [(entry.kind, entry.value) for entry in journal]


def test_strict_undo_stops_at_the_dice_and_a_casual_table_goes_on(store):
    table = table_of(store, Board(regdar=(4, 3), goblins=[(5, 3)]).game)
    assert not move(table, "attack:goblin-1:single-handed-broadsword").can_undo
    with pytest.raises(underhall.IllegalMove):
        table.undo(HOST, table.record.version)
    assert host_sees(table, table.configure(replace(table.record.settings, casual=True))).can_undo
    rewound = host_sees(table, table.undo(HOST, table.record.version))
    assert ([line.rule for line in rewound.lines], rewound.can_undo) == (["dnd.undo"], False)


def test_tables_that_differ_only_in_secrets_send_the_same_messages_and_no_seed(store):
    games = twins(987654321987)
    tables = [table_of(store, game, name) for game, name in zip(games, "ab", strict=True)]
    for _ in range(15):
        sent = [msgspec.json.encode([step(table), host_sees(table)]) for table in tables]
        assert sent[0] == sent[1]
        assert b"987654321987" not in sent[0]


@pytest.mark.parametrize("changes", ["", "[champions.wolfhowl]\nhealth = 40"])
def test_a_persons_victory_outlasts_its_table_unless_the_box_was_changed(store, changes):
    Library(store.path.parent).add(box_id("crypt"), f'format = 1\ngame = "crypt"\n{changes}')
    seats = {"wolfhowl": PERSON, "evenelith": "heuristic"}
    outcomes = set()
    for seed in range(4):
        table = Table(
            store,
            creating.create(store, NewTable("crypt", "co-op", list(seats), seats=seats, seed=seed)),
        )
        while table.record.game.decision:
            step(table)
        outcomes.add(bool(table.record.game.outcome.winners))
        store.delete(table.record.id)
        earned = True in outcomes and not changes
        assert store.honours() == [Honour("crypt", "co-op", "wolfhowl")] * earned
    assert True in outcomes


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        ("present = x'7b'", "damaged"),
        ("format = 99", "newer Underhall"),
        ("settings = 5", "cannot read"),
        ("""settings = '{"seats": {}, "casual": true, "muted": []}' """, "seats are damaged"),
    ],
)
def test_an_unreadable_table_is_listed_with_the_reason_and_harms_no_other(store, damage, reason):
    bad, good = new_table(store).record.id, new_table(store).record.id
    with store.connection as db:
        db.execute(f"UPDATE presents SET {damage} WHERE id = ?", (bad,))
    problems = {card.id: card.problem for card in cards.page(store).tables}
    assert (reason in problems[bad], problems[good]) == (True, "")


def test_a_newer_or_damaged_database_is_refused_and_left_alone(tmp_path):
    path = tmp_path / FILE_NAME
    sqlite3.connect(path).execute("PRAGMA user_version = 99").connection.close()
    for content, reason in (
        (path.read_bytes(), "newer Underhall"),
        (b"junk" * 99, "not a database"),
    ):
        path.write_bytes(content)
        with pytest.raises(underhall.BadFile, match=rf"{FILE_NAME}: .*{reason}"):
            Store(tmp_path)
        assert path.read_bytes() == content


def test_at_a_shared_screen_the_dungeon_masters_secrets_come_apart_and_only_in_that_turn(store):
    table = new_table(store, scenario="haunted-village", seats={"dm": PERSON})
    seen = set()
    for _ in range(25):
        scene, seat = host_sees(table), table.record.game.decision.seat
        assert (scene.secrets is not None) == (seat == "dm")
        assert not any(each.unseen for each in (*scene.view.pieces, *scene.view.board.areas))
        assert "Hidden trap" not in str(scene.view)
        if scene.secrets:
            assert "Chest: Orb of True Seeing" in str(scene.secrets)
        seen.add(seat == "dm")
        step(table)
    assert seen == {True, False}


def test_a_dungeon_master_who_sits_alone_sees_the_whole_map_all_along(store):
    bots = dict.fromkeys(("regdar", "lidda", "jozan", "mialee"), "heuristic")
    scene = host_sees(new_table(store, seats=bots | {"dm": PERSON}))
    assert (scene.secrets, len(scene.view.board.areas)) == (None, 7)


def test_the_pinned_database_with_guests_keeps_their_keys_seats_and_chat(tmp_path):
    shutil.copy(FIXTURES / "tables-2.sqlite3", tmp_path / FILE_NAME)
    store = Store(tmp_path)
    [card] = cards.page(store).tables
    table = Table(store, store.read(card.id))
    book = table.record.book
    guest = book.admit(Caller("the-key-of-a-guest", is_host=False))
    assert (book.names[guest], table.record.seats_of(guest)) == ("Zoë", ["dwarf"])
    assert (book.chat[-1].text, table.record.settings.dice) == ("Mind the pit 🕳", "people")
    assert book.admit(Caller(book.watch_key, is_host=False)) == WATCHER
    assert "rolls" in host_sees(table).view.prompt.text
    assert step(table).version == store.read(card.id).version


def test_a_victory_that_the_referee_gave_earns_no_mark(store):
    table = new_table(store, "crypt")
    [won, *_] = table.record.game.toolbox().endings
    table.referee(Referee(0, End(won.id)))
    assert (table.record.game.outcome.winners, store.honours()) == (table.record.game.seats, [])


def test_a_rewind_takes_back_one_edit_at_a_time_and_a_player_cannot_pass_one(store):
    table = new_table(store)
    step(table)
    for value in (3, 2):
        table.referee(Referee(table.record.version, Health("regdar", value)))
    assert not table.record.game.can_undo("regdar", casual=True)
    scene = host_sees(table, table.undo(HOST, table.record.version))
    assert (scene.view.sheets[0].meters[0].value, scene.lines[-1].rule) == (3, "dnd.undo")


def test_a_table_gives_its_options_for_the_next_game(store):
    table = new_table(store, "crypt", options={"last-gasp": False})
    assert creating.before(table.record).options["last-gasp"] is False
