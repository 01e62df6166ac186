"""What the heuristic bot does in positions where a person would not hesitate."""

import underhall
from tests.games.heroquest.position import FAR_DOOR, HERE, NEXT, Board, monster_turn
from underhall.dungeon.grid import pack, unpack
from underhall.dungeon.quest import Chest, Trap
from underhall.games.heroquest.state import Turn


def advice(board):
    return underhall.bot("heuristic", 0).advise(board.game).option


def searched(state):
    state.searched_for_traps = state.searched_for_magical_traps = state.searched_for_doors = (
        state.known
    )
    state.emptied_rooms = ("s", "r")


BY_THE_DOOR = {"dwarf": (10, 3), "wizard": (9, 3), "edit": searched}


def test_a_wounded_hero_leaves_the_door_to_a_sturdy_one():
    board = Board("elf", elf={"at": (10, 1), "body": 3}, barbarian=(10, 2), **BY_THE_DOOR)
    assert advice(board) == "move:10,0"


def test_a_hero_at_a_door_does_not_search_for_what_is_out_of_range():
    def all_but_one(state):
        searched(state)
        state.searched_for_doors = pack(unpack(state.known) & ~(1 << state.heroes["dwarf"].at))

    places = BY_THE_DOOR | {"barbarian": (10, 1), "elf": (10, 2), "edit": all_but_one}
    board = Board(on=["searching"], **places)
    assert "creep" in board.options
    assert advice(board) == f"open:{FAR_DOOR}"


def test_a_trapped_chest_is_left_to_the_dwarf():
    def unplundered(state):
        searched(state)
        state.emptied_rooms = ("s",)

    chest = {"quest": {"chests": (Chest((8, 3)),)}, "traps": [Trap(kind="needle", at=(8, 3))]}
    assert advice(Board(found=True, edit=unplundered, **chest)) != "search:treasure"
    board = Board("dwarf", found=True, edit=unplundered, **chest)
    board.do(advice(board))
    assert advice(board) == "disarm:8,3"


def test_the_best_weapon_is_drawn_and_not_the_first_that_will_do():
    hero = {"items": ("dagger", "short-sword", "spirit-blade")}
    board = Board(on=["equipped-items"], barbarian=hero, monsters=[("orc", NEXT)])
    assert advice(board) == "hold:spirit-blade"


def test_the_genie_is_kept_for_a_worthy_foe():
    def facing(kind):
        wizard = {"spells": ("genie",)}
        return advice(Board("wizard", wizard=wizard, monsters=[(kind, (9, 0))], steps=0))

    assert not facing("goblin").startswith("cast")
    assert facing("chaos-warrior").startswith("cast")


def test_a_hero_runs_no_further_than_safety():
    def struck(state):
        state.turn = Turn("wizard", "wizard", (6, 6), 12, acted=True, struck=True)

    board = Board("wizard", monsters=[("mummy", NEXT)], edit=struck)
    assert len(board.do(advice(board))[0].path) == 5


def test_a_monster_gives_up_its_square_only_to_one_that_can_get_there():
    def after_striking(other):
        board = monster_turn(("orc", (9, 3)), other, barbarian=(10, 3), dwarf=(10, 2), elf=(10, 4))
        board.game.choose("attack:barbarian")
        return advice(board)

    assert after_striking(("mummy", HERE)).startswith("move")
    assert after_striking(("mummy", (3, 0))) == "done"
