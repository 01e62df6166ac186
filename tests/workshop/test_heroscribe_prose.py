"""Notes find their marks and their moments."""

import pytest

from tests.workshop.scribing import USUAL, checked, imported
from underhall.workshop import heroscribe

MARK = ("LetterA", 7, 3)


def noted(*notes, things=()):
    return imported(*USUAL, MARK, *things, notes=notes)[0]


@pytest.mark.parametrize("opening", ["A. ", "A: ", "A - ", "A  ", "\n A ", "(A) ", "B, A: "])
def test_a_letter_can_be_written_in_many_ways(opening):
    note = noted(f"{opening}Moss\ngrows here.", things=[("LetterB", 3, 4)]).notes[0]
    assert (note.letter, note.at, note.when, note.note) == ("A", (6, 2), "seen", "Moss grows here.")


def test_notes_with_no_mark_are_read_at_the_start_or_with_the_one_before():
    notes = "A Hero may rest.", "A: Grub.", "Attack 4", "K: Lost.", "Mind the gap."
    told = [(note.at, note.note) for note in noted(*notes).notes]
    start = [((1, 1), text) for text in ("A Hero may rest.", "Mind the gap.", "K: Lost.")]
    assert told == [((6, 2), "Grub.\n\nAttack 4"), *start]


@pytest.mark.parametrize(
    ("text", "when", "gold", "items"),
    [
        ("Whoever searches for treasure finds 1,200 gold coins.", "searched", 1200, []),
        ("A sack holds two Potions of Healing.", "searched", 0, ["healing-potion"] * 2),
        ("Here the heroes find the Wizard's Staff.", "searched", 0, ["wizards-staff"]),
        ("Im Stroh liegen 30 Goldmünzen.", "searched", 30, []),
        ("The hero who steps on this square hears a bell.", "entered", 0, []),
        ("They find a pedlar, who sells a shield for 50 gold.", "seen", 0, []),
        ("The elf finds a helmet or a shield.", "seen", 0, []),
        ("There is no gold here, not even 5 gold coins.", "seen", 0, []),
    ],
)
def test_the_wording_gives_the_moment_and_the_find(text, when, gold, items):
    notes = noted(f"A: {text}").notes
    assert (notes[0].when, notes[0].gold, notes[0].note) == (when, gold, text)
    assert [note.item for note in notes if note.item] == items


def test_a_chest_holds_what_its_note_says():
    text = "This chest contains 60 gold coins and a crossbow."
    quest = noted(f"A: {text}", things=[("TreasureChest", 8, 2)])
    assert [(c.gold, c.item, c.note) for c in quest.chests] == [(60, "crossbow", text)]
    assert [(note.letter, note.note) for note in quest.notes] == [("A", "")]


def test_two_marks_in_a_room_give_their_find_once():
    quest = noted("A: A jar holds 10 gold.", things=[("LetterA", 8, 3)])
    assert [note.gold for note in quest.notes] == [10, 0]


@pytest.mark.parametrize(
    ("note", "kind", "warned"),
    [
        ("Wandering Monster in this quest: ChaosWarrior", "chaos-warrior", False),
        ("wandering monsters: Mummies.", "mummy", False),
        ("Wondering Monster: Chaos Warrior", "chaos-warrior", False),
        ("Streunendes Monster: Skelett", "skeleton", True),
        ("Wandering monster: Wibble", "orc", True),
        ("Wandering monster: ", "orc", True),
    ],
)
def test_the_wandering_monster(note, kind, warned):
    quest, warnings = imported(*USUAL, notes=[note])
    assert (quest.wandering, "wandering" in warnings) == (kind, warned)


def test_the_draft_of_version_two():
    source = b"""<quest name="" version="2.0"><board>
    <object id="Stairway" left="2" top="2"/><object id="Door" left="3" top="4"/>
    <object id="LetterA" left="3" top="6"/></board>
    <title> Moss </title><questtext>Go.</questtext>
    <notes>Damp. <mark id="A">Drips.</mark></notes>
    <wanderingmonster><monster id="Fimir"/></wanderingmonster></quest>"""
    quest = checked(heroscribe.read(source, "two.xml").text)
    assert (quest.title, quest.story, quest.wandering) == ("Moss", "Go.", "fimir")
    assert [(note.letter, note.note) for note in quest.notes] == [("A", "Drips."), ("", "Damp.")]
