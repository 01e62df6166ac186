"""A find is exact, or it is left to the players."""

import pytest

from tests.workshop.scribing import USUAL, case, checked, effects, imported, sealed
from underhall.workshop import heroscribe

MARK, CHEST, OTHER = ("LetterA", 7, 3), ("TreasureChest", 8, 2), ("TreasureChest", 9, 2)
SEARCHED, LOOTED, SLAIN = {"searched": (6, 2)}, {"looted": (7, 1)}, {"slain": (8, 3)}
POTION = {"give": "healing-potion"}


def read(text, *things):
    return imported(*USUAL, MARK, *(things or [CHEST]), notes=[f"A: {text}"])[0]


@pytest.mark.parametrize(
    ("text", "when", "then"),
    [
        ("Whoever searches for treasure finds 1,200 gold coins.", SEARCHED, [{"gold": 1200}]),
        ("A sack holds two Potions of Healing.", SEARCHED, [POTION] * 2),
        ("Here the heroes find the Wizard\u2019s Staff.", SEARCHED, [{"give": "wizards-staff"}]),
        ("A search for treasure turns up a helmet under the bed.", SEARCHED, [{"give": "helmet"}]),
        ("Im Stroh liegen 30 Goldmünzen.", SEARCHED, [{"gold": 30}]),
        ("Wer hier nach Schätzen sucht, findet zwei Heiltränke.", SEARCHED, [POTION] * 2),
        (
            "Die Truhe enthält 5 Goldstücke und einen Helm.",
            LOOTED,
            [{"gold": 5}, {"give": "helmet"}],
        ),
        ("THIS CHEST CONTAINS 60 GOLD COINS.", LOOTED, [{"gold": 60}]),
        (
            "The chest holds 6 gold coins and a crossbow.",
            LOOTED,
            [{"gold": 6}, {"give": "crossbow"}],
        ),
        ("Inside the chest are 3 rubies worth 50 gold coins each.", LOOTED, [{"gold": 150}]),
        ("There are 70 gold coins in this chest.", LOOTED, [{"gold": 70}]),
        ("This chest holds a pearl. The pearl is worth 35 gold coins.", LOOTED, [{"gold": 35}]),
        ("This chest holds an iron key.", LOOTED, [{"key": "iron key"}]),
        (
            "This chest holds a Potion of Healing that restores up to 2 Body Points.",
            LOOTED,
            [{"give": "small-healing-potion"}],
        ),
        (
            "This chest holds a magic ring. It is the artifact known as the Spell Ring.",
            LOOTED,
            [{"give": "spell-ring"}],
        ),
        ("This Orc wears Borin's Armor.", SLAIN, [{"give": "borins-armour"}]),
        ("If the Orc is slain, the heroes find 20 gold coins.", SLAIN, [{"gold": 20}]),
    ],
)
def test_the_wording_gives_the_moment_and_the_find(text, when, then):
    quest = read(text)
    assert (effects(quest), sealed(quest)) == ([(when, *then)], [])


@pytest.mark.parametrize(
    "text",
    [
        "They find a pedlar, who sells a shield for 50 gold.",
        "The elf finds a helmet or a shield.",
        "There is no gold here, not even 5 gold coins.",
        "This chest contains 60 gold coins, which are false.",
        "This chest contains 60 gold coins. They are worthless.",
        "This chest contains 60 gold coins for each Hero.",
        "This chest contains 1d6 x 10 gold coins.",
        "This chest contains a cursed helmet.",
        "This chest contains a magical broadsword.",
        "This chest contains a broken crossbow.",
        "This chest contains a Potion of Healing that restores up to 3 Body Points.",
        "This chest contains what looks like a Potion of Healing.",
        "If the Dwarf reads the runes, he finds 50 gold coins.",
        "If a hero pulls the chain, a hatch drops. He finds 50 gold coins.",
        "On a roll of 6 he will find 50 gold coins.",
        "A hero who searches for secret doors will find 50 gold coins.",
        "The second hero who searches for treasure will find 50 gold coins.",
        "Only the Wizard can find the Spell Ring.",
        "The Wizard will find the Spell Ring.",
        "This chest contains a Potion of Healing. It is really poison, and costs 2 Body Points.",
        "This Orc has a crossbow painted on its shield.",
    ],
)
def test_a_find_with_a_catch_is_sealed_and_gives_nothing(text):
    quest = read(text)
    assert effects(quest) == []
    assert text.split(". ")[-1] in " ".join(sealed(quest))


def test_what_is_known_of_a_find_is_given_and_the_seal_says_so():
    quest = read("This chest holds 10 gold coins and a glass eye.")
    assert effects(quest) == [(LOOTED, {"gold": 10})]
    assert sealed(quest)[0].endswith("only this of it: 10 gold coins.")


@pytest.mark.parametrize(
    ("text", "sums"),
    [
        ("Each chest holds 80 gold coins.", [80, 80]),
        ("Both chests contain a total of 80 gold coins.", [80, None]),
        ("These chests contain 80 gold coins each.", [80, 80]),
        ("These chests contain 80 gold coins.", []),
        ("Both chests are empty.", [None, None]),
    ],
)
def test_several_chests(text, sums):
    assert [then.get("gold") for _when, then in effects(read(text, CHEST, OTHER))] == sums


def test_two_marks_in_a_room_give_their_find_once():
    assert effects(read("A jar holds 10 gold.", ("LetterA", 8, 3))) == [(SEARCHED, {"gold": 10})]


def test_rings_are_no_coins_and_each_chest_has_its_own():
    quest = checked(heroscribe.read(case("wrong-finds").encode(), "a.xml").text)
    assert [then for _when, *then in effects(quest)] == [
        [{"gold": 80}],
        [{"gold": 80}],
        [POTION, {"gold": 40}],
        [POTION, POTION],
    ]
    assert "3 gold rings" in sealed(quest)[0]
