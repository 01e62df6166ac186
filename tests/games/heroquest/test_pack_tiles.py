"""The tiles and the links of the quest packs."""

import pytest

from tests.games.heroquest.pack_position import YES, PackBoard, alone, monsters_turn
from tests.games.heroquest.position import BLACK, FAR, HERE, NEXT, SKULL, WHITE, of
from underhall.dungeon.quest import Link, Tile
from underhall.games.heroquest import events
from underhall.games.heroquest.state import Condition

pytestmark = pytest.mark.rule("heroquest.pack-tiles")

TWO = ("barbarian", "dwarf")
BEYOND = (12, 4)


def across_the_room(kind, wide=1, **more):
    return Tile(kind, (6, 0), size=(wide, 7), **more)


def pair(**rest):
    return PackBoard(party=TWO, **rest)


@pytest.mark.parametrize(
    ("kind", "dice", "body"), [("trap-door", [SKULL], 7), ("ice-tunnel", [], 8)]
)
def test_a_way_through_leads_to_its_twin(kind, dice, body):
    board = pair(links=[Link((NEXT, BEYOND), kind=kind)])
    board.do("travel:6,3", *dice)
    assert (board.where("barbarian"), board["barbarian"].body) == (BEYOND, body)
    assert board.seat == "dwarf"


def test_a_teleport_trap_carries_off_the_first_hero_to_end_a_turn_on_it():
    trap = Link((NEXT, BEYOND), kind="teleport-trap", one_way=True)
    board = pair(dwarf=(6, 4), links=[trap])
    board.do("move:6,3")
    assert (board.where("barbarian"), board.fixtures()) == (NEXT, set())
    board.do("end-turn")
    board.do("move:6,3")
    board.do("end-turn")
    assert (board.where("barbarian"), board.where("dwarf")) == (BEYOND, NEXT)


def test_an_ice_slide_is_hidden_until_a_hero_goes_down_it():
    board = pair(links=[Link((NEXT, BEYOND), kind="ice-slide", one_way=True)])
    assert not board.offered("travel")
    board.do("move:8,3", WHITE)
    assert (board.where("barbarian"), board["barbarian"].body, board.seat) == (BEYOND, 7, "dwarf")
    assert board.fixtures() == {("ice-slide", NEXT)}


def test_a_boulder_drops_behind_the_last_hero_runs_over_them_and_blocks_the_way():
    boulder = Tile("rolling-boulder", (10, 1), exits=((10, 7),))
    board = pair(barbarian=(10, 0), dwarf=(10, 2), tiles=[boulder])
    board.do("move:10,4")
    assert not board.fixtures()
    board.do("end-turn")
    board.do("move:10,1")
    board.do("move:9,3")
    board.do("end-turn", 2, 2, SKULL, SKULL, WHITE, WHITE, BLACK)
    assert (board["barbarian"].body, board.fixtures()) == (6, {("rolling-boulder", (10, 5))})
    board.do("end-turn")
    board.do("end-turn", 6, 6)
    assert board.fixtures() == {("rolling-boulder", (10, 7))}
    assert "10,6" in board.offered("move")
    assert "10,7" not in board.offered("move")
    board.do("end-turn")
    board.do("end-turn")  # no more dice are rolled for it


def test_the_forge_burns_all_in_its_room_but_the_dwarf():
    party = ("barbarian", "dwarf", "elf")
    board = PackBoard(party=party, dwarf=FAR, tiles=[("dwarven-forge", (4, 0))])
    board.do("end-turn", SKULL)
    board.do("end-turn")
    board.do("end-turn")
    assert [board[hero].body for hero in party] == [7, 7, 6]


def test_the_cloud_sets_a_hero_down_on_one_of_its_exits():
    exits = ((3, 0), (4, 0), (3, 6), (4, 6), BEYOND)
    board = pair(tiles=[Tile("cloud-of-chaos", NEXT, exits=exits)])
    board.do("move:7,3", 2, 6, 5)
    assert (board.where("barbarian"), board.seat) == (BEYOND, "dwarf")


def test_on_a_six_the_cloud_hurts_everyone_in_it():
    board = pair(dwarf=(8, 5), tiles=[("cloud-of-chaos", NEXT)])
    board.do("move:6,3", 6, SKULL, SKULL)
    assert (board["barbarian"].body, board["dwarf"].body) == (7, 6)


@pytest.mark.parametrize("kind", ["cloud-of-chaos", "bottomless-chasm"])
def test_monsters_keep_out_of_some_tiles(kind):
    board = monsters_turn(("orc", (8, 3)), tiles=[across_the_room(kind)])
    assert min(int(square.partition(",")[0]) for square in board.offered("move")) == 7


@pytest.mark.parametrize(("face", "exit_number"), [(2, 0), (3, 1), (4, 2), (5, 2), (6, 3)])
def test_a_die_picks_the_way_out_of_the_revolving_room(face, exit_number):
    exits = ((2, 3), (10, 3), (10, 0), (10, 6))
    board = alone(at=(8, 3), tiles=[Tile("revolving-room", (3, 0), size=(7, 7), exits=exits)])
    board.do("move:9,3")
    board.do("move:10,3", face)
    assert board.where("barbarian") == exits[exit_number]


def test_a_room_with_no_listed_exits_has_those_of_its_doors():
    board = alone(at=FAR, tiles=[Tile("revolving-room", (3, 0), size=(7, 7))])
    board.do("move:10,3", 1)
    assert board.where("barbarian") == (2, 3)


def misty(**hero):
    """The barbarian has come round the corner, and seen the mist."""
    board = alone(at={"at": (10, 6)} | hero, tiles=[("death-mist", (2, 7))])
    board.do("move:10,7")
    assert board.fixtures() == {("death-mist", (2, 7))}
    board.do("end-turn")
    assert board.fixtures() == {("death-mist", (8, 7))}
    return board


def test_the_death_mist_drifts_after_the_heroes_in_the_corridors():
    board = misty()
    board.do("end-turn")
    assert board["barbarian"].body == 7
    board.do("move:9,3")
    board.do("end-turn")
    assert (board["barbarian"].body, board.fixtures()) == (7, {("death-mist", (10, 7))})


def test_the_spirit_blade_or_tempest_ends_the_death_mist():
    for hero, answers in (({"items": ("spirit-blade",)}, []), ({"spells": ("tempest",)}, [YES])):
        board = misty(**hero)
        for option in ("move:9,7", "end-turn", *answers):
            board.do(option)
        assert (board.fixtures(), board["barbarian"].spells) == (set(), ())


@pytest.mark.parametrize("kind", ["bottomless-chasm", "deadly-pit"])
@pytest.mark.parametrize(("face", "body"), [(WHITE, 8), (SKULL, 0)])
def test_a_gap_is_jumped_and_no_potion_saves_one_who_falls(kind, face, body):
    board = pair(barbarian={"items": ("healing-potion",)}, tiles=[across_the_room(kind)])
    assert {"6,3", "7,3"}.isdisjoint(board.offered("move"))
    board.do("jump:7,3", face)
    assert board["barbarian"].body == body


def test_quicksand_takes_two_items_and_a_turn_and_is_then_waded_out_of():
    items = ("broadsword", "helmet", "dagger")
    board = pair(barbarian={"items": items}, tiles=[across_the_room("quicksand-bed", wide=2)])
    board.do("jump:8,3", WHITE)
    board.do("discard:dagger")
    board.do("discard:helmet")
    board.do("end-turn")
    assert board.seat == "dwarf"
    board.do("end-turn")
    board.do("move:8,3")
    assert (board.where("barbarian"), board["barbarian"].items) == ((8, 3), ("broadsword",))


def test_the_pit_of_chaos_gives_a_hero_to_the_dungeon_master():
    board = pair(tiles=[("chaos-pit", NEXT)])
    board.do("move:6,3")
    assert (board["barbarian"].conditions, board.seat) == ((Condition.COMMANDED,), "dwarf")


def test_a_hero_who_falls_on_ice_has_no_defence_until_the_next_turn():
    ice = Tile("slippery-ice", NEXT, size=(3, 1))
    board = alone(tiles=[ice], monsters=[("orc", (7, 4))])
    board.do("move:8,3", SKULL)
    board.do("move:7,3", WHITE)
    board.do("attack:barbarian", SKULL, SKULL, WHITE)
    assert board["barbarian"].body == 6
    board.do("done")
    assert board["barbarian"].labels == ()


def test_ice_that_has_been_seen_can_be_jumped():
    board = alone(tiles=[("slippery-ice", NEXT)], shown=True)
    board.do("jump:7,3", BLACK)
    assert board.where("barbarian") == (7, 3)


def test_each_square_of_the_icy_river_costs_two():
    board = alone(tiles=[across_the_room("icy-river", wide=3)], steps=4)
    board.do("move:9,3", WHITE, SKULL)
    assert (board.where("barbarian"), board["barbarian"].body) == ((7, 3), 7)
    assert board.turn.steps == 0


def test_a_walk_goes_round_a_harmful_tile_if_the_move_allows():
    board = alone(tiles=[Tile("icy-river", NEXT, size=(1, 1))])
    board.do("move:7,3")
    assert (board.where("barbarian"), board.turn.steps) == ((7, 3), 2)


def test_the_ice_vault_chills_whoever_ends_a_turn_in_it():
    board = pair(tiles=[("ice-vault", HERE)])
    board.do("end-turn", SKULL)
    board.do("end-turn")
    assert (board["barbarian"].body, board["dwarf"].body) == (7, 7)


@pytest.mark.parametrize(("faces", "body"), [((BLACK,), 0), ((SKULL, BLACK), 6)])
def test_two_black_shields_in_a_row_on_the_ice_ledge_kill(faces, body):
    board = pair(tiles=[("ice-ledge", (6, 1))])
    board.do("move:8,3", BLACK)
    assert (board.where("barbarian"), board["barbarian"].body, board.seat) == (NEXT, 7, "dwarf")
    for face in faces:
        if board.seat == "barbarian":
            board.do("move:8,3")
            board.do("end-turn")
        board.do("end-turn", face)
    assert board["barbarian"].body == body


@pytest.mark.parametrize(("dice", "attacks"), [((SKULL,), 0), ((WHITE,) * 4, 1)])
def test_in_the_living_fog_an_attack_needs_a_white_shield(dice, attacks):
    board = alone(tiles=[("living-fog", HERE)], monsters=[("orc", NEXT)])
    assert len(of(events.Attacked, board.do("attack:orc-1:broadsword", *dice))) == attacks
    assert not board.offered("attack")


def test_scenery_is_walked_over():
    board = alone(tiles=[("throne-room", (4, 0))])
    board.do("move:8,3")
    assert (board.where("barbarian"), board.card("tile:").name) == ((8, 3), "Throne Room")


def test_a_bot_goes_round_a_harmful_tile_and_wades_only_if_it_must():
    def walk(river):
        board = alone(at=(5, 0), tiles=[river], monsters=[("orc", (9, 0))], steps=3)
        return board.advice()

    assert walk(Tile("icy-river", (6, 0), size=(1, 6))) == "move:5,3"
    assert walk(across_the_room("icy-river")) in ("move:8,0", "move:7,1")


def test_a_bot_does_not_jump_a_chasm_to_get_at_a_monster_while_there_is_more_to_do():
    chasm = across_the_room("bottomless-chasm")
    board = alone(at=(7, 3), tiles=[chasm], monsters=[("orc", (3, 0))], steps=12)
    assert "5,3" in board.offered("jump")
    assert not board.advice().startswith("jump")
