"""One survey serves a decision, and never outlives the position that it was made of."""

from tests.games.heroquest.position import NEXT, Board
from underhall.dungeon.grid import has
from underhall.engine.referee import Move
from underhall.games.heroquest.survey import shared_survey


def stands_on(game, at):
    survey = game.consult(shared_survey)
    return has(survey.heroes, survey.grid.square(at))


def test_the_bot_and_the_view_use_the_offers_survey():
    game = Board().game
    offered = game.consult(shared_survey)
    game.view("barbarian")
    game.suggest(None)
    assert game.consult(shared_survey) is offered


def test_a_move_or_an_edit_brings_a_new_one_and_a_copy_has_its_own():
    board = Board()
    twin = board.game.copy()
    board.do("move:6,3")
    assert (stands_on(twin, NEXT), stands_on(board.game, NEXT)) == (False, True)
    board.edit(Move("barbarian", (8, 3)))
    assert (stands_on(board.game, NEXT), stands_on(board.game, (8, 3))) == (False, True)
