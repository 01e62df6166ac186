"""Heuristic heroes get past known traps that bar the only way."""

import pytest

import underhall
from tests.games.heroquest.position import BLACK, FAR_DOOR, SKULL, Board
from tests.games.heroquest.test_bot import advice, searched
from tests.support import advance

CORNER = (10, 7)


def alone(edit, hero="barbarian", **rest):
    return Board(hero, party=(hero,), found=True, edit=edit, **rest)


def only_the_door_is_left(state):
    searched(state)
    state.blocks = (Board().world.grid.square(CORNER),)


def the_door_is_locked(state):
    searched(state)
    state.keyless = state.locked = (FAR_DOOR,)


def on_the_way_home(state):
    state.achieved = True


def behind_quicksand(edit, **rest):
    """It fills columns 6 and 7 of the room, with a goblin to the west."""
    traps, monsters = [("quicksand", (6, 3))], [("goblin", (4, 3))]
    return alone(edit, on=["random-traps"], traps=traps, monsters=monsters, **rest)


@pytest.mark.parametrize("edition", ["eu", "na"])
def test_a_hero_steps_into_the_pit_before_the_only_door_and_opens_it(edition):
    pit = [("pit", (10, 1))]
    board = alone(only_the_door_is_left, edition=edition, barbarian=(10, 2), traps=pit)
    assert advice(board) == "move:10,1"
    advance(board.game, underhall.bot("heuristic", 0), most=100)
    assert board.game.outcome.winners == ("barbarian",)


def test_the_dwarf_disarms_the_trap_before_the_only_door():
    board = alone(only_the_door_is_left, "dwarf", dwarf=(10, 2), traps=[("spear", (10, 1))])
    assert advice(board) == "disarm:10,1"


def test_a_trap_on_a_corner_is_no_reason_not_to_look_round_it():
    locked = {"far_door": {"locked": True}}
    board = alone(the_door_is_locked, barbarian=(10, 6), traps=[("pit", CORNER)], **locked)
    assert advice(board) == "move:10,7"


def test_two_traps_in_a_row_are_stepped_into_without_a_wait():
    board = alone(on_the_way_home, barbarian=(10, 6), traps=[("pit", (10, 5)), ("pit", (10, 4))])
    assert advice(board) == "move:10,5"


@pytest.mark.parametrize(("steps", "choice"), [(1, "end-turn"), (2, "jump:10,4")])
def test_a_hero_short_of_steps_waits_a_turn_to_jump(steps, choice):
    board = alone(on_the_way_home, barbarian=(10, 6), traps=[("pit", (10, 5))], steps=steps)
    assert advice(board) == choice


def test_of_two_ways_over_traps_the_one_with_fewer_is_taken():
    wall = [("pit", (5, y)) for y in range(7)] + [("pit", (6, y)) for y in range(6)]
    assert advice(alone(on_the_way_home, barbarian=(7, 3), traps=wall)) == "move:6,6"


def test_a_monster_behind_quicksand_does_not_hold_up_the_party():
    assert advice(behind_quicksand(searched, barbarian=(10, 2))) == f"open:{FAR_DOOR}"


def test_a_monster_behind_quicksand_is_shot():
    archer = {"at": (9, 3), "items": ("crossbow",)}
    assert advice(behind_quicksand(searched, barbarian=archer)).startswith("attack:goblin")


def test_quicksand_is_dared_at_once_when_waiting_could_gain_nothing():
    def nothing_else_is_left(state):
        only_the_door_is_left(state)
        the_door_is_locked(state)

    board = behind_quicksand(nothing_else_is_left, barbarian=(8, 3), far_door={"locked": True})
    assert advice(board) == "jump:5,3"


@pytest.mark.parametrize(("start", "goal"), [((10, 6), "10,4"), ((10, 4), "10,6")])
def test_a_hero_under_a_falling_block_steps_to_the_side_of_the_stairs(start, goal):
    board = Board(party=("barbarian",), barbarian=start, traps=[("falling-block", (10, 5))])
    board.do(f"move:{goal}", SKULL, BLACK, BLACK)
    assert advice(board) == "to:10,4"
