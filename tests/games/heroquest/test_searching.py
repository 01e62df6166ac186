"""Searching, treasure and traps in the base game."""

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
    shown,
)  # fmt: skip
from tests.support import kinds
from underhall.dungeon.quest import Chest, Door, Furniture, Trap
from underhall.dungeon.script.vocabulary import Then
from underhall.games.heroquest import box

SECRET = Door(((5, 6), (5, 7)), secret=True)
CHEST = {"chests": (Chest((8, 0), gold=70),)}
each_edition = pytest.mark.parametrize("edition", ["eu", "na"])


def sprung(state):
    for trap in state.traps:
        trap.status, trap.fixed = "open", True


def open_pit(at=NEXT, **rest):
    return Board(traps=[("pit", at)], found=True, edit=sprung, **rest)


@pytest.mark.rule("heroquest.search", "heroquest.secret-door")
def test_in_na_traps_and_secret_doors_take_a_search_each_and_both_stay_as_they_are():
    hidden = {"traps": [("pit", (9, 0)), ("spear", (10, 5))], "doors": [SECRET]}
    board = Board(**hidden)
    board.do("search:traps")
    assert (shown(board, "trap"), board.state.traps[0].status) == ({(9, 0)}, "armed")
    assert (board.state.secret_doors, board.offered("search")) == ((), set())
    board = Board(**hidden)
    board.do("search:doors")
    assert (shown(board, "trap"), "5,6-5,7" in board.offered("open")) == (set(), True)


@pytest.mark.rule("heroquest.search", "heroquest.secret-door")
def test_in_eu_one_search_opens_pits_and_doors_drops_blocks_and_makes_spears_safe():
    block = Trap(kind="falling-block", at=(8, 5), arrow=(8, 6))
    board = Board(edition="eu", traps=[("pit", (9, 0)), ("spear", NEXT), block], doors=[SECRET])
    board.do("search:both")
    assert [trap.status for trap in board.state.traps] == ["open", "gone", "gone"]
    assert (shown(board, "furniture"), "5,6-5,7" in board.state.doors) == ({(8, 6)}, True)
    assert kinds(board.do("move:6,3")) == ["Moved"]


@pytest.mark.rule("heroquest.secret-door")
def test_a_secret_door_is_found_from_the_corridor_too_and_is_not_shown_before():
    board = Board(barbarian=(10, 6), doors=[SECRET])
    board.do("move:10,7")
    assert not any(door.secret for door in board.game.view().board.doors)
    board.do("search:doors")
    assert board.state.secret_doors == ("5,6-5,7",)


@pytest.mark.rule("heroquest.search")
@pytest.mark.parametrize(
    ("edition", "monster", "searches"),
    [
        ("eu", (9, 0), set()),
        ("eu", (10, 3), {"both", "treasure"}),
        ("na", (9, 0), set()),
        ("na", (10, 3), {"treasure"}),
        ("na", (10, 6), {"traps", "doors", "treasure"}),
    ],
)
def test_which_monsters_bar_a_search(edition, monster, searches):
    assert Board(edition=edition, monsters=[("orc", monster)]).offered("search") == searches


@pytest.mark.rule("heroquest.search", "heroquest.treasure")
@each_edition
def test_eu_allows_treasure_in_passages_and_na_in_pits(edition):
    assert ("treasure" in Board(barbarian=(10, 5), edition=edition).offered("search")) == (
        edition == "eu"
    )
    assert ("treasure" in open_pit(HERE, edition=edition).offered("search")) == (edition == "na")


@pytest.mark.rule("heroquest.treasure", "heroquest.notes")
def test_the_first_search_finds_the_quests_treasure_and_each_other_hero_draws_once():
    board = Board(
        room=[Then(give="helmet")], quest=CHEST, dwarf=(3, 0), party=("barbarian", "dwarf")
    )
    board.do("search:treasure")
    assert (board.state.gold, "helmet" in board["barbarian"].items) == (70, True)
    board.do("end-turn")
    board.do("search:treasure", "small-gem")
    assert board.state.gold == 105
    board.do("end-turn")
    assert "treasure" not in board.offered("search")


@pytest.mark.rule("heroquest.treasure")
@pytest.mark.parametrize(("cards", "size"), [("eu", 25), ("na", 24), ("both", 31)])
def test_the_treasure_decks(cards, size):
    deck = box.standard(cards=cards).decks["treasure"]
    assert (sum(deck.values()), deck["wandering-monster"]) == (size, 6 if cards == "na" else 5)


@pytest.mark.rule("heroquest.treasure")
@each_edition
def test_a_hazard_takes_a_point_and_goes_back_and_a_potion_stays_out(edition):
    board = Board(edition=edition)
    board.do("search:treasure", "arrow")
    assert (board["barbarian"].body, board.state.drawn) == (7, ())
    assert board.seat == ("barbarian" if edition == "eu" else "dwarf")
    board = Board(edition=edition)
    board.do("search:treasure", "heroic-brew")
    assert board.state.drawn == board["barbarian"].items[1:] == ("heroic-brew",)


@pytest.mark.rule("heroquest.treasure")
def test_buried_coins_are_ten_times_a_die_and_cost_the_next_turn():
    board = Board(edition="eu", party=("barbarian",))
    board.do("search:treasure", "buried-coins", 4)
    board.do("end-turn")
    assert (board.state.gold, board.state.round) == (40, 3)


@pytest.mark.rule("heroquest.wandering-monster")
def test_a_wandering_monster_attacks_at_once_if_it_can_get_next_to_the_hero():
    board = Board()
    board.do("search:treasure", "wandering-monster", SKULL, SKULL, WHITE, BLACK, BLACK)
    assert (board["barbarian"].body, board.seat) == (6, "barbarian")
    board = Board(barbarian=(3, 0), dwarf=(4, 0), elf=(3, 1))
    assert "Attacked" not in kinds(board.do("search:treasure", "wandering-monster"))
    assert "orc-1" in board.state.monsters


@pytest.mark.rule("heroquest.trap", "heroquest.pit")
@each_edition
def test_a_pit_stops_the_hero_takes_a_point_and_stays_open(edition):
    board = Board(edition=edition, traps=[("pit", (7, 3))])
    board.do("move:9,3")
    assert (board.where("barbarian"), board["barbarian"].body, board.seat) == ((7, 3), 7, "dwarf")
    board.pass_until("barbarian")
    board.do("move:8,3")
    assert (board["barbarian"].body, board.state.traps[0].status) == (7, "open")


@pytest.mark.rule("heroquest.pit")
def test_in_a_pit_a_hero_has_one_die_fewer_but_never_none_and_may_be_hemmed_in():
    board = open_pit(HERE, monsters=[("goblin", NEXT)])
    board.do("attack:goblin-1:broadsword", WHITE, WHITE)
    board.pass_until("dm")
    board.do("attack:barbarian", SKULL, WHITE, WHITE)
    open_pit(HERE, turn="wizard", monsters=[("orc", NEXT)]).do("attack:orc-1:dagger", WHITE)
    ledges = [("orc", (10, 4)), ("orc", (10, 6))]
    assert not open_pit((10, 5), barbarian=(10, 5), monsters=ledges).offered("move")


@pytest.mark.rule("heroquest.spear")
@pytest.mark.parametrize(
    ("edition", "face", "body", "seat"),
    [("na", SKULL, 7, "dwarf"), ("na", BLACK, 8, "barbarian"), ("eu", WHITE, 8, "dwarf")],
)
def test_a_spear_hits_on_a_skull_and_in_na_a_dodge_lets_the_hero_go_on(edition, face, body, seat):
    board = Board(edition=edition, traps=[("spear", NEXT)])
    board.do("move:8,3", face)
    assert (board["barbarian"].body, board.seat, board.state.traps[0].status) == (
        body,
        seat,
        "gone",
    )


@pytest.mark.rule("heroquest.falling-block")
def test_in_na_the_block_falls_on_the_hero_who_steps_on_or_back():
    board = Board(barbarian=(10, 3), traps=[("falling-block", (10, 4))])
    board.do("move:10,5", SKULL, SKULL, WHITE)
    assert board.offered("to") == {"10,3", "10,5"}
    board.do("to:10,3")
    board.pass_until("barbarian")
    assert (board["barbarian"].body, board.offered("jump")) == (6, set())
    assert not {"10,4", "10,5"} & board.offered("move")


@pytest.mark.rule("heroquest.falling-block")
def test_in_eu_it_lands_behind_the_hero_or_on_the_arrow_and_crushes_whoever_cannot_move():
    board = Board(edition="eu", traps=[("falling-block", NEXT)])
    board.do("move:6,3")
    assert (shown(board, "furniture"), board["barbarian"].body) == ({HERE}, 8)
    trap = Trap(kind="falling-block", at=(10, 1), arrow=(10, 0))
    board = Board(edition="eu", barbarian=(10, 2), dwarf=(10, 0), traps=[trap])
    board.do("move:10,1", WHITE, WHITE, WHITE)
    assert board["dwarf"].body == 0


@pytest.mark.rule("heroquest.furniture-trap")
def test_a_search_for_treasure_springs_trapped_furniture_and_ends_the_turn():
    table = {"furniture": (Furniture("table", (6, 0), (2, 2)),)}
    board = Board(quest=CHEST | table, traps=[Trap(kind="needle", at=(7, 1), damage=2)])
    board.do("search:treasure")
    assert (board["barbarian"].body, board.state.gold, board.seat) == (6, 70, "dwarf")


@pytest.mark.rule("heroquest.jump")
@pytest.mark.parametrize(
    ("face", "at", "body"), [(SKULL, NEXT, 7), (WHITE, (6, 2), 8), (BLACK, (6, 2), 8)]
)
def test_a_jump_takes_two_squares_to_any_side_and_fails_on_a_skull(face, at, body):
    assert not open_pit(steps=1).offered("jump")
    board = open_pit(steps=2, dwarf=(6, 4))
    assert board.offered("jump") == {"7,3", "6,2"}
    board.do("jump:6,2", face)
    assert (board.where("barbarian"), board["barbarian"].body) == (at, body)


@pytest.mark.rule("heroquest.jump")
def test_in_na_an_armed_trap_can_be_jumped_and_a_skull_springs_it():
    board = Board(traps=[("spear", NEXT)], found=True)
    board.do("jump:7,3", SKULL)
    assert (board["barbarian"].body, board.state.traps[0].status) == (7, "gone")


@pytest.mark.rule("heroquest.jump")
@pytest.mark.parametrize(("edition", "dice", "at"), [("na", [], (10, 2)), ("eu", [SKULL], (10, 5))])
def test_only_in_eu_does_a_monster_roll_to_cross_a_pit(edition, dice, at):
    pit = {"traps": [("pit", (10, 5))], "found": True, "edit": sprung}
    board = monster_turn(("mummy", (10, 6)), edition=edition, options={"monsters": "na"}, **pit)
    board.do("move:10,2", *dice)
    assert (board.where("mummy-1"), board["mummy-1"].body) == (at, 2 - len(dice))


@pytest.mark.rule("heroquest.disarm")
@pytest.mark.parametrize(
    ("hero", "face", "safe"),
    [
        ("barbarian", SKULL, False),
        ("barbarian", BLACK, True),
        ("dwarf", SKULL, True),
        ("dwarf", BLACK, False),
    ],
)
def test_in_na_disarming_is_the_action_and_is_done_on_the_trap(hero, face, safe):
    kit = {"items": ("tool-kit",) * (hero != "dwarf")}
    board = Board(hero, traps=[("pit", NEXT)], found=True, **{hero: kit})
    board.do("disarm:6,3", face)
    assert (board.where(hero), board[hero].suffered, board[hero].acted) == (NEXT, not safe, True)


@pytest.mark.rule("heroquest.disarm")
def test_it_takes_a_tool_kit_or_the_dwarf_and_in_na_a_sprung_pit_is_beyond_it():
    assert not Board(traps=[("pit", NEXT)], found=True).offered("disarm")
    board = Board(traps=[("pit", NEXT)], dwarf=(7, 3))
    board.do("move:6,3")
    board.pass_until("barbarian")
    board.do("move:5,3")
    board.do("end-turn")
    assert (board.seat, board.offered("disarm")) == ("dwarf", set())


@pytest.mark.rule("heroquest.disarm")
@pytest.mark.parametrize(("hero", "dice"), [("dwarf", []), ("elf", [WHITE]), ("elf", [SKULL])])
def test_in_eu_one_trap_a_turn_is_removed_from_the_next_square_whatever_the_roll(hero, dice):
    pits = [("pit", NEXT), ("pit", (5, 2)), ("pit", FAR)]
    board = Board(hero, edition="eu", traps=pits, found=True, elf={"items": ("tool-kit",)})
    assert board.offered("disarm") == {"6,3", "5,2"}
    board.do("disarm:6,3", *dice)
    assert (board.state.traps[0].status, board[hero].suffered) == ("gone", dice == [SKULL])
    assert (board.offered("disarm"), board.turn.acted) == (set(), False)
