"""What an import does not wholly understand stays with the dungeon master."""

import msgspec
import pytest
from msgspec.structs import replace

from tests.support import FIXTURES
from tests.workshop.scribing import USUAL, begin, checked, imported, play_out, xml
from underhall.dungeon.script.vocabulary import Rule, Then, When
from underhall.workshop import heroscribe

MARK, CHEST = ("LetterA", 7, 3), ("TreasureChest", 8, 2)


def words(quest):
    return {then.say: then.sealed for _, then in quest.consequences if then.say}


@pytest.mark.parametrize(
    "text",
    [
        "This chest contains 60 gold coins and a crossbow.",
        "This chest contains 60 gold coins. The lid hides a needle.",
        "This trapped chest contains 60 gold coins.",
        "This chest contains 60 gold coins and a cursed helmet.",
        "This chest contains 60 gold coins, which are false.",
        "This chest contains _.",
        "The orc is a prince in disguise.",
        "If they ask, tell the heroes that the orc is a prince.",
    ],
)
def test_no_word_of_a_note_is_read_out_unless_it_says_so(text):
    assert all(words(imported(*USUAL, MARK, CHEST, notes=[f"A: {text}"])[0]).values())


def test_a_warning_that_names_a_square_is_marked_as_spoiling():
    source = xml(*USUAL, ("TrapDoor", 3, 4), ("Gargoyle", 23, 16), notes=["K: Lost."])
    warnings = heroscribe.read(source.encode(), "a.xml").warnings
    harmless = [each.text for each in warnings if not each.spoils]
    assert len(warnings) - len(harmless) == 4
    assert harmless == [
        "it names no goal; this one stands in: "
        "Defeat every monster within reach, then leave by the way in",
        "it names no wandering monster; an orc stands in",
    ]


def test_a_note_with_no_place_is_sealed_even_if_it_is_plain():
    notes = ["This chest contains 60 gold coins.", "K: This chest is empty."]
    assert words(imported(*USUAL, notes=notes)[0]) == {notes[0]: True, "This chest is empty.": True}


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
    then = Then(say="A sack holds 5 gold coins. It must be bait.", sealed=True), Then(gold=5)
    find = Rule(when=When(searched=(6, 2)), then=then, at=(6, 2), letter="A")
    quest = replace(imported(*USUAL)[0], rules=(find,))
    data = heroscribe.write(quest).data
    assert checked(heroscribe.read(data, "back.xml").text) == quest
    saved = checked(heroscribe.read(data.partition(b"<?underhall")[0], "back.xml").text)
    assert words(saved) == {"It must be bait.": True}
    assert [then.gold for _, then in saved.consequences if then.gold] == [5]


def test_an_import_that_was_exported_before_there_were_seals_gets_them():
    back = heroscribe.read((FIXTURES / "heroscribe-1-imported.xml").read_bytes(), "old.xml")
    quest = checked(back.text)
    told = [text for text, sealed in words(quest).items() if not sealed]
    assert (told, len(words(quest))) == (["A sack holds 20 gold coins."], 3)
    assert "sealed now" in back.warnings[0].text


def test_a_seal_that_its_author_took_off_stays_off():
    said = Rule(when=When(seen=(6, 2)), then=(Then(say="Moss grows here."),), at=(6, 2), letter="A")
    quest = replace(imported(*USUAL)[0], rules=(said,))
    assert checked(heroscribe.read(heroscribe.write(quest).data, "back.xml").text) == quest
