import pytest

import underhall
from tests.support import fingerprint


def test_games_stays_a_function_although_a_subpackage_has_its_name():
    from underhall.games.dnd import GAME

    assert underhall.games()["dnd"] is GAME
    assert next(iter(GAME.scenarios)) == "goblin-bandits"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"game": "dndd"}, "did you mean 'dnd'"),
        ({"scenario": "goblin-bandit"}, "did you mean 'goblin-bandits'"),
        ({"scenario": "missing.toml"}, "missing.toml: cannot read"),
        ({"party": ["regdar", "lida"]}, "did you mean 'lidda'"),
        ({"party": ["lidda", "Lidda"]}, "twice"),
        ({"party": []}, "list of heroes"),
        ({"party": "lidda"}, "list of heroes"),
        ({"options": {"repeat-action": True}}, "did you mean 'repeat-actions'"),
        ({"options": {"turn-undead": 7}}, "choose from all, one"),
        ({"box": "box.toml"}, "box.toml: cannot read it"),
        ({"seed": "seven"}, "whole number"),
    ],
)
def test_a_mistake_is_refused_with_the_way_out(arguments, message):
    with pytest.raises(underhall.UnderhallError, match=message):
        underhall.new_game(**{"game": "dnd"} | arguments)


def test_unknown_bots_and_seats_are_refused():
    with pytest.raises(underhall.UnderhallError, match="did you mean 'random'"):
        underhall.bot("randon")
    game = underhall.new_game("dnd")
    for ask in (game.view, game.imagine, game.log, game.undo):
        with pytest.raises(underhall.UnderhallError, match="no seat 'bob'"):
            ask("bob")


def test_stray_case_and_spaces_name_the_same_game():
    typed = underhall.new_game(
        " DnD", "Goblin Bandits", ["Lidda "], {"Repeat-Actions": "OFF"}, seed=1
    )
    clean = underhall.new_game("dnd", None, ["lidda"], {"repeat-actions": False}, seed=1)
    assert fingerprint(typed) == fingerprint(clean)


def test_a_preset_sets_defaults_that_an_option_overrides():
    game = underhall.new_game("dnd", options={"preset": "strict", "turn-undead": "all"})
    options = game.position.setup.options
    assert (options["repeat-actions"], options["turn-undead"]) == (False, "all")


def test_no_seed_gives_a_new_game_each_time():
    assert len({underhall.new_game("dnd").position.chance.key for _ in range(3)}) == 3
