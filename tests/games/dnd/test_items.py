import pytest

import underhall
from tests.games.dnd.position import Board, wounded
from tests.support import kinds
from underhall.games.dnd.rules import chests

CHEST = {"chests": [(5, 3)]}
SWORD = "single-handed-broadsword"
FULL = {"at": (4, 3), "in_use": (SWORD, "bone-cleaver"), "knapsack": ("forcecage", "phoenix-bow")}


@pytest.mark.rule("dnd.chest")
def test_a_chest_is_opened_from_its_square_and_is_then_gone():
    board = Board(regdar=(3, 3), **CHEST)
    assert "5,3" not in board.offered("move")
    board.do("chest:5,3", "bone-cleaver")
    assert (board.where("regdar"), board["regdar"].in_use) == ((5, 3), (SWORD, "bone-cleaver"))
    assert board.seat == "lidda"
    assert not [piece for piece in board.game.view().pieces if piece.id.startswith("chest")]


@pytest.mark.rule("dnd.chest")
def test_a_chest_needs_an_action_after_the_step():
    assert not Board(regdar=(2, 1), **CHEST).offered("chest")
    board = Board(regdar=(2, 3), **CHEST)
    board.do("move:3,3")
    assert board.offered("chest") == {"5,3"}
    board.do("move:3,6")
    assert not board.offered("chest")


@pytest.mark.rule("dnd.chest")
def test_held_cards_are_not_in_the_deck_and_an_empty_deck_is_made_from_the_discards():
    board = Board()
    deck = chests.deck(board.world, board.state)
    assert (len(deck), SWORD in deck) == (38, False)
    board = Board(
        regdar=(4, 3), edit=lambda state: setattr(state, "discards", tuple(deck)), **CHEST
    )
    assert "DeckShuffled" in kinds(board.do("chest:5,3", "bone-cleaver"))
    assert board.state.discards == ()


@pytest.mark.rule("dnd.chest")
def test_yondallas_amulet_redraws_three_times_and_the_last_card_stays():
    board = Board("lidda", lidda=(4, 3), **CHEST)
    board.do("chest:5,3", "forcecage")
    board.do("redraw", "bone-cleaver")
    board.do("redraw", "flame-arrow")
    board.do("redraw", "ray-of-frost")
    assert board["lidda"].knapsack == ("ray-of-frost",)
    assert board.state.discards == ("forcecage", "bone-cleaver", "flame-arrow")


@pytest.mark.rule("dnd.chest", "dnd.booby-trap")
def test_blinding_light_costs_a_turn_and_the_amulet_is_no_help():
    board = Board("lidda", lidda=(4, 3), **CHEST)
    board.do("chest:5,3", "forcecage")
    board.do("redraw", "blinding-light")
    assert (board.seat, board["lidda"].knapsack) == ("jozan", ())
    board.pass_until("lidda")
    assert board.state.round == 3


@pytest.mark.rule("dnd.booby-trap")
def test_choking_mist_hurts_all_that_lives_in_the_room():
    monsters = [("goblin", (9, 0)), ("skeleton", (9, 6)), ("ogre", (1, 1))]
    board = Board(regdar=(4, 3), lidda=(8, 5), monsters=monsters, **CHEST)
    board.do("chest:5,3", "choking-mist")
    figures = ("regdar", "lidda", "jozan", "goblin-1", "skeleton-1", "ogre-1")
    assert [board[name].hp for name in figures] == [7, 4, 5, 3, 4, 8]


@pytest.mark.rule("dnd.booby-trap", "dnd.ending")
def test_call_of_the_grave_raises_the_last_monster_slain_with_no_new_deal():
    board = Board(
        regdar=(8, 0), lidda=(4, 3), goblins=[(9, 0)], edit=wounded("goblin-1", 1), **CHEST
    )
    board.do(f"attack:goblin-1:{SWORD}", 1)
    board.pass_until("lidda")
    board.do("chest:5,3", "call-of-the-grave")
    assert board.seat == "dm"
    assert not {"2,3", "9,3", "0,0"} & board.offered("place")
    board.do("place:7,6")
    assert (board["goblin-1"].hp, board.seat, board.game.view().progress) == (4, "jozan", "0 slain")


@pytest.mark.rule("dnd.booby-trap")
def test_call_of_the_grave_does_nothing_before_a_kill():
    board = Board(regdar=(4, 3), **CHEST)
    board.do("chest:5,3", "call-of-the-grave")
    assert (board.state.monsters, board.seat) == ({}, "lidda")


@pytest.mark.rule("dnd.booby-trap")
def test_voice_of_the_damned_turns_a_hero_on_the_nearest_friend():
    board = Board(regdar=FULL, lidda=(9, 6), jozan=(8, 3), **CHEST)
    board.do("chest:5,3", "voice-of-the-damned")
    assert board.offered("wield") == {SWORD, "bone-cleaver"}
    board.do(f"wield:{SWORD}", 2)
    assert (board.where("regdar"), board["jozan"].hp, board["lidda"].hp) == ((7, 3), 4, 5)


@pytest.mark.rule("dnd.carry")
@pytest.mark.parametrize("dropped", ["forcecage", "potion-of-weakness"])
def test_over_the_limit_a_hero_discards_the_new_item_or_an_old_one(dropped):
    board = Board(regdar=FULL, **CHEST)
    board.do("chest:5,3", "potion-of-weakness")
    assert len(board.offered("discard")) == 5
    board.do(f"discard:{dropped}")
    assert (len(board["regdar"].items), board.state.discards) == (4, (dropped,))


@pytest.mark.rule("dnd.carry")
@pytest.mark.parametrize(
    ("answer", "in_use", "stowed"),
    [
        ("replace:crossbow-of-faith", "bone-cleaver", "crossbow-of-faith"),
        ("stow", "crossbow-of-faith", "bone-cleaver"),
    ],
)
def test_a_find_may_go_straight_into_use(answer, in_use, stowed):
    board = Board("jozan", jozan=(4, 3), **CHEST)
    board.do("chest:5,3", "bone-cleaver")
    board.do(answer)
    assert set(board["jozan"].in_use) == {in_use, "greater-restoration"}
    assert board["jozan"].knapsack == (stowed,)


@pytest.mark.rule("dnd.carry", "dnd.spell")
def test_only_those_who_may_use_a_spell_can_have_it_in_use():
    assert not any("forcecage" in option for option in Board(regdar=FULL).offered("equip"))
    mialee = {"knapsack": ("greater-restoration", "forcecage")}
    board = Board("mialee", mialee=mialee, jozan={"in_use": ()})
    assert board.offered("equip") == {"forcecage:magic-missile"}


@pytest.mark.rule("dnd.change-item")
def test_swapping_an_item_in_takes_an_action():
    board = Board(regdar=FULL)
    board.do(f"equip:phoenix-bow:{SWORD}")
    regdar = board["regdar"]
    assert (regdar.in_use, regdar.knapsack) == (
        ("bone-cleaver", "phoenix-bow"),
        ("forcecage", SWORD),
    )
    assert board.actions == 1


@pytest.mark.rule("dnd.change-item")
def test_neighbours_give_and_trade_and_only_the_active_hero_pays():
    board = Board(regdar=FULL, mialee=(4, 4), lidda=(5, 4))
    assert {option.split(":")[1] for option in board.offered("give")} == {"mialee"}
    board.do("trade:forcecage:mialee:magic-missile")
    board.do("agree")
    board.do("give:phoenix-bow:mialee")
    assert board["mialee"].in_use == ("shortbow-of-the-ancients", "forcecage")
    assert (board["mialee"].knapsack, board["regdar"].knapsack) == (
        ("phoenix-bow",),
        ("magic-missile",),
    )
    board.pass_until("mialee")
    assert board.actions == 2


@pytest.mark.rule("dnd.change-item")
def test_a_full_hero_takes_no_gift_but_may_trade():
    board = Board("mialee", regdar=FULL, mialee=(4, 4))
    assert not board.offered("give")
    assert "magic-missile:regdar:forcecage" in board.offered("trade")


@pytest.mark.rule("dnd.change-item")
def test_a_find_cannot_be_handed_on_in_the_same_turn():
    board = Board(regdar=(4, 3), mialee=(6, 3), **CHEST)
    board.do("chest:5,3", "forcecage")
    assert board.seat == "lidda"
    board.pass_until("regdar")
    assert "forcecage:mialee" in board.offered("give")


@pytest.mark.rule("dnd.change-item")
def test_a_trade_that_is_refused_costs_nothing_and_a_bot_does_not_ask_for_that_item_again():
    packed = {"at": (4, 4), "knapsack": ("poleaxe", "hammer-of-liberty", "great-sword")}
    board, bot = Board(regdar=FULL, mialee=packed), underhall.bot("heuristic", 1)
    before, asked_for = board["mialee"].items, []
    while (option := bot.choose(board.game)).startswith("trade:") and len(asked_for) < 9:
        asked_for.append(option.rpartition(":")[2])
        board.do(option)
        assert board.game.view("mialee").prompt.text.startswith("Mialee: trade ")
        board.do("refuse")
        assert (board.seat, board.actions, board["mialee"].items) == ("regdar", 2, before)
    assert 0 < len(asked_for) == len(set(asked_for))


@pytest.mark.rule("dnd.carry")
def test_an_unarmed_hero_may_leave_a_found_weapon_in_the_knapsack():
    board = Board(regdar={"at": (4, 3), "in_use": ()}, **CHEST)
    board.do("chest:5,3", "bone-cleaver")
    assert board.options == ("equip:bone-cleaver", "stow")
    board.do("stow")
    assert (board["regdar"].in_use, board["regdar"].knapsack) == ((), ("bone-cleaver",))
