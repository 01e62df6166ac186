"""The generator, the printed sheet and HeroScribe in a language that shows what is unmarked."""

import html
import re

import msgspec
import pytest
from msgspec.structs import replace

from tests import made_up
from tests.workshop.scribing import USUAL, checked, effects, xml
from underhall.engine import toml_text, words
from underhall.engine.errors import BadFile
from underhall.workshop import heroscribe, kits, sheet
from underhall.workshop.generate import SIZES, generate
from underhall.workshop.heroscribe import document

GAMES = list(kits.kits())
TEXTS = {
    "title",
    "summary",
    "story",
    "victory",
    "defeat",
    "name",
    "note",
    "text",
    "says",
    "key",
    "deed",
    "answer",
    "choices",
    "ask",
    "say",
}
FROM_NAMES = {"monster", "person", "slain", "seen", "alive", "attacking", "on", "near"}
"""Ids that follow from a name, and so differ with the language."""

ODD_THINGS = [
    *USUAL,
    ("Wibble", 7, 2),
    ("Door", 0, 5, "rightward"),
    ("FireburstTrap", 7.4, 3),
    ("TrapDoor", 3, 4),
    ("Goblin", 40, 3),
    ("Table", 11, 2),
    *[("Goblin", x, 16) for x in range(2, 9)],
    ("TreasureChest", 8, 2),
    ("LetterA", 8, 3),
]
ICONS = ("Wibble", "Fireburst", "Trap", "Door", "Goblin")
FIND = "This chest contains 60 gold coins and a crossbow."
ODD = xml(*ODD_THINGS, notes=[f"A: {FIND}", "B: 1", "2"], name="1").encode()


def texts(value, wanted=False):
    if isinstance(value, dict):
        for key, each in value.items():
            yield from texts(each, key in TEXTS)
    elif isinstance(value, list | tuple):
        for each in value:
            yield from texts(each, wanted)
    elif wanted:
        yield value


def without_texts(value):
    if isinstance(value, dict):
        return {k: without_texts(v) for k, v in value.items() if k not in TEXTS | FROM_NAMES}
    if isinstance(value, list | tuple):
        return [without_texts(each) for each in value]
    return value


def plain_words(*shown):
    return set(made_up.plain_words(" ".join(shown)))


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_the_same_dungeon_with_every_text_translated(game, made_up_language):
    for seed, size in enumerate(SIZES * 4):
        english = msgspec.to_builtins(generate(game, seed, size))
        with words.speaking(made_up_language):
            quest = generate(game, seed, size)
        foreign = msgspec.to_builtins(quest)
        assert without_texts(foreign) == without_texts(english)
        assert plain_words(*texts(foreign)) == set()
        assert kits.kit(game).review(toml_text.dumps(quest), warn=False).errors == []


@pytest.mark.parametrize("game", GAMES)
def test_the_sheets_of_all_bundled_quests_are_translated(game, made_up_language):
    kit = kits.kit(game)
    with words.speaking(made_up_language):
        palette = kit.palette(kit.standard())
        # The line of a monster's numbers is written by its game, not by the sheet.
        palette = replace(palette, monsters=[replace(m, facts="") for m in palette.monsters])
        page = sheet.booklet("1", list(kit.bundled.values()), palette)
    shown = re.sub(r"<style>.*?</style>|<[^>]*>", " ", page, flags=re.DOTALL)
    labels = re.findall(r'aria-label="([^"]*)"', page)
    assert f'<html lang="{made_up_language}">' in page
    assert made_up.foreign("Setting up") in shown
    assert plain_words(html.unescape(shown), *labels) == set()


def test_an_import_warns_in_the_language_and_still_reads_english_notes(made_up_language):
    english = heroscribe.read(ODD, "1.xml")
    with words.speaking(made_up_language):
        foreign = heroscribe.read(ODD, "1.xml")
        with pytest.raises(BadFile) as refusal:
            heroscribe.read(xml(("Orc", "?", 2)).encode(), "1")
    assert len(foreign.warnings) == len(english.warnings) > 10
    assert plain_words(*(each.text for each in foreign.warnings)) == {*ICONS}
    assert plain_words(str(refusal.value)) == {"object", "left"}
    quest = replace(checked(foreign.text), drawing=None)
    assert effects(quest) == [({"looted": (7, 1)}, {"gold": 60}, {"give": "crossbow"})]
    assert plain_words(*texts(msgspec.to_builtins(quest))) == plain_words("Trap Door Wibble")
    same = replace(checked(english.text), drawing=None)
    assert without_texts(msgspec.to_builtins(quest)) == without_texts(msgspec.to_builtins(same))


def test_an_import_keeps_its_icons_when_it_is_exported_in_another_language(made_up_language):
    with words.speaking(made_up_language):
        quest = checked(heroscribe.read(ODD, "1.xml").text)
    again = document.parse(heroscribe.write(quest).data, "out.xml")
    assert set(again.icons) == set(document.parse(ODD, "1.xml").icons)


@pytest.mark.parametrize("game", GAMES)
def test_the_notes_of_an_export_are_translated_and_its_quest_is_not(game, made_up_language):
    for quest in kits.kit(game).bundled.values():
        with words.speaking(made_up_language):
            data = heroscribe.write(quest).data
        written = document.parse(data, "out.xml")
        notes = [note for note in written.notes if not note.startswith("Wandering Monster")]
        ids = [each.id for each in (*quest.doors, *quest.chests)]
        assert plain_words(written.title, written.speech, *notes) <= plain_words(*ids)
        assert kits.kit(game).review(heroscribe.read(data, "out.xml").text).quest == quest
