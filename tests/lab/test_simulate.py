import pytest

import underhall
from underhall.lab import running, simulate
from underhall.lab.simulate import Plan, Result


def test_results_do_not_depend_on_the_number_of_jobs():
    plan = Plan(game="dnd", seed=3)
    alone = list(running.games(simulate.play, plan, 10))
    assert list(running.games(simulate.play, plan, 10, jobs=2)) == alone
    assert len({result.decisions for result in alone}) > 5


def test_a_game_is_stopped_at_the_step_limit():
    assert simulate.play(Plan(game="dnd", step_limit=20), 0) == Result(None, 20)


@pytest.mark.parametrize("game", ["dnd", "heroquest"])
def test_the_lab_limits_the_tries_unless_the_user_names_them(game):
    def tries(**options):
        started, _bots = Plan(game=game, scenario="campaign", options=options).packed().start(0)
        return started.position.setup.options["tries"]

    assert underhall.new_game(game, "campaign").position.setup.options["tries"] == "unlimited"
    assert [tries(), tries(Tries="3"), tries(tries="unlimited")] == ["10", "3", "unlimited"]


def test_the_summary_counts_wins_losses_and_unfinished_games():
    played = [Result(("a", "b"), 10), Result(("b",), 20), Result(("dm",), 30), Result(None, 40)]
    summary = simulate.summarise(["a", "b", "dm"], played)
    assert (summary.games, summary.wins, summary.unfinished, summary.decisions) == (4, 2, 1, 100)
    assert (summary.win_rate, summary.wins_by_seat) == (0.5, {"a": 1, "b": 2, "dm": 1})


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))],
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert simulate.wilson(wins, games) == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize("game", underhall.games())
def test_a_packed_plan_plays_the_same_games(game):
    plan = Plan(game=game, seed=5, step_limit=40)
    (loose, _), (packed, _) = plan.start(1), plan.packed().start(1)
    assert (packed.position.setup, packed.view()) == (loose.position.setup, loose.view())
    assert packed.position.chance.key == loose.position.chance.key
