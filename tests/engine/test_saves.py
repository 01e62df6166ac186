import base64
import errno
import json
import os
import tracemalloc
import zlib

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import underhall
from tests.support import FIXTURES, MENAGERIE, advance, fingerprint, in_mid_action, words
from underhall.engine import catalogue
from underhall.engine.storage import saves

PINNED = FIXTURES / "save-1.json"


@pytest.fixture
def game():
    return advance(underhall.new_game("dnd", seed=1), underhall.bot("heuristic", 1), most=30)


def test_the_pinned_save_opens_in_mid_action_and_plays_on():
    game = underhall.load(PINNED)
    assert (game.notice, in_mid_action(game)) == (None, True)
    assert game.view(game.decision.seat).prompt.text.endswith("roll a die again?")
    assert [span.text for span in game.log()[0].text] == ["Regdar", " opens a door."]
    rewound = game.copy()
    for _ in range(20):
        rewound.undo(casual=True)
    for each in (game, rewound):
        assert advance(each, underhall.bot("heuristic", 1)).outcome


def test_the_pinned_crypt_save_opens_in_a_fight_and_plays_on():
    game = underhall.load(FIXTURES / "save-1-crypt.json")
    assert (game.notice, game.decision.options) == (None, ("blast", "attack"))
    assert [side.name for side in game.view().duel.sides] == ["Archmagana", "Goblin Guard"]
    assert game.log()[0].text[0].text == "Dungeon deck 1"
    assert advance(game, underhall.bot("heuristic", 1)).outcome


def test_a_save_carries_its_quest_and_any_name(tmp_path):
    title = "Crypte d'été 100% 地下 🐉 <b>"
    quest, save = tmp_path / "été 100% 地下🐉.toml", tmp_path / "été 100% 地下🐉.json"
    text = MENAGERIE.read_text(encoding="utf-8").replace("The Menagerie", title)
    quest.write_text(text, encoding="utf-8")
    underhall.new_game("dnd", quest).save(save)
    quest.unlink()
    assert underhall.load(save).view().title == title


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_has_touched_still_opens(game, tmp_path, encoding):
    game.save(path := tmp_path / "save.json")
    pretty = json.dumps(json.loads(path.read_bytes()), indent=1).replace("\n", "\r\n")
    path.write_bytes(pretty.encode(encoding))
    assert fingerprint(underhall.load(path)) == fingerprint(game)


def test_a_full_disk_gives_a_message_and_the_earlier_save_survives(game, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    game.save(path := tmp_path / "save.json")
    before = fingerprint(game)
    game.choose(game.decision.options[0])
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(underhall.BadFile, match=r"save\.json: cannot save: No space"):
        game.save(path)
    assert (fingerprint(underhall.load(path)), list(tmp_path.iterdir())) == (before, [path])


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[: len(text) // 2], "damaged.*stops short"),
        (lambda text: "", "damaged"),
        (lambda text: '{"format": "other", "version": 1}', "not an Underhall save"),
        (lambda text: text.replace('"version":2', '"version":99'), "newer Underhall"),
        (lambda text: text.replace('"game":"dnd"', '"game":"chess"', 1), "no game 'chess'"),
        (lambda text: text.replace('"hp":', '"hp":9', 1), "has 9. hit points"),
        (
            lambda text: text.replace('"hp":', '"hp":"x","was":', 1),
            "state, heroes.*expected a whole number",
        ),
        (lambda text: '{"x":' + "[" * 100_000, "damaged: it is nested too deeply$"),
        (lambda text: text[:-1] + ',"players":{"bob":"person"}}', "players are not those of"),
    ],
)
def test_a_bad_save_is_refused_with_the_file_and_the_cause(game, tmp_path, damage, message):
    game.save(path := tmp_path / "save.json")
    path.write_text(damage(path.read_text(encoding="utf-8")), encoding="utf-8")
    with pytest.raises(underhall.BadFile, match=rf"save\.json: .*{message}"):
        underhall.load(path)


def test_a_save_past_the_size_limit_is_refused(monkeypatch):
    monkeypatch.setattr(saves, "MAX_BYTES", 1000)
    with pytest.raises(underhall.BadFile, match="larger than the limit"):
        underhall.load(PINNED)


def with_history(game, path, checkpoint, times):
    game.save(path)
    step = {
        "delta": base64.b64encode(zlib.compress(checkpoint)).decode(),
        "journal": [],
        "events": [],
    }
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"history": [step] * times}))
    return path


def test_a_history_of_zeros_is_refused_at_its_first_move(game, tmp_path):
    path = with_history(game, tmp_path / "zeros.json", bytes(1_000_000), 200)
    with pytest.raises(underhall.BadFile, match=r"zeros\.json: .*move 1 of its history is damaged"):
        underhall.load(path)


def test_a_history_past_its_limit_is_refused_without_being_held(game, tmp_path, monkeypatch):
    state = game.info.rules.restore(game.position.checkpoint)
    state.keys = ("x" * 900_000,)
    path = with_history(game, tmp_path / "large.json", msgspec.msgpack.encode(state), 100)
    monkeypatch.setattr(saves, "MAX_HISTORY_BYTES", 64 << 20)
    text = path.read_text()
    tracemalloc.start()
    with pytest.raises(underhall.BadFile, match="unpacks to more than the limit of 64 MiB"):
        catalogue.open_save(text, "large.json")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 16 << 20


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.integers(0, 10**6), st.sampled_from(b'0179"x[-'))
def test_a_save_with_one_byte_changed_opens_or_is_refused(tmp_path_factory, place, byte):
    data = bytearray(PINNED.read_bytes())
    data[place % len(data)] = byte
    path = tmp_path_factory.getbasetemp() / "changed.json"
    path.write_bytes(data)
    try:
        opened = underhall.load(path).seats
    except underhall.BadFile as error:
        opened = str(error)
    assert "dm" in opened or opened.startswith(str(path))


@pytest.mark.parametrize("game_id", ["dnd", "heroquest"])
def test_a_save_whose_quest_names_an_unknown_monster_is_refused(game_id, tmp_path):
    underhall.new_game(game_id, seed=1).save(file := tmp_path / "game.json")
    save = json.loads(file.read_bytes())
    setup = save["setup"]
    (setup.get("quest") or setup["quests"][0])["rooms"][-1]["monsters"] = ["goblim"]
    file.write_text(json.dumps(save))
    with pytest.raises(underhall.BadFile, match="'goblim', that its box lacks"):
        underhall.load(file)


def test_the_pinned_save_of_todays_version_opens_with_its_players_and_plays_on():
    game = underhall.load(FIXTURES / f"save-{saves.VERSION}.json")
    assert (list(game.players.values()), game.notice) == (["person", "heuristic"], None)
    assert "The referee changes the health of Wolfhowl from 12 to 11." in words(game.log())
    assert advance(game, underhall.bot("heuristic", 1)).outcome
