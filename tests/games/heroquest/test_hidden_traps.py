"""A stored game holds its salt and not its hidden traps, so a salt must always give the same."""

import json
import zlib

import msgspec
import pytest
from msgspec.structs import replace

import underhall
from tests.games.heroquest.position import PARTY, Board
from tests.support import FIXTURES
from underhall.dungeon.quest import Door, Trap
from underhall.games.heroquest import GAME
from underhall.games.heroquest.rules.hidden_traps import hidden_traps

STORED = FIXTURES / "save-1-heroquest-camp.json"
SALTS = (1, 2, 3, 77, 2**31 - 1)
ADVICE = (
    "A salt gives other traps than it did. Games that are under way store only the salt, so this"
    " change to the draws would move their hidden traps. Undo it, or write a migration that keeps"
    " those games' traps as they are. See rules/hidden_traps.py."
)


@pytest.fixture(scope="module")
def stored():
    """With the box and the eight quests that the first release had."""
    return underhall.load(STORED).position.setup


def checksums(setup):
    """One for each quest."""
    found = []
    for chapter in range(len(setup.quests)):
        world = GAME.rules.world(setup).turn_to(chapter)
        rows = [
            (square, t.kind, t.squares, t.status, t.from_table, t.magical, t.arrow, t.fixed)
            for salt in SALTS
            for square, t in sorted(hidden_traps(world, salt).by_square.items())
        ]
        found.append(f"{zlib.crc32(msgspec.json.encode(rows)):08x}")
    return " ".join(found)


def with_a_trap_at_the_start(quest):
    room = [at for at, mark in quest.floor.items() if mark == quest.start]
    return replace(quest, as_drawn=True, traps=(*quest.traps, Trap(at=room[len(room) * 2 // 3])))


@pytest.mark.rule("heroquest.random-traps")
@pytest.mark.parametrize(
    ("off", "pinned"),
    [
        ([], "d6fa847d 950ad3d3 c7b8005a b4d02951 97dfdb6e 94c28627 950397ee 7423e90d"),
        (["trap-work"], "d6fa847d 64c777fa c7c97554 b4d02951 97dfdb6e 94c28627 029cdc34 89f4b694"),
        (
            ["random-traps"],
            "6aff5f8c cddd5f65 475fdd48 e3789b90 4e038ce5 a88b88fb 93b484fe 2cac7212",
        ),
        (
            ["random-traps", "trap-work"],
            "6aff5f8c 3db481ab 992ad8a9 e3789b90 4e038ce5 a88b88fb 43c7f7d3 1775dd96",
        ),
    ],
)
def test_a_salt_gives_the_traps_that_it_gave_in_the_first_release(stored, off, pinned):
    setup = replace(stored, options=stored.options | dict.fromkeys(off, False))
    assert checksums(setup) == pinned, ADVICE


def test_and_so_it_does_among_the_heroes_of_an_imported_map(stored):
    setup = replace(stored, party=PARTY, quests=tuple(map(with_a_trap_at_the_start, stored.quests)))
    pinned = "ae3ab593 93ea733d adf9f8d2 fdb29b9f bea17e5c 6ce5a303 ec9e6252 4bea7974"
    assert checksums(setup) == pinned, ADVICE


def test_a_lock_changes_which_traps_fit():
    def kinds(locked):
        back_door = Door(((5, 6), (5, 7)), locked=locked)
        world = Board(on=["random-traps"], doors=[back_door], traps=[Trap(at=(10, 5))]).world
        at = world.grid.square((10, 5))
        return {hidden_traps(world, salt).by_square[at].kind for salt in range(1, 60)}

    assert "falling-block" in kinds(locked=False) - kinds(locked=True)


@pytest.mark.parametrize("stuck_doors", [True, False])
def test_so_an_old_game_that_was_rolled_without_locks_gets_none(stuck_doors, tmp_path):
    save = json.loads(STORED.read_bytes())
    save["setup"]["options"]["stuck-doors"] = stuck_doors
    (tmp_path / "old.json").write_text(json.dumps(save))
    quests = underhall.load(tmp_path / "old.json").position.setup.quests
    assert any(door.locked for quest in quests for door in quest.doors) == stuck_doors
