"""What the heuristic bot does where a person would have no doubt."""

import pytest

import underhall
from tests.games.shadow.position import WIN, Board, cubes, facing
from underhall.games.shadow.bot.travel import Travel
from underhall.games.shadow.bot.values import Values
from underhall.games.shadow.state import Placed

MAGE = {"melee": 3, "ranged": 3, "magic": 9}
VETERAN = {"skills": {"melee": 11, "ranged": 3, "magic": 3}, "cubes": cubes(3)}


def advice(board):
    return underhall.bot("heuristic", 0).choose(board.game)


def test_it_casts_lightning_at_an_enemy_that_only_its_weak_skills_could_fight():
    board = Board(up={"TW": "brigands"}, skills=MAGE, items=("lightning",))
    board.do("move:TW")
    assert advice(board) == "fight:brigands:lightning"


def test_with_vision_it_stops_short_of_a_counter_and_peeks():
    board = Board(down={"SE": "wolves"}, skills=MAGE, items=("vision",), gold=0)
    assert advice(board) == "move:TW"
    board.do("move:TW")
    assert advice(board) == "cast:vision:SE"
    board.do("cast:vision:SE", *WIN, "wolves")
    assert advice(board) != "move:SE"


def test_it_fears_an_enemy_that_it_has_seen_as_much_when_it_lies_face_down():
    def toll(down):
        board = Board(health=1, state={"counters": [Placed("scorpion", "TW", down)]})
        state = board.state
        return Travel(Values(board.world, state, state.hero)).tolls["TW"]

    assert toll(True) == toll(False)


def test_it_drinks_the_potion_that_it_was_keeping_rather_than_risk_death():
    board = Board(up={"TW": "harpy"}, health=1, items=("axe", "healing-potion"), **VETERAN)
    board.do("move:TW")
    assert advice(board) == "use:healing-potion"


def test_the_paladin_leaves_the_desert_before_praying():
    assert advice(Board(at="W1", health=2)).startswith("move")


def test_it_stays_put_when_staying_alive_wins():
    assert advice(Board(at="V3", rival={"out": True}, state={"last_turns": 3})) == "end-turn"


@pytest.mark.parametrize("health", [1, 4])
def test_in_the_last_solo_turns_it_has_time_only_for_the_dragon_man(health):
    late = {"rival": False, "state": {"round": 44}, "items": ("axe",), "health": health}
    board = facing("dragon-man", "orc", at="V10", **late, **VETERAN)
    assert advice(board).startswith("fight:dragon-man")


def test_the_paladin_prays_in_the_lair_and_then_attacks():
    board = Board(at="V9", health=3, items=("axe",), **VETERAN)
    assert advice(board) == "pray"
    board.do("pray")
    assert advice(board) == "attack"


def test_with_clairvoyance_it_picks_what_its_weapon_needs_next():
    bag = ["hermit", "orpheus", "nightmare"]
    board = facing("saplings", skills=MAGE, items=("lyre-scroll", "clairvoyance"), bag=bag)
    board.do("accept:saplings")
    board.do(advice(board), *WIN)
    assert advice(board) == "pick:nightmare"


@pytest.mark.parametrize(("melee", "trains"), [(6, True), (8, False)])
def test_it_takes_a_lesson_only_if_that_is_worth_its_price(melee, trains):
    hero = {"skills": {"melee": melee, "ranged": 3, "magic": 3}, "cubes": cubes(6), "gold": 5}
    board = facing("hermit", items=("axe-scroll",), state={"market": ()}, **hero)
    assert (advice(board) == "meet:hermit:melee") == trains


def test_it_drops_a_material_that_only_the_rival_could_use():
    assert advice(Board(items=("bow-scroll", "special-metal"))) == "drop:special-metal"


def test_it_turns_invisible_to_pass_the_dragon_man():
    board = facing("dragon-man", "orc", at="V10", items=("axe", "invisibility"), **VETERAN)
    board.do(advice(board), *WIN)
    assert advice(board) == "move:V9"


def test_in_a_long_game_it_does_not_chase_draws_that_it_no_longer_needs():
    near = {"TW": "wolves", "T5": "rondel"}
    board = Board(up=near, items=("bow-scroll", "wood-of-ash"), gold=0, state={"round": 300})
    assert advice(board) != "move:TW"


def test_after_a_long_wait_it_trains_for_a_weapon_that_ill_suits_it():
    stuck = {"skills": MAGE, "items": ("axe",), "gold": 2, "state": {"round": 90, "market": ()}}
    assert advice(facing("fencing-master", at="R4", **stuck)) == "meet:fencing-master:melee"


def test_on_its_last_health_it_rests_before_an_errand_in_the_desert():
    waiting = {"items": ("lyre-scroll", "huge-bone", "ring"), "bag": ["orpheus"], "health": 1}
    board = Board("bard", "TS", up={"WN": "doppelganger"}, state={"round": 300}, **waiting)
    assert advice(board) == "move:T2"
