"""Databases that earlier versions wrote. The release wrote `tables-2-evening`, and its logs."""

import contextlib
import gzip
import json
import re
import sqlite3

import pytest

from tests.server.tables import host_sees, step
from tests.support import FIXTURES, in_mid_action
from underhall.engine.storage import saves
from underhall.tables import database, showing
from underhall.tables.messages import HOST
from underhall.tables.store import FILE_NAME, Store, StoreFailed
from underhall.tables.table import Table

RELEASED = json.loads((FIXTURES / "tables-2-evening.json").read_text(encoding="utf-8"))
REWORDED = {
    r"The referee ends it\.": "The referee ends it: the heroes win.",
    r".* which the movement range makes \d+\.": "",
    r"(\d) from the spell, \1 avoided: no damage\.": "No damage.",
    r" \| \d from the spell, \d avoided: \d damage\.": "",
}
"""From today's words to the release's."""
VERSIONS = [2, 3]


def opened(folder, version):
    packed = FIXTURES / f"tables-{version}-evening.sqlite3.gz"
    (folder / FILE_NAME).write_bytes(gzip.decompress(packed.read_bytes()))
    return contextlib.closing(Store(folder))


def log_of(record):
    def text(spans):
        return "".join(span.text for span in spans)

    lines = record.game.log(record.game.seats[0])
    return [" | ".join(filter(None, [text(n.text), text(n.result), n.why])) for n in lines]


def as_released(line):
    for now, then in REWORDED.items():
        line = re.sub(now, then, line)
    return line


def rows(store):
    return list(store.connection.iterdump())


def test_todays_version_has_a_fixture():
    assert VERSIONS[-1] == database.VERSION


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("game", RELEASED)
def test_a_table_opens_with_its_whole_log_and_replays_undoes_and_plays_on(tmp_path, game, version):
    was = RELEASED[game]
    with opened(tmp_path, version) as store:
        table = Table(store, store.read(was["id"]))
        record = table.record
        assert [as_released(line) for line in log_of(record)] == was["log"]
        assert (list(record.game.decision.options), record.game.notice) == (was["options"], None)
        assert in_mid_action(record.game) == (game != "crypt")
        assert log_of(store.read(was["id"])) == log_of(record)

        moves = showing.frame(record, HOST, 0).moves
        assert all(showing.frame(record, HOST, move).view.title for move in range(0, moves, 5))
        rewound = record.game.copy()
        while rewound.can_undo(casual=True):
            rewound.undo(casual=True)
            assert rewound.view().title
        for _ in range(10):
            step(table)
        assert log_of(store.read(was["id"])) == log_of(table.record)


@pytest.mark.parametrize("version", VERSIONS)
def test_the_chat_reads_as_it_did(tmp_path, version):
    with opened(tmp_path, version) as store:
        chat = host_sees(Table(store, store.read(RELEASED["dnd"]["id"]))).chat
        [[book]] = store.connection.execute(
            "SELECT book FROM guestbooks WHERE id = ?", (RELEASED["dnd"]["id"],)
        )
    told = [each.text if each.aside else f"{each.name}: {each.text}" for each in chat]
    assert told == RELEASED["dnd"]["chat"]
    assert b"seat:" not in book


def test_opening_a_table_brings_all_of_it_up_to_date(tmp_path):
    with opened(tmp_path, 2) as store:
        game = store.read(RELEASED["heroquest"]["id"]).game
        query = "SELECT format, schema FROM presents WHERE id = ?"
        versions = store.connection.execute(query, (RELEASED["heroquest"]["id"],)).fetchone()
        assert versions == (saves.VERSION, game.info.rules.schema)
        before = rows(store)
        store.read(RELEASED["heroquest"]["id"])
        assert rows(store) == before


def test_a_table_whose_migration_cannot_be_written_stays_whole_in_its_old_version(tmp_path):
    with opened(tmp_path, 2) as store:
        store.connection.execute(
            "CREATE TRIGGER full BEFORE INSERT ON steps WHEN new.number = 5"
            " BEGIN SELECT raise(ABORT, 'disk is full'); END"
        )
        before = rows(store)
        with pytest.raises(StoreFailed, match="disk is full"):
            store.read(RELEASED["dnd"]["id"])
        assert rows(store) == before


def test_a_database_whose_migration_fails_stays_whole_in_its_old_version(tmp_path, monkeypatch):
    def fail(db):
        raise sqlite3.OperationalError("disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, fail])
        with pytest.raises(StoreFailed, match="disk is full"):
            opened(tmp_path, 2)
    with contextlib.closing(Store(tmp_path)) as store:
        assert store.read(RELEASED["dnd"]["id"]).book.chat[0].deed == "joined"
