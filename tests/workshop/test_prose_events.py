"""Traps, waking monsters, doors and passages that notes tell of."""

import pytest

from tests.workshop.scribing import USUAL, effects, imported, sealed

MARK, CHEST = ("LetterA", 7, 3), ("TreasureChest", 8, 2)
ONWARD, SECRET, GOBLIN = (
    ("Door", 9, 3, "rightward"),
    ("SecretDoor", 9, 3, "leftward"),
    ("Goblin", 11, 3),
)
FAR_DOOR = "door-at-8-2-9-2"


def read(text, *things, more=()):
    return imported(*USUAL, *things, notes=[f"A: {text}", *more])[0]


def test_a_needle_costs_what_the_note_says():
    text = (
        "This chest has a needle trap. Whoever opens it without disarming it loses 2 Body Points."
    )
    quest = read(text, MARK, CHEST)
    assert [(trap.kind, trap.at, trap.damage) for trap in quest.traps] == [("needle", (7, 1), 2)]
    assert sealed(quest) == []


def test_gas_reaches_the_whole_room():
    text = "This chest is trapped. If it is not disarmed, everyone in the room loses 1 Body Point."
    quest = read(text, MARK, CHEST)
    assert [trap.kind for trap in quest.traps] == ["rigged"]
    assert effects(quest) == [({"sprung": (7, 1)}, {"wound": 1, "within": "room"})]


@pytest.mark.parametrize(
    "text",
    [
        "A hero who steps on this square loses 1 Body Point, unless he wears a helmet.",
        "A hero who steps on this square must roll a die or lose 1 Body Point.",
        "When the last hero steps on this square, he loses 1 Body Point.",
        "When a hero enters the room, the Orc loses 1 Body Point.",
        "If the Wizard enters the room, he loses 1 Body Point.",
        "This door cannot be opened. The key is in the well.",
    ],
)
def test_an_event_with_a_catch_is_sealed(text):
    quest = read(text, ("LetterA", 6, 3))
    assert (effects(quest), [door.blind for door in quest.doors]) == ([], [False])
    assert sealed(quest)


def test_one_hero_is_wounded_once_all_are_in_the_room():
    text = "Once all the heroes are in the room, a slate falls. The Dwarf loses 2 Body Points."
    assert effects(read(text, MARK)) == [
        ({"entered": "b", "all": True}, {"wound": 2, "on": "dwarf"})
    ]
    assert effects(read(text.replace("a slate falls", "roll a die"), MARK)) == []


def test_a_statue_wakes_as_the_door_beyond_it_opens():
    text = (
        "The Orc seems to be asleep. It wakes when a hero opens the door leading to the next room."
    )
    quest = read(text, MARK, ONWARD, GOBLIN)
    assert [monster.dormant for monster in quest.monsters] == [True, False]
    assert (effects(quest), sealed(quest)) == ([({"opened": FAR_DOOR}, {"wake": (8, 3)})], [])


def test_a_death_opens_a_door():
    quest = read("When this Orc dies, the door swings open.", ("LetterA", 9, 3), ONWARD, GOBLIN)
    assert effects(quest) == [({"slain": (8, 3)}, {"open": FAR_DOOR})]


def test_a_search_for_treasure_shows_a_door_that_no_other_search_finds():
    text = "If a hero searches for treasure, a shelf tips over, revealing a secret door."
    quest = read(text, MARK, SECRET, GOBLIN)
    assert quest.doors[1].hidden
    assert effects(quest) == [({"searched": (6, 2)}, {"show": FAR_DOOR})]


def test_a_door_is_locked_only_if_its_key_can_be_found():
    things = ("LetterA", 9, 3), ONWARD, GOBLIN, ("LetterB", 3, 4)
    text = "This door can be opened with the iron key."
    assert read(text, *things, more=["B: A sack holds an iron key."]).doors[1].key == "iron key"
    assert not read(text, *things).doors[1].locked


def test_a_reading_that_would_shut_the_heroes_out_is_dropped():
    things = ("LetterA", 9, 3), ONWARD, GOBLIN, ("LetterB", 11, 4)
    notes = ["A: This door needs the iron key.", "B: A sack holds an iron key."]
    quest, warnings = imported(*USUAL, *things, notes=notes)
    assert (quest.doors[1].locked, sealed(quest)) == (False, ["This door needs the iron key."])
    assert "more is left to the players" in warnings


def test_a_false_door_never_opens():
    assert read("This is a false door.", ("LetterA", 9, 3), ONWARD).doors[1].blind


def test_two_squares_with_one_letter_can_be_joined():
    quest = read(
        "These squares are linked by a tunnel.", MARK, ("LetterA", 23, 16), ("Orc", 24, 17)
    )
    assert [link.between for link in quest.links] == [((6, 2), (22, 15))]
    assert not any(room.walled_off for room in quest.rooms)


def test_gear_is_taken_only_if_it_can_be_found_again():
    taken = "The heroes' gear has been confiscated."
    quest = read("The heroes' gear is kept in the cupboard.", MARK, more=[taken])
    assert [then for _when, then in effects(quest)] == [
        {"give": "everything", "on": "heroes"},
        {"take": "everything", "on": "heroes"},
    ]
    assert effects(read("Moss grows here.", MARK, more=[taken])) == []


def test_only_what_is_for_the_heroes_is_read_out():
    speech = "A cold wind puts out every candle in the hall."
    quest = read(
        f'When a hero enters the room, read the following aloud: "{speech}" It is a trick.', MARK
    )
    assert effects(quest) == [({"entered": "b"}, {"say": speech})]
    assert effects(read("Do not tell the heroes that the floor is warm.", MARK)) == []
