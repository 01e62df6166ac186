"""The small print of the two rulebooks."""

import pytest
from msgspec.structs import replace

import underhall
from tests.games.heroquest.position import (
    BLACK,
    DIAGONAL,
    FAR,
    NEXT,
    SKULL,
    WHITE,
    Board,
    monster_turn,
    shown,
)
from tests.support import kinds
from underhall.dungeon.campaign import Attempt
from underhall.dungeon.quest import Chest, Furniture, Trap
from underhall.engine.chance import Chance
from underhall.engine.saves import Position
from underhall.games.heroquest import GAME

each_edition = pytest.mark.parametrize("edition", ["eu", "na"])


def open_pit(at=NEXT):
    def sprung(state):
        state.traps[0].status, state.traps[0].fixed = "open", True

    return {"traps": [("pit", at)], "found": True, "edit": sprung}


@pytest.mark.rule("heroquest.potion")
def test_in_na_a_potion_or_anothers_gear_is_handed_to_a_neighbour_for_nothing():
    items = ("broadsword", "healing-potion", "wizards-cloak")
    party = {"barbarian": {"items": items}, "wizard": DIAGONAL, "dwarf": (4, 3), "elf": FAR}
    assert not Board(edition="eu", **party).offered("give")
    board = Board(**party)
    board.do("search:traps")
    gifts = {"healing-potion:dwarf", "healing-potion:wizard", "wizards-cloak:wizard"}
    assert board.offered("give") == gifts
    board.do("give:healing-potion:wizard")
    assert (board["wizard"].items, board.turn.steps) == (("dagger", "healing-potion"), 6)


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
def test_a_failed_jump_ends_the_turn_although_the_spear_is_dodged():
    board = Board(traps=[("spear", NEXT)], found=True)
    board.do("jump:7,3", SKULL, WHITE)
    assert (board["barbarian"].body, board.seat) == (8, "dwarf")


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


@pytest.mark.rule("heroquest.ending", "heroquest.falling-block")
@pytest.mark.parametrize(("hero", "lives"), [("dwarf", True), ("elf", False)])
def test_in_eu_a_block_shuts_a_hero_in_only_if_nobody_can_remove_it(hero, lives):
    block = [("falling-block", (10, 5))]
    board = Board(hero, edition="eu", party=(hero,), traps=block, **{hero: (10, 4)})
    board.do("move:10,5")
    assert (board.game.outcome is None) == lives
    if lives:
        board.do("disarm:10,5")
        assert "10,3" in board.offered("move")


@pytest.mark.rule("heroquest.death")
def test_in_na_goods_that_lie_in_a_corridor_can_be_picked_up():
    barbarian = {"at": (10, 4), "body": 1, "items": ("helmet",)}
    board = Board(barbarian=barbarian, dwarf=(8, 3), traps=[("spear", (10, 5))])
    board.do("move:10,5", SKULL)
    board.do("move:10,3")
    board.do("search:treasure")
    assert "helmet" in board["dwarf"].items


@pytest.mark.rule("heroquest.wandering-monster")
def test_a_wandering_monster_that_cannot_get_next_to_the_hero_stays_in_the_room():
    shelves = (Furniture("bookcase", (4, 0), (1, 4)), Furniture("bookcase", (3, 1), (1, 1)))
    board = Board(barbarian=(3, 2), dwarf=(3, 3), elf=(3, 4), quest={"furniture": shelves})
    board.do("search:treasure", "wandering-monster")
    assert board.where("orc-1") in {(4, 4), (3, 5)}


@pytest.mark.rule("heroquest.spell")
@each_edition
def test_in_eu_the_genies_attack_wakes_a_sleeper_like_any_other(edition):
    board = Board(
        "wizard",
        edition=edition,
        wizard={"spells": ("genie",)},
        monsters=[("orc", FAR)],
        edit=lambda state: state.monsters["orc-1"].get("asleep"),
    )
    board.do("cast:genie:orc-1", *[WHITE] * 5)
    assert board["orc-1"].helpless == (edition == "na")


def in_camp(edition="na", barbarian=None, drink=False, won=0):
    """The Barbarian has left a quest that is won, and the Dwarf has died in it."""

    def achieved(state):
        state.achieved, state.gold = True, 300
        state.attempts = (Attempt(0, True, 1, (), ((0, 0, 0, 0),) * 2),) * won

    board = Board(
        edition=edition,
        party=("barbarian", "dwarf"),
        barbarian={"at": (2, 1), "body": 1} | (barbarian or {}),
        dwarf={"body": 0, "items": ()},
        edit=achieved,
    )
    setup = replace(board.setup, quests=board.setup.quests * 2)
    board.game = underhall.Game(GAME, Position(setup, Chance(1), board.position.checkpoint))
    if drink:
        board.do("use:healing-potion")
    return board, board.do("move:1,1")


@pytest.mark.rule("heroquest.campaign")
def test_in_eu_a_found_potion_is_drunk_before_a_bought_one():
    potions = {"items": ("healing-potion",) * 2, "found": ("healing-potion",)}
    board, _ = in_camp(edition="eu", barbarian=potions, drink=True)
    assert board["barbarian"].items == ("healing-potion",)


@pytest.mark.rule("heroquest.treasure", "heroquest.pit")
@pytest.mark.parametrize("pit", [{"traps": [("pit", NEXT)]}, open_pit()])
def test_in_na_a_pit_is_searched_once_even_by_a_hero_who_has_searched_its_room(pit):
    board = Board(party=("barbarian",), **pit)
    board.do("search:treasure", "gold-15")
    board.do("move:6,3")
    board.do("search:treasure", "gold-25")
    board.do("end-turn")
    assert (board.state.gold, "treasure" in board.offered("search")) == (40, False)
