import pytest

from tests.games.dnd.position import Board, wounded
from tests.games.dnd.test_attack_cards import DICE, FAR, NEXT
from underhall.games.dnd import box

# Armour class, hit points, movement, undead value, melee dice and ranged dice.
MONSTERS = {
    "goblin": (1, 4, 5, 0, "YYO", ""),
    "gnoll": (2, 6, 3, 0, "YP", "YR"),
    "bugbear": (2, 7, 4, 0, "YYR", ""),
    "ogre": (2, 8, 3, 0, "OR", "OO"),
    "ooze": (0, 12, 2, 0, "RS", ""),
    "troll": (2, 10, 3, 0, "YOR", ""),
    "carrion-crawler": (2, 7, 4, 0, "YPS", ""),
    "skeleton": (1, 4, 5, 1, "YP", ""),
    "wight": (2, 7, 4, 3, "YOO", ""),
    "wraith": (2, 6, 5, 2, "YO", ""),
    "lich": (3, 12, 5, 3, "OOP", "RP"),
}
each_monster = pytest.mark.parametrize("kind", box.standard().monsters)


def acting(kind, at=NEXT, **rest):
    board = Board("dm", monsters=[(kind, at)], **{"regdar": (4, 3)} | rest)
    board.do(f"pick:{kind}-1")
    return board


@pytest.mark.rule("dnd.components")
@each_monster
def test_each_monster_has_its_armour_hit_points_and_movement(kind):
    armour, hp, move, *_ = MONSTERS[kind]
    board = Board(regdar=(4, 3), monsters=[(kind, NEXT)])
    board.do(f"attack:{kind}-1:single-handed-broadsword", 2)
    assert board[f"{kind}-1"].hp == hp - (3 - armour)
    ends = [end.split(",") for end in acting(kind, (9, 0), regdar=(0, 0)).offered("move")]
    assert max(9 - int(x) + int(y) for x, y in ends) == 2 * move


@pytest.mark.rule("dnd.components", "dnd.attack")
@each_monster
def test_each_monster_rolls_its_dice_near_and_far(kind):
    for at, dice in zip((NEXT, FAR), MONSTERS[kind][4:], strict=True):
        board = acting(kind, at)
        assert ("attack:regdar" in board.options) == bool(dice)
        if dice:
            best = [0 if die == "S" else max(DICE[die]) for die in dice]
            rolled = board.do("attack:regdar", *best)[0].dice
            assert [board.world.box.dice[d].faces for d, _ in rolled] == [DICE[d] for d in dice]
            assert board["regdar"].suffered == sum(best) - 2 * (kind != "wraith")


@pytest.mark.rule("dnd.turn-undead")
@each_monster
def test_each_undead_monster_is_turned_by_its_own_number_of_skulls(kind):
    value = MONSTERS[kind][3]
    for skulls in range(4):
        board = Board("jozan", jozan=(4, 3), monsters=[(kind, FAR)])
        assert ("turn-undead" in board.options) == bool(value)
        if value:
            board.do("turn-undead", skulls)
            assert board[f"{kind}-1"].misses_turn == (skulls >= value)


@pytest.mark.rule("dnd.special-die")
@pytest.mark.parametrize(
    ("weapon", "paralysed"),
    [
        ("bone-cleaver", True),
        ("hammer-of-liberty", False),
        ("bow-of-freedom", False),
        ("the-liberator", False),
    ],
)
def test_the_crawlers_star_paralyses_unless_a_weapon_keeps_it_off(weapon, paralysed):
    board = acting("carrion-crawler", regdar={"at": (4, 3), "in_use": (weapon,)})
    board.do("attack:regdar", 0, 2, 1)
    assert board["regdar"].misses_turn == paralysed


@pytest.mark.rule("dnd.ooze")
def test_the_oozes_star_eats_a_weapon_in_use_of_the_heros_choice():
    regdar = {"at": (4, 3), "in_use": ("poleaxe", "bone-cleaver"), "knapsack": ("great-sword",)}
    board = acting("ooze", regdar=regdar)
    board.do("attack:regdar", 0, 1)
    assert (board.seat, board.offered("discard")) == ("regdar", {"poleaxe", "bone-cleaver"})
    board.do("discard:bone-cleaver")
    assert board["regdar"].items == ("poleaxe", "great-sword")
    board = acting("ooze", regdar=regdar)
    board.do("attack:regdar", 3, 0)
    assert len(board["regdar"].items) == 3


@pytest.mark.rule("dnd.troll")
@pytest.mark.parametrize(("before", "after"), [(4, 5), (10, 10)])
@pytest.mark.parametrize("dazed", [False, True])
def test_a_troll_mends_as_each_turn_of_the_dungeon_master_begins(before, after, dazed):
    def edit(state):
        state.monsters["troll-1"].hp, state.monsters["troll-1"].misses_turn = before, dazed

    board = Board("mialee", monsters=[("troll", FAR)], edit=edit)
    board.do("end-turn")
    assert board["troll-1"].hp == after


@pytest.mark.rule("dnd.wight")
def test_a_wight_may_chill_each_hero_in_its_room_whatever_their_armour_or_cover():
    board = acting("wight", FAR, lidda=(3, 0), jozan=(3, 6), pillars=[(8, 3)])
    board.do("attack-all", 1, 1, 1, 1, 1, 0, 0, 1, 1)
    assert [hero.suffered for hero in board.state.heroes.values()] == [2, 0, 1, 0]
    assert "attack-all" not in board.options
    assert "attack-all" not in acting("wight", (2, 3), regdar=(1, 3)).options


@pytest.mark.rule("dnd.wraith")
def test_a_wraith_passes_through_heroes_and_never_onto_grass():
    assert "0,3" in acting("wraith", (2, 3), regdar=(1, 3)).offered("move")
    assert "0,3" not in acting("skeleton", (2, 3), regdar=(1, 3)).offered("move")
    assert "1,3" not in acting("wraith", (2, 3), ground="grass").offered("move")
    mialee = {"at": (4, 3), "in_use": ("unseen-servant",)}
    board = Board("mialee", mialee=mialee, monsters=[("wraith", (2, 3))], ground="grass")
    board.do("cast:unseen-servant:wraith-1")
    assert min(int(square[0]) for square in board.offered("to")) == 2


@pytest.mark.rule("dnd.lich")
@pytest.mark.parametrize(
    ("at", "dice", "hp", "lich", "after"),
    [(NEXT, [2, 2, 2], 8, 3, 7), (FAR, [3, 3], 2, 3, 5), (NEXT, [2, 2, 3], 8, 11, 12)],
)
def test_the_lich_gains_what_a_hero_really_loses(at, dice, hp, lich, after):
    board = acting("lich", at, regdar={"at": (4, 3), "hp": hp}, edit=wounded("lich-1", lich))
    board.do("attack:regdar", *dice)
    assert board["lich-1"].hp == after
