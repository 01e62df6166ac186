"""The twelve traps of the D12 table, with scripted dice. `test_chances.py` has their odds."""

import pytest

from tests.games.heroquest.position import (
    BLACK,
    HERE,
    NEXT,
    SKULL,
    WHITE,
    Board,
    on_and_off,
    shown,
)  # fmt: skip
from tests.support import kinds
from underhall.dungeon.quest import Chest, Person, Trap
from underhall.games.heroquest import state as parts
from underhall.games.heroquest.rules.hidden_traps import hidden_traps

TABLE = ["random-traps"]
CHEST = {"chests": (Chest((8, 0), gold=70),)}
THIRDS = [(1, 1), (4, 1), (5, 2), (8, 2), (9, 3), (12, 3)]


def trapped(kind, at=NEXT, **rest):
    return Board(on=TABLE, traps=[(kind, at)], **rest)


def rolled(at, salts=300, **rest):
    """The trap on this square, in so many dungeons."""
    world = Board(on=TABLE, traps=[Trap(at=at)], **rest).world
    return [
        hidden_traps(world, salt).by_square[world.grid.square(at)] for salt in range(1, salts + 1)
    ]


def harm(board):
    return {hero.id: hero.suffered for hero in board.state.heroes.values() if hero.suffered}


def lying(kind, *points, status="armed"):
    """An edit that lays a known trap of the table on these squares."""

    def edit(state):
        squares = tuple(Board().world.grid.square(point) for point in points)
        fixed = status == "open"
        state.traps = [parts.Trap(kind, squares[0], squares, status, True, fixed=fixed)]

    return edit


ANYWHERE = {
    "spear",
    "poison-dart",
    "crossfire",
    "poisonous-gas",
    "swinging-blade",
    "wandering-monster",
}
FLOOR = ANYWHERE | {"pit", "long-pit"}


@pytest.mark.rule("heroquest.random-traps")
@pytest.mark.parametrize(
    ("at", "fitting"),
    [
        (NEXT, FLOOR | {"falling-block", "quicksand"}),
        ((12, 5), FLOOR | {"falling-block"}),
        ((8, 0), ANYWHERE | {"exploding-lock"}),
        ((10, 2), ANYWHERE | {"pit", "giant-boulder"}),
    ],
    ids=["large room", "narrow room", "chest", "between two doors"],
)
def test_only_kinds_that_fit_their_place_are_rolled(at, fitting):
    short = {"map": "sssrrrrrrr+xxx\n" * 7 + "..........+...\n"}
    assert {trap.kind for trap in rolled(at, quest=CHEST | short)} == fitting


@pytest.mark.rule("heroquest.random-traps")
def test_a_pinned_trap_keeps_its_kind_and_with_the_rule_off_the_table_is_not_used():
    pinned = trapped("spear").world
    assert {
        trap.kind for salt in range(1, 20) for trap in hidden_traps(pinned, salt).by_square.values()
    } == {"spear"}
    plain = Board(quest=CHEST, traps=[Trap(at=NEXT), ("crossfire", (9, 0)), Trap(at=(8, 0))])
    board_traps = hidden_traps(plain.world, 1).by_square.values()
    assert [trap.kind for trap in board_traps] == ["pit", "pit", "spear"]


@pytest.mark.rule("heroquest.random-traps")
def test_falling_rocks_cover_two_squares_and_a_rolled_block_works_as_in_na():
    blocks = [trap for trap in rolled(NEXT) if trap.kind == "falling-block"]
    assert {len(trap.squares) for trap in blocks} == {1, 2}
    board = Board(on=TABLE, edition="eu", edit=lying("falling-block", NEXT, (7, 3)))
    board.do("move:6,3", SKULL, SKULL, BLACK)
    board.do("to:5,3")
    assert (harm(board), shown(board, "furniture")) == ({"barbarian": 2}, {NEXT, (7, 3)})


@pytest.mark.rule("heroquest.random-traps")
def test_in_eu_a_rolled_trap_stays_armed_when_it_is_found():
    board = trapped("poison-dart", edition="eu")
    board.do("search:both")
    assert board.state.traps[0].status == "armed"


@pytest.mark.rule("heroquest.poison-dart")
@pytest.mark.parametrize(("roll", "damage"), THIRDS)
def test_a_dart_is_not_defended_and_ends_the_turn(roll, damage):
    board = trapped("poison-dart")
    board.do("move:8,3", roll)
    assert (harm(board), board.where("barbarian"), board.seat) == (
        {"barbarian": damage},
        NEXT,
        "dwarf",
    )


@pytest.mark.rule("heroquest.crossfire")
@pytest.mark.parametrize(("roll", "bolts"), THIRDS)
def test_each_bolt_has_three_dice_and_is_defended(roll, bolts):
    board = trapped("crossfire")
    board.do("move:6,3", roll, *[SKULL, SKULL, BLACK, WHITE, BLACK] * bolts)
    assert harm(board) == {"barbarian": bolts}


@pytest.mark.rule("heroquest.long-pit")
@pytest.mark.parametrize(("roll", "climbs"), [(4, False), (5, True), (6, True)])
def test_a_long_pit_takes_two_points_and_a_five_or_six_to_leave(roll, climbs):
    board = trapped("long-pit", party=("barbarian",))
    board.do("move:6,3", 3, 3, roll)
    assert (harm(board), len(board.state.traps[0].squares)) == ({"barbarian": 2}, 2)
    assert bool(board.offered("move")) == climbs


@pytest.mark.rule("heroquest.long-pit")
@pytest.mark.parametrize(
    ("to", "face", "clears"),
    [
        ("8,3", BLACK, True),
        ("8,3", WHITE, False),
        ("8,3", SKULL, False),
        ("6,2", WHITE, True),
        ("6,2", SKULL, False),
    ],
)
def test_its_length_takes_three_squares_and_a_black_shield_to_jump(to, face, clears):
    pit = {"on": TABLE, "edit": lying("long-pit", NEXT, (7, 3), status="open")}
    assert "8,3" not in Board(steps=2, **pit).offered("jump")
    board = Board(steps=3, **pit)
    board.do(f"jump:{to}", face)
    assert harm(board) == ({} if clears else {"barbarian": 2})


@pytest.mark.rule("heroquest.poisonous-gas")
@pytest.mark.parametrize(("roll", "damage"), [(1, 2), (4, 2), (5, 3), (8, 3)])
def test_gas_fills_the_room(roll, damage):
    board = trapped("poisonous-gas", dwarf=(9, 0), elf=(10, 3))
    board.do("move:6,3", roll)
    assert harm(board) == {"barbarian": damage, "dwarf": damage}


@pytest.mark.rule("heroquest.poisonous-gas")
def test_in_a_corridor_it_fills_four_squares_by_four_up_to_the_walls():
    heroes = {"barbarian": (10, 3), "dwarf": (10, 6), "elf": (10, 2), "wizard": (8, 5)}
    board = trapped("poisonous-gas", (10, 4), **heroes)
    board.do("move:10,4", 1)
    assert set(harm(board)) == {"barbarian", "dwarf"}


@pytest.mark.rule("heroquest.poisonous-gas")
@pytest.mark.parametrize(("skulls", "recovers"), [(1, True), (3, False)])
def test_the_worst_gas_takes_mind_points_and_brings_shock(skulls, recovers):
    hero = {"items": ("battle-axe", "chain-mail")}
    board = trapped(
        "poisonous-gas", party=("barbarian",), barbarian=hero, monsters=[("mummy", (7, 3))]
    )
    board.do("move:6,3", 9, *[SKULL] * skulls, *[WHITE] * (3 - skulls), 1)
    assert (harm(board), board["barbarian"].mind_lost) == ({"barbarian": 3}, min(skulls, 2))
    board.do("attack:barbarian", SKULL, WHITE, WHITE, WHITE, WHITE)
    board.pass_until("barbarian")
    assert len(board.turn.dice) == 1
    board.do("attack:mummy-1:battle-axe", WHITE)
    board.pass_until("barbarian")
    assert len(board.turn.dice) == (2 if recovers else 1)


@pytest.mark.rule("heroquest.poisonous-gas", "heroquest.death")
def test_in_eu_a_hero_who_loses_the_last_mind_point_is_dead_and_no_potion_helps():
    hero = {"items": ("healing-potion",)}
    board = trapped("poisonous-gas", edition="eu", barbarian=hero, dwarf=(9, 0))
    board.do("move:6,3", 9, SKULL, SKULL, WHITE, SKULL, SKULL, WHITE, 4)
    assert (board["barbarian"].body, board["dwarf"].body, board["dwarf"].shock) == (0, 4, 4)
    assert [items for _, items in board.state.dropped] == [("healing-potion",)]


@pytest.mark.rule("heroquest.poisonous-gas")
def test_by_an_option_that_hero_lives_on_in_shock():
    board = trapped("poisonous-gas", edition="eu", options={"survive-gas": True})
    board.do("move:6,3", 9, SKULL, SKULL, WHITE, 1)
    for _ in range(3):
        board.pass_until("barbarian")
    assert (board["barbarian"].body, len(board.turn.dice)) == (5, 1)


@pytest.mark.rule("heroquest.poisonous-gas", "heroquest.turn")
def test_turns_of_shock_go_by_for_a_hero_who_waits():
    shocked = {"conditions": (parts.Condition.SHOCKED,), "shock": 2}
    board = Board(on=TABLE, party=("barbarian", "dwarf"), barbarian=shocked)
    board.do("wait")
    board.do("move:2,5")
    board.do("end-turn")
    assert (board.seat, board["barbarian"].conditions) == ("dwarf", ())


@pytest.mark.rule("heroquest.swinging-blade")
def test_the_blade_sweeps_three_squares_on_the_way_that_the_hero_was_going():
    board = trapped("swinging-blade", dwarf=(8, 3), elf=(9, 3), wizard=(6, 2))
    board.do("move:6,3", SKULL, SKULL)
    assert harm(board) == {"barbarian": 2, "dwarf": 2}


@pytest.mark.rule("heroquest.exploding-lock")
def test_an_exploding_lock_guards_fifty_gold_and_hurts_unless_it_is_disarmed():
    board = trapped("exploding-lock", (8, 0), quest=CHEST)
    board.do("search:treasure")
    assert (harm(board), board.state.gold) == ({"barbarian": 3}, 120)
    board = trapped("exploding-lock", (8, 0), quest=CHEST, found=True, turn="dwarf", dwarf=(8, 1))
    board.do("disarm:8,0", WHITE)
    assert (harm(board), board.state.gold) == ({}, 50)


@pytest.mark.rule("heroquest.stalker")
def test_three_rolls_make_the_wandering_monster_which_attacks_at_once():
    board = trapped("wandering-monster")
    board.do("move:6,3", 9, 5, 4, SKULL, SKULL, WHITE, BLACK, BLACK)
    made = board["stalker-1"]
    assert (made.attack, made.defend, made.body, made.move, made.mind) == (3, 2, 1, 6, 1)
    assert harm(board) == {"barbarian": 2}


@pytest.mark.rule("heroquest.stalker")
@pytest.mark.parametrize(
    ("hero", "start", "at", "search"),
    [
        ("dwarf", HERE, (9, 0), "search:both"),
        ("dwarf", HERE, (8, 0), "search:both"),
        ("dwarf", HERE, (9, 0), "search:treasure"),
        ("dwarf", HERE, (9, 0), "thorough"),
        ("dwarf", (10, 3), (10, 5), "creep"),
        ("thief", HERE, (9, 0), "search:treasure"),
    ],
)
def test_it_is_never_found_but_attacks_the_searcher(hero, start, at, search):
    rules, lurking = [*TABLE, "searching", "extra-classes"], [("wandering-monster", at)]
    board = Board(hero, edition="eu", on=rules, quest=CHEST, traps=lurking, **{hero: start})
    assert "TrapFound" not in kinds(board.do(search, 1, 1, 1, SKULL, BLACK, BLACK))
    assert (harm(board), list(board.state.monsters)) == ({hero: 1}, ["stalker-1"])
    assert (board.state.traps[0].status, board.seat != hero) == ("gone", True)


@pytest.mark.rule("heroquest.stalker")
def test_a_searcher_who_is_passing_a_friend_steps_back_clear_of_it():
    places = {"barbarian": (10, 3), "dwarf": (10, 4), "elf": (10, 5)}
    board = Board(on=[*TABLE, "searching"], traps=[("wandering-monster", (10, 5))], **places)
    board.do("creep")
    board.do("move:10,6", 1, 1, 1, WHITE)
    assert board.where("stalker-1") == (10, 3) != board.where("barbarian")


@pytest.mark.rule("heroquest.random-traps", "heroquest.jump")
def test_the_tables_spear_can_be_dodged_even_after_a_failed_jump():
    board = Board(on=TABLE, edit=lying("spear", NEXT))
    board.do("jump:7,3", SKULL, WHITE)
    assert (harm(board), board.seat) == ({}, "dwarf")


@pytest.mark.rule("heroquest.giant-boulder")
def test_the_boulder_cannot_be_found_and_rolls_from_behind_until_it_blocks_the_far_end():
    short = {"map": "sssrrrrrrr+xxx\n" * 7 + "..........+...\n"}
    board = trapped(
        "giant-boulder",
        (10, 4),
        quest=short,
        party=("barbarian", "dwarf"),
        barbarian=(10, 3),
        dwarf=(10, 2),
    )
    board.do("search:traps")
    assert board.state.traps == []
    board.do("move:10,4", 1, 2, *[SKULL, SKULL, WHITE, WHITE, BLACK])
    assert (harm(board), shown(board, "boulder")) == ({"dwarf": 2}, {(10, 3)})
    board.do("end-turn", 6, 6, *[SKULL] * 5)
    assert harm(board) == {"barbarian": 5, "dwarf": 2}
    assert (shown(board, "boulder"), shown(board, "furniture")) == (set(), {(10, 7)})


@pytest.mark.rule("heroquest.giant-boulder")
@pytest.mark.parametrize(
    ("dwarf", "elf", "wizard", "hit", "rests"),
    [
        ((10, 2), (10, 3), (0, 6), {"dwarf"}, (10, 1)),
        ((10, 0), (10, 1), (10, 2), {"dwarf", "elf", "wizard"}, (10, 3)),
    ],
    ids=["short of a file", "dropped on a file"],
)
def test_the_boulder_hits_nobody_beyond_its_roll(dwarf, elf, wizard, hit, rests):
    short = {"map": "sssrrrrrrr+xxx\n" * 7 + "..........+...\n"}
    heroes = {"barbarian": (10, 4), "dwarf": dwarf, "elf": elf, "wizard": wizard}
    board = trapped("giant-boulder", (10, 5), quest=short, **heroes)
    board.do("move:10,5", 1, 1, *[SKULL, WHITE, WHITE, WHITE, WHITE] * len(hit))
    assert (set(harm(board)), shown(board, "boulder")) == (hit, {rests})


@pytest.mark.rule("heroquest.quicksand")
@on_and_off("random-traps")
def test_quicksand_is_seen_as_its_room_opens_and_runs_from_wall_to_wall(on):
    wide = {"map": "sssrrrrrrr+xxxxxx\n" * 7 + "+++++++++++......\n"}
    board = Board("dwarf", on=on, quest=wide, dwarf=(10, 1), traps=[("quicksand", (13, 3))])
    board.do("open:10,1-11,1")
    board.do("move:12,1")
    band = {(x, y) for x in (13, 14) for y in range(7)}
    assert {board.world.grid.points[s] for t in board.state.traps for s in t.squares} == (
        band if on else set()
    )
    assert (board.offered("disarm"), board.offered("jump")) == (set(), {"15,1"} if on else set())


@pytest.mark.rule("heroquest.quicksand")
@pytest.mark.parametrize("face", [SKULL, WHITE, BLACK])
def test_a_hero_who_fails_the_jump_loses_a_point_and_two_items(face):
    hero = {"items": ("broadsword", "helmet", "shield")}
    board = trapped("quicksand", found=True, barbarian=hero, party=("barbarian",))
    board.do("jump:8,3", face)
    if face == BLACK:
        assert (board.where("barbarian"), board.turn.steps) == ((8, 3), 3)
        return
    board.do("discard:helmet")
    board.do("discard:shield", 3, 3, 5)
    assert (harm(board), board["barbarian"].items) == ({"barbarian": 1}, ("broadsword",))
    assert {"5,3", "8,3"} <= board.offered("move")


@pytest.mark.rule("heroquest.quicksand")
@pytest.mark.parametrize("items", [(), ("broadsword",)])
def test_a_hero_who_cannot_discard_two_items_is_warned_and_drowns(items):
    board = trapped("quicksand", found=True, barbarian={"items": items})
    labels = {each.option: each.label for each in board.game.view("barbarian").prompt.choices}
    assert labels["jump:8,3"] == "Jump, or drown trying"
    assert "Died" in kinds(board.do("jump:8,3", SKULL))
    assert board["barbarian"].body == 0


@pytest.mark.rule("heroquest.quicksand")
def test_the_starting_weapon_counts_as_an_item_and_a_low_roll_leaves_the_hero_stuck():
    hero = {"items": ("barbarians-sword", "helmet")}
    board = trapped("quicksand", edition="eu", found=True, barbarian=hero, party=("barbarian",))
    board.do("jump:8,3", SKULL)
    board.do("discard:barbarians-sword", 3, 3, 4)
    assert (board["barbarian"].body, board["barbarian"].items) == (7, ())
    assert (board.where("barbarian") != HERE, board.offered("move")) == (True, set())


@pytest.mark.rule("heroquest.quicksand")
def test_a_follower_who_carries_nothing_does_not_drown():
    def follows(state):
        state.heroes["odo"] = parts.Hero("odo", "villager", state.people.pop("odo"), 3)
        state.turn.actor = "odo"

    odo = {"people": (Person("villager", (5, 0), "Odo"),)}
    board = trapped("quicksand", found=True, quest=odo, edit=follows)
    board.do("jump:8,0", SKULL)
    assert board["odo"].body == 2
