"""The house rules on moving: ranges, charging, dexterity, stuck doors and ambushes."""

import pytest

import underhall
from tests.games.heroquest.position import (
    BLACK,
    DIAGONAL,
    FAR_DOOR,
    HERE,
    NEXT,
    SKULL,
    WHITE,
    Board,
    on_and_off,
    rolling,
)  # fmt: skip
from tests.support import kinds, state_of

CLASSES = "extra-classes"
AT_THE_DOOR = (10, 1)


def keys(*names):
    return lambda state: setattr(state, "keys", names)


@pytest.mark.rule("heroquest.movement-ranges")
@pytest.mark.parametrize(
    ("hero", "least", "most"),
    [
        ("barbarian", 3, 10),
        ("dwarf", 2, 8),
        ("elf", 4, 12),
        ("wizard", 3, 10),
        ("ranger", 3, 10),
        ("cleric", 3, 10),
        ("thief", 4, 12),
    ],
)
def test_the_roll_is_brought_into_the_heros_range(hero, least, most):
    def steps(*rules):
        rolls = [(1, 1), (3, 4), (6, 6)]
        return [rolling(hero, *dice, on=[CLASSES, *rules]).turn.steps for dice in rolls]

    assert steps("movement-ranges") == [least, 7, most]
    assert steps() == [2, 7, 12]


@pytest.mark.rule("heroquest.movement-ranges")
def test_plate_armour_and_doubled_dice_are_left_as_they_fall():
    ranges = {"on": ["movement-ranges"]}
    assert rolling("elf", 1, elf={"items": ("plate-armour",)}, **ranges).turn.steps == 1
    assert rolling("elf", 6, 6, 6, 6, elf={"conditions": ("swift",)}, **ranges).turn.steps == 24


@pytest.mark.rule("heroquest.charging")
@pytest.mark.parametrize(
    ("hero", "number"),
    [
        ("barbarian", 9),
        ("dwarf", 10),
        ("ranger", 10),
        ("cleric", 10),
        ("elf", 11),
        ("wizard", 12),
        ("thief", 12),
    ],
)
def test_a_charge_needs_a_roll_above_the_heros_number_before_any_range(hero, number):
    for total in (9, 10, 11, 12):
        board = rolling(hero, 6, total - 6, on=[CLASSES, "charging", "movement-ranges"])
        assert board.turn.charging == (total > number)


@pytest.mark.rule("heroquest.charging")
@on_and_off("charging")
def test_a_charge_adds_a_die_to_an_attack_in_melee_after_a_move(on):
    def charger(**hero):
        return rolling("barbarian", 6, 6, on=on, monsters=[("orc", (7, 3))], barbarian=hero)

    board = charger()
    board.do("move:6,3")
    board.do("attack:orc-1:broadsword", *[WHITE] * (4 if on else 3))
    charger(at=NEXT).do("attack:orc-1:broadsword", WHITE, WHITE, WHITE)
    board = charger(items=("crossbow",))
    board.do("move:4,3")
    board.do("attack:orc-1:crossbow", WHITE, WHITE, WHITE)


@pytest.mark.rule("heroquest.elven-dexterity")
@on_and_off("elven-dexterity")
def test_the_elf_alone_may_step_diagonally(on):
    diagonals = {"4,2", "6,2", "4,4", "6,4"}
    assert Board("elf", on=on).offered("step") == (diagonals if on else set())
    assert Board("dwarf", on=on).offered("step") == set()


@pytest.mark.rule("heroquest.elven-dexterity")
def test_the_step_costs_one_square_once_a_turn_and_cuts_no_corner():
    board = Board("elf", on=["elven-dexterity"])
    board.do("step:6,4")
    assert (board.where("elf"), board.turn.steps, board.offered("step")) == (DIAGONAL, 5, set())
    assert Board("elf", on=["elven-dexterity"], elf=(9, 3)).offered("step") == {"8,2", "8,4"}
    assert Board("elf", on=["elven-dexterity"], elf=(10, 6)).offered("step") == set()


@pytest.mark.rule("heroquest.elven-dexterity")
@pytest.mark.parametrize(("face", "through"), [(SKULL, False), (WHITE, True), (BLACK, True)])
def test_slipping_between_two_monsters_is_a_test_that_stakes_the_action(face, through):
    def flanked():
        return Board("elf", on=["elven-dexterity"], monsters=[("orc", NEXT), ("orc", (5, 4))])

    board = flanked()
    board.do("step:6,4", face)
    assert board.where("elf") == (DIAGONAL if through else HERE)
    assert bool(board.offered("attack")) == through
    board = flanked()
    board.do("attack:orc-1:short-sword", WHITE, WHITE)
    assert "6,4" not in board.offered("step")


@pytest.mark.rule("heroquest.stuck-doors")
@on_and_off("stuck-doors")
@pytest.mark.parametrize("held", [(), ("Iron Key",), ("Brass Key",)])
def test_a_locked_door_opens_only_to_its_own_key(on, held):
    lock = {"locked": True, "key": "Brass Key"}
    board = Board(on=on, barbarian=AT_THE_DOOR, far_door=lock, edit=keys(*held))
    board.do(f"open:{FAR_DOOR}")
    assert (FAR_DOOR in board.state.doors) == (held == ("Brass Key",))
    assert (board.offered("open"), board.turn.acted) == (set(), False)


@pytest.mark.rule("heroquest.stuck-doors")
def test_the_genie_opens_a_locked_door():
    wizard = {"at": AT_THE_DOOR, "spells": ("genie",)}
    board = Board("wizard", on=["stuck-doors"], wizard=wizard, far_door={"locked": True})
    board.do(f"open:{FAR_DOOR}")
    board.do(f"cast:genie:{FAR_DOOR}")
    assert FAR_DOOR in board.state.doors


@pytest.mark.rule("heroquest.stuck-doors")
@pytest.mark.parametrize("face", [SKULL, WHITE, BLACK])
def test_forcing_a_jammed_door_is_the_action_and_needs_a_skull(face):
    board = Board(on=["stuck-doors"], barbarian=AT_THE_DOOR, far_door={"jammed": True})
    board.do(f"open:{FAR_DOOR}")
    assert not board.turn.acted
    board.do(f"open:{FAR_DOOR}", face)
    assert (FAR_DOOR in board.state.doors) == (face == SKULL)
    assert (board.turn.acted, board.offered("open")) == (True, set())


@pytest.mark.rule("heroquest.stuck-doors")
@pytest.mark.parametrize("on", [["stuck-doors", "charging"], []])
def test_a_jam_is_nothing_to_a_charging_hero_or_with_the_rule_off(on):
    board = rolling("barbarian", 6, 6, on=on, far_door={"jammed": True})
    board.do(f"open:{FAR_DOOR}")
    assert (FAR_DOOR in board.state.doors, board.turn.acted) == (True, False)


@pytest.mark.rule("heroquest.stuck-doors")
@pytest.mark.parametrize("runs", [False, True])
def test_a_high_roll_opens_a_jammed_door_only_after_a_run_at_it(runs):
    jammed = {"on": ["stuck-doors", "charging"], "far_door": {"jammed": True}}
    board = rolling("barbarian", 6, 6, barbarian=AT_THE_DOOR, **jammed)
    board.do(f"open:{FAR_DOOR}")
    assert (board.state.jammed, FAR_DOOR in board.state.doors) == ((FAR_DOOR,), False)
    if runs:
        board.do("move:10,2")
        board.do(f"open:{FAR_DOOR}")
    else:
        board.do(f"open:{FAR_DOOR}", WHITE)
    assert (FAR_DOOR in board.state.doors, board.turn.acted) == (runs, not runs)


@pytest.mark.rule("heroquest.ambush")
def test_the_dungeon_master_may_let_the_hero_by():
    board = Board(on=["ambush"], barbarian=(10, 5), monsters=[("goblin", (9, 7))])
    board.do("move:10,7")
    assert (board.seat, board.options) == ("dm", ("ambush", "pass"))
    assert board.game.decision.default == "ambush"
    board.do("pass")
    assert (board.seat, board.turn.steps, board["barbarian"].body) == ("barbarian", 4, 8)


@pytest.mark.rule("heroquest.ambush")
@pytest.mark.parametrize("answer", ["ambush", "pass"])
def test_a_monster_round_the_corner_is_a_secret_until_it_steps_out(answer, tmp_path):
    board = Board(on=["ambush"], barbarian=(10, 4), monsters=[("mummy", (9, 7))])
    board.do("move:10,6")
    board.do("end-turn")
    assert "mummy" not in repr((board.game.view("barbarian"), board.game.position.journal)).lower()
    guess = board.game.imagine("barbarian", 1)
    guess.choose(answer)
    assert "mummy-1" not in state_of(guess).monsters
    board.game.save(tmp_path / "asked.json")
    game = underhall.load(tmp_path / "asked.json")
    game.choose(answer)
    state = state_of(game)
    assert ("mummy-1" in state.monsters, bool(state.met)) == (answer == "ambush",) * 2


@pytest.mark.rule("heroquest.ambush")
@on_and_off("ambush")
def test_a_monster_round_the_corner_strikes_first_at_a_weakened_defence(on):
    board = Board(on=on, barbarian=(10, 5), monsters=[("goblin", (9, 7))])
    board.do("move:10,7")
    if on:
        board.do("ambush", SKULL, SKULL, WHITE)
    assert (board["barbarian"].body, board.seat) == ((7, "dwarf") if on else (8, "barbarian"))


@pytest.mark.rule("heroquest.ambush")
def test_a_charging_hero_and_one_who_sees_the_monster_from_afar_are_not_ambushed():
    rules, hero = ["ambush", "charging"], {"at": (10, 5)}
    charging = rolling("barbarian", 6, 6, on=rules, barbarian=hero, monsters=[("orc", (9, 7))])
    wary = Board(on=rules, barbarian=hero, monsters=[("orc", (8, 7))])
    for board in (charging, wary):
        assert "Attacked" not in kinds(board.do("move:10,7"))
        assert (board.seat, list(board.state.monsters)) == ("barbarian", ["orc-1"])


@pytest.mark.rule("heroquest.ambush")
@on_and_off("ambush")
def test_a_monster_steps_out_at_a_hero_who_stops_short_of_its_corner(on):
    board = Board(on=on, barbarian=(10, 4), monsters=[("goblin", (9, 7))])
    board.do("move:10,6")
    board.do("end-turn")
    if on:
        board.do("ambush", SKULL, WHITE, BLACK)
    assert [board.where(name) for name in board.state.monsters] == [(10, 7)] * bool(on)
    assert board["barbarian"].suffered == bool(on)


@pytest.mark.rule("heroquest.ambush")
def test_a_hero_who_is_searching_defends_in_full():
    board = Board(on=["ambush", "searching"], barbarian=(10, 5), monsters=[("goblin", (9, 7))])
    board.do("creep")
    board.do("move:10,7")
    board.do("ambush", SKULL, SKULL, WHITE, WHITE)
    assert (board["barbarian"].body, board.seat) == (8, "dwarf")


@pytest.mark.rule("heroquest.ambush")
def test_the_heroes_cannot_tell_a_declined_ambush_from_an_empty_corner():
    def known_to_heroes(monsters, answer):
        board = Board(on=["ambush"], barbarian=(10, 4), monsters=monsters)
        board.do("move:10,6")
        board.do("end-turn")
        game = board.game
        asked = game.decision, game.view("barbarian"), game.position.journal
        details.append(game.view("dm").prompt.detail)
        board.do(answer)
        return asked, game.view("dwarf"), game.log("dwarf")

    details = []
    declined = known_to_heroes([("goblin", (9, 7))], "pass")
    assert declined == known_to_heroes([], "pass") == known_to_heroes([], "ambush")
    assert [detail.startswith("Nothing waits") for detail in details] == [False, True, True]


@pytest.mark.rule("heroquest.ambush")
@on_and_off("charging")
def test_a_charging_roll_wards_off_an_ambush_even_if_the_hero_searches(on):
    rules, lurking = ["ambush", "searching", *on], [("orc", (9, 7))]
    board = rolling("barbarian", 6, 6, on=rules, barbarian={"at": (10, 5)}, monsters=lurking)
    board.do("creep")
    board.do("move:10,7")
    assert board.seat == ("barbarian" if on else "dm")


@pytest.mark.rule("heroquest.ambush", "heroquest.reach")
def test_a_bow_and_an_ambush_each_cost_a_die_and_may_leave_none():
    archer = {"at": (10, 5), "items": ("crossbow",)}
    rules = ["ambush", "equipped-items", "reach"]
    board = Board(on=rules, barbarian=archer, monsters=[("goblin", (9, 7))])
    board.do("move:10,7")
    board.do("ambush", SKULL, BLACK)
    board.do("pass")
    assert board["barbarian"].suffered == 1
