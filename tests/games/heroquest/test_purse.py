"""The party's gold is spent only with the leave of the people in it."""

import pytest

import underhall
from tests.games.heroquest.position import Board
from tests.games.heroquest.test_campaign import HERMIT, camp, having
from tests.support import advance, words

PARTY = ("barbarian", "dwarf", "elf")


def bots_shop(board, *people):
    def stop(_game):
        return not board.state.camp or board.seat in people

    advance(board.game, underhall.bot("heuristic", 1), stop)


@pytest.mark.rule("heroquest.armoury")
@pytest.mark.parametrize("person", PARTY)
@pytest.mark.parametrize("answer", ["ready", "ready:spend"])
def test_a_person_shops_first_and_bots_spend_only_with_leave(person, answer):
    board = camp(party=PARTY)
    bots_shop(board, person)
    assert (board.seat, board.state.gold) == (person, 1000)
    board.do(answer)
    bots_shop(board, person)
    assert board.state.camp is None
    assert (board.state.gold < 1000) == (answer == "ready:spend")


@pytest.mark.rule("heroquest.armoury")
def test_one_persons_leave_does_not_let_a_bot_go_before_another_person():
    board = camp(party=PARTY)
    board.do("ready:spend")
    bots_shop(board, "elf")
    assert (board.seat, board.state.gold) == ("elf", 1000)


@pytest.mark.rule("heroquest.armoury")
@pytest.mark.parametrize("party", [PARTY, PARTY[:1]])
def test_a_party_of_bots_shops_unasked(party):
    board = camp(party=party)
    bots_shop(board)
    assert board.state.gold < 1000


@pytest.mark.rule("heroquest.armoury")
def test_the_log_names_the_buyer():
    board = camp()
    bought = board.do("buy:helmet:elf") + board.do("buy:helmet:barbarian")
    assert words(board.game.tell(bought)) == [
        "Barbarian buys Helmet for Elf, at 125 gold.",
        "Barbarian buys Helmet for 125 gold.",
    ]


@pytest.mark.rule("heroquest.people")
def test_any_hero_can_stop_a_payment_and_the_speaker_answers_again():
    board = Board(party=PARTY, quest={"people": (HERMIT,)}, edit=having(gold=60))
    for option in ("talk:hermit", "answer:0", "agree"):
        board.do(option)
    assert board.game.view("elf").prompt.text == "Elf: may Barbarian pay 50 gold to Hermit?"
    assert words(board.game.tell(board.do("refuse"))) == [
        "Elf will not have the party pay 50 gold."
    ]
    assert (board.seat, board.state.gold) == ("barbarian", 60)
    assert board.offered("answer") == {"1", "2"}
