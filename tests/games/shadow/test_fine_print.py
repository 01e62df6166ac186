"""Where two rules meet."""

import pytest

from tests.games.shadow.position import Board


@pytest.mark.rule("shadow.tasks")
def test_a_hero_who_turns_over_a_fifth_task_may_still_make_room_for_it():
    held = ("iron-ore", "sealed-letter", "grave-wreath", "sweet-tooth")
    board = Board(tasks=held, down={"TW": "saplings"})
    board.do("move:TW", "saplings")
    assert (board.seat, board.offered("accept")) == ("paladin", set())
    board.do("drop:iron-ore")
    board.do("accept:saplings")
    assert board.hero.tasks == (*held[1:], "saplings")
