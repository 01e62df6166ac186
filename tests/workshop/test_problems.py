"""A problem carries its place, and is put into any language, for the file or for a form."""

import pickle
import re

import pytest

import underhall
from tests import made_up
from tests.support import KEEP
from tests.workshop.test_check import HALLS, LOCKED
from underhall.engine import boxes, content, words
from underhall.engine.errors import BadFile
from underhall.engine.problems import OtherFile, Place, Row
from underhall.tables.workshop import remarks
from underhall.tables.workshop.messages import Finding
from underhall.workshop import checking
from underhall.workshop.kits import kits

CAMPAIGN = 'format = 1\ngame = "heroquest"\ntitle = "T"\nquests = ["dusk", "other.toml"]'


def box(game, body):
    return f'format = 1\ngame = "{game}"\n{body}'


def found(text, folder):
    (folder / "mine.toml").write_text(text, encoding="utf-8")
    return checking.check(text, folder / "mine.toml").findings


def test_a_users_words_are_never_taken_for_a_place(tmp_path):
    """Each name looks like the square, the line or the entry that a message can have."""
    name = "[1, 1] (at line 2, doors #1 `at`"
    [error] = found(HALLS.replace('"Gorm"\ntext', f'"Gorm"\ndoor = "{name}"\ntext'), tmp_path)[1:]
    assert (error.place, error.at, error.line) == (Place("goal"), None, 22)
    [warning] = found(
        HALLS.replace("traps =", f"chests = [{{at = [7, 0], key = '{name}'}}]\ntraps ="), tmp_path
    )
    assert (warning.place, warning.at, warning.line) == (Place("chests", 1), (7, 0), 19)
    assert remarks.worded([warning], None, None, {}) == [
        f"Chest 1: the key {name!r} fits no locked door"
    ]


def test_a_refusal_from_reading_carries_its_place(tmp_path):
    (tmp_path / "mine.toml").write_text(CAMPAIGN.replace('"dusk"', "1"))
    with pytest.raises(BadFile) as refusal:
        kits()["heroquest"].own(tmp_path / "mine.toml")
    assert [each.place for each in refusal.value.problems] == [Place("quests", 1)]
    with pytest.raises(BadFile) as refusal:
        content.parse_toml("a = 1\nb = c", "a.toml")
    sent = pickle.loads(pickle.dumps(refusal.value))  # as from one of the lab's workers
    assert (str(sent), sent.file, sent.problems[0].line) == (str(refusal.value), "a.toml", 2)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        (HALLS.replace("at = [7, 2]", "at = [7, true]"), Place("monsters", 2, "at", 2)),
        (HALLS.replace(' . c c\n"', ' . c\n"'), Place("map", Row(3))),
        (
            box("dnd", "items.poleaxe.attack.melee = 1"),
            Place("items", "poleaxe", "attack", "melee"),
        ),
        (box("dnd.", ""), Place("game")),
    ],
    ids=["quest", "map", "box", "game"],
)
def test_a_place_is_the_way_to_the_value(text, place, tmp_path):
    assert [each.place for each in found(text, tmp_path)] == [place]


def test_the_editor_is_told_the_entry_of_a_box(tmp_path):
    [problem] = found(box("dnd", "monsters.goblin.move = -1"), tmp_path)
    error = Finding.of(problem, problem)
    assert (error.section, error.entry) == ("monsters", "goblin")


def test_a_campaign_gives_its_own_line_for_a_slip_in_one_of_its_quests(tmp_path):
    (tmp_path / "other.toml").write_text("\n" * 20 + "a = b")
    [error] = found(CAMPAIGN, tmp_path)
    assert (error.place, error.line) == (Place("quests", 2), 4)
    assert error.cause == OtherFile(str(tmp_path / "other.toml"), error.cause.problem)
    assert error.cause.problem.line == 21


def test_an_empty_file_is_called_so(tmp_path):
    assert [each.message for each in found(" \n", tmp_path)] == ["it is empty"]


IDS = " ".join(["stairs gear name armour hit-points attacks roll", *kits()["dnd"].files])
"""The ids and keys that the messages name, and that the files do not."""
FAULTY = [
    HALLS.replace('start = "a"', "start = a"),
    HALLS.replace("at = [7, 2]", "at = 1.5"),
    HALLS.replace('text = "Slay Gorm"', ""),
    HALLS.replace(' . c c\n"', ' . q\n"'),
    HALLS.replace('"orc"', '"ork"').replace("[6, 2]", "[7, 2]").replace('r = "Gorm"', 'r = "X"'),
    HALLS.replace("[6, 0]] },\n]", LOCKED),
    HALLS.replace('"pit"', '"falling-block"').replace('"orc"', '"gargoyle"'),
    HALLS.replace("stairs = [0, 0]", ""),
    KEEP.read_text("utf-8").replace("level = 3", "level = 9"),
    box(
        "dnd",
        'monsters.gobln.move = 3\nheroes.lidda.colour = []\nitems.poleaxe.attack.dice = ["rd"]',
    ),
    box("dnd", "heroes.lidda.max-items = 2"),
    box("heroquest", 'traps.net.like = "pit"\ndecks.town.gem = 1'),
    box("crypt", 'champion-cards = ["hit"]'),
    box("crypt", "tiles.exit.exit = false"),
    box("shadow", 'counters.yeti.at = "far"\nitems.rope.price = 0'),
    box("shadow", "counters.yeti.at = 1"),
    CAMPAIGN.replace("other", "../other"),
]


def test_every_checker_speaks_the_language_that_is_asked_for(made_up_language, tmp_path):
    """All that stays plain is what a file itself holds: its keys, its ids and its names."""
    plain = set()
    for text in FAULTY:
        in_english = [each.message for each in found(text, tmp_path)]  # and so it is cached
        with words.speaking(made_up_language):
            problems = found(text, tmp_path)
            said = [each.message for each in problems]
            said += remarks.worded(problems, None, None, {})
        assert in_english
        assert [each.message for each in problems] == in_english
        of_files = {word.lower() for word in re.findall("[A-Za-z]+", f"{text} {IDS}")}
        for message in said:
            assert not message.isascii()
            unquoted = re.sub(r"'.*?'|`.*?`|“.*?”", "", message)
            plain |= {word.lower() for word in made_up.plain_words(unquoted)} - of_files
    assert plain == set()


@pytest.mark.parametrize("game", kits())
def test_a_palette_and_a_listing_are_in_the_language_that_is_asked_for(game, made_up_language):
    info, kit = underhall.games()[game], kits()[game]
    with words.speaking(made_up_language):
        palette, listing = kit.palette(boxes.standard(info)).translated(), info.listing()
    assert made_up.unmarked([palette, listing.heroes, listing.scenarios[:-1]]) == set()
    assert [part.facts for part in palette.monsters if made_up.plain_words(part.facts)] == []
