"""`underhall check`: what it finds, and where it says that it is."""

import json
import random
import sys
import tempfile

import pytest

import underhall
from tests.support import FIXTURES, KEEP, advance, faults_of, player
from underhall.cli import main
from underhall.workshop import checking, zips
from underhall.workshop.kits import kits

HALLS = '''format = 1
game = "heroquest"
title = "Halls"
story = """
[[monsters]]
is only a line of the story"""
start = "a"
stairs = [0, 0]
map = """
a a a b b b c c
a a a . . . c c
a a a . . . c c
"""
doors = [  # { not a door }
  { between = [[2, 0], [3, 0]] },
  { between = [
    [5, 0], [6, 0]] },
]
traps = [{ kind = "pit", at = [4, 0] }]
rooms = [{ mark = "a", name = "A" }, { mark = "b", name = "B" }, { mark = "c", name = "Vault" }]

[goal]
kind = "defeat"
monster = "Gorm"
text = "Slay Gorm"

[[monsters]]
kind = "orc"
at = [6, 2]

[[monsters]]
kind = "gargoyle"
at = [7, 2]
name = "Gorm"
'''
LOCKED = "[6, 0]], locked = true },\n]\nchests = [{ at = [7, 0], key = 'Iron' }]"


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    def run(text, *flags, name="halls.toml"):
        monkeypatch.chdir(tmp_path)
        if text is not None:
            (tmp_path / name).write_text(text, encoding="utf-8")
        monkeypatch.setattr(sys, "argv", ["underhall", "check", name, *flags])
        with pytest.raises(SystemExit) as stop:
            main()
        out = capsys.readouterr().out
        return int(stop.value.code), json.loads(out) if "--json" in flags else out

    return run


def test_a_sound_quest_lists_its_pieces(check):
    status, found = check(HALLS, "--json")
    assert (status, found["errors"], found["warnings"]) == (0, [], [])
    monsters = [(each["kind"], each["at"]) for each in found["monsters"]]
    assert monsters == [("orc", [6, 2]), ("gargoyle", [7, 2])]
    assert found["traps"] == [{"kind": "pit", "at": [4, 0]}]
    assert found["doors"][0] == {"between": [[2, 0], [3, 0]], "secret": False}


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (
            "  { between = [[2, 0], [3, 0]] },\n",
            "  { between = [[2, 0], [2, 1]] },\n",
            ":15: error: doors #1: both its sides are in room 'a' (at [2, 0])",
        ),
        (
            "  { between = [\n    [5, 0], [6, 0]] },\n",
            "",
            ":18: error: rooms #3: the heroes cannot get to [6, 0] in 'Vault'",
        ),
        (
            "  { between = [\n    [5, 0], [6, 0]] },\n",
            "",
            ":20: error: goal: the heroes cannot get to Gorm, at [7, 2]",
        ),
        (
            "[6, 0]] },\n]",
            LOCKED,
            ":16: error: doors #2: it is locked, and 'Iron', in chests #1, cannot",
        ),
        (
            "[6, 0]] }",
            "[6, 0]], locked = true }",
            ":16: error: doors #2: it is locked, and the quest has no key",
        ),
        ("at = [7, 2]", "at = [6, 2]", ":31: error: monsters #2: monsters #1 is already on [6, 2]"),
        (
            'name = "Gorm"',
            'name = "Gorma"',
            ":22: error: goal: in this quest there is no monster 'gorm'; did you",
        ),
        ('a a a . . . c c\n"', 'a a a . . . c\n"', ":12: error: map, row 3: it has 7 squares"),
        (
            'start = "a"',
            "start = a",
            ":7: error: a value is missing, or it is text that needs quotes",
        ),
        (
            '"pit"',
            '"falling-block"',
            ":19: warning: traps #1: a block that falls on [4, 0] cuts the only route to Gorm",
        ),
        (
            '"orc"',
            '"gargoyle"',
            ":31: warning: monsters #2: the quest has 2 of 'gargoyle', and the box holds only 1",
        ),
        (
            "traps =",
            "chests = [{ at = [7, 0], key = 'Odd' }]\ntraps =",
            ":19: warning: chests #1: the key 'Odd' fits no",
        ),
    ],
    ids=lambda value: value[:40],
)
def test_each_fault_is_told_with_its_line_and_only_an_error_fails(check, old, new, said):
    assert old in HALLS
    status, out = check(HALLS.replace(old, new, 1))
    assert f"halls.toml{said}" in out
    assert status == (" error: " in said)


def test_a_block_beside_another_route_gets_no_warning(check):
    round_about = HALLS.replace('"pit"', '"falling-block"').replace("a a a . . .", "a a a b b b")
    assert check(round_about, "--json")[1]["warnings"] == []


def test_a_missing_file_a_box_and_a_campaign_are_checked_too(check):
    assert "cannot read it" in check(None, "--json")[1]["errors"][0]
    status, found = check('format = 1\ngame = "dnd"\n[monsters.goblin]\nmove = "far"', "--json")
    assert (status, found["kind"]) == (1, "box")
    assert "monsters, goblin, move" in found["errors"][0]
    chain = 'format = 1\ngame = "heroquest"\ntitle = "T"\nquests = ["dusk", "{}"]'
    assert "quests #2: lost.toml: cannot read it" in check(chain.format("lost.toml"))[1]
    assert "outside the campaign's folder" in check(chain.format("../halls.toml"))[1]


@pytest.mark.parametrize("game", kits())
def test_the_pinned_campaign_of_ones_own_plays_from_quest_to_quest(game):
    playing = underhall.new_game(game, FIXTURES / f"campaign-1-{game}.toml", seed=1)
    assert playing.view().campaign.title == "Odd Jobs"
    advance(playing, player("heuristic", 1))
    assert faults_of(playing) == []
    assert [chapter.status for chapter in playing.view().campaign.chapters] == ["done"] * 3


@pytest.mark.parametrize("sound", [HALLS, KEEP.read_text(encoding="utf-8")], ids=["halls", "keep"])
def test_a_mutated_quest_is_refused_or_can_be_played(sound, tmp_path):
    chance, file, played = random.Random(1), tmp_path / "quest.toml", 0
    swaps = ["0", "1", "2", "7", "-1", "99999999999999999999", "true", '""', "[]", "{}", "1.5", "é"]
    for _ in range(600):
        words = sound.replace(",", " ,").replace("]", " ]").replace("[", "[ ").split(" ")
        place = chance.randrange(len(words))
        words[place] = chance.choice([*swaps, *chance.sample(words, 8), ""])
        text = " ".join(words).replace("[ [ ", "[[").replace(" ] ]", "]]")
        checked = checking.check(text, file)
        if checked.quest and not checked.errors and (played := played + 1) % 4 == 0:
            file.write_text(text, encoding="utf-8")
            game = underhall.new_game(checked.game, file, seed=1)
            assert faults_of(advance(game, player("curious", 1), most=40)) == []
        assert checked.quest or checked.errors
    assert 20 < played < 500


def test_a_text_that_is_checked_twice_shares_no_table(tmp_path):
    checking.check(HALLS, tmp_path / "halls.toml").table["rooms"][0].clear()
    assert checking.check(HALLS, tmp_path / "halls.toml").table["rooms"][0]["mark"]


def test_a_zip_is_checked_file_by_file_with_the_box_that_is_in_it(check, tmp_path):
    files = {
        "jobs.toml": 'format = 1\ngame = "heroquest"\ntitle = "T"\nquests = ["more/halls.toml"]',
        "more/halls.toml": HALLS.replace('"orc"', '"rat"'),
    }
    box = {"box.toml": 'format = 1\ngame = "heroquest"\n[monsters.rat]\nlike = "orc"'}
    (tmp_path / "jobs.zip").write_bytes(zips.pack("", files | box))
    status, found = check(None, "--json", name="jobs.zip")
    kinds = [each["kind"] for each in found["files"].values()]
    assert (status, found["errors"], kinds) == (0, [], ["campaign", "quest", "box"])
    (tmp_path / "jobs.zip").write_bytes(zips.pack("", files | {"b.toml": "a = \u201cb\u201d"}))
    status, out = check(None, name="jobs.zip")
    assert "jobs.zip/more/halls.toml:27: error: monsters #1: there is no monster 'rat'" in out
    assert "jobs.zip/b.toml:1: error: a word processor has made the quotes curly" in out
    assert (status, tempfile.gettempdir() in out) == (1, False)
    assert "a.zip: error: it is not a zip" in check("words", name="a.zip")[1]


def test_json_gives_the_goal_the_exit_and_each_monster_as_it_is_played(check):
    text = HALLS.replace('name = "Gorm"', 'name = "Gorm"\nbody = 7')
    found = check(text, "--json")[1]
    assert (found["goal"], found["exit"]) == ("Slay Gorm", None)
    orc = {"name": None, "move": 8, "attack": 3, "defend": 2, "body": 1, "mind": 2}
    gorm = {"name": "Gorm", "move": 6, "attack": 4, "defend": 5, "body": 7, "mind": 4}
    assert found["monsters"] == [
        {"kind": "orc", "at": [6, 2], "reachable": True, **orc},
        {"kind": "gargoyle", "at": [7, 2], "reachable": True, **gorm},
    ]
    leaving = HALLS.replace('text = "Slay Gorm"', 'text = "Slay Gorm"\nexit = [6, 0]')
    assert check(leaving, "--json")[1]["exit"] == [6, 0]


@pytest.mark.parametrize(
    ("old", "new", "reachable"), [("[6, 0]] },\n]", LOCKED, False), ("[6, 2]", "[60, 2]", None)]
)
def test_json_says_who_is_out_of_reach_if_the_map_is_sound(check, old, new, reachable):
    found = check(HALLS.replace(old, new), "--json")[1]
    assert [each["reachable"] for each in found["monsters"]] == [reachable] * 2
