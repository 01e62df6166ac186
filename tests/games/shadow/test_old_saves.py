"""Saves that the first release wrote. Beside each is the log that the release gave for it."""

import json

import pytest

import underhall
from tests.support import FIXTURES, advance, past, state_of
from underhall.engine import history, replay
from underhall.engine.reasons import Reason
from underhall.games.shadow.state import PLACE


def log(game):
    for line in game.log(game.seats[0]):
        text, result = ("".join(span.text for span in each) for each in (line.text, line.result))
        yield f"{text} | {result} | {line.why}".rstrip(" |")


def opened(name):
    return underhall.load(FIXTURES / f"save-1-shadow-{name}.json")


def changed(name, change, tmp_path):
    save = json.loads((FIXTURES / f"save-1-shadow-{name}.json").read_bytes())
    change(save)
    (tmp_path / "changed.json").write_text(json.dumps(save))
    return underhall.load(tmp_path / "changed.json")


@pytest.mark.parametrize("name", ["question", "won"])
def test_it_opens_whole_replays_undoes_and_plays_on(name, tmp_path):
    game, old = opened(name), (FIXTURES / f"save-1-shadow-{name}.txt").read_text(encoding="utf-8")
    assert (list(log(game)), game.notice) == (old.splitlines(), None)
    game.save(tmp_path / "again.json")
    assert past(underhall.load(tmp_path / "again.json")) == past(game)
    assert replay.frame(game, None, 1).view.progress.startswith("Round 1 ")
    game.undo(casual=True)
    assert game.decision
    assert advance(game, underhall.bot("heuristic", 1)).outcome


def test_the_question_in_the_middle_of_an_action_is_still_open():
    game = opened("question")
    assert game.decision.question.counter == "wolves"
    assert game.choose("to:S3")[0].space == "S3"


def test_only_the_words_of_a_script_stay_words():
    steps = history.backwards(opened("question").position.past)
    reasons = {event.why for step in steps for event in step.events}
    assert {why for why in reasons if isinstance(why, str)} == {"", "on a whim"}
    assert Reason("TO_COUNTER", "herbalist") in reasons


@pytest.mark.parametrize(
    ("winners", "reason"),
    [
        (["orc"], "Major Victory: Orc has slain the dragon."),
        (["orc"], "Minor Victory: Orc has outlived the rival."),
        (["orc"], "Victory: The referee has ruled that Orc wins."),
        ([], "The dragon has killed every hero."),
        ([], "Both heroes are dead."),
        ([], "The 45 turns are up."),
        ([], "The referee has ruled that the dragon wins."),
    ],
)
def test_each_ending_keeps_its_reason(winners, reason, tmp_path):
    def end(save):
        save["history"] = []
        save["present"]["state"]["outcome"] = {"winners": winners, "reason": reason}

    assert changed("won", end, tmp_path).outcome.reason == reason


def test_what_a_turn_has_used_up_stays_used_up(tmp_path):
    def use_up(save):
        once = ["draw", "fight", "teleport", "slip", "pray", "orc vision"]
        save["present"]["state"]["turn"] = {"once": once, "cornered": True}

    turn = state_of(changed("won", use_up, tmp_path)).turn
    assert all([turn.has_drawn, turn.has_fought, turn.has_tried_to_slip])
    assert (turn.may_wander, turn.must_fight) == (False, True)
    assert turn.stage == PLACE
