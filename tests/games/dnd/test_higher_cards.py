"""The potions, artifacts, booby traps and spells, other than attacks, beyond level 1."""

import pytest

from tests.games.dnd.position import Board
from tests.games.dnd.test_magic import goblin_strikes, holding, wearing
from tests.support import kinds
from underhall.games.dnd.rules import chests

SWORD = "single-handed-broadsword"
CHEST = {"chests": [(5, 3)], "level": 3}
TWO_ROOMS = [("bugbear", (5, 3)), ("troll", (9, 0)), ("ogre", (1, 1))]


def hit_points(board):
    return [hero.hp for hero in board.state.heroes.values()]


@pytest.mark.rule("dnd.potion")
@pytest.mark.parametrize(
    ("potion", "points"),
    [
        ("cure-moderate-wounds", (5, 1)),
        ("cure-serious-wounds", (6, 1)),
        ("restoration", (1, 5)),
        ("greater-restoration-3", (1, 6)),
    ],
)
def test_the_stronger_potions_give_four_or_five_points(potion, points):
    board = Board("jozan", level=3, jozan=holding(potion, hp=1, sp=1))
    board.do(f"use:potion-of-{potion}")
    assert (board["jozan"].hp, board["jozan"].sp) == points


@pytest.mark.rule("dnd.potion")
def test_the_potion_of_healing_circle_reaches_every_living_hero():
    board = Board(regdar=holding("healing-circle", hp=7), lidda={"hp": 1}, jozan={"hp": 0})
    board.do("use:potion-of-healing-circle")
    assert hit_points(board) == [8, 3, 0, 5]


@pytest.mark.rule("dnd.potion")
def test_adrenalin_is_one_more_attack_even_in_anothers_turn():
    board = Board("lidda", regdar=holding("adrenalin-boost"), goblins=[(5, 3)])
    board.do("call:regdar")
    board.do("use:potion-of-adrenalin-boost:goblin-1", 2)
    assert (board["goblin-1"].hp, board.seat, board.actions) == (2, "lidda", 2)


@pytest.mark.rule("dnd.potion")
@pytest.mark.parametrize(
    ("potion", "mark"), [("stop-time", "misses_turn"), ("greater-weakness", "weakened")]
)
def test_two_potions_befall_every_monster_in_the_room(potion, mark):
    board = Board(regdar=holding(potion), monsters=TWO_ROOMS)
    board.do(f"use:potion-of-{potion}")
    assert [getattr(each, mark) for each in board.state.monsters.values()] == [True, True, False]


@pytest.mark.rule("dnd.potion")
def test_sudden_attack_takes_two_from_a_monster_in_the_room_whatever_its_armour():
    board = Board(regdar=holding("sudden-attack"), monsters=TWO_ROOMS)
    assert "potion-of-sudden-attack:ogre-1" not in board.offered("use")
    board.do("use:potion-of-sudden-attack:troll-1")
    assert (board["troll-1"].hp, board.actions) == (8, 2)


@pytest.mark.rule("dnd.second-chance")
def test_hindsight_has_an_attack_rolled_again_whoever_made_it():
    board = goblin_strikes("regdar", 1, 1, 2, regdar=(4, 3), mialee=holding("hindsight", (0, 6)))
    board.do("use:potion-of-hindsight", 0, 0, 1)
    assert (board["regdar"].hp, board.state.discards) == (8, ("potion-of-hindsight",))
    board = Board(regdar=holding("hindsight"), goblins=[(5, 3)])
    board.do(f"attack:goblin-1:{SWORD}", 1)
    board.do("use:potion-of-hindsight", 2)
    assert board["goblin-1"].hp == 2


@pytest.mark.rule("dnd.second-chance")
def test_hindsight_is_offered_for_any_die_that_could_have_fallen_better():
    for face, asked in ((0, True), (1, False)):
        board = Board("lidda", lidda=holding("hindsight"), found=[(5, 3)])
        board.do("disable:5,3", face)
        assert (board.game.decision.question.rule == "dnd.second-chance") == asked
    board = Board(regdar=holding("hindsight"), traps={(5, 3): "poison-darts"})
    board.do("move:5,3", 3)
    board.do("use:potion-of-hindsight", 1)
    assert board["regdar"].hp == 7


@pytest.mark.rule("dnd.artifact")
@pytest.mark.parametrize("star", [0, 1])
def test_the_shield_of_chaos_passes_on_the_damage_left_after_armour(star):
    mialee = {"sp": 0, "in_use": ("elven-mirror-shield",)}
    board = goblin_strikes("regdar", 1, 1, 2, regdar=wearing("shield-of-chaos"), mialee=mialee)
    board.do("use:shield-of-chaos:mialee", star)
    assert (hit_points(board), bool(board["regdar"].items)) == ([8, 5, 5, 3], not star)


@pytest.mark.rule("dnd.artifact")
@pytest.mark.parametrize("star", [0, 1])
def test_the_mirror_shield_turns_the_damage_on_the_attacker_and_is_no_use_against_a_trap(star):
    board = goblin_strikes("regdar", 1, 1, 2, regdar=wearing("elven-mirror-shield"))
    board.do("use:elven-mirror-shield", star)
    assert (board["regdar"].hp, board["goblin-1"].hp) == (8, 2)
    assert bool(board["regdar"].items) != star
    board = Board(regdar=wearing("elven-mirror-shield"), traps=[(5, 3)])
    board.do("move:5,3")
    assert (board["regdar"].hp, board.seat) == (7, "lidda")


@pytest.mark.rule("dnd.artifact")
@pytest.mark.parametrize("star", [0, 1])
def test_the_cloak_of_boccob_is_armour_three_against_one_attack(star):
    board = goblin_strikes("regdar", 1, 1, 2, regdar=wearing("cloak-of-boccob"))
    board.do("use:cloak-of-boccob", star)
    assert (board["regdar"].hp, bool(board["regdar"].items)) == (7, not star)


@pytest.mark.rule("dnd.artifact")
def test_the_orb_shows_every_trap_in_the_room_once():
    board = Board(regdar=wearing("orb-of-true-seeing"), traps=[(2, 0), (5, 5), (9, 6), (11, 0)])
    board.do("use:orb-of-true-seeing")
    assert (len(board.state.traps), board["regdar"].items, board.actions) == (3, (), 2)


@pytest.mark.rule("dnd.chest")
@pytest.mark.parametrize("star", [0, 1])
def test_yondallas_fortune_draws_four_and_keeps_two_and_booby_traps_do_nothing(star):
    board = Board(regdar=wearing("yondallas-fortune"), **CHEST)
    board.do("chest:5,3")
    board.do(
        "use:yondallas-fortune", "poleaxe", "blanket-of-flames", "ice-storm", "fire-storm", star
    )
    assert board.offered("take") == {"poleaxe", "ice-storm", "fire-storm"}
    board.do("take:poleaxe")
    board.do("equip:poleaxe")
    board.do("take:fire-storm")
    assert set(board["regdar"].items) == {"poleaxe", "fire-storm", *["yondallas-fortune"][star:]}
    assert board["regdar"].suffered == 0


@pytest.mark.rule("dnd.booby-trap")
@pytest.mark.parametrize(("victim", "lost"), [("regdar", 5), ("jozan", 3)])
def test_brutal_betrayal_is_five_for_oneself_or_three_for_a_friend(victim, lost):
    board = Board(regdar=(4, 3), **CHEST)
    board.do("chest:5,3", "brutal-betrayal")
    board.do(f"harm:{victim}")
    assert {h.id: h.suffered for h in board.state.living() if h.suffered} == {victim: lost}


@pytest.mark.rule("dnd.booby-trap")
def test_the_blanket_of_flames_burns_whoever_is_alongside():
    board = Board(
        regdar=(4, 3), lidda=(5, 2), jozan=(6, 4), monsters=[("skeleton", (6, 3))], **CHEST
    )
    board.do("chest:5,3", "blanket-of-flames")
    assert (hit_points(board), board["skeleton-1"].hp) == ([13, 7, 9, 9], 2)


@pytest.mark.rule("dnd.booby-trap")
@pytest.mark.parametrize(("before", "after"), [(9, 5), (2, 0)])
def test_magic_drain_takes_four_spell_points(before, after):
    board = Board("jozan", jozan={"at": (4, 3), "sp": before}, **CHEST)
    board.do("chest:5,3", "magic-drain")
    assert (board["jozan"].sp, board.seat) == (after, "mialee")


@pytest.mark.rule("dnd.spell")
@pytest.mark.parametrize(("hero", "cost"), [("mialee", 7), ("jozan", 4)])
@pytest.mark.parametrize("star", [0, 1])
def test_healing_circle_heals_the_room_by_two_or_three(hero, cost, star):
    hurt = {"regdar": {"at": (9, 0), "hp": 1}, "lidda": {"hp": 1}}
    board = Board(hero, level=3, **hurt, **{hero: wearing("healing-circle")})
    board.do("cast:healing-circle", star)
    assert (hit_points(board)[:2], board[hero].sp) == ([3 + star, 1], 9 - cost)


@pytest.mark.rule("dnd.spell")
def test_obscuring_mist_gives_every_hero_a_move_wherever_they_are():
    board = Board("mialee", mialee=wearing("obscuring-mist"))
    board.do("cast:obscuring-mist")
    for answer in ("to:1,3", "pass", "to:3,3", "to:9,3"):
        board.do(answer)
    assert list(map(board.where, board.state.heroes)) == [(1, 3), (0, 2), (3, 3), (9, 3)]
    assert (board["mialee"].sp, board.actions) == (1, 1)


@pytest.mark.rule("dnd.spell")
def test_the_entropic_shield_stops_shots_but_not_blows_for_one_turn_of_the_monsters():
    board = Board("mialee", mialee=wearing("entropic-shield"), monsters=[("gnoll", (7, 3))])
    assert "Shielded" in kinds(board.do("cast:entropic-shield"))
    board.pass_until("dm")
    assert (board["mialee"].sp, board.offered("attack")) == (1, set())
    board.do("move:5,3")
    assert board.offered("attack") == {"mialee"}
    board.do("move:7,3")
    board.pass_until("regdar")
    board.pass_until("dm")
    assert "mialee" in board.offered("attack")


@pytest.mark.rule("dnd.level", "dnd.chest")
@pytest.mark.parametrize(
    ("level", "cards", "points", "items"),
    [
        (
            2, 67, [12, 7, 7, 7],
            "double-handed-broadsword poisoned-blow-pipe yondallas-amulet mace-of-faith "
            "greater-restoration blessed-bow-of-the-elves burning-hands",
        ),
        (
            3, 88, [15, 9, 9, 9],
            "great-sword relentless-bolass yondallas-amulet sacred-crossbow-of-pelor "
            "greater-restoration longbow-of-the-elven-lords fireball",
        ),
    ],
)  # fmt: skip
def test_the_level_sets_the_points_the_basic_items_and_the_deck(level, cards, points, items):
    board = Board(level=level)
    heroes = board.state.heroes.values()
    assert (hit_points(board), [hero.sp for hero in heroes]) == (points, [0, 0, *points[2:]])
    assert {name for hero in heroes for name in hero.in_use} == set(items.split())
    assert len(chests.deck(board.world, board.state)) == cards - 7
