"""One survey of the board serves a whole decision, and never a later one."""

import underhall
from tests.games.dnd.position import Board
from underhall.engine.referee import Move
from underhall.games.dnd.rules.survey import Survey


def paths(game):
    return {choice.target: choice.path for choice in game.view("regdar").prompt.choices}


def test_the_offer_the_bot_the_views_and_the_move_share_one(monkeypatch):
    game, made, make = Board(regdar=(3, 3), goblins=[(7, 3)]).game, [], Survey.__init__
    monkeypatch.setattr(Survey, "__init__", lambda *given: made.append(make(*given)))
    underhall.bot("heuristic", 0).advise(game)
    for seat in game.seats:
        game.view(seat)
    assert len(made) == 0
    game.choose("move:4,3")
    assert len(made) == 1  # for the next offer


def test_a_question_in_mid_action_sees_what_the_action_has_moved():
    board = Board(regdar={"at": (4, 3), "in_use": ("olidammaras-amulet",)}, chests=[(5, 3)])
    board.do("chest:5,3", "ring-of-shadows")
    assert type(board.game.decision.question).__name__ == "Stow"
    assert "chest:5,3" not in [piece.id for piece in board.game.view().pieces]


def test_a_copy_and_a_refereed_game_each_see_their_own_board():
    game = Board(regdar=(3, 3)).game
    twin = game.copy()
    game.edit(Move("regdar", (8, 3)))
    assert (paths(twin)["5,3"][0], paths(game)["5,3"][0]) == ((3, 3), (8, 3))
    assert twin.choose("move:5,3")[0].path != game.choose("move:5,3")[0].path
