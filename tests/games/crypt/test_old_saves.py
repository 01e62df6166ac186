"""Saves that the first release wrote. Beside each is the log that the release gave for it."""

import json

import pytest

import underhall
from tests.support import FIXTURES, advance, past
from underhall.engine import history, replay
from underhall.engine.reasons import Reason

REWORDED = {
    "the health of the Shroud Spider": "the health of Shroud Spider",
    "removes the Fire Wraith": "removes Fire Wraith",
}


def log(game):
    for line in game.log():
        text, result = ("".join(span.text for span in each) for each in (line.text, line.result))
        if text or result or line.why:
            yield f"{text} | {result} | {line.why}".rstrip(" |")


def opened(name):
    return underhall.load(FIXTURES / f"save-1-crypt-{name}.json")


@pytest.mark.parametrize("name", ["blast", "chaos"])
def test_it_opens_whole_replays_undoes_and_plays_on(name, tmp_path):
    game, old = opened(name), (FIXTURES / f"save-1-crypt-{name}.txt").read_text(encoding="utf-8")
    for before, after in REWORDED.items():
        old = old.replace(before, after)
    assert (list(log(game)), game.notice) == (old.splitlines(), None)
    game.save(tmp_path / "again.json")
    assert past(underhall.load(tmp_path / "again.json")) == past(game)
    assert len(replay.frame(game, None, 0).view.board.tiles) == 1
    assert len(replay.frame(game, None, 20).view.board.tiles) > 1
    game.undo(casual=True)
    assert game.decision
    assert advance(game, underhall.bot("heuristic", 1)).outcome


def test_the_question_in_the_middle_of_an_action_is_still_open():
    game = opened("blast")
    assert game.decision.options == ("blast", "attack")
    assert type(game.choose("blast")[0]).__name__ == "Blasted"


def test_it_keeps_its_own_tiles_numbers_and_potions():
    world = opened("chaos").consult(lambda world, _state: world)
    assert (len(world.tiles), world.box.exit_depth, world.potions_in_fights) == (36, 4, True)
    assert (world.box.modes.co_op_health_percent, world.box.monsters["dragon"].co_op_attack) == (
        60,
        0,
    )


def test_only_the_words_of_a_script_stay_words():
    steps = history.backwards(opened("blast").position.past)
    reasons = {event.why for step in steps for event in step.events}
    assert {why for why in reasons if isinstance(why, str)} == {"", "as my script says so"}
    assert Reason("UNGUARDED_CHEST") in reasons


@pytest.mark.parametrize(
    "reason",
    [
        "The way out is won.",
        "The crypt has claimed every champion.",
        "The referee has ruled that the way out is won.",
        "The referee has ruled that the crypt wins.",
    ],
)
def test_each_ending_keeps_its_reason(reason, tmp_path):
    save = json.loads((FIXTURES / "save-1-crypt-chaos.json").read_bytes())
    save["present"]["state"]["outcome"]["reason"] = reason
    (tmp_path / "ended.json").write_text(json.dumps(save))
    assert underhall.load(tmp_path / "ended.json").outcome.reason == reason
