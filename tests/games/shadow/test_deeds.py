"""What the lab counts."""

from tests.games.shadow.position import LOSE, WIN, Board, drawing, facing
from underhall.games.shadow.deeds import deeds


def counted(board, option, *dice):
    before = board.state
    return [(deed.kind, deed.what) for deed in deeds(board.world, before, board.do(option, *dice))]


def test_harm_on_a_visit_is_put_down_to_the_host():
    assert counted(facing("healer", health=2), "meet:healer", 1) == [("taken", "Befuddled Healer")]


def test_a_spell_is_used_once_whether_or_not_it_works():
    for dice in (WIN, LOSE):
        board = Board(items=("invisibility",))
        assert counted(board, "cast:invisibility", *dice) == [("used", "Invisibility")]


def test_an_item_that_is_dropped_or_lost_to_the_dragon_was_not_used():
    assert counted(Board(items=("pegasus",)), "fly:X5") == [("used", "Pegasus")]
    assert counted(Board(items=("pegasus",)), "drop:pegasus") == []
    assert counted(drawing("attack", items=("pegasus",)), "trial:melee", *LOSE) == []
