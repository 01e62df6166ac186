"""Heuristic heroes in a castle where each door throws them into a room that a die picks."""

import pytest

import underhall
from tests.support import advance

CASTLE = '''
format = 2
game = "heroquest"
title = "Tossed About"
start = "a"
stairs = [0, 0]
map = """
a a a + . b b b + . c c c +
a a a . . b b b . . c c c .
a a a . . b b b . . c c c .
"""
doors = [
    { between = [[2, 0], [3, 0]] },
    { between = [[7, 0], [8, 0]] },
    { between = [[12, 0], [13, 0]] },
]
monsters = [{ kind = "goblin", at = [10, 2] }]
rooms = [
    { mark = "a", name = "Stairs" },
    { mark = "b", name = "Hall" },
    { mark = "c", name = "Den" },
    { mark = "+", name = "Mist", corridor = true },
]
goal = { kind = "defeat-all", text = "Slay the goblin" }

[[rules]]
when = { any = [{ entered = [3, 0] }, { entered = [8, 0] }, { entered = [13, 0] }] }
then = [{ set = "room", die = "d6" }]
repeat = "always"
'''
LANDING = """
[[rules]]
when = {{ changed = "room" }}
if = [{{ flag = "room", at-least = {}, at-most = {} }}]
then = [{{ teleport = "{}" }}, {{ end-turn = true }}]
repeat = "always"
"""


@pytest.mark.parametrize("seed", range(3))
def test_they_try_the_doors_until_the_goal_is_met_and_all_are_home(tmp_path, seed):
    file = tmp_path / "castle.toml"
    landings = [(1, 2, "a"), (3, 4, "b"), (5, 6, "c")]
    file.write_text(CASTLE + "".join(LANDING.format(*each) for each in landings))
    game = underhall.new_game("heroquest", str(file), options={"preset": "na"}, seed=seed)
    advance(game, underhall.bot("heuristic", seed), most=1000)
    assert game.outcome.winners == ("barbarian", "dwarf", "elf", "wizard")
