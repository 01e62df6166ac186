import pytest

from tests.games.dnd.position import Board

FAR_GOBLIN = [(9, 0)]
DAGGER = "attack:goblin-1:balanced-throwing-dagger"


def column(x, *, but=()):
    return [(x, y) for y in range(7) if y not in but]


@pytest.mark.rule("dnd.move")
@pytest.mark.parametrize(
    ("hero", "allowance"), [("regdar", 4), ("lidda", 6), ("jozan", 5), ("mialee", 5)]
)
def test_one_action_moves_up_to_the_allowance_and_never_diagonally(hero, allowance):
    def last_action(state):
        state.turn.actions = 1

    board = Board(hero, goblins=[(0, 5)], edit=last_action, **{hero: (9, 6)})
    within = {(x, y) for x in range(2, 10) for y in range(7) if 0 < 9 - x + 6 - y <= allowance}
    assert board.offered("move") == {f"{x},{y}" for x, y in within}


@pytest.mark.rule("dnd.move")
@pytest.mark.parametrize("obstacle", ["pillars", "trees", "chests", "goblins"])
def test_obstacles_and_monsters_bar_a_heros_way(obstacle):
    board = Board(regdar=(4, 3), **{"goblins": FAR_GOBLIN, obstacle: column(5)})
    assert max(int(square[0]) for square in board.offered("move")) == 4


@pytest.mark.rule("dnd.move")
def test_walls_are_passed_only_at_open_doors():
    board = Board(regdar=(2, 0), goblins=FAR_GOBLIN)
    [moved, again] = board.do("move:1,0")
    assert [board.world.grid.names[s] for s in moved.path] == ["2,1", "2,2", "2,3", "1,3"]
    assert len(again.path) == 3


@pytest.mark.rule("dnd.move")
def test_a_hero_passes_a_hero_but_no_turn_ends_on_one():
    board = Board(regdar=(2, 3), lidda=(6, 3), pillars=column(6, but=[3]), goblins=FAR_GOBLIN)
    assert "6,3" not in board.offered("move")
    # The first move ends on Lidda's square, so two moves cover all their eight squares.
    assert "9,5" not in board.offered("move")
    board.do("move:9,4")
    assert (board.where("regdar"), board.seat) == ((9, 4), "lidda")


@pytest.mark.rule("dnd.move", "dnd.trap")
def test_a_found_trap_under_a_monster_stays_shut_between_two_sneaking_moves():
    wall = column(8, but=[3])
    board = Board("lidda", lidda=(2, 3), pillars=wall, goblins=[(8, 3)], found=[(8, 3)])
    board.do("move:9,3")
    assert (board.where("lidda"), board["lidda"].hp) == ((9, 3), 5)


@pytest.mark.rule("dnd.move")
def test_a_move_goes_on_in_legs_until_another_action_ends_it():
    board = Board(regdar=(3, 3), goblins=[(5, 2)])
    board.do("move:3,2")
    board.do("move:4,2")
    assert (board.actions, board.state.turn.steps) == (1, 2)
    board.do("attack:goblin-1:single-handed-broadsword", 1)
    assert board.seat == "lidda"


@pytest.mark.rule("dnd.move")
def test_a_route_goes_round_a_known_trap():
    board = Board(regdar=(3, 3), found=[(4, 3)], goblins=FAR_GOBLIN)
    [moved] = board.do("move:5,3")
    assert (len(moved.path), board["regdar"].hp) == (4, 8)


@pytest.mark.rule("dnd.long-walk")
def test_a_long_walk_takes_its_turns_with_no_more_choices():
    board = Board(regdar=(0, 0))
    board.do("move:9,6")
    assert (board.seat, board.where("regdar")[0] + board.where("regdar")[1]) == ("lidda", 8)
    board.pass_until("mialee")
    board.do("end-turn")
    assert (board.where("regdar"), board.state.round) == ((9, 6), 2)


@pytest.mark.rule("dnd.long-walk")
def test_a_long_walk_needs_an_empty_board_and_stops_when_anything_happens():
    assert "9,6" not in Board(regdar=(0, 0), goblins=FAR_GOBLIN).offered("move")
    board = Board(regdar=(0, 0), lidda=(3, 0), traps=[(4, 0)])
    board.do("move:9,6")
    stopped = board.where("regdar")
    board.do("move:4,0")
    board.pass_until("regdar")
    assert (board.where("regdar"), board.actions) == (stopped, 2)


@pytest.mark.rule("dnd.long-walk")
def test_a_long_walk_ends_beside_a_square_that_was_taken():
    board = Board(regdar=(0, 0), lidda=(9, 5))
    board.do("move:9,6")
    board.do("move:9,6")
    board.pass_until("regdar")
    assert board.where("regdar") in [(8, 6), (9, 5)]


@pytest.mark.rule("dnd.sneak")
def test_lidda_sneaks_through_a_monster_and_adds_one_against_it():
    board = Board("lidda", lidda=(4, 3), goblins=[(5, 3), (9, 0)])
    assert "5,3" not in board.offered("move")
    assert board.do("move:7,3")[0].sneaked == ("goblin-1",)
    other = board.game.copy()
    board.do(DAGGER, 1, 1)
    assert board["goblin-1"].hp == 2
    board.game = other
    board.do("attack:goblin-2:balanced-throwing-dagger", 1, 1)
    assert board["goblin-2"].hp == 3


@pytest.mark.rule("dnd.sneak")
def test_sneak_counts_once_and_for_one_turn():
    board = Board("lidda", lidda=(4, 3), goblins=[(5, 3)])
    board.do("move:6,3")
    board.do("move:3,3")
    board.do(DAGGER, 1, 1)
    assert board["goblin-1"].hp == 2
    board.pass_until("lidda")
    board.do(DAGGER, 1, 1)
    assert board["goblin-1"].hp == 1


@pytest.mark.rule("dnd.sneak")
@pytest.mark.parametrize("goblin", [(5, 3), (4, 4)])
def test_of_two_routes_as_short_she_takes_the_one_through_a_monster(goblin):
    board = Board("lidda", lidda=(4, 3), goblins=[goblin])
    assert board.do("move:6,5")[0].sneaked == ("goblin-1",)


@pytest.mark.rule("dnd.trap")
@pytest.mark.parametrize("known", ["traps", "found"])
def test_a_trap_under_a_monster_stays_shut_as_lidda_passes(known):
    board = Board("lidda", lidda=(4, 3), goblins=[(5, 3)], **{known: [(5, 3)]})
    [moved] = board.do("move:6,3")
    assert moved.sneaked == ("goblin-1",)


@pytest.mark.rule("dnd.long-walk")
def test_a_long_walk_stops_when_a_trap_is_found():
    board = Board(regdar=(0, 0), lidda=(8, 6), traps=[(9, 6)])
    board.do("move:9,6")
    board.do("search", 1)
    board.pass_until("regdar")
    assert (board["regdar"].hp, board.actions) == (8, 2)
