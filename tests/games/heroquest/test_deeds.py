"""What the lab is told of a hero's death."""

from tests.games.heroquest.position import NEXT, WHITE, Board
from underhall.games.heroquest.deeds import deeds


def fates(board, happened):
    found = deeds(board.world, board.state, happened)
    return [deed.what for deed in found if deed.kind == "died"]


def test_a_hero_who_is_shut_in():
    board = Board(barbarian=(10, 3), traps=[("falling-block", (10, 4))])
    board.do("move:10,4", WHITE, WHITE, WHITE)
    board.do("to:10,5")
    assert fates(board, board.pass_until("dwarf")) == ["Shut in"]


def test_a_hero_who_ends_in_solid_rock():
    board = Board(barbarian={"at": (10, 6), "conditions": ("through-rock",)})
    assert fates(board, board.do("phase:12,7")) == ["Solid rock"]


def test_a_hero_who_dies_of_a_wound():
    board = Board(barbarian={"body": 1}, traps=[("pit", NEXT)])
    assert fates(board, board.do("move:6,3")) == ["Pit"]
