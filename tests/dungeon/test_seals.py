"""Sealed notes, in both games that read quest files."""

import msgspec
import pytest

import underhall
from tests import support
from underhall.engine import replay

QUEST = """
format = 1
game = "{game}"
title = "Wax"
start = "a"
map = '''
aaaabbbbcc
aaaabbbbcc
aaaabbbbcc
'''
doors = [{{ between = [[3, 1], [4, 1]], id = "first" }}, {{ between = [[7, 1], [8, 1]] }}]
monsters = [{{ kind = "goblin", at = [9, 2] }}]
triggers = [{{ opened = ["first"], note = "HUSH trigger", sealed = true }}]
notes = [
  {{ at = [0, 2], note = "HUSH start", sealed = true }},
  {{ at = [6, 0], letter = "A", note = "HUSH seen", sealed = true }},
  {{ at = [6, 0], letter = "A", note = "Chalk for all." }},
  {{ at = [4, 1], letter = "B", when = "entered", note = "HUSH entered", sealed = true }},
  {{ at = [5, 0], letter = "C", when = "never", note = "HUSH never", sealed = true }},
  {{ at = [5, 2], letter = "D", sealed = true }},
]
goal = {{ kind = "defeat-all", text = "Win" }}
{extra}
[[rooms]]
mark = "a"
name = "A"
[[rooms]]
mark = "c"
name = "C"
[[rooms]]
mark = "b"
name = "B"
note = "HUSH room"
sealed = true
{treasure}
"""
HEROQUEST = {
    "extra": 'stairs = [0, 0]\nchests = [{ at = [7, 0], note = "HUSH chest", sealed = true }]',
    "treasure": 'treasure = { note = "HUSH treasure", gold = 777, sealed = true }',
}
WORDS = {
    "dnd": {"start", "seen", "entered", "room", "trigger"},
    "heroquest": {"start", "seen", "entered", "room", "trigger", "chest", "treasure"},
}
GAMES = [
    pytest.param("dnd", marks=pytest.mark.rule("dnd.notes")),
    pytest.param("heroquest", marks=pytest.mark.rule("heroquest.notes")),
]


def begin(tmp_path, name):
    parts = HEROQUEST if name == "heroquest" else dict.fromkeys(HEROQUEST, "")
    (tmp_path / "quest.toml").write_text(QUEST.format(game=name, **parts))
    options = {"preset": "na"} if name == "heroquest" else {}
    return underhall.new_game(name, tmp_path / "quest.toml", options=options, seed=3)


def text_of(*values):
    return msgspec.json.encode(values).decode()


def heard(game, seat):
    told = text_of(game.log(seat))
    return {word for word in (*WORDS["heroquest"], "never") if f"HUSH {word}" in told}


def readings(game):
    return [option for option in game.decision.options if option.startswith("read:")]


def until_a_note_waits(game):
    return support.advance(game, underhall.bot("heuristic", 1), readings)


@pytest.mark.parametrize("name", GAMES)
def test_bots_play_to_the_end_and_only_the_dungeon_master_reads_a_sealed_note(tmp_path, name):
    game, bot = begin(tmp_path, name), underhall.bot("heuristic", 1)
    hero = game.seats[0]
    while game.decision:
        seat = hero if game.decision.seat == "dm" else game.decision.seat
        imagined = game.imagine(seat, 2)
        assert imagined.view(seat) == game.view(seat)
        assert "HUSH" not in text_of(game.view(seat), game.view(), imagined.position[:1])
        game.choose(bot.choose(game))
    assert heard(game, hero) == heard(game, None) == set()
    assert heard(game, "dm") == WORDS[name]
    assert "HUSH" not in text_of(replay.frame(game, hero, 10_000)) + str(support.past(game))
    told = support.words(game.log())
    assert told.count("The dungeon master's sealed note A applies here.") == 1
    assert "Chalk for all." in told
    assert not any("note C" in line or "note D" in line for line in told)
    assert any("777 gold" in line for line in told) == (name == "heroquest")


@pytest.mark.parametrize("name", GAMES)
def test_a_hero_who_asks_opens_each_note_once(tmp_path, name):
    game, bot = begin(tmp_path, name), underhall.bot("heuristic", 1)
    while game.decision:
        game.choose([*readings(game), bot.choose(game)][0])
    assert heard(game, None) == WORDS[name]
    assert text_of(game.log()).count("HUSH") == len(WORDS[name])


@pytest.mark.parametrize("name", GAMES)
def test_opening_takes_nothing_from_the_turn_and_cannot_be_undone(tmp_path, name):
    game = until_a_note_waits(begin(tmp_path, name))
    seat, [option] = game.decision.seat, readings(game)
    rest, view = game.decision.options[1:], game.view(seat)
    assert [c.label for c in view.prompt.choices if c.option == option] == ["Open note 1"]
    assert [p.at for p in game.view().pieces if p.id.startswith("sealed:")] == [(0, 2)]
    game.choose(option)
    assert (game.decision.seat, game.decision.options) == (seat, rest)
    assert support.words(game.log(last=1))[0].endswith("opens note 1: HUSH start")
    assert not any(piece.id.startswith("sealed:") for piece in game.view().pieces)
    assert not game.can_undo()


@pytest.mark.parametrize("name", GAMES)
def test_a_note_waits_through_other_turns_and_a_save(tmp_path, name):
    game = until_a_note_waits(begin(tmp_path, name))
    [option] = readings(game)
    support.advance(game, underhall.bot("heuristic", 1), lambda game: len(readings(game)) > 3)
    game.save(tmp_path / "game.json")
    loaded = underhall.load(tmp_path / "game.json")
    choices = loaded.view(loaded.decision.seat).prompt.choices
    labels = {choice.label for choice in choices if choice.option in readings(loaded)}
    assert len(labels) == len(readings(loaded))
    loaded.choose(option)
    assert heard(loaded, None) == {"start"}
