"""What the heuristic bot does in positions where a person would not hesitate."""

import msgspec
import pytest
from msgspec.structs import replace

import underhall
from tests.games.heroquest.position import FAR_DOOR, HERE, NEXT, Board, monster_turn
from tests.support import advance
from underhall.dungeon.grid import pack, unpack
from underhall.dungeon.quest import Chest, Person, Trap
from underhall.engine.chance import Chance
from underhall.engine.position import Position
from underhall.games.heroquest import GAME
from underhall.games.heroquest.state import Hero, Turn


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


def with_a_copy(board, table, original, copy):
    """The game, with a box that has one of its cards under a second id."""
    cards = getattr(board.setup.box, table)
    box = replace(board.setup.box, **{table: cards | {copy: cards[original]}})
    state = board.state
    for hero in state.heroes.values():
        setattr(hero, table, tuple(copy if n == original else n for n in getattr(hero, table)))
    position = Position(replace(board.setup, box=box), Chance(1), msgspec.msgpack.encode(state))
    board.game = underhall.Game(GAME, position)
    return board


def test_a_boxs_copy_of_holy_water_is_used():
    board = Board(barbarian={"items": ("broadsword", "holy-water")}, monsters=[("mummy", NEXT)])
    assert advice(with_a_copy(board, "items", "holy-water", "dew")) == "use:dew:mummy-1"


def test_a_boxs_copy_of_the_genie_opens_a_lock():
    def locked_out(state):
        searched(state)
        state.locked = state.keyless = (FAR_DOOR,)

    short = {"map": "sssrrrrrrr+xxx\n" * 7 + "..........+...\n"}
    wizard = {"wizard": {"spells": ("genie",)}, "far_door": {"locked": True}}
    board = Board("wizard", quest=short, edit=locked_out, **wizard)
    assert advice(with_a_copy(board, "spells", "genie", "imp")) == f"cast:imp:{FAR_DOOR}"


@pytest.mark.parametrize("trodden", [False, True])
def test_a_walk_is_broken_off_for_a_search_only_on_ground_that_nobody_has_searched(trodden):
    def in_mid_walk(state):
        state.turn.moved = state.turn.moving = True
        if trodden:
            state.searched_for_traps = pack(1 << state.heroes["barbarian"].at)

    board = Board(barbarian=(10, 4), edit=in_mid_walk)
    assert advice(board).startswith("search") != trodden


@pytest.mark.parametrize(("items", "jumps"), [(("broadsword",), False), (("dagger",) * 2, True)])
def test_quicksand_is_left_to_a_hero_who_would_not_drown(items, jumps):
    sand = {"on": ["random-traps"], "traps": [("quicksand", NEXT)], "found": True}
    dwarf = {"items": ("dagger",) * 2}
    board = Board(barbarian={"items": items}, dwarf=dwarf, edit=searched, **sand)
    assert advice(board).startswith("jump") == jumps


def test_a_spell_that_is_left_speeds_the_way_out():
    def won(state):
        state.achieved = True

    far = Board("wizard", wizard={"at": (10, 7), "spells": ("swift-wind",)}, steps=4, edit=won)
    assert advice(far) == "cast:swift-wind:wizard"


def test_a_room_is_given_up_if_a_monster_behind_fallen_rock_bars_its_search():
    def walled_in(state):
        goblin = state.monsters["goblin-1"].at
        state.blocks = (goblin - 1, goblin + Board().world.grid.width)
        state.searched_for_doors = pack(unpack(state.known) & ~(1 << goblin))
        state.emptied_rooms, state.round = ("s",), 70

    board = Board(party=("barbarian",), monsters=[("goblin", (9, 0))], edit=walled_in)
    advance(board.game, underhall.bot("heuristic", 0), most=200)
    assert board.game.outcome


def test_a_follower_makes_for_the_stairs_when_the_monsters_are_behind_fallen_rock():
    def follows(state):
        state.heroes["odo"] = Hero("odo", "villager", state.people.pop("odo"), 3)
        state.turn.actor = "odo"
        state.blocks = (Board().world.grid.square((10, 4)),)

    odo = {"people": (Person("villager", (9, 0), "Odo"),)}
    board = Board(quest=odo, monsters=[("orc", (10, 6))], edit=follows)
    board.do(underhall.bot("heuristic").choose(board.game))
    assert board.where("odo")[0] < 9
