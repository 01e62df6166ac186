"""Nothing that a game works out outlives it, and nothing that is remembered grows for ever."""

import dataclasses
import gc
import inspect
import sys
import weakref

import pytest

import underhall
from underhall.engine.chance import Chance
from underhall.engine.memo import Memo, Recent, remembered

MOVES = 250


def play_and_watch(info, scenario):
    """Weak references to a played world, and to the parts of its map."""
    # Rules keep their latest worlds for games to share, so these rules go when the game does.
    own = dataclasses.replace(info, rules=dataclasses.replace(info.rules))
    setup = underhall.new_game(info.id, scenario).position.setup
    game = underhall.Game.begin(own, setup, Chance.seeded(1, "game"))
    bot, watched = underhall.bot("heuristic", 1), []
    for move in range(MOVES):
        if game.decision is None:
            break
        if move % 10 == 0:
            for seat in game.seats:
                game.view(seat)
        watched += game.consult(lambda world, state: list(map(weakref.ref, parts(world, state))))
        game.choose(bot.choose(game))
    return watched


def parts(world, state):
    if hasattr(world, "layout"):
        return [world, world.layout, world.grid, world.explored(state).floor]
    return [world]


@pytest.mark.parametrize("game_id", underhall.games())
def test_a_played_world_is_collected(game_id):
    info = underhall.games()[game_id]
    watched = [ref for name in list(info.scenarios)[:3] for ref in play_and_watch(info, name)]
    gc.collect()
    assert watched
    assert {type(ref()).__name__ for ref in watched if ref()} == set()


def test_every_cache_that_takes_arguments_has_a_limit():
    underhall.games()
    unbounded = {
        f"{value.__module__}.{name}"
        for path, module in list(sys.modules.items())
        if path.startswith(("underhall.games.", "underhall.dungeon."))
        for name, value in vars(module).items()
        if hasattr(value, "cache_info")
        and value.cache_info().maxsize is None
        and inspect.signature(value).parameters
    }
    keyed_by_our_own_classes = {"underhall.dungeon.references._optional"}
    assert unbounded <= keyed_by_our_own_classes


class Owner:
    def __init__(self):
        self.memo, self.asked = Memo(), []


@remembered(most=3)
def ask(owner, number):
    owner.asked.append(number)


def test_a_result_is_worked_out_once_for_each_owner():
    one, other = Owner(), Owner()
    for owner, number in (one, 1), (one, 2), (one, 1), (other, 1):
        ask(owner, number)
    assert (one.asked, other.asked) == ([1, 2], [1])


def test_caches_keep_to_their_limits():
    owner, recent = Owner(), Recent(most=3)
    for number in range(10):
        ask(owner, number)
        recent[number] = number
        assert recent[number] == number
        assert len(recent) <= 3
        assert sum(map(len, owner.memo.values())) <= 3
