"""What an import does not wholly understand stays with the dungeon master."""

import msgspec
import pytest
from msgspec.structs import replace

from tests.support import FIXTURES
from tests.workshop.scribing import USUAL, begin, checked, imported, play_out, xml
from underhall.dungeon.quest import Note
from underhall.workshop import heroscribe

MARK, CHEST = ("LetterA", 7, 3), ("TreasureChest", 8, 2)


def words(quest):
    return {effect.note: effect.sealed for _, effect in quest.effects if effect.note}


@pytest.mark.parametrize(
    ("text", "sealed"),
    [
        ("This chest contains 60 gold coins and a crossbow.", False),
        ("The first Hero to search for treasure finds two Potions of Healing.", False),
        ("This treasure chest is empty.", False),
        ("Die Schatzkiste enthält 50 Goldmünzen.", False),
        ("This chest contains 60 gold coins. The lid hides a needle.", True),
        ("This trapped chest contains 60 gold coins.", True),
        ("This chest contains 60 gold coins and a cursed helmet.", True),
        ("This chest contains 60 gold coins, which are false.", True),
        ("This chest contains _.", True),
        ("The orc is a prince in disguise.", True),
    ],
)
def test_only_a_plain_find_is_read_out(text, sealed):
    assert words(imported(*USUAL, MARK, CHEST, notes=[f"A: {text}"])[0]) == {text: sealed}


def test_a_note_with_no_place_is_sealed_even_if_it_is_plain():
    notes = ["This chest contains 60 gold coins.", "K: This chest is empty."]
    assert words(imported(*USUAL, notes=notes)[0]) == dict.fromkeys(notes, True)


def test_an_unknown_piece_is_named_only_in_a_sealed_note():
    quest, _ = imported(*USUAL, ("TrapDoor", 3, 4), ("Stairway", 7, 2))
    assert words(quest) == {
        "Here on the map: Trap Door.": True,
        "Here on the map: Stairway.": False,
    }


def test_warnings_quote_no_note():
    notes = ["A: This chest contains 777 gold coins.", "Wandering monster: the mayor as a ghost"]
    quest, warnings = imported(*USUAL, MARK, CHEST, notes=notes)
    assert "777" not in warnings
    assert "mayor" not in warnings
    assert words(quest)["Wandering monster: the mayor as a ghost"]


def test_heroes_play_a_quest_through_and_hear_none_of_its_secrets(tmp_path):
    game = begin(tmp_path, (FIXTURES / "secret-read-aloud.xml").read_text(encoding="utf-8"))
    play_out(game)
    heard = msgspec.json.encode([game.log("elf"), game.view("elf"), game.log()]).decode()
    assert "decoy" not in heard
    assert "needle" not in heard
    assert "decoy" in msgspec.json.encode(game.log("dm")).decode()


def test_a_heros_guess_holds_no_drawing_of_the_map(tmp_path):
    game = begin(tmp_path, xml(*USUAL, ("PolarWarbear", 8, 3)))
    assert b"PolarWarbear" in msgspec.json.encode(game.position.setup)
    assert b"PolarWarbear" not in msgspec.json.encode(game.imagine("elf", 1).position.setup)


def test_a_seal_survives_an_export_even_if_heroscribe_saves_it():
    find = Note((6, 2), "A", "searched", note="A sack holds 5 gold coins.", gold=5, sealed=True)
    quest = replace(imported(*USUAL)[0], notes=(find,))
    data = heroscribe.write(quest).data
    assert checked(heroscribe.read(data, "back.xml").text) == quest
    saved = checked(heroscribe.read(data.partition(b"<?underhall")[0], "back.xml").text)
    assert [(note.gold, note.sealed) for note in saved.notes if note.letter == "A"] == [(5, True)]


def test_an_import_that_was_exported_before_there_were_seals_gets_them():
    back = heroscribe.read((FIXTURES / "heroscribe-1-imported.xml").read_bytes(), "old.xml")
    quest = checked(back.text)
    told = [text for text, sealed in words(quest).items() if not sealed]
    assert (told, len(words(quest))) == (["A sack holds 20 gold coins."], 3)
    assert "sealed now" in back.warnings[0]


def test_a_seal_that_its_author_took_off_stays_off():
    quest = replace(imported(*USUAL)[0], notes=(Note((6, 2), "A", note="Moss grows here."),))
    assert checked(heroscribe.read(heroscribe.write(quest).data, "back.xml").text) == quest
