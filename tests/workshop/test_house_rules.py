"""A box's house rules as options: offered, played, stored, compared and shared."""

import json
import tomllib

import pytest

import underhall
from tests.support import advance, told
from underhall.workshop import importing, sharing
from underhall.workshop.library import Library

SKULLS, HEALING = "Three skulls earn another attack", "Heal 1 after a fight"
RULES = f"""
[house-rules.three-skulls]
name = "{SKULLS}"
rules = [{{ when.rolled = "hero", if = [{{ hits = 3 }}], then = [{{ extra-attack = true }}] }}]

[house-rules.second-wind]
name = "{HEALING}"
text = "Everyone gets their breath back."
on = true
rules = [{{ when.fight-ends = true, then = [{{ heal = 1, on = "heroes" }}] }}]
"""
RATS = """
[monsters.rat]
like = "goblin"
[monsters.rat-king]
like = "rat"
[monsters.bat]
like = "goblin"
[monsters.orc]
move = 3
[house-rules.summon]
name = "Named like a key of the other"
rules = [{ when.start = true, then = [{ say = "Bat" }] }]
[house-rules.rats]
name = "Rats!"
rules = [{ when.every = 5, then = [{ summon = ["rat-king", "orc"] }, { say = "bat" }] }]
"""
GAMES = pytest.mark.parametrize("game", ["dnd", "heroquest"])


def box_text(game, body=RULES):
    return f'format = 1\ngame = "{game}"\n{body}'


@pytest.fixture
def box(game, tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text(box_text(game), encoding="utf-8")
    return file


@pytest.fixture
def shelf(tmp_path):
    return Library(tmp_path)


def in_force(game):
    return {rule.title for rule in game.view().rules} & {SKULLS, HEALING}


def take_in(shelf, text, prefer=""):
    return importing.import_files(shelf, [("friend.toml", text.encode())], prefer)


def box_on(shelf):
    return tomllib.loads(shelf.text("box-heroquest"))


@GAMES
def test_a_house_rule_is_an_option_that_starts_as_its_box_says(game, box):
    assert in_force(underhall.new_game(game, box=box)) == {HEALING}
    options = {" Three Skulls": "on", "second-wind": False}
    assert in_force(underhall.new_game(game, options=options, box=box)) == {SKULLS}
    with pytest.raises(underhall.UnderhallError, match="did you mean 'three-skulls'"):
        underhall.new_game(game, options={"three-skull": True}, box=box)
    with pytest.raises(underhall.UnderhallError, match="no option 'three-skulls'"):
        underhall.new_game(game, options={"three-skulls": True})


@GAMES
@pytest.mark.parametrize(("rule", "name"), [("three-skulls", SKULLS), ("second-wind", HEALING)])
def test_it_goes_off_only_when_it_is_switched_on(game, box, rule, name):
    def start(on):
        return underhall.new_game(game, options={rule: on}, box=box, seed=2)

    def is_told(played):
        return name in told(played)

    with_it, without, bot, moves = start(True), start(False), underhall.bot("heuristic", 1), []
    while not is_told(with_it):
        moves += [bot.choose(with_it)]
        with_it.choose(moves[-1])
    for move in moves:
        without.choose(move)
    assert not is_told(without)


@GAMES
def test_a_save_keeps_the_switch_and_needs_no_box_file(game, box, tmp_path):
    options = {"three-skulls": True, "second-wind": False}
    played = underhall.new_game(game, options=options, box=box, seed=1)
    advance(played, underhall.bot("heuristic", 1), most=5)
    played.save(tmp_path / "save.json")
    box.unlink()
    assert in_force(underhall.load(tmp_path / "save.json")) == {SKULLS}


@GAMES
def test_games_lists_each_with_its_text_or_else_its_rules_in_words(game, box, run):
    (listed,) = json.loads(run("games", "--box", box, "--json")[1])["games"]
    skulls, healing = listed["options"][-2:]
    assert (skulls["id"], skulls["title"], skulls["default"]) == ("three-skulls", SKULLS, False)
    assert "Grant another attack" in skulls["help"]
    assert (healing["help"], healing["default"]) == ("Everyone gets their breath back.", True)
    assert "three-skulls=on|off" in run("games", "--box", box)[1]


@pytest.mark.parametrize("game", ["dnd"])
def test_compare_varies_one_or_all_of_them(game, box, run):
    flags = ("--box", box, "--vary", "your-house-rules", "--games", 1, "--jobs", 1, "--json")
    found = json.loads(run("compare", game, *flags)[1])["comparisons"]
    assert {(each["vary"], each["a"]["value"], each["b"]["value"]) for each in found} == {
        ("three-skulls", "off", "on"),
        ("second-wind", "on", "off"),
    }
    assert not any(each["same_setup"] for each in found)


@pytest.mark.parametrize(
    ("game", "name"), [("dnd", "preset"), ("heroquest", "charging"), ("dnd", "party")]
)
def test_an_id_that_is_taken_is_refused_with_its_place(game, name, box, run):
    box.write_text(box_text(game, RULES.replace("second-wind", name)), encoding="utf-8")
    status, out, _err = run("check", box)
    assert status == 1
    assert f"mine.toml: error: house-rules, {name}: the game has an option" in out
    with pytest.raises(underhall.BadFile, match=f"house-rules, {name}"):
        underhall.new_game(game, box=box)


def test_a_shared_rule_brings_what_it_names_and_nothing_else():
    shared = sharing.house_rule(box_text("heroquest", RULES + RATS), "mine.toml", "Rats")
    table = tomllib.loads(shared.data.decode())
    assert shared.name == "house-rule-rats.toml"
    assert [*table["house-rules"]] == ["rats"]
    assert [*table["monsters"]] == ["rat", "rat-king", "orc"]


def test_a_friends_rule_joins_ones_own_and_asks_before_it_changes_a_card(shelf):
    take_in(shelf, box_text("heroquest"))
    rats = sharing.house_rule(box_text("heroquest", RATS), "", "rats").data.decode()
    (clash,) = take_in(shelf, rats).clashes
    assert clash.startswith("Orc, Move: yours has")
    notes = take_in(shelf, rats, "mine").notes
    assert "“Rats!” is off until you switch it on under “Set up”." in notes
    assert [*box_on(shelf)["house-rules"]] == ["three-skulls", "second-wind", "rats"]
    assert [*box_on(shelf)["monsters"]] == ["rat", "rat-king"]
    underhall.new_game("heroquest", options={"rats": True}, box=shelf.box("heroquest"))


def test_another_rule_with_the_same_id_changes_nothing_unasked(shelf):
    take_in(shelf, box_text("heroquest"))
    before, theirs = box_on(shelf), box_text("heroquest", RULES.replace("heal = 1", "heal = 2"))
    (clash,) = take_in(shelf, theirs).clashes
    assert clash.startswith(HEALING)
    assert box_on(shelf) == before


@pytest.mark.parametrize("game", ["dnd"])
def test_the_command_line_writes_one_as_a_box_file(game, box, run, tmp_path):
    file = tmp_path / "skulls.toml"
    assert run("export", box, "--house-rule", "three-skulls", "-o", file)[0] == 0
    assert in_force(underhall.new_game(game, options={"three-skulls": True}, box=file)) == {SKULLS}
    status, _out, err = run("export", box, "--house-rule", "second-wnd", "-o", tmp_path / "no")
    assert status == 1
    assert "did you mean 'second-wind'" in err
