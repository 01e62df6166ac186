"""The heroes' powers, but for those that are tested with movement and with the trainers."""

import pytest

from tests.games.shadow.position import LOSE, WIN, Board, cubes, facing

pytestmark = pytest.mark.rule("shadow.powers")


def test_the_paladin_heals_two_instead_of_moving_and_may_still_act():
    assert "pray" not in Board("bard", health=1).options
    board = facing("saplings", health=1)
    board.do("pray")
    assert (board.hero.health, board.options) == (3, ("accept:saplings", "end-turn"))


@pytest.mark.parametrize("dice", [WIN, LOSE])
def test_the_halfling_may_slip_past_an_ordinary_enemy(dice):
    assert not facing("yeti", "halfling").offered("slip") | facing("wolves").offered("slip")
    board = Board("halfling", up={"TW": "wolves"})
    board.do("move:TW")
    board.do("slip:wolves", *dice)
    assert ("SE" in board.offered("move"), "end-turn" in board.options) == (dice == WIN,) * 2
    assert not board.offered("slip")


@pytest.mark.parametrize(("answer", "gains"), [("gold", (1, 0)), ("cube:melee", (0, 1))])
def test_the_orc_may_take_gold_for_a_cube(answer, gains):
    board = facing("wolves", "orc", gold=0)
    board.do("fight:wolves:melee", *WIN)
    board.do(answer)
    assert (board.hero.gold, board.hero.cubes["melee"]) == gains


@pytest.mark.parametrize("hero", ["amazon", "gladiator"])
def test_the_amazon_and_the_gladiator_fight_again_for_a_health_but_not_their_last(hero):
    board = facing("wolves", hero, health=3)
    board.do("fight:wolves:melee", *LOSE)
    board.do("refight", *LOSE)
    board.do("refight", *WIN)
    assert (board.hero.health, board.hero.cubes) == (1, cubes(1))
    board = facing("wolves", hero, health=1)
    board.do("fight:wolves:melee", *LOSE)
    assert board.hero.deaths == 1


def test_the_bard_ignores_any_enemy_or_fights_it():
    assert "V9" in Board("bard", "V3", up={"V10": "dragon-man wolves"}).offered("move")
    board = Board("bard", "V3", up={"V10": "dragon-man saplings"})
    board.do("move:V10")
    assert {"accept:saplings", "fight:dragon-man:magic", "end-turn"} <= set(board.options)


def test_the_centaur_wears_neither_armour_nor_sandals():
    board = Board("centaur", "S1", gold=9)
    board.do("market", "armour", "sandals", "shield", "rope")
    assert board.offered("buy") == {"shield", "rope"}


@pytest.mark.parametrize(
    ("loot", "dice", "after"),
    [
        ("rope", (6, 6, 1), (("rope",), 0, 3)),
        ("gold", (6, 3, 4), ((), 1, 3)),
        ("rope", (6, 4, 4), ((), 0, 2)),
    ],
)
def test_flink_steals_on_a_seven_with_the_ranged_cubes(loot, dice, after):
    rival = {"at": "T3", "gold": 2, "items": ("rope", "axe-scroll", "special-metal")}
    board = Board("flink", gold=0, health=3, cubes=cubes(ranged=1), rival=rival)
    assert board.offered("steal") == {"gold", "rope", "axe-scroll", "special-metal"}
    board.do(f"steal:{loot}", *dice)
    assert (board.hero.items, board.hero.gold, board.hero.health) == after
    assert (board.rival.gold, "rope" in board.rival.items) == (2 - after[1], not after[0])
    assert not Board("flink").offered("steal")


def test_flink_steals_a_scroll_and_then_its_material_but_cannot_hold_that_alone():
    rival = {"at": "T3", "items": ("axe-scroll", "special-metal")}
    board = Board("flink", rival=rival)
    board.do("steal:axe-scroll", *WIN)
    board.next_turn()
    board.do("steal:special-metal", *WIN)
    assert (board.hero.items, board.rival.items) == (rival["items"], ())
    board = Board("flink", rival=rival)
    board.do("steal:special-metal", *WIN)
    assert (board.hero.items, board.state.lying) == ((), [("T3", "special-metal")])


def test_flink_steals_strength_and_a_magic_weapon_in_place_of_his_own_scroll():
    rival = {"at": "T3", "health": 6, "items": ("strength", "axe")}
    board = Board("flink", items=("bow-scroll",), health=3, rival=rival)
    board.do("steal:strength", *WIN)
    assert (board.hero.health, board.rival.health) == (4, 5)
    board.next_turn()
    board.do("steal:axe", *WIN)
    assert (board.hero.items, board.state.lying) == (("strength", "axe"), [("T3", "bow-scroll")])


def test_the_gnomes_two_skills_may_come_to_more_than_any_one_can():
    assert facing("wolves", "gnome").target("fight:wolves:melee", *WIN) == 12


@pytest.mark.rule("shadow.clues")
def test_galahad_takes_a_covered_clue_without_its_trial_and_an_open_one_like_anyone():
    board = Board("galahad", gold=0, down={"TW": "runic-clue"}, bag=["juggler"])
    board.do("move:TW", "runic-clue", "juggler")
    assert (board.hero.cubes, board.hero.gold) == (cubes(magic=1), 1)
    assert board.on_the_map == {"juggler": "T1"}
    board = Board("galahad", up={"TW": "runic-clue phoenix"})
    board.do("move:TW")
    assert (board.hero.cubes, board.offered("meet")) == (cubes(), {"runic-clue", "phoenix"})


@pytest.mark.parametrize(
    ("source", "scroll"),
    [("scorpion", "axe-scroll"), ("phoenix", "bow-scroll"), ("unicorn", "lyre-scroll")],
)
def test_galahad_takes_a_scroll_without_its_trial_if_an_older_game_has_it_face_down(source, scroll):
    board = Board("galahad", down={"TW": source})
    board.do("move:TW", source)
    board.do(f"take:{scroll}")
    assert board.hero.items == (scroll,)
    board = Board("galahad", up={"TW": source})
    board.do("move:TW")
    assert not board.offered("take")


def test_the_gnome_adds_two_skills_with_one_modifier_and_the_dice_of_either():
    skills = {"melee": 3, "ranged": 4, "magic": 2}
    board = facing("brigands", "gnome", skills=skills, cubes=cubes(ranged=1))
    assert board.target("fight:brigands:melee", 6, 6, 6) == 6
    for held, target in ((cubes(ranged=1), 5), (cubes(ranged=1, magic=1), 3)):
        assert (
            facing("dragon-man", "gnome", skills=skills, cubes=held).target(
                "fight:dragon-man:melee", *LOSE
            )
            == target
        )


@pytest.mark.parametrize(
    ("counter", "option", "bonus"),
    [
        ("dragon-man", "fight:dragon-man:melee", 1),
        ("unicorn", "meet:unicorn", 1),
        ("phoenix", "meet:phoenix", 0),
        ("harpy", "fight:harpy:magic", 0),
    ],
)
def test_the_shaman_has_one_more_against_gray_and_for_magic_outside_a_fight(counter, option, bonus):
    shaman, other = (facing(counter, hero).target(option, *LOSE) for hero in ("shaman", "paladin"))
    assert shaman - other == bonus
