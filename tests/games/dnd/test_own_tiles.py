"""The tiles and the door that the box has for a user's own quests."""

import pytest

import underhall
from tests import support

pytestmark = pytest.mark.rule("dnd.components")

QUEST = """
format = 2
game = "dnd"
title = "Springs"
start = "s"
map = "ssspp\\nssspp\\nsssrr\\nsssrr"
goal = { kind = "defeat-all", text = "Slay the goblin" }
rooms = [
  { mark = "s", name = "Start" },
  { mark = "p", name = "Porch" },
  { mark = "r", name = "Den", monsters = ["goblin"] },
]
doors = [{ between = [[2, 0], [3, 0]] }, { between = [[2, 2], [3, 2]], kind = "rusted-door" }]
tiles = [{ kind = "healing-spring", at = [0, 3] }, { kind = "hot-coals", at = [1, 3] }]
rules = [{ when = { start = true }, then = [{ wound = 4, on = "heroes" }] }]
"""


class Table(support.Scripted):
    def __init__(self, folder):
        (file := folder / "springs.toml").write_text(QUEST)
        self.game = underhall.new_game("dnd", file, seed=1)
        while not self.offered("move"):
            self.game.choose(self.options[0])
        self.hero = self.seat

    @property
    def hit_points(self):
        return self.state.heroes[self.hero].hp


def test_the_spring_heals_each_hero_once(tmp_path):
    table = Table(tmp_path)
    before = table.hit_points
    table.do("move:0,3")
    assert table.hit_points == before + 2
    table.do("move:0,2")
    table.do("move:0,3")
    assert table.hit_points == before + 2


def test_hot_coals_burn_whoever_ends_a_turn_on_them(tmp_path):
    table = Table(tmp_path)
    before = table.hit_points
    table.do("move:1,3")
    assert table.hit_points == before
    table.do("end-turn")
    assert table.hit_points == before - 1


def test_a_rusted_door_holds_on_a_low_roll(tmp_path):
    table = Table(tmp_path)
    [door] = table.offered("open")
    table.do(f"open:{door}", 2)
    assert (table.state.doors, table.offered("open")) == (("2,0-3,0",), set())
