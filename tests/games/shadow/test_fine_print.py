"""Where two rules meet."""

import pytest

from tests.games.shadow.position import WIN, Board


@pytest.mark.rule("shadow.tasks")
def test_a_hero_who_turns_over_a_fifth_task_may_still_make_room_for_it():
    held = ("iron-ore", "sealed-letter", "grave-wreath", "sweet-tooth")
    board = Board(tasks=held, down={"TW": "saplings"})
    board.do("move:TW", "saplings")
    assert (board.seat, board.offered("accept")) == ("paladin", set())
    board.do("drop:iron-ore")
    board.do("accept:saplings")
    assert board.hero.tasks == (*held[1:], "saplings")


@pytest.mark.rule("shadow.spells")
@pytest.mark.parametrize("event", ["attack", "plunder"])
def test_invisibility_cast_against_an_event_lasts_for_the_casters_turn(event):
    board = Board(items=("invisibility",), up={"TW": "wolves"}, bag=[event], rival={"gold": 0})
    board.next_turn(event)
    board.do("cast:invisibility", *WIN)
    if event == "attack":
        board.do("trial:melee", *WIN)
    assert "SE" in board.offered("move")


@pytest.mark.rule("shadow.spells")
def test_the_rivals_invisibility_does_not_hide_the_hero_whose_turn_it_is():
    board = Board(
        up={"TW": "wolves"}, bag=["plunder"], gold=0, rival={"items": ("invisibility",), "gold": 1}
    )
    board.next_turn("plunder")
    board.do("cast:invisibility", *WIN)
    assert (board.rival.gold, "SE" in board.offered("move")) == (1, False)
