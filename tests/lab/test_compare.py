import csv
import json
import random
from collections import Counter

import pytest

from tests.support import FIXTURES
from underhall.lab import paired, varying
from underhall.lab.compare import Experiment, verdict
from underhall.lab.simulate import Plan, Result

WON, LOST = Result(("elf",), 1), Result(("dm",), 1)


@pytest.mark.parametrize(("rate", "pairs"), [(0.5, 100), (0.9, 200)])
def test_a_thing_differs_from_itself_about_one_time_in_twenty(rate, pairs):
    roll, alarms = random.Random(1).random, 0
    for _ in range(2000):
        seen = Counter((roll() < rate, roll() < rate) for _ in range(pairs))
        if paired.p_value(seen[True, False], seen[False, True]) < paired.LEVEL:
            alarms += 1
    assert 0.035 < alarms / 2000 < 0.065


def test_the_interval_covers_a_true_difference_between_sides_that_mostly_agree():
    chance, covered = random.Random(2), 0
    for _ in range(1000):
        seen = Counter(chance.choices((1, -1, 0), (0.12, 0.02, 0.86), k=100))
        low, high = paired.interval(seen[1], seen[-1], 100)
        if low <= 0.1 <= high:
            covered += 1
    assert 930 < covered < 975


def test_the_interval_and_the_test_always_agree():
    for gained in range(21):
        for lost in range(21 - gained):
            low, high = paired.interval(gained, lost, 20)
            assert -1 <= low <= (gained - lost) / 20 <= high <= 1
            assert (low > 0 or high < 0) == (paired.p_value(gained, lost) < paired.LEVEL)


def test_holm_stops_at_the_first_that_falls():
    assert paired.holm([0.04, 0.001, 0.03]) == [False, True, False]
    assert paired.holm([0.04, 0.001, 0.02]) == [True, True, True]


@pytest.mark.parametrize(
    ("asked", "sides"),
    [
        ("Charging", [("on", "off")]),
        ("preset", [("house", "eu"), ("house", "na"), ("house", "2021")]),
        ("monsters=eu", [("na", "eu")]),
        ("party=elf+dwarf", [("barbarian+dwarf+elf+wizard", "elf+dwarf")]),
        ("scenario=dusk,toll-fort", [("dusk", "toll-fort")]),
        ("seed=1,2", [("1", "2")]),
    ],
)
def test_what_varies(asked, sides):
    changes = varying.changes(Plan(game="heroquest"), [asked])
    assert [(each.a.value, each.b.value) for each in changes] == sides
    assert len(Experiment(changes).plans) == len(sides) + 1


def test_the_party_to_compare_with_is_the_one_that_a_small_quest_takes(tmp_path):
    quest = tmp_path / "pair.toml"
    quest.write_text(
        "heroes = 2\n" + (FIXTURES / "quest-1-cellar.toml").read_text("utf-8"), "utf-8"
    )
    [change] = varying.changes(Plan(game="heroquest", scenario=str(quest)), ["party=elf+wizard"])
    assert change.a.value == "barbarian+dwarf"


def test_an_option_that_a_hero_turns_on_counts_as_on():
    base = Plan(game="heroquest", party=["Ranger"], options={"preset": "eu"})
    [change] = varying.changes(base, ["extra-classes=on"])
    assert (change.a.value, change.a.plan.setup) == ("on", base.packed().setup)


def test_a_group_starts_from_the_preset_and_shares_its_baseline():
    changes = varying.changes(Plan(game="heroquest", options={"preset": "eu"}), ["house-rules"])
    assert [(each.a.value, each.b.value) for each in changes] == [("off", "on")] * 18
    assert len(Experiment(changes).plans) == 19


def test_changes_are_ranked_by_effect_with_luck_allowed_for():
    asked = ["sweep", "torches", "charging", "looting=on,yes"]
    experiment = Experiment(varying.changes(Plan(game="heroquest"), asked))
    rounds = [(WON, *(LOST if n < lost else WON for lost in (1, 4, 30))) for n in range(100)]
    assert [(c.vary, c.difference, verdict(c)) for c in experiment.ranked(rounds)] == [
        ("charging", -0.3, "clear"),
        ("torches", -0.04, "may be chance"),
        ("sweep", -0.01, "no clear difference"),
        ("looting", 0, "same set-up"),
    ]


def test_one_seats_wins_can_be_counted():
    experiment = Experiment(varying.changes(Plan(game="heroquest"), ["sweep"]), "DM")
    assert experiment.ranked([(WON, LOST)])[0].difference == 1


def test_each_side_is_what_simulate_gives(run):
    flags = "crypt", "--games", 8, "--json"
    found = json.loads(run("compare", *flags, "--vary", "heroes=random,heuristic")[1])
    alone = json.loads(run("simulate", *flags)[1])
    assert (found["b"]["wins"], found["b"]["decisions"]) == (alone["wins"], alone["decisions"])
    assert found["difference"] == alone["win_rate"] > 0


@pytest.mark.parametrize("vary", ["seed=1,2", "seed=1,2,3"])
def test_no_clear_difference_is_said_plainly(run, vary):
    status, out, _ = run("compare", "crypt", "--heroes", "random", "--games", 2, "--vary", vary)
    assert status == 0
    assert "no clear difference" in out
    assert ("one in twenty" in " ".join(out.split())) == vary.endswith("3")


@pytest.mark.parametrize(
    ("vary", "said"),
    [
        ("chargin", "did you mean 'charging'"),
        ("charging=maybe", "no charging setting 'maybe'"),
        ("party", "party=A+B,A+C"),
        ("seed=a,b", "whole number"),
        ("all=on", "takes no values"),
        ("box=missing.toml", "missing.toml: cannot read"),
    ],
)
def test_mistakes_are_refused(run, vary, said):
    status, _, err = run("compare", "heroquest", "--vary", vary)
    assert status == 1
    assert said in err


def test_a_comparison_is_written_as_a_page_and_as_rows(run, tmp_path):
    page, rows = tmp_path / "page.html", tmp_path / "rows.csv"
    flags = "--vary", "heroes=random,heuristic", "--games", 12, "--report", page, "--csv", rows
    status, out, _ = run("compare", "crypt", *flags, "--json")
    found = json.loads(out)
    played = list(csv.DictReader(rows.read_text(encoding="utf-8-sig").splitlines()))
    assert (status, len(played)) == (0, 12)
    assert sum(int(row["heroes=heuristic won"]) for row in played) == found["b"]["wins"] > 0
    assert sum(int(row["heroes=random decisions"]) for row in played) == found["a"]["decisions"]
    assert f"{100 * found['difference']:+.1f} points" in page.read_text(encoding="utf-8")
