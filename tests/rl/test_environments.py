"""Each game as a PettingZoo environment."""

import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import underhall
from underhall import rl
from underhall.engine import words
from underhall.rl import encoding

every_game = pytest.mark.parametrize("game", underhall.games())


@every_game
@pytest.mark.filterwarnings("ignore::UserWarning")  # its advice on naming agents and on Dict spaces
def test_it_passes_pettingzoos_own_tests(game, capsys):
    api_test(rl.env(game, seed=1, max_steps=40), num_cycles=50)
    seed_test(lambda: rl.env(game, max_steps=20), num_cycles=30)
    assert "Passed API test" in capsys.readouterr().out


@every_game
def test_an_action_is_an_index_and_the_rewards_come_at_the_end(game):
    env, twin = rl.env(game), underhall.new_game(game, seed=3)
    bot = underhall.bot("heuristic", 1)
    env.reset(seed=3)
    while twin.decision:
        assert (env.agent_selection, env.options) == (twin.decision.seat, twin.decision.options)
        assert not any(env.rewards.values())
        option = bot.choose(twin)
        env.step(env.options.index(option))
        twin.choose(option)
    rewards = {}
    for seat in env.agent_iter():
        seen, rewards[seat], terminated, truncated, _ = env.last()
        assert (terminated, truncated, seen["action_mask"].any()) == (True, False, False)
        env.step(None)
    assert rewards == {seat: 1 if seat in twin.outcome.winners else -1 for seat in twin.seats}


@every_game
def test_an_observation_holds_the_options_and_no_secret(game):
    env = rl.env(game, seed=2)
    bot = underhall.bot("heuristic", 1)
    for _ in range(25):
        env.step(env.options.index(bot.choose(env.game)))
    real = env.game
    for seat in env.agents:
        env.game = real
        seen = env.observe(seat)
        listed = encoding.tables(seen["observation"], env.max_options)["options"][:, 0]
        count = len(real.decision.options) if seat == real.decision.seat else 0
        assert listed.sum() == seen["action_mask"].sum() == count
        env.game = real.imagine(seat, 5)
        assert np.array_equal(env.observe(seat)["observation"], seen["observation"])


def test_the_step_limit_truncates_without_reward():
    env = rl.env("crypt", seed=1, max_steps=1)
    env.step(0)
    assert env.last(observe=False)[1:4] == (0, False, True)


def test_beyond_the_cap_the_commonest_verb_gives_way():
    env, bot = rl.env("dnd", seed=1, max_options=8), underhall.bot("heuristic", 1)
    while "end-turn" not in env.game.decision.options:
        env.game.choose(bot.choose(env.game))
    env._select_agent()
    assert len(env.game.decision.options) > len(env.options) == 8
    assert "end-turn" in env.options


def test_resets_follow_from_the_last_seed():
    def keys():
        env = rl.env("crypt", seed=4)
        return [env.reset() or env.game.position.chance.key for _ in range(3)]

    assert keys() == keys()
    assert len(set(keys())) == 3


@pytest.mark.parametrize("action", [-1, 1000, None, 0.5, "explore"])
def test_a_masked_action_is_refused(action):
    with pytest.raises(underhall.IllegalMove, match="an action is 0 to"):
        rl.env("crypt").step(action)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(underhall.UnderhallError, match=r'pip install "\.\[rl\]"'):
        rl.env("crypt")


def test_an_observation_is_the_same_in_any_language(made_up_language):
    env = rl.env("shadow", seed=1)
    english = env.observe(env.agent_selection)["observation"]
    with words.speaking(made_up_language):
        assert np.array_equal(env.observe(env.agent_selection)["observation"], english)
