"""Potions, artifacts, the spells that are not attacks, and the cleric's own powers."""

import pytest

from tests.games.dnd.position import DEAL, FAR_DOOR, Board
from tests.support import kinds

SWORD = "attack:goblin-1:single-handed-broadsword"
GOBLIN = {"goblins": [(5, 3)]}


def holding(potion, at=(4, 3), **fields):
    return {"at": at, "knapsack": (f"potion-of-{potion}",)} | fields


def wearing(artifact, **fields):
    return {"at": (4, 3), "in_use": (artifact,)} | fields


def goblin_strikes(hero, *dice, **heroes):
    board = Board("dm", **GOBLIN, **heroes)
    board.do("pick:goblin-1")
    board.do(f"attack:{hero}", *dice)
    return board


@pytest.mark.rule("dnd.potion")
@pytest.mark.parametrize(("before", "after"), [(2, 5), (7, 8)])
def test_cure_light_wounds_heals_three_for_no_action_and_is_gone(before, after):
    board = Board(regdar=holding("cure-light-wounds", hp=before))
    board.do("use:potion-of-cure-light-wounds")
    assert (board["regdar"].hp, board.actions, board["regdar"].knapsack) == (after, 2, ())
    assert board.state.discards == ("potion-of-cure-light-wounds",)


@pytest.mark.rule("dnd.potion")
def test_lesser_restoration_gives_three_spell_points_to_a_caster():
    assert not Board(regdar=holding("lesser-restoration")).offered("use")
    board = Board("jozan", jozan=holding("lesser-restoration", sp=1))
    board.do("use:potion-of-lesser-restoration")
    assert board["jozan"].sp == 4


@pytest.mark.rule("dnd.potion", "dnd.damage")
def test_kords_blessing_doubles_the_swords_of_one_attack_before_the_bonus():
    board = Board(regdar=holding("kords-blessing"), monsters=[("ogre", (5, 3))])
    board.do("use:potion-of-kords-blessing:single-handed-broadsword")
    board.do("attack:ogre-1:single-handed-broadsword", 2)
    assert board["ogre-1"].hp == 8 - (2 * 2 + 1 - 2)
    board.do("attack:ogre-1:single-handed-broadsword", 2)
    assert board["ogre-1"].hp == 4


@pytest.mark.rule("dnd.potion")
def test_hideous_laughter_stops_one_monster_in_the_room():
    board = Board(regdar=holding("hideous-laughter"), goblins=[(9, 0), (9, 6), (1, 1)])
    assert {use.split(":")[1] for use in board.offered("use")} == {"goblin-1", "goblin-2"}
    board.do("use:potion-of-hideous-laughter:goblin-1")
    board.pass_until("dm")
    assert board.offered("pick") == {"goblin-2", "goblin-3"}


@pytest.mark.rule("dnd.potion")
def test_weakness_strips_armour_until_the_dungeon_masters_turn():
    board = Board(regdar=holding("weakness"), **GOBLIN)
    board.do("use:potion-of-weakness:goblin-1")
    board.do(SWORD, 1)
    assert board["goblin-1"].hp == 2
    board.pass_until("dm")
    board.pass_until("regdar")
    board.do(SWORD, 1)
    assert board["goblin-1"].hp == 1


@pytest.mark.rule("dnd.potion", "dnd.trap")
def test_shadow_smoke_moves_each_hero_in_the_room_and_traps_still_spring():
    board = Board(regdar=holding("shadow-smoke"), lidda=(3, 0), traps=[(5, 0)])
    board.do("use:potion-of-shadow-smoke")
    assert "9,3" not in board.offered("to")
    board.do("to:8,3")
    assert board.seat == "lidda"
    board.do("to:8,0")
    assert (board.where("regdar"), board.where("lidda"), board["lidda"].hp) == ((8, 3), (5, 0), 4)
    assert (board.seat, board.actions) == ("regdar", 2)


@pytest.mark.rule("dnd.potion")
def test_forceful_hand_puts_any_monster_elsewhere_in_its_own_room():
    board = Board(regdar=holding("forceful-hand", at=(0, 0)), **GOBLIN)
    board.do("use:potion-of-forceful-hand:goblin-1")
    assert len(board.offered("to")) == 8 * 7 - 1
    board.do("to:9,6")
    assert board.where("goblin-1") == (9, 6)


@pytest.mark.rule("dnd.potion")
def test_initiative_swaps_cards_at_once_but_nobody_acts_twice():
    board, seats = Board(regdar=holding("initiative"), goblins=[(9, 0)]), []
    board.do("use:potion-of-initiative:dm")
    for _ in range(10):
        seats.append(board.seat)
        board.do(board.options[-1])
    assert seats[:5] == ["regdar", "dm", "lidda", "jozan", "mialee"]
    assert seats[5:] == ["dm", "lidda", "jozan", "mialee", "regdar"]


@pytest.mark.rule("dnd.potion", "dnd.any-time")
def test_hindsight_cancels_anyones_trap_and_the_walk_goes_on():
    board = Board(regdar=(3, 3), jozan=holding("olidammaras-hindsight", at=(0, 4)), traps=[(5, 3)])
    board.do("move:7,3")
    assert (board.seat, board.where("regdar")) == ("jozan", (5, 3))
    board.do("use:potion-of-olidammaras-hindsight")
    assert (board.where("regdar"), board["regdar"].hp, board.actions) == ((7, 3), 8, 1)


@pytest.mark.rule("dnd.potion")
def test_hindsight_cancels_a_booby_trap():
    board = Board(regdar=holding("olidammaras-hindsight"), chests=[(5, 3)])
    board.do("chest:5,3", "choking-mist")
    board.do("use:potion-of-olidammaras-hindsight")
    assert board["regdar"].hp == 8


@pytest.mark.rule("dnd.any-time")
def test_a_healing_potion_interrupts_only_to_save_a_life():
    assert goblin_strikes("jozan", 1, 1, 2, jozan=holding("cure-light-wounds", hp=3)).seat == "dm"
    board = goblin_strikes("jozan", 1, 1, 2, jozan=holding("cure-light-wounds", hp=2))
    assert (board.seat, board["jozan"].hp) == ("jozan", 2)
    board.do("use:potion-of-cure-light-wounds")
    assert (board.seat, board["jozan"].hp) == ("dm", 3)


@pytest.mark.rule("dnd.any-time")
def test_two_potions_are_offered_when_only_both_would_save_a_life():
    potions = ("potion-of-cure-light-wounds", "potion-of-cure-moderate-wounds")
    regdar = {"at": (4, 3), "hp": 1, "knapsack": potions}
    board = Board("dm", regdar=regdar, monsters=[("lich", (5, 3))])
    board.do("pick:lich-1")
    board.do("attack:regdar", 2, 2, 3)
    for potion in potions:
        board.do(f"use:{potion}")
    assert (board.seat, board["regdar"].hp) == ("dm", 1 + 3 + 4 - 5)


@pytest.mark.rule("dnd.any-time", "dnd.mage-armour")
def test_mialee_may_drink_for_armour_after_the_roll():
    assert (
        goblin_strikes("mialee", 1, 1, 1, mialee=holding("lesser-restoration", sp=3)).seat == "dm"
    )
    board = goblin_strikes("mialee", 1, 1, 1, mialee=holding("lesser-restoration", sp=0))
    board.do("use:potion-of-lesser-restoration")
    assert (board["mialee"].hp, board["mialee"].sp) == (4, 3)


@pytest.mark.rule("dnd.any-time")
def test_by_default_weakness_interrupts_only_to_make_a_blow_fatal():
    lidda = holding("weakness", at=(0, 2))
    board = Board(regdar=(4, 3), lidda=lidda, **GOBLIN)
    muted = board.game.info.usually_muted()
    board.do(SWORD, 1)
    assert board.game.decision.question.topic in muted
    board.do("pass")
    board.do(SWORD, 2)
    assert (board.seat, board.game.decision.question.topic in muted) == ("lidda", False)
    assert "Died" in kinds(board.do("use:potion-of-weakness"))


@pytest.mark.rule("dnd.any-time")
def test_a_hero_may_be_asked_to_use_an_item_between_anothers_actions():
    board = Board(regdar=(4, 3), lidda=holding("weakness", at=(0, 2)), **GOBLIN)
    board.do("call:lidda")
    board.do("pass")
    assert not board.offered("call")
    board.do(SWORD, 1)
    board.do("pass")
    board.do("call:lidda")
    assert board.seat == "lidda"
    board.do("use:potion-of-weakness:goblin-1")
    assert (board.seat, board.actions, board["goblin-1"].weakened) == ("regdar", 1, True)


@pytest.mark.rule("dnd.any-time")
def test_a_hero_who_has_had_no_turn_may_use_an_item_before_the_monsters_move():
    board = Board(regdar=(9, 3), mialee=holding("initiative"))
    board.do(f"open:{FAR_DOOR}")
    board.do("place:11,3", "dm", *DEAL[:3])
    assert board.seat == "mialee"
    board.do("use:potion-of-initiative:dm")
    assert (board.seat, board.actions, board.state.initiative[-1]) == ("mialee", 2, "dm")


@pytest.mark.rule("dnd.any-time")
@pytest.mark.parametrize(("potion", "seat"), [("hideous-laughter", "regdar"), ("initiative", "dm")])
def test_in_later_rounds_only_a_hindrance_interrupts_the_monsters(potion, seat):
    board = Board("mialee", regdar=holding(potion), **GOBLIN)
    board.do("end-turn")
    assert board.seat == seat


@pytest.mark.rule("dnd.any-time")
def test_a_turn_stays_open_for_an_item_after_its_actions():
    board = Board(regdar=holding("hideous-laughter"), **GOBLIN)
    board.do(SWORD, 1)
    board.do(SWORD, 1)
    assert board.options == ("use:potion-of-hideous-laughter:goblin-1", "end-turn")


@pytest.mark.rule("dnd.artifact")
@pytest.mark.parametrize("star", [0, 1])
def test_the_barkskin_cloak_cancels_damage_and_a_star_loses_it(star):
    board = goblin_strikes("jozan", 1, 1, 2, jozan=wearing("barkskin-cloak"))
    board.do("use:barkskin-cloak", star)
    assert (board["jozan"].hp, "barkskin-cloak" in board["jozan"].items) == (5, not star)


@pytest.mark.rule("dnd.artifact")
def test_an_artifact_in_the_knapsack_does_nothing():
    board = goblin_strikes("jozan", 1, 1, 2, jozan={"at": (4, 3), "knapsack": ("barkskin-cloak",)})
    assert board["jozan"].hp == 3


@pytest.mark.rule("dnd.artifact")
def test_the_ring_of_shadows_crosses_the_room_once_a_turn():
    board = Board(regdar=wearing("ring-of-shadows"), goblins=[(5, y) for y in range(7)])
    board.do("use:ring-of-shadows:regdar")
    assert "1,3" not in board.offered("to")
    board.do("to:9,0", 0)
    assert (board.where("regdar"), board.actions, board.offered("use")) == ((9, 0), 2, set())


@pytest.mark.rule("dnd.artifact", "dnd.trap")
def test_the_horn_brings_a_hero_alongside_even_onto_a_trap():
    board = Board(regdar=wearing("summoners-horn"), traps=[(4, 4)])
    board.do("use:summoners-horn:mialee")
    assert board.offered("to") == {"4,2", "3,3", "5,3", "4,4"}
    board.do("to:4,4", 1)
    assert (board.where("mialee"), board["mialee"].hp, board["regdar"].in_use) == ((4, 4), 4, ())
    assert board.seat == "regdar"


@pytest.mark.rule("dnd.spell")
def test_unseen_servant_shifts_a_monster_by_its_own_movement():
    board = Board("mialee", mialee=wearing("unseen-servant"), monsters=[("ogre", (9, 0))])
    board.do("cast:unseen-servant:ogre-1")
    assert ("6,0" in board.offered("to"), "5,0" in board.offered("to")) == (True, False)
    board.do("to:6,0")
    assert (board.where("ogre-1"), board["mialee"].sp, board.actions) == ((6, 0), 3, 1)


@pytest.mark.rule("dnd.spell")
@pytest.mark.parametrize(("star", "healed"), [(0, 1), (1, 2)])
def test_lesser_healing_circle_heals_the_room(star, healed):
    hurt = {"regdar": {"at": (9, 0), "hp": 1}, "lidda": {"hp": 1}}
    board = Board("jozan", jozan=wearing("lesser-healing-circle", hp=1), **hurt)
    board.do("cast:lesser-healing-circle", star)
    assert [board[name].hp for name in ("jozan", "regdar", "lidda")] == [1 + healed, 1 + healed, 1]
    assert board["jozan"].sp == 3


@pytest.mark.rule("dnd.revival")
def test_greater_restoration_raises_the_hero_on_the_next_square_once():
    dead = {"mialee": {"at": (5, 3), "hp": 0, "sp": 0}, "lidda": {"at": (5, 4), "hp": 0}}
    board = Board(
        "jozan", jozan=holding("lesser-restoration"), regdar={"at": (3, 3), "hp": 0}, **dead
    )
    assert board.offered("cast") == {"greater-restoration:mialee", "greater-restoration:regdar"}
    board.do("cast:greater-restoration:mialee")
    mialee = board["mialee"]
    assert (board.where("mialee"), mialee.hp, mialee.sp, len(mialee.items)) == ((5, 3), 4, 4, 2)
    board.do("use:potion-of-lesser-restoration")
    assert (board["jozan"].sp, board.offered("cast")) == (4, set())
    board.do("end-turn")
    assert board.seat == "mialee"


@pytest.mark.rule("dnd.revival")
def test_the_potion_works_for_anyone_and_a_taken_square_gives_way_to_the_nearest():
    board = Board(regdar=holding("greater-restoration"), lidda={"at": (5, 3), "hp": 0}, **GOBLIN)
    board.do("use:potion-of-greater-restoration:lidda")
    assert board.where("lidda") in [(5, 2), (6, 3), (5, 4)]
    assert (board["lidda"].hp, board["lidda"].sp) == (4, 0)


@pytest.mark.rule("dnd.heal")
@pytest.mark.parametrize("own", [set(), {"jozan:1"}])
def test_jozan_heals_a_living_neighbour_point_for_point_and_himself_only_by_an_option(own):
    board = Board(
        "jozan",
        jozan={"at": (4, 3), "hp": 4, "sp": 3},
        regdar={"at": (5, 3), "hp": 1},
        lidda={"at": (5, 4), "hp": 1},
        mialee={"at": (3, 3), "hp": 0},
        options={"heal-self": True} if own else {},
    )
    assert board.offered("heal") == {"regdar:1", "regdar:2", "regdar:3"} | own
    board.do("heal:regdar:2")
    assert (board["regdar"].hp, board["jozan"].sp, board.actions) == (3, 1, 1)


UNDEAD = [("skeleton", (9, 0)), ("skeleton", (9, 6)), ("skeleton", (1, 1)), ("goblin", (8, 3))]


def turned(board):
    return [monster.id for monster in board.state.monsters.values() if monster.misses_turn]


@pytest.mark.rule("dnd.turn-undead")
@pytest.mark.parametrize(("skulls", "expected"), [(0, []), (1, ["skeleton-1", "skeleton-2"])])
def test_turning_stops_the_undead_in_the_room(skulls, expected):
    assert "turn-undead" not in Board("jozan", jozan=(4, 3), **GOBLIN).options
    board = Board("jozan", jozan=(4, 3), monsters=UNDEAD)
    board.do("turn-undead", skulls)
    assert (turned(board), board["jozan"].sp) == (expected, 5)


@pytest.mark.rule("dnd.turn-undead")
def test_turning_can_be_limited_to_one():
    board = Board("jozan", jozan=(4, 3), monsters=UNDEAD, options={"turn-undead": "one"})
    board.do("turn-undead")
    board.do("face:skeleton-2", 3)
    assert turned(board) == ["skeleton-2"]
