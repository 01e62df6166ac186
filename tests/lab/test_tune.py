import json
import random
from math import exp

import pytest

from underhall.lab import tune
from underhall.lab.ladder import Ladder
from underhall.lab.simulate import Plan
from underhall.workshop import kits

SMALL = """
format = 1
game = "{game}"
title = "The Cell"
start = "A"
{more}
map = '''
AAAABBB
AAAABBB
AAAABBB
AAAABBB
'''
doors = [{{ between = [[3, 1], [4, 1]] }}]
rooms = [
  {{ mark = "A", name = "Way In" }},
  {{ mark = "B", name = "Cell", monsters = ["goblin", "goblin"] }},
]
traps = [{{ kind = "pit", at = [5, 3] }}]
"""
HUNT = 'goal = { kind = "defeat-all", text = "Win" }'
VILLAIN = """goal = { kind = "defeat", monster = "Gob", text = "Win" }
monsters = [{ kind = "goblin", name = "Gob", at = [6, 0] }]"""


def small(game, goal):
    stairs = "\nstairs = [0, 0]" if game == "heroquest" else ""
    return SMALL.format(game=game, more=goal + stairs)


@pytest.mark.parametrize("game", kits.kits())
@pytest.mark.parametrize("goal", [HUNT, VILLAIN], ids=["hunt", "villain"])
def test_the_ladder_keeps_what_the_goal_needs_and_passes_the_checker(game, goal):
    kit = kits.kit(game)
    ladder = Ladder(kit, small(game, goal), kit.standard(), 0)
    easiest, hardest = ladder[ladder.reach(-99)], ladder[ladder.reach(99)]
    assert (easiest.quest.roster, easiest.quest.traps) == (["goblin"], ())
    assert easiest.quest.monsters == ladder[0].quest.monsters
    assert len(hardest.quest.roster) == len(ladder[0].quest.roster) + len(hardest.edits) - (
        len(hardest.quest.traps) - 1
    )
    assert [kit.review(each.text).findings for each in (easiest, hardest)] == [[], []]


@pytest.mark.parametrize("game", kits.kits())
def test_a_bundled_quest_takes_monsters_and_traps(game):
    kit = kits.kit(game)
    ladder = Ladder(kit, next(iter(kit.files.values())).read_text("utf-8"), kit.standard(), 0)
    rung = ladder[ladder.reach(4)]
    assert [edit.what for edit in rung.edits] == ["monster"] * 3 + ["trap"]
    assert len(kit.review(rung.text).findings) == len(kit.review(ladder[0].text).findings)


@pytest.mark.parametrize("right", [-12, 0, 3, 20])
def test_the_search_comes_near_the_target_through_noise(right):
    roll = random.Random(right).random

    def rate(rung):
        return 1 / (1 + 3 / 7 * exp(0.2 * (rung - right)))

    def wins(rung, _):
        return sum(roll() < rate(rung) for _ in range(64))

    found = [tune.search(wins, int, 0.7, 64)[0] for _ in range(50)]
    assert sum(abs(rate(rung) - 0.7) < 0.1 for rung in found) >= 45


def test_the_confirmation_has_seeds_of_its_own():
    kit, seeds = kits.kit("dnd"), []
    ladder = Ladder(kit, small("dnd", HUNT), kit.standard(), 0)
    tuned = tune.tune(ladder, Plan(game="dnd"), 0.7, 10, lambda p, n, _: seeds.append(p.seed) or 7)
    assert len(set(seeds)) == len(seeds) > 1
    assert (tuned.changes, tuned.text, tuned.after.games) == ((), ladder[0].text, 40)


def test_a_miss_is_owned_and_the_input_is_left_alone(run, tmp_path):
    file, output = tmp_path / "in.toml", tmp_path / "out.toml"
    file.write_text(small("dnd", HUNT))
    flags = "tune", file, "--target", 0, "--games", 1, "-o", output
    status, out, _ = run(*flags)
    assert status == 0
    assert "Cell: add goblin" in out
    assert "missed the target of 0%: the quest is too easy" in out
    assert file.read_text() == small("dnd", HUNT)
    assert len(kits.kit("dnd").read(output).roster) > 2
    assert json.loads(run(*flags, "--json", "--force")[1])["reached"] is False


@pytest.mark.parametrize(
    ("text", "flags", "status", "said"),
    [
        (small("dnd", HUNT), ["--target", 70], 2, "from 0 to 1"),
        (small("dnd", ""), [], 1, "in.toml: missing key"),
        ('game = "dnd"\nquests = []', [], 1, "it is a campaign"),
        ('game = "crypt"', [], 1, "no game with quests"),
    ],
    ids=["target", "quest", "campaign", "game"],
)
def test_mistakes_are_refused(run, tmp_path, text, flags, status, said):
    (tmp_path / "in.toml").write_text(text)
    found = run("tune", tmp_path / "in.toml", "-o", tmp_path / "out.toml", *flags)
    assert found[0] == status
    assert said in found[2]
    assert not (tmp_path / "out.toml").exists()
