"""Where one house rule meets another, or the base game."""

import pytest

from tests.games.heroquest.position import (
    BLACK,
    FAR,
    HERE,
    NEXT,
    SKULL,
    WHITE,
    Board,
    monster_turn,
    of,
    on_and_off,
    shown,
)
from tests.games.heroquest.test_campaign import camp, wares
from tests.games.heroquest.test_house_gear import after_a_kill
from underhall.dungeon.quest import Furniture, Posted, Store, Trap
from underhall.games.heroquest import events


@pytest.mark.rule("heroquest.stores")
@pytest.mark.parametrize("arrows", [0, 3])
def test_a_bow_changes_hands_with_its_arrows_and_brings_no_new_ones(arrows):
    archer = {"items": ("crossbow",), "arrows": arrows}
    board = Board(on=("equipped-items", "stores"), barbarian=archer, dwarf=NEXT)
    board.do("give:crossbow:dwarf")
    assert (board["barbarian"].arrows, board["dwarf"].arrows) == (0, arrows)


@pytest.mark.rule("heroquest.torches")
def test_a_torch_changes_hands_as_burnt_as_it_was():
    bearer = {"items": ("torch",), "burnt": 2}
    board = Board(on=("equipped-items", "torches"), barbarian=bearer, dwarf=NEXT)
    board.do("give:torch:dwarf")
    assert (board["barbarian"].burnt, board["dwarf"].burnt) == (0, 2)


@pytest.mark.rule("heroquest.searching")
def test_a_potion_of_speed_does_not_undo_the_half_pace_of_a_search():
    barbarian = {"at": (10, 5), "items": ("potion-of-speed",)}
    board = Board(on=("searching", "charging"), barbarian=barbarian)
    board.do("creep")
    board.do("use:potion-of-speed", 6, 5)
    assert (board.turn.steps, board.turn.charging) == (9, False)


@pytest.mark.rule("heroquest.ranger", "heroquest.cleric")
@pytest.mark.parametrize("hero", ["ranger", "cleric"])
@pytest.mark.parametrize("edition", ["eu", "na"])
@pytest.mark.parametrize(("items", "dice"), [((), 2), (("dagger",), 2), (("war-hammer",), 3)])
def test_the_ranger_and_the_cleric_never_have_fewer_than_two_dice(hero, edition, items, dice):
    armed = {hero: {"items": items}, "monsters": [("orc", NEXT)]}
    board = Board(hero, edition=edition, on=("extra-classes",), **armed)
    [attack] = of(
        events.Attacked, board.do(f"attack:orc-1:{[*items, 'hands'][0]}", *[WHITE] * dice)
    )
    assert len(attack.dice) == dice


@pytest.mark.rule("heroquest.searching", "heroquest.trap-work")
@pytest.mark.parametrize(("hero", "hurt"), [("barbarian", 1), ("wizard", 0)])
def test_a_thorough_search_springs_the_magical_trap_that_it_misses(hero, hurt):
    table = {"furniture": (Furniture("table", (6, 0), (2, 2)),)}
    needle = Trap(kind="needle", at=(7, 1), magical=True)
    board = Board(hero, on=("searching", "trap-work"), quest=table, traps=[needle])
    board.do("thorough")
    assert board[hero].suffered == hurt


@pytest.mark.rule("heroquest.thief")
@pytest.mark.parametrize("friend", [(0, 6), (2, 3)])
def test_the_thief_sees_the_trap_just_inside_the_door_and_stops_short_of_it(friend):
    traps, party = [("spear", (3, 3)), ("pit", FAR)], ("thief", "elf")
    board = Board(
        "thief", on=("extra-classes",), party=party, thief=(1, 3), elf=friend, traps=traps
    )
    board.do("move:5,3")
    assert (shown(board, "trap"), board["thief"].suffered) == ({(3, 3), FAR}, 0)
    stop = ((1, 3), 6) if friend == (2, 3) else ((2, 3), 5)
    assert (board.where("thief"), board.turn.steps) == stop


@pytest.mark.rule("heroquest.equipped-items", "heroquest.reach")
def test_a_bow_that_is_put_away_costs_no_defence_die():
    archer = {"barbarian": {"items": ("crossbow",)}, "monsters": [("goblin", NEXT)]}
    board = Board(on=["equipped-items", "reach"], party=("barbarian",), **archer)
    board.do("hold")
    assert (board["barbarian"].held, board.turn.acted, board.offered("hold")) == ((), False, set())
    board.do("end-turn")
    board.do("attack:barbarian", SKULL, WHITE, BLACK, WHITE)
    assert (board["barbarian"].suffered, board["barbarian"].items) == (0, ("crossbow",))


@pytest.mark.rule("heroquest.equipped-items")
@pytest.mark.parametrize(("weapon", "default"), [("broadsword", "end-turn"), ("pike", None)])
def test_a_turn_waits_for_a_weapon_to_be_put_away_only_if_that_would_help(weapon, default):
    far_off = {"barbarian": {"items": (weapon,)}, "monsters": [("goblin", (9, 0))]}
    board = Board(on=["equipped-items", "reach"], steps=1, **far_off)
    board.do("move:4,3")
    assert (board.options, board.game.decision.default) == (("hold", "end-turn"), default)


@pytest.mark.rule("heroquest.looting")
def test_two_monsters_that_die_on_one_square_leave_two_bodies():
    def one_body(state):
        state.bodies = (state.monsters["goblin-1"].at,)

    board = Board(on=["looting"], monsters=[("goblin", NEXT)], edit=one_body)
    board.do("attack:goblin-1:broadsword", SKULL, WHITE, WHITE, WHITE)
    assert [p.badge for p in board.game.view().pieces if p.id == "body:6,3"] == ["2"]
    board.do("move:6,3", "gold-20", "gold-25")
    assert (board.state.gold, board.state.bodies) == (45, ())


@pytest.mark.rule("heroquest.looting")
def test_a_body_under_a_friend_is_looted_in_passing():
    def one_body(state):
        state.bodies = (state.heroes["dwarf"].at,)

    board = Board(on=["looting"], barbarian=(10, 4), dwarf=(10, 5), edit=one_body)
    board.do("move:10,6", "gold-20")
    assert (board.state.gold, board.where("barbarian")) == (20, (10, 6))


@pytest.mark.rule("heroquest.poisonous-gas")
def test_a_hero_in_shock_is_not_asked_to_waste_resilience():
    shocked = {"at": HERE, "items": ("potion-of-resilience",), "conditions": ("shocked",)}
    board = monster_turn(("goblin", NEXT), barbarian=shocked)
    board.do("attack:barbarian", SKULL, WHITE, WHITE, WHITE)
    assert board["barbarian"].items == ("potion-of-resilience",)


@pytest.mark.rule("heroquest.reach", "heroquest.torches")
@pytest.mark.parametrize("held", ["halberd", "crossbow", "torch"])
@pytest.mark.parametrize(
    ("trap", "shot"), [("projectile", (SKULL, WHITE)), ("crossfire", (1, SKULL, WHITE, WHITE))]
)
def test_what_is_in_hand_costs_no_die_against_a_trap(held, trap, shot):
    on = ["reach", "torches", "equipped-items", "trap-work", "random-traps"]
    board = Board(on=on, barbarian={"items": (held,)}, traps=[(trap, NEXT)])
    board.do("move:6,3", *shot, BLACK, WHITE)
    assert board["barbarian"].body == 8


@pytest.mark.rule("heroquest.poisonous-gas")
def test_a_second_cloud_never_shortens_a_shock():
    shocked = {"shock": 5, "conditions": ("shocked",)}
    board = Board(on=["random-traps"], barbarian=shocked, traps=[("poisonous-gas", NEXT)])
    board.do("move:6,3", 12, WHITE, WHITE, WHITE, 1)
    assert board["barbarian"].shock == 4


@pytest.mark.rule("heroquest.equipped-items")
def test_an_item_that_was_handed_over_moves_again_only_in_its_new_holders_turn():
    board = Board(on=["equipped-items"], barbarian={"items": ("helmet",)}, dwarf=NEXT, elf=(6, 4))
    board.do("give:helmet:dwarf")
    assert not board.offered("give")
    board.do("end-turn")
    assert "helmet:elf" in board.offered("give")


@pytest.mark.rule("heroquest.cleric")
def test_a_sleeping_cleric_turns_no_undead():
    cleric = {"at": HERE, "conditions": ("asleep",)}
    board = monster_turn(("skeleton", NEXT), on=["extra-classes"], party=("cleric",), cleric=cleric)
    board.do("attack:cleric", SKULL, WHITE)
    assert board["cleric"].suffered == 1


@pytest.mark.rule("heroquest.monster-archers")
def test_an_archer_attacks_the_next_square_as_any_other_of_its_kind():
    board = monster_turn(Posted("orc", NEXT, archer=True, attack=4), on=["monster-archers"])
    board.do("attack:barbarian", *[SKULL] * 4, BLACK, BLACK)
    assert board["barbarian"].suffered == 4


@pytest.mark.rule("heroquest.quicksand")
def test_monsters_do_not_cross_quicksand():
    sand = {"on": ["random-traps"], "traps": [("quicksand", NEXT)], "found": True}
    board = monster_turn(("goblin", (9, 0)), **sand)
    assert {int(square.partition(",")[0]) for square in board.offered("move")} == {8, 9, 10}
    assert not board.offered("jump")


@pytest.mark.rule("heroquest.looting", "heroquest.stores")
@on_and_off("torches")
def test_a_card_for_something_that_is_not_in_play_is_nothing_or_sold_out(on):
    board = after_a_kill(on=["looting", *on])
    board.do("move:8,3", "torch")
    assert ("torch" in board["barbarian"].items) == bool(on)
    store = camp("torch", on=["stores", *on], store=Store("town", cards=1))
    assert ("torch" in wares(store)) == bool(on)
