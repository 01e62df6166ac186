"""Saves that the first release wrote. Beside each is the log that the release gave for it."""

import json
import re

import msgspec
import pytest

import underhall
from tests.support import FIXTURES, advance, past
from underhall.engine import history, replay
from underhall.engine.reasons import Reason
from underhall.engine.storage.migration import Moment
from underhall.games.heroquest import GAME
from underhall.games.heroquest.state import Trap, Turn

ADDED = re.compile(r" \| \d from the spell, .*")
"""What the log says besides what the release said."""
REWORDED = {
    "The referee ends it: the heroes win.": "The referee ends it.",
    "get out of the way. | No damage.": "get out of the way.",
}


def log(game):
    for line in game.log():
        text, result = ("".join(span.text for span in each) for each in (line.text, line.result))
        if "which the movement range makes" not in text and (text or result or line.why):
            yield ADDED.sub("", f"{text} | {result} | {line.why}".rstrip(" |"))


def file(name, ending="json"):
    return FIXTURES / f"save-1-heroquest-{name}.{ending}"


def changed(name, change, folder):
    """The save, once this function has changed its present."""
    save = json.loads(file(name).read_bytes())
    change(save["present"])
    (folder / "changed.json").write_text(json.dumps(save))
    return underhall.load(folder / "changed.json")


@pytest.mark.parametrize("name", ["fight", "camp"])
def test_it_opens_whole_replays_undoes_and_plays_on(name, tmp_path):
    game, old = underhall.load(file(name)), file(name, "txt").read_text(encoding="utf-8")
    for before, after in REWORDED.items():
        old = old.replace(before, after)
    assert (list(log(game)), game.notice) == (old.splitlines(), None)
    game.save(tmp_path / "again.json")
    assert past(underhall.load(tmp_path / "again.json")) == past(game)
    early, later = (replay.frame(game, None, move).view for move in (0, 60))
    assert len(early.board.areas) < len(later.board.areas)
    for _ in range(5):
        game.undo(casual=True)
    before = game.position.past
    assert advance(game, underhall.bot("heuristic", 1), most=100).position.past is not before


def test_the_question_in_the_middle_of_an_action_is_still_open():
    game = underhall.load(file("fight"))
    assert game.position.journal
    assert game.decision.options == ("use:potion-of-resilience", "pass")
    assert game.choose("pass")


def test_only_the_words_of_a_script_stay_words():
    steps = history.backwards(underhall.load(file("fight")).position.past)
    reasons = {event.why for step in steps for event in step.events}
    assert {why for why in reasons if isinstance(why, str)} == {"", "as my script says so"}
    assert {Reason("BEST_TARGET"), Reason("REACH_HERO", "barbarian")} <= reasons


def test_the_camp_keeps_its_tale_and_its_store():
    camp = json.loads(file("camp").read_bytes())["present"]["state"]["camp"]
    shown = underhall.load(file("camp")).view().campaign
    assert shown.interlude.text.startswith(camp["tale"])
    assert shown.stall.title == camp["place"]


@pytest.mark.parametrize(
    "reason",
    [
        "The heroes have left with the quest undone.",
        "The referee has ruled that the dungeon master wins.",
        "Odo is dead.",
    ],
)
def test_a_defeat_keeps_its_reason(reason, tmp_path):
    def lose(present):
        present["state"]["chapter"], present["state"]["attempts"][-1][1] = 0, False
        present["state"] |= {"heroes": start["heroes"], "known": start["known"]}
        present["state"]["camp"]["tale"] = reason

    def end(present):
        lose(present)
        del present["state"]["camp"]
        present["state"]["outcome"] = {"winners": ["dm"], "reason": reason}

    first_quest = GAME.rules.world(underhall.load(file("camp")).position.setup)
    start = msgspec.to_builtins(GAME.rules.start(first_quest))
    camp = changed("camp", lose, tmp_path)
    assert camp.view().campaign.interlude.text.startswith(reason)
    assert camp.imagine("dwarf", 1).view("dwarf") == camp.view("dwarf")
    assert changed("camp", end, tmp_path).outcome.reason == reason


def test_a_turn_keeps_what_was_done_in_it():
    migration = GAME.rules.migrations[0]
    once = ["cast genie", "talk odo", "kept through-rock", "disarm", "step", "hold"]
    turn = {"seat": "elf", "spare": ["orcs-bane", "attack", "spell"], "once": once}
    peek = ["peek", "elf", "heroquest.trap", [{"kind": "pit", "at": 5, "tabled": True}], None]
    migration.moment(Moment({"heroes": {}, "turn": turn}, [peek], []), {})
    assert msgspec.convert(turn, Turn) == Turn(
        "elf",
        extra_attack=True,
        extra_spell=True,
        extra_weapon="orcs-bane",
        cast=("genie",),
        talked_to=("odo",),
        late_boons=("through-rock",),
        disarmed=True,
        stepped_diagonally=True,
        swapped_gear=True,
    )
    assert msgspec.convert(peek[3][0], Trap).from_table
