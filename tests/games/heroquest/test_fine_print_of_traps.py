"""The rarer cases of the base game's rules on searching and traps."""

import pytest

from tests.games.heroquest.position import (
    BLACK,
    FAR,
    NEXT,
    SKULL,
    WHITE,
    Board,
    monster_turn,
    shown,
)
from tests.support import kinds
from underhall.dungeon.quest import Chest, Door, Furniture, Trap
from underhall.dungeon.script.vocabulary import Then
from underhall.engine.chance import Chance

each_edition = pytest.mark.parametrize("edition", ["eu", "na"])


def open_pit(at=NEXT):
    def sprung(state):
        state.traps[0].status, state.traps[0].fixed = "open", True

    return {"traps": [("pit", at)], "found": True, "edit": sprung}


@pytest.mark.rule("heroquest.jump", "heroquest.pit")
def test_in_na_a_monster_may_go_into_a_pit_unhurt_and_fights_there_with_a_die_fewer():
    assert "6,3" not in monster_turn(("orc", FAR), edition="eu", **open_pit()).offered("move")
    board = monster_turn(("orc", FAR), **open_pit())
    board.do("move:6,3")
    board.do("attack:barbarian", WHITE, WHITE)
    board.do("attack:orc-1:broadsword", SKULL, WHITE, WHITE, BLACK)
    assert board["orc-1"].body == 1


@pytest.mark.rule("heroquest.jump", "heroquest.move")
def test_in_na_a_pit_with_a_friend_in_it_can_be_jumped_or_shared():
    assert not Board(edition="eu", dwarf=NEXT, **open_pit()).offered("jump")
    board = Board(dwarf=NEXT, **open_pit())
    assert "6,3" in board.offered("move")
    board.do("jump:7,3", SKULL)
    assert (board.where("barbarian"), board["barbarian"].body, board["dwarf"].body) == (NEXT, 7, 7)


@pytest.mark.rule("heroquest.jump")
def test_in_na_a_spear_that_a_failed_jump_springs_cannot_be_dodged():
    board = Board(traps=[("spear", NEXT)], found=True)
    board.do("jump:7,3", SKULL)
    assert (board["barbarian"].body, board.seat) == (7, "dwarf")


@pytest.mark.rule("heroquest.disarm", "heroquest.spear")
def test_in_na_a_spear_that_springs_while_it_is_disarmed_cannot_be_dodged():
    board = Board("dwarf", traps=[("spear", NEXT)], found=True)
    board.do("disarm:6,3", BLACK)
    assert (board["dwarf"].body, board.seat) == (6, "elf")


@pytest.mark.rule("heroquest.falling-block")
def test_in_na_a_hero_under_a_block_steps_ahead_or_back_and_aside_only_at_a_wall():
    board = Board(traps=[("falling-block", NEXT)])
    board.do("move:6,3", WHITE, WHITE, WHITE)
    assert board.offered("to") == {"5,3", "7,3"}
    board = Board(barbarian=(8, 5), traps=[("falling-block", (9, 5))])
    board.do("move:9,5", WHITE, WHITE, WHITE)
    assert board.offered("to") == {"8,5", "9,4", "9,6"}


@pytest.mark.rule("heroquest.jump", "heroquest.reveal")
@pytest.mark.parametrize("start", [(10, 4), (10, 6)])
def test_a_pit_on_a_corner_is_jumped_to_the_one_square_round_it(start):
    board = Board(barbarian=start, traps=[("pit", (10, 7))])
    board.do("search:traps")
    if start != (10, 6):
        board.do("move:10,6")
    assert board.offered("jump") == {"9,7"}


@pytest.mark.rule("heroquest.disarm")
def test_in_na_the_step_onto_a_trap_is_part_of_the_move_which_then_goes_on():
    assert not Board("dwarf", traps=[("pit", NEXT)], found=True, steps=0).offered("disarm")
    board = Board("dwarf", traps=[("pit", (7, 3))], found=True)
    board.do("move:6,3")
    board.do("disarm:7,3", WHITE)
    assert (board.where("dwarf"), board.turn.steps, board.offered("search")) == ((7, 3), 4, set())


@pytest.mark.rule("heroquest.disarm", "heroquest.furniture-trap")
def test_in_na_a_hero_walks_on_from_a_disarmed_chest_and_loots_it_next_turn():
    chest = {"chests": (Chest((7, 3), gold=70),)}
    board = Board("dwarf", quest=chest, traps=[("needle", (7, 3))], found=True)
    board.do("move:6,3")
    board.do("disarm:7,3", SKULL)
    board.do("move:4,3")
    board.pass_until("dwarf")
    board.do("search:treasure")
    assert (board.state.gold, board["dwarf"].body) == (70, 7)


@pytest.mark.rule("heroquest.disarm", "heroquest.falling-block")
def test_in_eu_the_dwarf_removes_a_block_that_a_search_has_brought_down():
    board = Board("dwarf", edition="eu", traps=[Trap(kind="falling-block", at=(7, 3), arrow=NEXT)])
    board.do("search:both")
    choices = board.game.view("dwarf").prompt.choices
    assert [each.target for each in choices if each.option == "disarm:7,3"] == ["furniture:6,3"]
    board.do("disarm:7,3")
    assert (shown(board, "furniture"), kinds(board.do("move:8,3"))) == (set(), ["Moved"])


@pytest.mark.rule("heroquest.wandering-monster")
def test_a_wandering_monster_that_cannot_get_next_to_the_hero_stays_in_the_room():
    shelves = (Furniture("bookcase", (4, 0), (1, 4)), Furniture("bookcase", (3, 1), (1, 1)))
    board = Board(barbarian=(3, 2), dwarf=(3, 3), elf=(3, 4), quest={"furniture": shelves})
    board.do("search:treasure", "wandering-monster")
    assert board.where("orc-1") in {(4, 4), (3, 5)}


@pytest.mark.rule("heroquest.treasure", "heroquest.pit")
@pytest.mark.parametrize("pit", [{"traps": [("pit", NEXT)]}, open_pit()])
def test_in_na_a_pit_is_searched_once_even_by_a_hero_who_has_searched_its_room(pit):
    board = Board(party=("barbarian",), **pit)
    board.do("search:treasure", "gold-15")
    board.do("move:6,3")
    board.do("search:treasure", "gold-25")
    board.do("end-turn")
    assert (board.state.gold, "treasure" in board.offered("search")) == (40, False)


@pytest.mark.rule("heroquest.falling-block")
def test_the_bot_clears_a_block_that_has_cut_it_off():
    block = Trap(kind="falling-block", at=(10, 5), arrow=(10, 4))
    board = Board("dwarf", edition="eu", party=("dwarf",), traps=[block], dwarf=(10, 6))
    board.do("move:10,5")
    for _ in range(60):
        if board.state.blocks:
            board.game.choose(board.game.advice(board.game.suggest(Chance(1))).option)
    assert board.state.blocks == ()


@pytest.mark.rule("heroquest.search")
def test_in_eu_a_monster_on_the_other_side_of_a_doorway_bars_a_search():
    assert not Board(edition="eu", barbarian=FAR, monsters=[("orc", (10, 3))]).offered("search")


@pytest.mark.rule("heroquest.search", "heroquest.treasure")
def test_a_search_finds_only_what_it_is_for_and_nothing_through_a_door():
    hidden = {
        "edition": "eu",
        "barbarian": FAR,
        "room": [Then(gold=40)],
        "traps": [("pit", NEXT), ("pit", (10, 3))],
        "doors": [Door(((5, 6), (5, 7)), secret=True)],
    }
    board = Board(**hidden)
    board.do("search:both")
    assert (board.state.gold, shown(board, "trap")) == (0, {NEXT})
    board = Board(**hidden)
    board.do("search:treasure")
    assert (board.state.gold, board.state.traps, board.state.secret_doors) == (40, [], ())
    assert board.where("barbarian") == FAR


@pytest.mark.rule("heroquest.secret-door")
def test_in_na_what_is_behind_a_secret_door_shows_only_when_it_is_opened():
    secret = Door(((10, 5), (11, 5)), secret=True)
    board = Board(barbarian=(10, 4), doors=[secret], monsters=[("orc", (13, 0))])
    board.do("search:doors")
    assert board.state.monsters == {}
    board.do("open:10,5-11,5")
    assert (board.where("barbarian"), shown(board, "orc")) == ((10, 5), {(13, 0)})


@pytest.mark.rule("heroquest.search", "heroquest.pit")
def test_from_an_na_pit_only_its_own_walls_are_searched():
    doors = [Door(((x, 6), (x, 7)), secret=True) for x in (4, 5)]
    board = Board(barbarian=(5, 6), doors=doors, **open_pit((5, 6)))
    board.do("search:doors")
    assert board.state.secret_doors == ("5,6-5,7",)


@pytest.mark.rule("heroquest.furniture-trap")
@pytest.mark.parametrize(("edition", "search", "body"), [("eu", "both", 8), ("na", "traps", 7)])
def test_finding_a_chests_trap_makes_it_harmless_only_in_eu(edition, search, body):
    chest = {"chests": (Chest((8, 0), gold=70),)}
    board = Board(edition=edition, party=("barbarian",), quest=chest, traps=[("needle", (8, 0))])
    board.do(f"search:{search}")
    board.do("end-turn")
    board.do("search:treasure")
    assert (board["barbarian"].body, board.state.gold) == (body, 70)


@pytest.mark.rule("heroquest.treasure", "heroquest.wandering-monster")
def test_gold_stays_out_of_the_deck_and_a_wandering_monster_goes_back_but_stays_on_the_board():
    board = Board(party=("barbarian", "dwarf"), dwarf=(3, 0))
    board.do("search:treasure", "gold-25")
    board.do("end-turn")
    board.do("search:treasure", "wandering-monster", WHITE, WHITE, WHITE)
    board.pass_until("dm")
    assert (board.state.drawn, board.offered("attack")) == (("gold-25",), {"dwarf"})


@pytest.mark.rule("heroquest.spear")
@each_edition
def test_a_spear_strikes_only_the_first_hero(edition):
    board = Board(edition=edition, barbarian=(10, 4), dwarf=(10, 3), traps=[("spear", (10, 5))])
    board.do("move:10,5", SKULL)
    board.pass_until("barbarian")
    board.do("move:10,6")
    board.do("end-turn")
    assert kinds(board.do("move:10,5")) == ["Moved"]


@pytest.mark.rule("heroquest.falling-block")
def test_in_eu_a_monster_under_the_block_is_hurt_and_steps_aside():
    trap = Trap(kind="falling-block", at=NEXT, arrow=(7, 3))
    mummy = {"monsters": [("mummy", (7, 3))], "options": {"monsters": "na"}}
    board = Board(edition="eu", traps=[trap], **mummy)
    board.do("move:6,3", SKULL, BLACK, BLACK)
    assert (board.seat, board.offered("to")) == ("dm", {"7,2", "8,3", "7,4"})
    board.do("to:8,3")
    assert (board["mummy-1"].body, board.seat) == (1, "dwarf")


@pytest.mark.rule("heroquest.falling-block", "heroquest.disarm", "heroquest.jump")
def test_in_na_a_block_can_be_jumped_or_disarmed_only_before_it_falls():
    board = Board("dwarf", party=("dwarf",), traps=[("falling-block", NEXT)], found=True)
    assert (board.offered("disarm"), "7,3" in board.offered("jump")) == ({"6,3"}, True)
    board.do("disarm:6,3", BLACK, WHITE, WHITE, WHITE)
    board.do("to:5,3")
    assert (board.offered("disarm"), board.offered("jump")) == (set(), set())


@pytest.mark.rule("heroquest.jump")
def test_whoever_clears_a_pit_moves_on():
    board = Board(edition="eu", **open_pit())
    board.do("jump:7,3", WHITE)
    assert (board.turn.steps, board.turn.acted) == (4, False)
    board = monster_turn(("orc", (10, 6)), edition="eu", **open_pit((10, 5)))
    board.do("move:10,2", BLACK)
    assert board.where("orc-1") == (10, 2)
