"""An export keeps how an imported map was drawn, and what a quest needs from a box."""

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from tests.support import KEEP
from tests.workshop.scribing import DOOR, ORC, STAIRS, USUAL, board, checked, imported, xml
from underhall.cli import app
from underhall.dungeon import quest as quests
from underhall.dungeon.quest import Chest, Posted
from underhall.engine import toml_text
from underhall.workshop import heroscribe, importing, kits, library
from underhall.workshop.heroscribe import document

KIT = kits.kit("heroquest")
BOX = """format = 1
game = "heroquest"
monsters.cave-bear.like = "fimir"
items.flail = { like = "broadsword", name = "Iron Flail" }
"""
DRAWN = (
    ("Stairway", 2, 2, "leftward"),
    ("StoneDoorway", 5, 3, "leftward"),
    ("DoorOut", 0, 5, "leftward"),
    ("SecretDoorAlternate", 1, 3, "leftward"),
    ("DarkWarrior", 9, 4, "upward"),
    ("Table", 7, 2, "upward"),
    ("Bookcase", 6, 2, "leftward"),
    ("DoubleBlockedSquare", 1, 7, "leftward"),
    ("TreasureChest", 4, 4, "rightward"),
    ("SpearTrap", 4, 4, "upward"),
    ("FireburstTrap", 1, 5, "upward"),
    ("TrapDoor", 3, 4, "rightward"),
    ("LetterA", 7.5, 4.25, "upward"),
    ("LetterQ", 8, 4),
    ("LetterB", 11, 3),
    ("Goblin", 40, 3),
    '<object id="Wibble" left="7" top="4" kind="monster"/>',
)


@pytest.fixture
def box(tmp_path):
    file = tmp_path / "box.toml"
    file.write_text(BOX, encoding="utf-8")
    return file


def exported(quest):
    return document.parse(heroscribe.write(quest).data, "out.xml")


@pytest.mark.parametrize("region", ["USA", "Europe"])
def test_the_region_and_every_piece_come_back_as_they_were_drawn(region):
    second = board(("Door", 0, 5, "leftward"), ("Goblin", 1, 5, "upward"))
    source = xml(*DRAWN, more=second, size=(2, 1), notes=["Q: Moss."])
    data = source.replace("<quest ", f'<quest region="{region}" ').encode()
    again = exported(checked(heroscribe.read(data, "in.xml").text))
    assert again.region == region
    assert set(again.icons) == set(document.parse(data, "in.xml").icons)
    assert "Q: Moss." in again.notes


def test_an_entry_door_needs_no_hero_to_mark_the_start():
    quest, _ = imported(("DoorIn", 0, 3, "rightward"), ("Orc", 1, 9))
    assert {icon.name for icon in exported(quest).icons} == {"DoorIn", "Orc"}


def test_pieces_that_were_changed_since_are_drawn_afresh():
    table, chest = ("Table", 7, 2, "upward"), ("TreasureChestTrap", 4, 4, "upward")
    quest, _ = imported(STAIRS, DOOR, ("Yeti", 9, 4), table, chest, ("TrapDoor", 3, 4))
    edited = replace(
        quest,
        monsters=(Posted("mummy", (8, 3)),),
        furniture=(replace(quest.furniture[0], size=(2, 3)),),
        traps=(),
        rules=(),
    )
    assert {icon.name: icon.turn for icon in exported(edited).icons} == {
        "Stairway": "downward",
        "Door": "rightward",
        "Mummy": "downward",
        "Table": "rightward",
        "TreasureChest": "downward",
    }


def with_box_entries():
    monsters, chests = (Posted("cave-bear", (8, 3)),), (Chest((7, 1), item="flail"),)
    return replace(imported(*USUAL)[0], monsters=monsters, chests=chests)


def test_a_quest_with_box_entries_comes_back(box):
    data = heroscribe.write(with_box_entries(), box).data
    assert b"Iron Flail" in data
    text, _quest, warnings = heroscribe.read(data, "back.xml", box)
    assert (quests.parse(text, ""), warnings) == (with_box_entries(), [])


def test_without_the_box_it_comes_back_whole_and_says_what_is_missing(box):
    text, _quest, [warning] = heroscribe.read(
        heroscribe.write(with_box_entries(), box).data, "back.xml"
    )
    assert quests.parse(text, "") == with_box_entries()
    assert warning.text.endswith("monster 'cave-bear', item 'flail'")


def test_the_box_is_that_of_the_carried_quests_game(tmp_path):
    file = tmp_path / "dnd.toml"
    file.write_text('format = 1\ngame = "dnd"\nmonsters.imp.like = "goblin"', encoding="utf-8")
    keep = quests.read(KEEP)
    rooms = (*keep.rooms[:-1], replace(keep.rooms[-1], monsters=("imp",)))
    data = heroscribe.write(replace(keep, rooms=rooms), file).data
    text, _quest, warnings = heroscribe.read(data, "back.xml", {"dnd": file}.get)
    assert (quests.parse(text, "").rooms, warnings) == (rooms, [])


def test_a_map_can_name_what_a_box_adds(box):
    notes = ["A: A sack holds an Iron Flail.", "Wandering monster: Cave Bear"]
    source = xml(STAIRS, DOOR, ORC, ("CaveBear", 8, 3), ("LetterA", 7, 3), notes=notes)
    text = heroscribe.read(source.encode(), "in.xml", box).text
    quest = KIT.review(text, kits.box_for(KIT, box)).quest
    assert (quest.roster, quest.wandering) == (["orc", "cave-bear"], "cave-bear")
    assert quest.rules[0].then[0].give == "flail"
    assert b'id="CaveBear"' in heroscribe.write(quest, box).data


def test_both_commands_take_a_box_and_never_replace_it(box, monkeypatch):
    def run(*words):
        return CliRunner().invoke(app, [*words, "--box", "box.toml"])

    monkeypatch.chdir(box.parent)
    box.with_name("quest.toml").write_text(toml_text.dumps(with_box_entries()), encoding="utf-8")
    assert run("export", "quest.toml", "-o", "map.xml").exit_code == 0
    assert "warning" not in run("import", "map.xml", "-o", "back.toml").output
    assert quests.read("back.toml") == with_box_entries()
    assert run("import", "map.xml", "-o", "box.toml", "--force").exit_code == 1
    assert box.read_text(encoding="utf-8") == BOX


def test_the_library_imports_with_its_own_box(tmp_path):
    shelf, data = library.Library(tmp_path), heroscribe.write(with_box_entries()).data
    assert "cave-bear" in importing.import_files(shelf, [("map.xml", data)]).warnings[0]
    shelf.delete("map")
    together = importing.import_files(shelf, [("map.xml", data), ("box.toml", BOX.encode())])
    assert (together.first, together.warnings) == ("map", [])
