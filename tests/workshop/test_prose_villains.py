"""Villains, captives and what sets them apart."""

import pytest
from msgspec.structs import replace

from tests.workshop.scribing import USUAL, case, checked, effects, imported, sealed
from underhall.dungeon.quest import Person, Posted
from underhall.workshop import heroscribe

MARK, SPARE = ("LetterA", 8, 4), ("LetterX", 7, 2)
ORC = Posted("orc", (8, 3))
MURG = replace(ORC, name="Murg", move=9, attack=5, defend=4, body=3, mind=2)


def read(*notes, things=(), story=""):
    return imported(*USUAL, MARK, *things, notes=notes, story=story)[0]


@pytest.mark.parametrize(
    "notes",
    [
        ["A This Orc is Murg. MOVEMENT 9 ATTACK 5 DEFEND 4 BODY 3 MIND 2"],
        ["A Use an Orc figure for Murg.", "MURG: Move: 9, Attack: 5, Defend: 4, Body: 3, Mind: 2"],
        ["A The Orc Murg is in this room.\n\nMOVEMENT ATTACK DEFEND BODY MIND\n9 5 4 3 2"],
        ["A This is Murg.", "Move 9 squares", "Attack 5 dice", "Defence 4", "Mind 2", "Body 3"],
        ["A Murg, an old Orc, is in. His stats are: Move 9 Attack 5 Defend 4 Body 3 Mind 2"],
        [
            "A This Orc is Murg. He moves 9 squares. He attacks with five dice and defends with "
            "four dice. He has 3 Body Points and 2 Mind Points."
        ],
        [
            "A Dieser Ork ist Murg.",
            "Angriff: 5, Verteidigung: 4, Bewegung: 9, Intelligenz: 2, Körperkraft: 3",
        ],
        [
            "Use the Orc figure for Murg.",
            "Murg has the following stats: Move 9 Attack 5 Defend 4 Body 3 Mind 2",
        ],
    ],
)  # fmt: skip
def test_numbers_in_each_way_that_they_are_written(notes):
    assert read(*notes).monsters == (MURG,)


@pytest.mark.parametrize(
    "text",
    [
        "This Orc has 3 Body Points if the bell has rung.",
        "While it is dark, this Orc attacks with 5 dice.",
        "A hero who drinks here has 3 Body Points.",
        "This Orc guards a well. The Dwarf may drink. He has 1 Body Point.",
        "This Orc has a pet rat. The rat has 3 Body Points.",
        "This Orc has 99 Body Points.",
        "This Goblin has 3 Body Points.",
    ],
)
def test_numbers_that_are_not_plainly_its_own_are_sealed(text):
    quest = read(f"A {text}")
    assert quest.monsters == (ORC,)
    assert "Body Point" in sealed(quest)[-1] or "dice" in sealed(quest)[-1]


def test_a_villain_with_spells_and_one_that_is_only_a_letter():
    quest = checked(heroscribe.read(case("villain").encode(), "a.xml").text)
    murg, _goblin, senna = quest.monsters
    assert murg == replace(MURG, name="Murg the Tall", at=(7, 2), spells=("fear", "tempest"))
    assert senna == Posted("sorcerer", (10, 4), "Old Senna", 6, 2, 3, 2, 6)
    assert (quest.goal.monster, sealed(quest)) == ("murg-the-tall", [])
    assert effects(quest) == [({"end": "won"}, {"gold": 120})]


def test_a_spell_can_be_known_twice_and_an_unknown_one_is_sealed():
    quest = read("A This Orc knows these spells: Fear (twice), Rust and Turn to Toad.")
    assert quest.monsters[0].spells == ("fear", "fear", "rust")
    assert "Toad" in sealed(quest)[0]


def test_one_number_for_attack_and_defence():
    [orc] = read("A This is the lair of Murg. He attacks and defends with 5 dice.").monsters
    assert (orc.name, orc.attack, orc.defend) == ("Murg", 5, 5)


def test_all_of_a_kind_can_differ_from_their_card():
    quest = read("All Orcs in this quest have an extra attack die.", things=[("Orc", 7, 2)])
    assert [monster.attack for monster in quest.monsters] == [4, 4]


@pytest.mark.parametrize(
    ("text", "then"),
    [
        ("Murg can only be harmed by the Spirit Blade.", {"unless": ("spirit-blade",)}),
        ("He is immune to all spells.", {"immune": "spell"}),
        ("Fire magic cannot hurt him.", {"immune": "fire"}),
        ("He can only be harmed by a silver spoon.", None),
        ("He is immune to all spells until the candle is out.", None),
        ("He is immune to all weapons and spells. The only way to beat him is to sing.", None),
    ],
)
def test_immunities(text, then):
    wanted = [({"start": True}, {"immune": "everything", "on": "murg"} | then)] if then else []
    assert effects(read(f"A This Orc is Murg. {text}")) == wanted


def test_a_captive_is_a_person_with_the_points_that_are_left():
    note = "Use the Chaos Warlock figure for Lady Wren. She has 2 Body Points."
    quest = read(note, things=[SPARE], story="You must rescue Lady Wren.")
    assert quest.people == (Person("captive", (6, 1), "Lady Wren", body=2),)
    assert (quest.monsters, quest.goal.person) == ((ORC,), "lady-wren")


def test_the_sorcerers_figure_is_no_foe_without_evidence():
    quest = read("X Use the Chaos Warlock figure for Brother Anselm.", things=[SPARE])
    assert (quest.monsters, quest.people) == ((ORC,), ())
    assert "Anselm" in sealed(quest)[0]


def test_a_name_in_the_story_alone_is_not_pinned_on_one_of_many():
    quest = read(things=[("Orc", 7, 2)], story="Far away lives Murg, an Orc.")
    assert [monster.name for monster in quest.monsters] == ["", ""]
