"""Items that are used as a monster attacks."""

import pytest

import underhall
from tests.games.dnd.position import Board, wounded
from tests.support import faults_of, kinds, words

pytestmark = pytest.mark.rule("dnd.any-time")

SMITE = "potion-of-sudden-attack"
HAND, CURE = "potion-of-forceful-hand", "potion-of-cure-light-wounds"


def attacked(*potions, goblins=((8, 3),), hp=8, **more):
    """The first goblin walks up to Regdar, and names him as its target."""
    regdar = {"at": (4, 3), "knapsack": potions, "hp": hp}
    board = Board("dm", goblins=goblins, regdar=regdar, **more)
    board.do("pick:goblin-1")
    board.do("move:5,3")
    return board


def test_a_potion_slays_a_monster_that_has_walked_in_before_it_rolls():
    board = attacked(SMITE, edit=wounded("goblin-1", 2))
    board.do("attack:regdar")
    assert board.game.view("regdar").prompt.detail == "Goblin 1 is about to attack Regdar"
    assert underhall.bot("heuristic").choose(board.game) == f"use:{SMITE}:goblin-1"
    board.do(f"use:{SMITE}:goblin-1")
    assert (board.state.monsters, board["regdar"].hp, board.seat) == ({}, 8, "regdar")


def test_the_attack_goes_ahead_if_the_hero_passes_also_from_a_save(tmp_path):
    board = attacked(SMITE)
    board.do("attack:regdar")
    board.game.save(tmp_path / "save.json")
    board.game = underhall.load(tmp_path / "save.json")
    assert board.game.imagine("regdar", 1).decision == board.game.decision
    board.do("pass", 1, 1, 2)
    assert (board["regdar"].hp, board["regdar"].knapsack) == (6, (SMITE,))


def test_a_monster_that_is_moved_off_makes_no_attack_and_keeps_its_action():
    board = attacked(HAND)
    board.do("attack:regdar")
    board.do(f"use:{HAND}:goblin-1")
    events = board.do("to:9,0")
    assert words(board.game.tell(events))[-1] == "Goblin 1 cannot make that attack any more."
    assert (board.seat, board.actions, board["regdar"].hp) == ("dm", 1, 8)
    assert (board.offered("attack"), faults_of(board.game)) == (set(), [])


def test_another_hero_can_call_the_target_away():
    board = attacked(lidda={"in_use": ("summoners-horn",)})
    board.do("attack:regdar")
    assert board.seat == "lidda"
    board.do("use:summoners-horn:regdar")
    assert "AttackFoiled" in kinds(board.do("to:0,1", 0))


def test_stopping_time_spares_the_attacker_its_turn_and_stops_those_yet_to_begin():
    board = attacked("potion-of-stop-time", goblins=[(8, 3), (4, 5)])
    board.do("attack:regdar")
    [choice, _pass] = board.game.view("regdar").prompt.choices
    assert choice.detail == "Goblin 1 still finishes this turn"
    board.do("use:potion-of-stop-time", 1, 1, 2)
    assert (board["regdar"].hp, board.seat) == (6, "regdar")
    assert (board["goblin-1"].misses_turn, board["goblin-2"].misses_turn) == (True, False)


def test_a_room_attack_can_be_forestalled_too():
    regdar = {"at": (4, 3), "knapsack": (SMITE,)}
    board = Board("dm", monsters=[("wight", (8, 3))], regdar=regdar, edit=wounded("wight-1", 2))
    board.do("pick:wight-1")
    board.do("attack-all")
    board.do(f"use:{SMITE}:wight-1")
    assert (board.state.monsters, board["regdar"].hp) == ({}, 8)


@pytest.mark.parametrize("potion", [CURE, "potion-of-weakness", "potion-of-kords-blessing"])
def test_nobody_is_asked_about_a_potion_that_can_as_well_wait(potion):
    board = attacked(potion, hp=6)
    board.do("attack:regdar", 1, 1, 2)
    assert board["regdar"].hp == 4


def test_a_hero_whom_the_attack_could_kill_may_use_any_potion_first():
    board = attacked("potion-of-weakness", hp=2)
    board.do("attack:regdar")
    assert board.offered("use") == {"potion-of-weakness:goblin-1"}


def test_weakness_can_follow_a_roll_that_it_would_only_make_worse():
    board = Board(regdar={"at": (4, 3), "knapsack": ("potion-of-weakness",)}, goblins=[(5, 3)])
    board.do("attack:goblin-1:single-handed-broadsword", 1)
    assert board.game.decision.question.topic in board.game.info.usually_muted()
    board.do("use:potion-of-weakness")
    assert board["goblin-1"].hp == 2
