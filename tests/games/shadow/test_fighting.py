"""Trials, enemies, the three chains, the dragon and death."""

from fractions import Fraction
from math import comb

import pytest

import underhall
from tests.games.shadow.position import EVEN, LOSE, WIN, Board, cubes, facing
from underhall.games.shadow import GAME
from underhall.games.shadow.rules import dragon

ARMED = {"at": "V9", "items": ("axe",)}
CHAINS = [
    (
        "axe",
        "scorpion",
        "fight:scorpion:melee",
        "dwarfen-ghost",
        "fight:dwarfen-ghost:melee",
        "special-metal",
        "hildebrandt",
    ),
    ("bow", "phoenix", "meet:phoenix", "keeper", "meet:keeper", "wood-of-ash", "rondel"),
    (
        "lyre",
        "unicorn",
        "meet:unicorn",
        "nightmare",
        "fight:nightmare:magic",
        "huge-bone",
        "orpheus",
    ),
]


@pytest.mark.rule("shadow.cubes")
@pytest.mark.parametrize(("held", "dice"), [*enumerate([2, 3, 3, 4, 4, 4, 5])])
@pytest.mark.parametrize(("second", "wins"), [(5, True), (6, False)])
def test_cubes_add_dice_and_the_lowest_two_must_not_exceed_the_skill(held, dice, second, wins):
    board = facing("wolves", cubes=cubes(melee=held))
    board.do("fight:wolves:melee", *[6] * (dice - 2), second, 1)
    after = (min(6, held + 1), 4) if wins else (held, 3)
    assert (board.hero.cubes["melee"], board.hero.health) == after


@pytest.mark.parametrize(
    ("dice", "printed"),
    [
        (2, [3, 8, 17, 28, 42, 58, 72, 83]),
        (3, [7, 20, 36, 52, 68, 81, 89, 95]),
        (4, [13, 32, 52, 69, 83, 91, 96, 98]),
        (5, [20, 43, 65, 81, 91, 96, 98, 100]),
    ],
)
def test_the_odds_of_a_trial(dice, printed):
    assert [round(100 * GAME.odds(skill, dice=dice).success) for skill in range(2, 10)] == printed


@pytest.mark.rule("shadow.cubes")
@pytest.mark.parametrize("dice", [4, 5])
def test_experience_sets_the_dice_for_one_trial(dice):
    board = facing("wolves", items=(f"experience-{dice}",))
    board.do(f"use:experience-{dice}")
    board.do("fight:wolves:melee", *[6] * dice)
    board.next_turn()
    board.do("fight:wolves:melee", *LOSE)
    assert f"experience-{dice}" in board.state.market


@pytest.mark.rule("shadow.fight")
@pytest.mark.parametrize(
    ("enemy", "skills", "target", "gold", "item"),
    [
        ("wolves", "melee ranged", 6, 0, ""),
        ("bog-wight", "melee magic", 6, 0, ""),
        ("harpy", "ranged magic", 6, 0, ""),
        ("brigands", "melee ranged", 5, 1, ""),
        ("hill-troll", "melee magic", 5, 1, ""),
        ("wyvern", "ranged magic", 5, 1, ""),
        ("basilisk", "ranged magic", 5, 1, ""),
        ("minotaur", "melee magic", 5, 0, "map"),
        ("moray-eel", "ranged magic", 5, 0, "waterskin"),
        ("yeti", "melee ranged", 5, 0, "saber"),
    ],
)
def test_each_enemy_and_what_beating_it_gives(enemy, skills, target, gold, item):
    board, skill = facing(enemy, gold=0), skills.split()[0]
    assert board.offered("fight") == {f"{enemy}:{each}" for each in skills.split()}
    assert board.target(f"fight:{enemy}:{skill}", *WIN) == target
    assert (board.hero.gold, board.hero.cubes[skill]) == (gold, not item)
    assert (board.hero.items, board.state.bag) == (((item,), ()) if item else ((), (enemy,)))


@pytest.mark.rule("shadow.fight")
@pytest.mark.parametrize(
    ("items", "skill", "target"),
    [
        (("sword", "saber", "axe"), "melee", 7),
        (("saber",), "melee", 7),
        (("sword",), "ranged", 6),
        (("longbow",), "ranged", 7),
        (("bow",), "ranged", 7),
        (("staff",), "magic", 7),
        (("lyre",), "magic", 7),
    ],
)
def test_one_weapon_adds_one_to_its_own_skill(items, skill, target):
    enemy = "wolves" if skill == "melee" else "harpy"
    assert facing(enemy, items=items).target(f"fight:{enemy}:{skill}", *LOSE) == target


@pytest.mark.rule("shadow.fight")
@pytest.mark.parametrize(("held", "left"), [(1, (0, 4)), (0, (0, 3))])
def test_the_doppelganger_faces_a_printed_skill_and_takes_a_cube_or_health(held, left):
    board = facing("doppelganger", items=("longbow",), cubes=cubes(ranged=held))
    assert (
        board.target("fight:doppelganger:ranged", *LOSE)
        == board.world.box.heroes["paladin"].skills["ranged"]
    )
    assert (board.hero.cubes["ranged"], board.hero.health) == left


@pytest.mark.rule("shadow.basilisk")
def test_the_rival_moves_the_basilisks_victim_but_not_into_the_lair():
    board = facing("basilisk", at="V3")
    board.do("fight:basilisk:magic", *LOSE)
    board.next_turn()
    assert (board.seat, board.offered("move") & {"V9", "V10"}) == ("orc", {"V10"})
    board.do("move:WW")
    assert (board.hero.at, board.hero.health, board.state.current) == ("WW", 3, 1)
    alone = facing("basilisk", rival=False)
    alone.do("fight:basilisk:magic", *LOSE)
    assert (alone.state.round, alone.offered("move")) == (2, set())


@pytest.mark.rule("shadow.dragon-man")
def test_the_dragon_man_meets_the_least_experience_and_gives_two_colours_and_the_lair():
    board = facing("dragon-man", at="V10", cubes=cubes(melee=1), items=("axe",))
    assert board.offered("fight") == {"dragon-man:ranged", "dragon-man:magic"}
    board.do("fight:dragon-man:magic", *WIN)
    board.do("cube:melee")
    assert board.offered("cube") == {"ranged", "magic"}
    board.do("cube:ranged")
    assert (board.hero.at, board.hero.cubes, board.state.bag) == (
        "V9",
        cubes(2, 1),
        ("dragon-man",),
    )


@pytest.mark.rule("shadow.weapons")
@pytest.mark.parametrize("chain", CHAINS, ids=lambda chain: chain[0])
def test_a_scroll_and_its_material_make_a_magic_weapon(chain):
    weapon, source, win_scroll, guardian, win_material, material, craftsman = chain
    scroll = f"{weapon}-scroll"
    board = facing(source, bag=[guardian, craftsman])
    board.do(win_scroll, *WIN)
    board.do(f"take:{scroll}", guardian)
    assert (board.hero.items, set(board.on_the_map)) == ((scroll,), {guardian})
    assert board.state.bag == (craftsman,)
    assert f"quest:{board.hero.id}" in [piece.id for piece in board.game.view().pieces]
    assert win_material not in facing(guardian).options
    assert "SE" in Board(up={"TW": guardian}).offered("move")
    board = facing(f"{guardian} {craftsman}", items=(scroll,))
    assert f"meet:{craftsman}" not in board.options
    board.do(win_material, *WIN)
    assert board.hero.items == (scroll, material)
    board = facing(craftsman, items=(scroll, material))
    board.do(f"meet:{craftsman}")
    assert board.hero.items == (weapon,)


@pytest.mark.rule("shadow.weapons")
@pytest.mark.parametrize(
    ("guardian", "scroll", "skill"),
    [("dwarfen-ghost", "axe-scroll", "melee"), ("nightmare", "lyre-scroll", "magic")],
)
def test_a_failed_trial_costs_nothing_but_a_guardian_takes_a_cube(guardian, scroll, skill):
    board = facing("phoenix", cubes=cubes(magic=1))
    board.do("meet:phoenix", *LOSE)
    assert (board.hero.health, board.hero.cubes) == (4, cubes(magic=1))
    board = facing(guardian, items=(scroll,), cubes=cubes(ranged=1))
    board.do(f"fight:{guardian}:{skill}", *LOSE)
    assert (board.hero.health, board.hero.cubes) == (4, cubes())


@pytest.mark.rule("shadow.weapons")
def test_a_hero_follows_one_scroll_and_another_lies_for_the_rival():
    board = facing("phoenix", items=("axe-scroll",))
    board.do("meet:phoenix", *WIN)
    board.do("drop:axe-scroll")
    assert (board.hero.items, board.state.lying) == (("bow-scroll",), [("T3", "axe-scroll")])
    board = facing("scorpion", items=("bow-scroll",), rival={"at": "T3"})
    board.do("fight:scorpion:melee", *WIN)
    board.do("pass")
    board.do("end-turn")
    board.do("take:axe-scroll")
    assert (board.hero.items, board.rival.items) == (("bow-scroll",), ("axe-scroll",))


@pytest.mark.rule("shadow.dragon", "shadow.victory")
@pytest.mark.parametrize(
    ("which", "target", "wounds", "harm"),
    [("red", 3, 5, 1), ("ancient", 3, 7, 0), ("iron", 2, 4, 1), ("black", 3, 4, 2)],
)
def test_each_dragon_is_fought_at_minus_three_for_a_major_victory(which, target, wounds, harm):
    board = Board(health=harm + 1, **ARMED)
    assert board.target("attack", which, *LOSE, *WIN * wounds) == target
    assert (board.hero.health, board.game.outcome.winners) == (1, ("paladin",))
    assert board.game.outcome.reason.startswith("Major Victory")


@pytest.mark.rule("shadow.dragon")
def test_it_takes_a_magic_weapon_and_a_cube_for_each_gold_in_the_lair():
    hoard = {"state": {"lair_gold": 2}}
    assert "attack" not in Board(at="V9", items=("sword", "axe-scroll")).options
    assert "attack" not in Board(cubes=cubes(1), **ARMED, **hoard).options
    board = Board(cubes=cubes(1, 2), **ARMED, **hoard)
    board.do("attack")
    board.do("cube:ranged")
    board.do("cube:melee", "iron", *WIN * 4)
    assert (board.hero.cubes, board.state.lair_gold) == (cubes(0, 1), 2)


@pytest.mark.rule("shadow.dragon")
def test_a_potion_is_offered_when_the_next_failure_would_kill():
    board = Board(at="V9", items=("axe", "healing-potion"), health=2)
    board.do("attack", "iron", *LOSE)
    board.do("use:healing-potion")
    board.do("pass", *WIN * 4)
    assert (board.hero.health, board.game.outcome.winners) == (4, ("paladin",))


@pytest.mark.rule("shadow.dragon")
def test_a_wounded_hero_may_flee_for_one_more_blow_and_the_dragon_heals():
    board = Board(up={"V10": "dragon-man"}, **ARMED)
    board.do("attack", "red", *WIN, *LOSE)
    question = board.game.decision.question
    assert (board.options, question.wounds) == (("pass", "flee"), 4)
    assert question.chance == pytest.approx(dragon.outlasts(3 / 36, 4, 2))
    board.do("flee")
    assert (board.hero.at, board.hero.health, board.seat) == ("V10", 2, "orc")
    board = Board(health=2, state={"dragon": "red"}, **ARMED)
    board.do("attack", *WIN * 4, *LOSE, *WIN)
    assert board.game.outcome.winners == ("paladin",)


@pytest.mark.rule("shadow.dragon")
def test_the_question_of_fleeing_can_be_turned_off_saved_and_imagined(tmp_path):
    board = Board(**ARMED)
    board.do("attack", "red", *LOSE)
    asked = board.game.decision
    assert (asked.default, asked.question.topic) == ("pass", "flee")
    assert board.game.imagine("orc", 1).decision == asked
    assert underhall.bot("heuristic", 0).choose(board.game) == "flee"
    board.game.save(tmp_path / "fight.json")
    assert underhall.load(tmp_path / "fight.json").decision == asked


def test_the_chance_on_show_against_the_dragon_is_exact():
    board = Board(skills={"melee": 9, "ranged": 6, "magic": 6}, state={"dragon": "red"}, **ARMED)
    p = Fraction(15, 36)
    exact = sum(comb(8, hits) * p**hits * (1 - p) ** (8 - hits) for hits in range(5, 9))
    assert dragon.chance_to_slay(board.world, board.state, board.hero, "melee") == pytest.approx(
        exact
    )


def bereaved(**rival):
    board = Board(health=1, rival=rival, **ARMED)
    board.do("attack", "red", *LOSE)
    return board


@pytest.mark.rule("shadow.victory")
def test_once_the_dragon_has_killed_the_rival_has_four_turns_for_a_minor_victory():
    board = bereaved()
    for _ in range(4):
        assert board.seat == "orc"
        board.do("end-turn")
    assert (board.game.outcome.winners, board.game.outcome.reason[:5]) == (("orc",), "Minor")


@pytest.mark.rule("shadow.victory")
def test_in_those_turns_the_rival_may_slay_the_same_dragon_or_die_and_lose_too():
    board = bereaved(at="V9", items=("bow",))
    board.do("attack", *WIN * 5)
    assert board.game.outcome.reason == "Major Victory: Orc has slain the dragon."
    assert board.game.view().ending.title.startswith("Major Victory for Orc in round")
    board = bereaved(at="W1", health=1)
    board.do("end-turn")
    assert board.game.outcome.winners == ()


@pytest.mark.rule("shadow.victory")
def test_solo_is_lost_after_45_turns_or_to_the_dragon():
    board = Board(rival=False, state={"round": 44})
    board.do("end-turn")
    board.do("end-turn")
    slain = Board(rival=False, health=1, **ARMED)
    slain.do("attack", "red", *LOSE)
    assert board.game.outcome.winners == slain.game.outcome.winners == ()


@pytest.mark.rule("shadow.armour")
def test_artificial_health_goes_first_and_a_spent_piece_is_gone():
    board, seen = facing("wolves", items=("helmet", "armour", "ring", "shield")), []
    for _ in range(6):
        board.do("fight:wolves:melee", *LOSE)
        seen.append((len(board.hero.items), board.hero.health))
        board.next_turn()
    assert seen == [(4, 4), (3, 4), (2, 4), (1, 4), (0, 4), (0, 3)]
    assert {"helmet", "armour", "shield"} <= set(board.state.market)


@pytest.mark.rule("shadow.death")
def test_the_heir_keeps_the_skills_and_one_item_and_the_rest_can_be_found_again():
    items = ("rope", "saber", "axe-scroll", "special-metal")
    load = {
        "tasks": ("runaway-pupil",),
        "artifacts": ("adept",),
        "cubes": cubes(magic=3),
        "gold": 9,
    }
    board = facing("wolves", health=1, items=items, **load)
    board.do("fight:wolves:melee", *LOSE)
    board.do("keep:axe-scroll")
    heir, printed = board.hero, board.world.box.heroes["paladin"]
    assert (heir.at, heir.items, heir.tasks, heir.cubes) == ("T2", ("axe-scroll",), (), cubes())
    assert (heir.health, heir.gold, heir.skills) == (printed.health, printed.gold, EVEN)
    assert (board.state.lying, "rope" in board.state.market) == (
        [("T3", "saber"), ("T3", "special-metal")],
        True,
    )
    assert board.on_the_map == dict.fromkeys(("wolves", "runaway-pupil", "adept"), "T3")


@pytest.mark.rule("shadow.death")
def test_special_items_lie_face_down_until_a_hero_comes_upon_them():
    def shown():
        return [(p.card.name, p.spent) for p in board.game.view().pieces if p.id == "lying:saber"]

    board = Board(at="W1", health=1, items=("saber", "rope"), rival={"at": "WN"})
    board.do("end-turn")
    board.do("pass")
    assert (board.state.face_down, shown()) == (("saber",), [("Saber, face down", True)])
    board.do("move:W1")
    assert (shown(), "take:saber" in board.options) == ([("Saber", False)], True)


@pytest.mark.rule("shadow.death", "shadow.weapons")
def test_what_a_chain_needs_is_not_left_on_the_isle():
    board = facing("wolves", at="Y1", health=1, items=("axe", "map"))
    board.do("fight:wolves:melee", *LOSE)
    board.do("keep:map")
    assert board.state.lying == [("Y2", "axe")]
