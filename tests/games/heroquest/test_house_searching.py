"""The house rules on searching and on working with traps."""

import pytest

from tests.games.heroquest.position import (
    BLACK,
    NEXT,
    SKULL,
    WHITE,
    Board,
    on_and_off,
    rolling,
    shown,
)  # fmt: skip
from tests.support import kinds
from underhall.dungeon.quest import Chest, Door, Trap

CAREFUL, TRICKY = ["searching"], ["trap-work"]
CHEST = {"chests": (Chest(NEXT, gold=70),)}
NEEDLE = Trap(kind="needle", at=NEXT)
KIT = {"items": ("tool-kit",)}


@pytest.mark.rule("heroquest.searching")
@on_and_off("searching")
def test_a_corridor_is_searched_on_the_move_and_not_at_a_glance(on):
    board = Board(on=on, barbarian=(10, 5))
    assert ("creep" in board.options, "traps" in board.offered("search")) == (bool(on), not on)


@pytest.mark.rule("heroquest.searching")
@pytest.mark.parametrize(
    ("hero", "roll", "steps"),
    [("elf", (3, 4), 4), ("elf", (4, 4), 4), ("dwarf", (6, 5), 6), ("elf", (1, 1), 1)],
)
def test_that_takes_the_action_and_halves_the_roll_whatever_the_heros_range(hero, roll, steps):
    board = rolling(hero, *roll, on=[*CAREFUL, "movement-ranges"], **{hero: (10, 0)})
    board.do("creep")
    assert (board.turn.steps, board.turn.acted) == (steps, True)
    board = Board(on=CAREFUL, barbarian=(10, 0))
    board.do("move:10,1")
    assert "creep" not in board.options


@pytest.mark.rule("heroquest.searching")
@pytest.mark.parametrize(
    ("hero", "eyes"), [("barbarian", 1), ("wizard", 1), ("elf", 2), ("dwarf", 2)]
)
def test_the_walk_stops_as_a_trap_comes_within_the_heros_range(hero, eyes):
    board = rolling(hero, 6, 6, on=CAREFUL, traps=[("pit", (10, 5))], **{hero: (10, 0)})
    board.do("creep")
    board.do("move:10,6")
    assert (board.where(hero), shown(board, "trap")) == ((10, 5 - eyes), {(10, 5)})


@pytest.mark.rule("heroquest.searching")
def test_a_secret_door_opens_as_it_is_found():
    board = Board(on=CAREFUL, barbarian=(10, 3), doors=[Door(((10, 5), (11, 5)), secret=True)])
    board.do("creep")
    assert not board.state.secret_doors
    board.do("move:10,4")
    assert "10,5-11,5" in board.state.doors


@pytest.mark.rule("heroquest.searching")
def test_it_ends_within_four_squares_of_a_monster_and_on_entering_a_room():
    orc = [("orc", (10, 6))]
    assert "creep" not in Board(on=CAREFUL, barbarian=(10, 2), monsters=orc).options
    for start, to, monsters in (((10, 1), "10,2", orc), ((10, 3), "9,3", [])):
        board = Board(on=CAREFUL, barbarian=start, monsters=monsters, traps=[("pit", (9, 2))])
        board.do("creep")
        board.do(f"move:{to}")
        assert (board.turn.searching, board.state.traps) == (False, [])


@pytest.mark.rule("heroquest.searching")
@on_and_off("searching")
def test_a_chest_is_opened_by_hand_as_the_action(on):
    board = Board(on=on, quest=CHEST, traps=[])
    assert board.offered("chest") == ({"6,3"} if on else set())
    board.do("chest:6,3" if on else "search:treasure")
    assert (board.state.gold, board.turn.acted) == (70, True)
    assert not Board(on=on, quest=CHEST, monsters=[("orc", (9, 0))]).offered("chest")


@pytest.mark.rule("heroquest.searching")
def test_a_trapped_chest_springs_as_it_is_opened_and_an_empty_one_gives_a_card():
    board = Board(on=CAREFUL, quest={"chests": (Chest(NEXT),)}, traps=[NEEDLE])
    board.do("chest:6,3", "small-gem")
    assert (board["barbarian"].body, board.state.gold) == (7, 35)


@pytest.mark.rule("heroquest.searching")
@pytest.mark.parametrize(
    ("dice", "gold", "monsters"),
    [([SKULL], 0, 0), ([WHITE, "small-gem"], 35, 0), ([BLACK, WHITE, WHITE, WHITE], 0, 1)],
)
def test_a_room_with_a_chest_is_searched_by_a_test_that_leaves_the_chest_shut(dice, gold, monsters):
    board = Board(on=CAREFUL, quest=CHEST)
    board.do("search:treasure", *dice)
    assert (board.state.gold, len(board.state.monsters), board.state.open_chests) == (
        gold,
        monsters,
        (),
    )


@pytest.mark.rule("heroquest.searching")
def test_a_thorough_search_takes_the_whole_turn_and_its_card_waits_for_the_next():
    assert "thorough" not in Board().options
    hidden = {"traps": [("pit", (9, 0))], "doors": [Door(((5, 6), (5, 7)), secret=True)]}
    board = Board(on=CAREFUL, party=("barbarian", "dwarf"), **hidden)
    assert "CardDrawn" not in kinds(board.do("thorough"))
    assert (shown(board, "trap"), board.state.secret_doors) == ({(9, 0)}, ("5,6-5,7",))
    board.do("move:1,4")
    board.do("end-turn", 3, 3, "small-gem")
    assert (board.seat, board.state.gold) == ("barbarian", 35)
    board.do("move:5,2")
    assert "thorough" not in board.options


@pytest.mark.rule("heroquest.trap-work")
@on_and_off("trap-work")
def test_removing_a_trap_is_an_action_even_in_eu(on):
    board = Board("dwarf", edition="eu", on=on, traps=[("pit", NEXT)], found=True)
    board.do("disarm:6,3")
    assert (board.state.traps[0].status, board.turn.acted) == ("gone", bool(on))


@pytest.mark.rule("heroquest.trap-work")
@pytest.mark.parametrize(("face", "status"), [(SKULL, "open"), (WHITE, "gone"), (BLACK, "gone")])
def test_a_tool_kit_closes_a_pit_or_sticks_it_open_for_good(face, status):
    board = Board(
        edition="eu", on=TRICKY, barbarian=KIT, dwarf=(7, 3), traps=[("pit", NEXT)], found=True
    )
    board.do("disarm:6,3", face)
    board.do("end-turn")
    assert (board.state.traps[0].status, board["barbarian"].body) == (status, 8)
    assert (board.seat, board.offered("disarm")) == ("dwarf", set())


@pytest.mark.rule("heroquest.trap-work")
@on_and_off("trap-work")
def test_a_chests_trap_stays_armed_when_found_and_removing_it_gives_the_treasure(on):
    board = Board("dwarf", edition="eu", on=on, quest=CHEST, traps=[NEEDLE])
    board.do("search:both")
    assert board.state.traps[0].status == ("armed" if on else "gone")
    if on:
        board.pass_until("dwarf")
        board.do("disarm:6,3")
        assert (board.state.gold, board["dwarf"].suffered) == (70, 0)


@pytest.mark.rule("heroquest.trap-work")
@pytest.mark.parametrize(("dwarf", "victim"), [((8, 3), "dwarf"), ((8, 4), "barbarian")])
def test_a_projectile_hits_the_first_hero_in_its_line_who_may_defend(dwarf, victim):
    board = Board(on=TRICKY, dwarf=dwarf, traps=[Trap(kind="projectile", at=NEXT, arrow=(9, 3))])
    board.do("move:6,3", SKULL, SKULL, WHITE, BLACK)
    assert {hero.id: hero.suffered for hero in board.state.party() if hero.suffered} == {victim: 1}


@pytest.mark.rule("heroquest.trap-work")
@on_and_off("trap-work")
def test_only_the_wizard_finds_what_magic_hides_and_with_the_rule_off_both_are_spears(on):
    traps = [Trap(kind="pit", at=NEXT, magical=True), Trap(kind="projectile", at=(9, 0))]
    board = Board(on=on, traps=traps, party=("barbarian", "wizard"), wizard=(3, 0))
    board.do("search:traps")
    assert [trap.kind for trap in board.state.traps] == (["projectile"] if on else ["spear"] * 2)
    board.do("end-turn")
    assert ("traps" in board.offered("search")) == bool(on)
    if on:
        board.do("search:traps")
        assert NEXT in shown(board, "trap")
