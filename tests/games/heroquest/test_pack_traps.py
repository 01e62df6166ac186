"""The traps and the doors of the quest packs."""

import pytest

from tests.games.heroquest.pack_position import PackBoard, alone
from tests.games.heroquest.position import BLACK, FAR_DOOR, HERE, NEXT, SKULL, WHITE, of
from tests.support import words
from underhall.dungeon.quest import Trap
from underhall.dungeon.script.vocabulary import Rule, Then, When
from underhall.games.heroquest import events

TRAPS = pytest.mark.rule("heroquest.pack-traps")
DOORS = pytest.mark.rule("heroquest.pack-doors")
TWO = ("barbarian", "dwarf")
AT_THE_DOOR, OPEN = (10, 1), f"open:{FAR_DOOR}"


@TRAPS
@pytest.mark.parametrize("on", [[], ["random-traps"], ["random-traps", "trap-work"]])
def test_a_stalactite_falls_once_under_any_house_rules(on):
    board = PackBoard(party=TWO, traps=[Trap(kind="stalactite", at=NEXT)], on=on)
    board.do("move:7,3")
    assert (board["barbarian"].body, board.where("barbarian"), board.seat) == (7, NEXT, "dwarf")
    assert [(trap.kind, trap.status) for trap in board.state.traps] == [("stalactite", "gone")]


@TRAPS
def test_the_swinging_axe_strikes_every_time_until_it_is_disarmed():
    board = PackBoard(party=TWO, dwarf=(7, 3), traps=[("swinging-axe", NEXT)], edition="eu")
    board.do("move:6,3", SKULL, SKULL)
    board.do("end-turn")
    board.do("move:5,3")
    board.do("move:6,3", SKULL, WHITE)
    board.do("end-turn")
    board.do("move:5,3")
    board.do("end-turn")
    assert board["barbarian"].body == 5
    board.do("disarm:6,3")
    assert board.state.traps[0].status == "gone"


@TRAPS
def test_the_ogres_blade_attacks_the_next_squares_too():
    party = ("barbarian", "dwarf", "elf")
    board = PackBoard(party=party, dwarf=(7, 3), elf=(8, 3), traps=[("ogre-blade", NEXT)])
    board.do("move:6,3", SKULL, SKULL, WHITE, SKULL, SKULL, SKULL, SKULL, SKULL)
    assert [board[hero].body for hero in party] == [7, 5, 6]


@TRAPS
def test_a_trap_of_a_pack_stays_armed_when_it_is_found_in_eu():
    board = alone(traps=[("ogre-blade", NEXT), ("deep-pit", (8, 3))], edition="eu")
    board.do("search:both")
    assert [trap.status for trap in board.state.traps] == ["armed", "open"]


@TRAPS
@pytest.mark.parametrize(
    ("worn", "dice"),
    [((), 1), (("chain-mail",), 2), (("borins-armour",), 2), (("chain-mail", "plate-armour"), 3)],
)
def test_a_fall_into_a_deep_pit_is_worse_in_armour(worn, dice):
    board = PackBoard(party=TWO, barbarian={"items": worn}, traps=[("deep-pit", NEXT)])
    board.do("move:6,3", *[SKULL] * dice)
    assert (board["barbarian"].body, board.state.traps[0].status) == (8 - dice, "open")


@TRAPS
def test_a_deep_pit_is_jumped_and_never_removed():
    board = alone("dwarf", traps=[("deep-pit", NEXT)], found=True, edition="eu")
    assert not board.offered("disarm")
    board.do("jump:7,3", WHITE)
    assert board.where("dwarf") == (7, 3)


@TRAPS
def test_no_search_finds_the_wandering_monster_trap():
    board = alone(traps=[("lurking-monster", NEXT)], on=["trap-work"], hero="wizard")
    assert not of(events.TrapFound, board.do("search:traps"))
    board.do("move:8,3", SKULL, WHITE, WHITE, SKULL, SKULL)
    assert (board.where("wizard"), board["wizard"].body) == (NEXT, 3)
    assert list(board.state.monsters) == ["orc-1"]


@TRAPS
def test_a_fireburst_attacks_everyone_who_is_still_in_the_room_a_round_later():
    board = PackBoard(
        party=TWO, dwarf=(8, 3), traps=[("fireburst", NEXT)], monsters=[("goblin", (3, 0))]
    )
    board.do("move:6,3")
    board.do("end-turn")
    board.do("move:10,3")
    board.do("end-turn")
    board.do("done", SKULL, SKULL, SKULL, WHITE, SKULL, SKULL, WHITE, WHITE, WHITE)
    assert (board["barbarian"].body, board["dwarf"].body) == (6, 7)
    assert board.state.slain == ("goblin-1",)


@TRAPS
def test_a_hurricane_blows_those_in_the_corridor_back():
    party = ("barbarian", "dwarf", "elf")
    board = PackBoard(
        party=party, barbarian=(10, 4), dwarf=(10, 3), elf=HERE, traps=[("hurricane", (10, 5))]
    )
    board.do("move:10,6")
    assert [board.where(hero) for hero in party] == [(10, 1), (10, 0), HERE]


@TRAPS
def test_a_hurricane_stops_at_a_known_trap():
    def the_pit_is_known(state):
        state.traps = [trap for trap in state.traps if trap.kind == "pit"]

    traps = [("pit", (10, 2)), ("hurricane", (10, 5))]
    board = PackBoard(party=TWO, barbarian=(10, 4), traps=traps, found=True, edit=the_pit_is_known)
    board.do("move:10,5")
    assert (board.where("barbarian"), board["barbarian"].body) == ((10, 2), 7)


@DOORS
@pytest.mark.parametrize(
    ("hero", "dice", "opens"),
    [
        ("barbarian", (SKULL, BLACK, SKULL), True),
        ("barbarian", (SKULL, BLACK, WHITE), False),
        ("dwarf", (SKULL, SKULL), True),
        ("elf", (SKULL, WHITE), False),
        ("wizard", (), False),
    ],
)
def test_a_stone_door_takes_two_skulls(hero, dice, opens):
    board = alone(hero, AT_THE_DOOR, far_door={"kind": "stone-door"})
    board.do(OPEN, *dice)
    assert (FAR_DOOR in board.state.doors) == opens
    assert OPEN not in board.options


@DOORS
@pytest.mark.parametrize(("dice", "opens"), [((3, 4), True), ((4, 4), False)])
def test_a_portcullis_is_lifted_on_less_than_the_heros_body_points(dice, opens):
    board = alone(at=AT_THE_DOOR, far_door={"kind": "portcullis"})
    lines = board.game.tell(board.do(OPEN, *dice), "barbarian")
    assert (FAR_DOOR in board.state.doors) == opens
    assert words(lines)[0] == "Barbarian rolls: Portcullis."


@DOORS
def test_a_winched_portcullis_takes_only_its_key():
    def with_the_key(state):
        state.keys = ("Winch",)

    door = {"kind": "winched-portcullis", "locked": True}
    for edit, opens in ((with_the_key, True), (lambda _state: None, False)):
        board = alone(at=AT_THE_DOOR, far_door=door, edit=edit)
        board.do(OPEN)
        assert (FAR_DOOR in board.state.doors) == opens


@DOORS
@pytest.mark.parametrize(("searched", "body", "gold"), [(False, 7, 5), (True, 8, 0)])
def test_a_trapped_door_springs_unless_a_search_has_made_it_safe(searched, body, gold):
    note = Rule(when=When(changed="door-trap"), then=(Then(gold=5),))
    board = alone(at=AT_THE_DOOR, far_door={"kind": "trapped-door"}, quest={"rules": (note,)})
    if searched:
        board.do("search:traps")
    board.do(OPEN)
    assert (board["barbarian"].body, board.state.gold) == (body, gold)
