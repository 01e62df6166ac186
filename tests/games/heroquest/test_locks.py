"""A quest's lock holds under any rules, and its key opens it."""

import pytest

import underhall
from tests.games.heroquest.position import FAR_DOOR, Board
from tests.games.heroquest.test_campaign import having
from tests.support import advance, words

pytestmark = pytest.mark.rule("heroquest.door")

QUEST = """
format = 1
game = "heroquest"
title = "Brass"
start = "a"
stairs = [0, 0]
map = '''
aaaabbbbcc
aaaabbbbcc
aaaabbbbcc
'''
rooms = [{{ mark = "a", name = "A" }}, {{ mark = "b", name = "B" }}, {{ mark = "c", name = "C" }}]
doors = [
  {{ between = [[3, 1], [4, 1]] }},
  {{ between = [[7, 1], [8, 1]], id = "far", locked = true, key = "Brass Key"{more} }},
]
chests = [{{ at = [5, 0], key = "Brass Key" }}]
goal = {{ kind = "open", door = "far", text = "Open it" }}
"""


@pytest.mark.parametrize("preset", ["house", "eu", "na"])
@pytest.mark.parametrize("more", ["", ", secret = true", ", ajar = true"])
def test_the_door_is_opened_with_its_key_under_every_preset(tmp_path, preset, more):
    (tmp_path / "quest.toml").write_text(QUEST.format(more=more))
    game = underhall.new_game(
        "heroquest", tmp_path / "quest.toml", None, {"preset": preset}, seed=1
    )
    bot = underhall.bot("heuristic", 1)
    while game.decision:
        if game.position.journal and game.decision.seat != "dm":
            assert game.imagine(game.decision.seat, 1).decision == game.decision
        advance(game, bot, most=1)
    assert any(line.endswith("turns the Brass Key in a lock.") for line in words(game.log()))
    assert "dm" not in game.outcome.winners


def test_a_secret_door_that_is_locked_does_not_open_as_it_is_found():
    lock = {"locked": True, "secret": True, "key": "Brass Key"}
    board = Board(edition="eu", barbarian=(10, 1), far_door=lock, edit=having(keys=("Iron Key",)))
    board.do("search:both")
    board.do(f"open:{FAR_DOOR}")
    assert FAR_DOOR in board.state.secret_doors
    assert FAR_DOOR not in board.state.doors
