"""The referee's tools, and real dice."""

import pytest

from tests.games.shadow.position import Board, facing
from underhall.engine.referee import Add, End, Give, Gold, Health, Move, Remove, Take

pytestmark = pytest.mark.rule("shadow.referee")


def point(board, space):
    return board.world.land(board.state).spaces[space].at


def cornered():
    board = Board(up={"T2": "wolves"})
    board.do("move:T2")
    assert "end-turn" not in board.options
    return board


def test_a_hero_who_is_moved_turns_no_counter_over():
    board = Board(down={"TN": "wolves"})
    board.edit(Move("paladin", point(board, "TN")))
    assert (board.hero.at, board.state.unmet, board.turn.moved) == ("TN", ("wolves",), False)


@pytest.mark.parametrize("piece", ["paladin", "wolves"])
def test_a_hero_who_is_parted_from_an_enemy_need_not_fight(piece):
    board = cornered()
    board.edit(Move(piece, point(board, "T3")))
    assert not board.offered("fight")
    assert board.seat == "orc" or "end-turn" in board.options


def test_a_counter_goes_into_the_bag_and_comes_out_of_it():
    board = facing("wolves")
    board.edit(Remove("wolves"))
    assert (board.state.bag, board.on_the_map) == (("wolves",), {})
    assert "no counter can be laid" in board.refuses(Add("wolves", point(board, "R3")))
    board.edit(Add("wolves", point(board, "T2")))
    assert (board.state.bag, board.on_the_map) == ((), {"wolves": "T2"})


def test_a_counter_with_a_printed_space_goes_only_there():
    board = Board(bag=["healer"])
    assert board.refuses(Add("healer", point(board, "T2"))).endswith("belongs at X1")
    board.edit(Add("healer", point(board, "X1")))
    assert (board.on_the_map, board.tool("movable")) == ({"healer": "X1"}, ["paladin", "orc"])


def test_face_down_counters_events_and_the_weapons_chains_are_left_alone():
    board = Board(up={"T2": "phoenix"}, down={"TN": "wolves"}, bag=["storm", "keeper"])
    assert board.tool("removable") == board.tool("addable") == []


@pytest.mark.parametrize(("hero", "seat"), [("paladin", "orc"), ("orc", "paladin")])
def test_a_hero_with_no_health_is_followed_by_an_heir(hero, seat):
    board = Board()
    board.edit(Health(hero, 0))
    heir = next(each for each in board.state.heroes if each.id == hero)
    assert (heir.deaths, heir.at, board.seat) == (1, heir.home, seat)


def test_bringing_back_the_dragons_victim_calls_off_the_last_turns():
    board = Board(rival={"health": 0, "out": True}, state={"last_turns": 2})
    board.edit(Health("orc", 2))
    board.do("end-turn")
    assert (board.seat, board.rival.health, board.state.last_turns) == ("orc", 2, None)


def test_the_coin_on_the_bag_of_gold_goes_with_the_last_gold():
    board = Board(items=("bag-of-gold",), coin=True, gold=3)
    board.edit(Gold("paladin", 0))
    assert (board.hero.gold, board.hero.coin) == (0, False)


def test_goods_come_from_the_market_and_go_back_to_it():
    board = Board()
    board.edit(Give("orc", "sword"))
    assert (board.rival.items, "sword" in board.state.market) == (("sword",), False)
    board.edit(Take("orc", "sword"))
    assert (board.rival.items, "sword" in board.state.market) == ((), True)


def test_any_other_item_is_left_lying_and_can_be_given_from_there():
    board = Board(items=("saber",))
    board.edit(Take("paladin", "saber"))
    assert board.state.lying == [("T3", "saber")]
    board.edit(Give("orc", "saber"))
    assert (board.rival.items, board.state.lying) == (("saber",), [])


@pytest.mark.parametrize(("ending", "winners"), [("orc", ("orc",)), ("dragon", ())])
def test_the_game_is_given_to_either_hero_or_to_the_dragon(ending, winners):
    board = Board()
    board.edit(End(ending))
    assert board.game.outcome.winners == winners


def test_real_dice_decide_a_fight():
    board = facing("wolves")
    board.game.use_real_dice(["paladin"])
    board.do(next(option for option in board.options if option.startswith("fight")))
    prompt = board.game.view("paladin").prompt
    assert prompt.text == "Paladin rolls 2 six-sided dice. What does die 1 show?"
    board.do("face:6")
    tried = board.do("face:5")[1]
    assert (tried.dice, tried.passed) == ((6, 5), False)
