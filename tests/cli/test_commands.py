import json
import os
import socket

import pytest

from tests.support import FIXTURES, MENAGERIE


def test_games_lists_scenarios_heroes_and_options(run):
    status, out, _ = run("games")
    assert status == 0
    assert all(word in out for word in ("dnd", "goblin-bandits", "mialee", "repeat-actions=on|off"))
    assert "dnd" in [game["id"] for game in json.loads(run("games", "--json")[1])["games"]]


def test_simulate_prints_only_json_and_the_same_for_the_same_seed(run):
    flags = ("simulate", "dnd", "--games", 4, "--seed", 2, "--json")
    status, out, err = run(*flags)
    summary = json.loads(out)
    assert (status, err, summary["games"], summary["unfinished"]) == (0, "", 4, 0)
    assert summary.keys() >= {"wins", "wins_by_seat", "win_rate", "interval", "decisions"}
    assert run(*flags, "--jobs", 2)[1] == out


def test_simulate_takes_a_quest_file_a_party_options_and_bots(run):
    flags = ("--scenario", MENAGERIE, "--party", "Lidda, jozan", "--option", "preset=strict")
    status, out, _ = run(
        "simulate", "dnd", "--games", 2, "--heroes", "random", "--bot", "jozan=heuristic", *flags
    )
    assert status == 0
    assert "The Menagerie, played by bots" in out
    assert "regdar" not in out


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["simulate", "dndd"], 1, "did you mean 'dnd'"),
        (["simulate", "dnd", "--dm", "huristic"], 1, "did you mean 'heuristic'"),
        (["simulate", "dnd", "--bot", "lida=random"], 1, "did you mean 'lidda'"),
        (["simulate", "dnd", "--scenario", "no/such.toml"], 1, "no/such.toml: cannot read"),
        (["simulate", "dnd", "--option", "preset"], 2, "NAME=VALUE"),
        (["simulate", "dnd", "--games", "0"], 2, "--games"),
        (["simulate", "crypt", "--scenario", "co-op", "--party", "wolfhowl"], 1, "party of 2"),
        (["simulate", "crypt", "--scenario", "a.toml"], 1, "reads no file"),
        (["simulate", "dnd", "--scheduler", " "], 1, "needs an address"),
        (["print", FIXTURES / "heroscribe-1.xml"], 1, "import it first"),
        (["print", FIXTURES / "save-1.json"], 1, "if it is a save"),
        (["tune", FIXTURES / "box-1-dnd.toml", "-o", os.devnull], 1, "if it is a box file"),
        (["export", FIXTURES / "campaign-1-dnd.toml", "-o", os.devnull], 1, "it is a campaign"),
        (["export", os.devnull, "-o", os.devnull], 1, "it is empty"),
        (["games", "--box", os.devnull], 1, "names its game"),
        (["odds", "dnd", "--dice", "yelow"], 1, "did you mean 'yellow'"),
        (["odds", "dnd"], 2, "--dice"),
        (["odds", "crypt", "--monster", "dragoon"], 1, "did you mean 'dragon'"),
        (["odds", "crypt", "--health", "0"], 1, "--health must be from 1"),
        (["odds", "heroquest", "--attack", "99"], 1, "from 0 to 20"),
        (["odds", "shadow", "--cubes", "7"], 1, "--cubes must be from 0 to 6"),
        (["simulate", "shadow", "--option", "layout=RST"], 1, "each of the letters R to Z"),
        (["roll", "trap", "--where", "coridor"], 1, "did you mean 'corridor'"),
        (
            ["simulate", "heroquest", "--party", "thief", "--option", "extra-classes=off"],
            1,
            "switched off",
        ),
        (["serve", "--public-url", "https://example.org/games"], 1, "with no path"),
        (["serve", "--data-dir", MENAGERIE], 1, "cannot make this folder"),
    ],
)
def test_a_mistake_gets_a_message_and_its_status(run, arguments, status, message):
    code, out, err = run(*arguments)
    assert (code, out) == (status, "")
    assert message in err


@pytest.mark.parametrize("flag", ["--games", "--target"])
def test_a_number_that_is_mistyped_is_refused_in_plain_words(run, flag):
    status, _, err = run("tune", MENAGERIE, "-o", os.devnull, flag, "1,000")
    assert (status, flag in err, "parse" in err) == (2, True, False)


def test_a_port_that_is_taken_is_reported(run, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, err = run("serve", "--port", taken.getsockname()[1], "--data-dir", tmp_path)
    assert (status, "cannot listen" in err) == (1, True)


def test_odds_of_an_attack(run):
    out = run("odds", "dnd", "--dice", "yellow,red", "--armour", 1, "--json")[1]
    expected = {"0": 4 / 18, "1": 5 / 18, "2": 7 / 18, "3": 2 / 18}
    assert json.loads(out)["damage"] == pytest.approx(expected)


def test_odds_of_a_fight(run):
    """One blow in six misses; only a miss of its own then keeps the Goblin from killing."""
    flags = ("--monster", "goblin-guard", "--attack", 8, "--health", 1, "--no-last-gasp")
    odds = json.loads(run("odds", "crypt", *flags, "--json")[1])
    assert odds["success"] == pytest.approx(5 / 6 + 1 / 36)
    assert odds["damage"] == pytest.approx({"0": 31 / 36, "1": 5 / 36})
    assert "Wolfhowl beats the Goblin Guard 86.1% of the time" in run("odds", "crypt", *flags)[1]


def test_odds_of_combat_dice(run):
    out = run("odds", "heroquest", "--attack", 1, "--defend", 1, "--defender", "hero", "--json")[1]
    assert json.loads(out)["damage"] == pytest.approx({"0": 2 / 3, "1": 1 / 3})


def test_odds_of_a_trial(run):
    out = run("odds", "shadow", "--skill", 5, "--cubes", 1, "--modifier", -3, "--json")[1]
    assert json.loads(out)["success"] == pytest.approx(16 / 216)


def test_a_trap_is_rolled_for_its_place_and_the_same_for_the_same_seed(run):
    flags = ("roll", "trap", "--where", "furniture", "--times", 60, "--seed", 1)
    out = run(*flags)[1]
    assert ("Exploding Lock" in out, "Quicksand" in out) == (True, False)
    assert run(*flags)[1] == out
    assert '"exploding-lock"' in run(*flags, "--json")[1]


def test_a_box_file_changes_the_odds_the_rolls_and_who_can_play(run):
    box = ("--box", FIXTURES / "box-1-heroquest.toml")
    odds = json.loads(run("odds", "heroquest", "--attack", 1, "--json", *box)[1])
    assert odds["damage"]["1"] == pytest.approx(4 / 6)
    assert "Oubliette" in run("roll", "trap", "--times", 60, "--seed", 1, *box)[1]
    assert "amazon" in run("games", *box)[1]
    played = run("simulate", "heroquest", "--games", 1, "--party", "amazon", "--json", *box)[1]
    assert "amazon" in json.loads(played)["wins_by_seat"]
    status, _, err = run("odds", "crypt", *box)
    assert status == 1
    assert "this box is for 'heroquest'" in err
