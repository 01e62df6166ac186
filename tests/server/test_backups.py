"""Backing everything up, and restoring it beside what is there."""

import contextlib
import io
import sqlite3
import zipfile
from pathlib import Path

import pytest

from underhall.engine.errors import BadFile
from underhall.tables import backups, creating
from underhall.tables.messages import NewTable
from underhall.tables.store import FILE_NAME, Store
from underhall.tables.table import Table
from underhall.tables.workshop.service import Workshop
from underhall.workshop.library import Library

FIXTURE = Path(__file__).parents[1] / "fixtures" / "backup-1.zip"
BOX = 'format = 1\ngame = "dnd"\n[heroes.regdar]\nmove = {}\n'


class Collection:
    def __init__(self, folder):
        folder.mkdir()
        self.store, self.shelf = Store(folder), Library(folder)

    def play(self, table, moves):
        opened = Table(self.store, self.store.read(table))
        for _ in range(moves):
            opened.play_bot()

    def start(self, table, moves=3):
        request = NewTable("crypt", seed=1, seats={"wolfhowl": "heuristic"})
        creating.create(self.store, request, table)
        self.play(table, moves)

    def versions(self):
        return sorted(self.store.read(row[0]).version for row in self.store.index(0, 100))

    def pack(self):
        return backups.pack(self.store, self.shelf)

    def restore(self, data):
        return backups.restore(self.store, Workshop(self.shelf), data, "mine.zip")


@pytest.fixture
def here(tmp_path):
    made = Collection(tmp_path / "here")
    yield made
    made.store.close()


@pytest.fixture
def there(tmp_path):
    made = Collection(tmp_path / "there")
    yield made
    made.store.close()


def changed(data, files):
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(packed, "w") as new:
        for name, content in ({n: old.read(n) for n in old.namelist()} | files).items():
            if content is not None:
                new.writestr(name, content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def database(folder, data, statement):
    file = folder / "changed.sqlite3"
    file.write_bytes(zipfile.ZipFile(io.BytesIO(data)).read(FILE_NAME))
    with contextlib.closing(sqlite3.connect(file)) as db:
        db.executescript(statement)
    return changed(data, {FILE_NAME: file.read_bytes()})


def test_everything_moves_and_restoring_twice_adds_nothing(here, there):
    here.start("a")
    here.shelf.add("café", "an unsound [draft")
    here.shelf.delete(here.shelf.add("gone", "deleted"))
    first, second = there.restore(here.pack()), there.restore(here.pack())
    assert (first.tables, first.works, second.tables, second.works) == (1, 1, 0, 0)
    assert there.store.read("a").game.log() == here.store.read("a").game.log()
    assert there.shelf.text("café") == "an unsound [draft"
    assert [file.read_text() for file in there.shelf.folder.glob("earlier/*")] == ["deleted"]
    there.play("a", 1)


def test_what_both_sides_have_changed_is_kept_twice(here, there):
    here.start("a")
    there.restore(here.pack())
    for side, moves in ((here, 1), (there, 2)):
        side.play("a", moves)
        side.shelf.add("box-dnd", BOX.format(moves))
    assert len(here.restore(there.pack()).notes) == 2
    assert here.restore(there.pack()).notes == []
    assert (here.store.read("a").version, here.versions()) == (4, [4, 5])
    assert [here.shelf.text(work) for work in here.shelf.files()] == [BOX.format(1), BOX.format(2)]


def test_a_backup_of_format_1_is_restored_and_plays_on(here):
    restored = here.restore(FIXTURE.read_bytes())
    assert (restored.tables, restored.works) == (1, 1)
    here.play("a", 1)
    assert (here.versions(), here.shelf.text("box-dnd")) == ([4], BOX.format(5))


@pytest.mark.parametrize(
    ("files", "why"),
    [
        ({"underhall-backup.json": None}, "not a backup"),
        ({"underhall-backup.json": "[" * 100_000}, "not a backup"),
        ({"underhall-backup.json": '{"version": 2}'}, "a newer Underhall"),
        ({FILE_NAME: None}, "not a backup"),
        ({FILE_NAME: "words"}, "not a backup"),
        ({"workshop/../../out.toml": ""}, "leads out of the zip"),
        ("PRAGMA user_version = 99", "a newer Underhall"),
        ("CREATE VIEW endless AS SELECT 1", "not a backup"),
        ("DROP TABLE steps", "not a backup"),
    ],
)
def test_a_spoilt_backup_is_refused_by_name_and_changes_nothing(here, there, tmp_path, files, why):
    here.start("a")
    here.shelf.add("quest", "")
    data = here.pack()
    spoilt = database(tmp_path, data, files) if isinstance(files, str) else changed(data, files)
    with pytest.raises(BadFile, match=f"^mine.zip: .*{why}"):
        there.restore(spoilt)
    assert (there.versions(), there.shelf.files()) == ([], {})


def test_a_cut_or_oversized_backup_is_refused(here, monkeypatch):
    data = here.pack()
    with pytest.raises(BadFile, match="damaged"):
        here.restore(data[: len(data) // 2])
    monkeypatch.setattr(backups, "MAX_UNPACKED_BYTES", 1 << 20)
    with pytest.raises(BadFile, match="larger than the limit of 1 MiB"):
        here.restore(changed(data, {"workshop/zeros.toml": bytes(1 << 20)}))
