import pytest

from tests.games.dnd.position import Board
from tests.support import kinds

EYE, EYES, BLANK, HAND = 1, 2, 0, -1
TRAPS = [(9, 6), (5, 3), (3, 0), (10, 3)]


def shown(board):
    return {piece.at for piece in board.game.view().pieces if piece.id.startswith("trap:")}


@pytest.mark.rule("dnd.trap")
def test_a_pit_stops_the_hero_takes_a_hit_point_and_ends_the_turn():
    board = Board(regdar=(3, 3), traps=[(5, 3)])
    board.do("move:7,3")
    assert (board.where("regdar"), board["regdar"].hp, board.seat) == ((5, 3), 7, "lidda")


@pytest.mark.rule("dnd.trap")
def test_a_sprung_trap_is_safe_from_then_on():
    board = Board(regdar=(4, 3), lidda=(3, 3), traps=[(5, 3)])
    board.do("move:5,3")
    assert kinds(board.do("move:7,3")) == ["Moved"]


@pytest.mark.rule("dnd.trap")
def test_a_found_trap_still_springs():
    board = Board(regdar=(4, 3), found=[(5, 3)])
    board.do("move:5,3")
    assert board["regdar"].hp == 7


@pytest.mark.rule("dnd.trap")
def test_a_trap_on_the_way_to_a_chest_leaves_it_shut():
    board = Board(regdar=(3, 3), traps=[(4, 3)], chests=[(5, 3)])
    assert kinds(board.do("chest:5,3")) == ["Moved", "TrapSprung", "Hurt", "TurnCutShort"]


@pytest.mark.rule("dnd.search")
@pytest.mark.parametrize(
    ("face", "found"), [(EYE, {(5, 3)}), (EYES, {(5, 3), (3, 0)}), (BLANK, set()), (HAND, set())]
)
def test_a_search_shows_the_nearest_traps_of_the_room(face, found):
    board = Board("lidda", lidda=(3, 3), traps=TRAPS)
    board.do("search", face)
    assert (shown(board), board.actions) == (found, 1)
    assert ("search" in board.options) == (face != HAND)


@pytest.mark.rule("dnd.search")
def test_only_eyes_tell_that_a_room_is_clear():
    board = Board("lidda", lidda=(9, 3), traps=[(10, 3)])
    board.do("search", BLANK)
    assert "r" not in board.state.cleared
    board.do("search", EYE)
    assert (shown(board), "r" in board.state.cleared) == (set(), True)


@pytest.mark.rule("dnd.search", "dnd.artifact")
def test_the_hand_bars_only_that_hero_and_the_amulet_lets_another_search():
    jozan = {"at": (4, 4), "in_use": ("olidammaras-amulet",)}
    board = Board(regdar=(4, 0), lidda=(3, 3), jozan=jozan, traps=TRAPS)
    assert "search" not in board.options
    board.pass_until("lidda")
    board.do("search", HAND)
    board.pass_until("jozan")
    board.do("search", EYE)
    assert (shown(board), board.offered("disable")) == ({(5, 3)}, set())
    board.pass_until("lidda")
    assert "search" not in board.options


@pytest.mark.rule("dnd.disable")
def test_lidda_steps_onto_a_found_trap_and_disables_it():
    board = Board("lidda", lidda=(3, 3), found=[(5, 3)])
    board.do("disable:5,3", 1)
    lidda = board["lidda"]
    assert (board.where("lidda"), lidda.hp, lidda.trap_tokens) == ((5, 3), 5, 1)
    assert not board.state.traps[lidda.at].armed


@pytest.mark.rule("dnd.disable")
def test_a_failed_attempt_springs_it():
    board = Board("lidda", lidda=(3, 3), found=[(5, 3)])
    board.do("disable:5,3", 0)
    assert (board["lidda"].hp, board["lidda"].trap_tokens, board.seat) == (4, 0, "jozan")


@pytest.mark.rule("dnd.disable")
def test_disabling_needs_an_action_after_the_step():
    board = Board("lidda", lidda=(4, 3), traps=[(5, 3)])
    board.do("search", EYE)
    assert not board.offered("disable")


@pytest.mark.rule("dnd.trap-tokens")
@pytest.mark.parametrize(
    ("tokens", "hp", "after"), [(2, 2, (0, 4)), (2, 4, (0, 5)), (1, 2, (2, 2))]
)
def test_the_third_token_heals_two(tokens, hp, after):
    board = Board("lidda", lidda={"at": (4, 3), "hp": hp, "trap_tokens": tokens}, found=[(5, 3)])
    board.do("disable:5,3", 1)
    assert (board["lidda"].trap_tokens, board["lidda"].hp) == after


@pytest.mark.rule("dnd.search")
def test_nearest_is_by_the_way_round_obstacles():
    board = Board("lidda", lidda=(4, 3), pillars=[(5, 3)], traps=[(6, 3), (4, 6)])
    board.do("search", EYE)
    assert shown(board) == {(4, 6)}


@pytest.mark.rule("dnd.room")
def test_the_dungeon_master_alone_sees_the_traps_of_a_laid_out_room():
    board = Board(traps=[(5, 3)])
    assert shown(board) == set()
    assert "trap:5,3" in [piece.id for piece in board.game.view("dm").pieces]
