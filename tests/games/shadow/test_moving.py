"""Setting up, the turn, and getting about."""

import pytest

import underhall
from tests.games.shadow.position import LOSE, WIN, Board, cubes, drawing, facing
from tests.support import state_of
from underhall.games.shadow import GAME, box


def laid(layout, seed=1):
    game = underhall.new_game("shadow", options={"layout": layout}, seed=seed)
    return game, GAME.rules.world(game.position.setup).land(state_of(game))


@pytest.mark.rule("shadow.setup")
def test_the_first_game_is_laid_out_in_order_with_two_counters_a_tile():
    game, _ = laid("first-game")
    state = state_of(game)
    assert (state.rows, len(state.unmet), len(state.market)) == (("RST", "UVW", "XYZ"), 18, 19)
    assert " ".join(each.at for each in state.counters if each.down) == (
        "RN RS SE SW TN TS UE UW VN VS WE WW XN XS YE YW ZN ZS"
    )


@pytest.mark.rule("shadow.setup")
def test_a_counter_with_an_item_on_its_back_has_no_pa_side_and_starts_in_the_bag():
    state = state_of(laid("first-game")[0])
    assert {"phoenix", "unicorn", "scorpion", "minotaur", "keeper", "adept"} <= set(state.bag)
    assert not any(box.standard().counters[name].item for name in state.unmet)


@pytest.mark.rule("shadow.setup")
@pytest.mark.parametrize("houses", [("X2", "T2"), ("X2", "X2")])
def test_each_player_chooses_a_house(houses):
    game, chosen = laid("first-game")[0], {}
    for house in houses:
        chosen[game.decision.seat] = house
        game.choose(f"to:{house}")
    assert {hero.id: hero.home for hero in state_of(game).heroes} == chosen
    assert {hero.id: hero.at for hero in state_of(game).heroes} == chosen


@pytest.mark.rule("shadow.setup")
@pytest.mark.parametrize("layout", ["shuffled", "any-shape", "rstuvwxyz", " RS.. / TUVW / .XYZ "])
def test_on_any_layout_both_houses_and_every_chain_are_joined_by_road(layout):
    rows = set()
    for seed in range(8):
        game, land = laid(layout, seed)
        reached = ["T2"]
        for space in reached:
            reached += [to for to, way in land.exits[space] if way == "-" and to not in reached]
        assert land.spaces.keys() - set(reached) == {"S1", "S2", "U5", "U6", "Y1"}
        rows.add(state_of(game).rows)
    assert len(rows) == (8 if layout in ("shuffled", "any-shape") else 1)


@pytest.mark.parametrize(
    ("layout", "message"),
    [
        ("RST/UVW/XYY", "each of the letters R to Z once"),
        ("shufled", "not first-game, shuffled or any-shape"),
        ("RST/.../UVWXYZ", "no edge joins U, V, W, X, Y, Z to R"),
        ("RSTUVWXYZ" + "." * 10_000, "each of the letters"),
    ],
)
def test_a_layout_that_cannot_be_played_is_refused(layout, message):
    with pytest.raises(underhall.UnderhallError, match=message):
        laid(layout)


@pytest.mark.rule("shadow.move")
def test_each_space_costs_a_point_and_a_tiles_edge_is_one_step():
    board = Board()
    assert ("SE" in board.offered("move"), "S1" in board.offered("move")) == (True, False)
    board.do("move:SE")
    assert (board.turn.steps, board.offered("move")) == (
        2,
        {"TW", "T3", "T6", "S4", "S5", "SN", "SS"},
    )


@pytest.mark.rule("shadow.move", "shadow.pa")
def test_a_pa_counter_ends_the_move_face_down_or_face_up():
    board = Board(down={"TW": "saplings"})
    assert "SE" not in board.offered("move")
    board.do("move:TW", "saplings")
    assert board.options == ("accept:saplings", "end-turn")
    for name in ("saplings", "lofty-clue"):
        board = Board(up={"TW": name})
        assert "SE" not in board.offered("move")
        board.do("move:TW")
        assert not board.offered("move")
    for name in ("juggler", "phoenix"):
        assert "SE" in Board(up={"TW": name}).offered("move")


@pytest.mark.rule("shadow.move", "shadow.fight")
def test_an_enemy_must_be_fought_on_arrival_but_can_be_left_next_turn():
    board = Board(up={"TW": "wolves saplings"})
    board.do("move:TW")
    assert board.options == ("fight:wolves:melee", "fight:wolves:ranged")
    board.do("fight:wolves:melee", *LOSE)
    assert board.seat == "orc"
    board.next_turn()
    assert ("SE" in board.offered("move"), board.offered("accept")) == (True, set())


@pytest.mark.rule("shadow.turn")
def test_actions_come_in_their_order_one_of_each_and_end_the_move():
    fights = facing("wolves harpy")
    errands = facing(
        "juggler hermit saplings grave-wreath", at="R2", items=("armour",), wear=("armour",)
    )
    fights.do("fight:wolves:melee", *WIN)
    assert fights.seat == "orc"
    errands.do("meet:juggler", 4)
    assert {option.partition(":")[0] for option in errands.options} == {
        "accept",
        "drop",
        "end-turn",
    }
    errands.do("accept:saplings")
    assert errands.seat == "orc"


@pytest.mark.rule("shadow.hidden")
@pytest.mark.parametrize(
    ("start", "hidden", "number"), [("R2", "R3", 5), ("T3", "T4", 6), ("X2", "X4", 6)]
)
def test_a_hidden_space_takes_two_dice_whatever_the_cubes(start, hidden, number):
    board = Board(at=start, cubes=cubes(6, 6, 6))
    board.do(f"move:{hidden}", 1, number - 1)
    assert (board.hero.at, board.turn.steps) == (hidden, 3)
    board = Board(at=start)
    board.do(f"move:{hidden}", 1, number)
    assert (board.hero.at, board.hero.toward, board.seat) == (start, hidden, "orc")


@pytest.mark.rule("shadow.hidden")
@pytest.mark.parametrize(("dice", "seat"), [(WIN, "paladin"), (LOSE, "orc")])
def test_next_turn_the_hero_gets_there_and_only_a_success_walks_on(dice, seat):
    board = Board()
    board.do("move:T4", *LOSE)
    board.next_turn(*dice)
    assert (board.hero.at, board.hero.toward, board.seat) == ("T4", "", seat)


@pytest.mark.rule("shadow.hidden", "shadow.powers")
def test_the_map_opens_red_and_green_and_morgaine_needs_nothing():
    for start, hidden in (("R2", "R3"), ("T3", "T4"), ("X2", "X4")):
        mapped, witch = Board(at=start, items=("map",)), Board("morgaine", start)
        mapped.do(f"move:{hidden}", *(WIN if hidden == "X4" else ()))
        witch.do(f"move:{hidden}")
        assert mapped.hero.at == witch.hero.at == hidden


@pytest.mark.rule("shadow.lake", "shadow.powers")
@pytest.mark.parametrize(
    ("given", "fare"),
    [({}, 1), ({"up": {"Y2": "boat"}}, 0), ({"items": ("broom",)}, 0), ({"hero": "morgaine"}, 0)],
)
def test_the_lake_costs_a_gold_to_cross(given, fare):
    board = Board(at="Y1", gold=1, **given)
    board.do("move:Y2")
    board.do("move:YS")
    assert board.hero.gold == 1 - fare


@pytest.mark.rule("shadow.lake", "shadow.encounters")
def test_only_orchan_leads_to_the_isle_and_leaving_is_free():
    board = facing("orchan", at="Y2", gold=1)
    assert "Y1" not in board.offered("move")
    board.do("meet:orchan")
    board.next_turn()
    assert (board.hero.at, board.hero.gold) == ("Y1", 0)
    assert {"Y2", "Y3"} <= board.offered("move")


@pytest.mark.rule("shadow.desert")
@pytest.mark.parametrize(
    ("at", "items", "health"),
    [
        ("W1", ("armour",), 3),
        ("WN", (), 3),
        ("W3", (), 4),
        ("W4", (), 4),
        ("W1", ("waterskin",), 4),
        ("W1", ("camel",), 4),
    ],
)
def test_a_turn_that_ends_in_the_desert_costs_natural_health(at, items, health):
    board = Board(at=at, items=items)
    board.do("end-turn")
    assert board.hero.health == health


@pytest.mark.rule("shadow.labyrinth")
def test_a_die_leads_into_the_labyrinth_and_out_again():
    board = Board(at="R2")
    board.do("move:U1")
    assert (board.turn.steps, board.options) == (0, ("wander", "end-turn"))
    board.do("wander", 5)
    board.next_turn(6)
    assert (board.hero.at, board.seat) == ("U6", "orc")
    board.next_turn(3)
    assert (board.hero.at, board.seat) == ("U3", "orc")
    assert {"U5", "U6", "U3"} <= Board(at="U1", items=("map",)).offered("move")


@pytest.mark.rule("shadow.mounts")
@pytest.mark.parametrize(
    ("item", "dice", "steps"),
    [("sandals", [], 5), ("broom", [], 6), ("camel", [2], 6), ("camel", [1], 0)],
)
def test_what_adds_to_movement(item, dice, steps):
    board = facing("juggler", items=(item,))
    board.next_turn(*dice)
    assert (board.seat, board.turn.steps) == ("paladin", steps)


@pytest.mark.rule("shadow.mounts")
def test_the_boots_jump_exactly_four_spaces_over_counters():
    def jumps(at, **rest):
        return Board(at=at, items=("boots",), **rest).offered("jump")

    assert jumps("V5") == {"S5", "S6", "VE", "VS", "V8"}
    assert "V9" in jumps("V2")
    assert "V9" not in jumps("V2", up={"V10": "dragon-man"})
    assert {"Y2", "Y3"} == jumps("Y1")
    assert "Y3" in jumps("Y2")
    board = Board(items=("boots",), up={"TW": "wolves"})
    board.do("jump:SN")
    assert (board.hero.at, board.seat) == ("SN", "orc")


@pytest.mark.rule("shadow.mounts")
def test_the_pegasus_flies_once_to_a_tan_space_in_place_of_the_move():
    board = Board(items=("pegasus",))
    tan = {"V9", "S1", "S2", "Y1", "X5"}
    assert board.offered("fly") & {"T4", "Y2", *tan} == tan
    assert "V9" not in Board(items=("pegasus",), up={"V10": "dragon-man"}).offered("fly")
    board.do("fly:X5")
    assert (board.hero.at, "pegasus" in board.state.market, board.seat) == ("X5", True, "orc")
    board = Board(items=("pegasus", "boots"))
    board.do("move:T2")
    assert not board.offered("fly") | board.offered("jump")


@pytest.mark.rule("shadow.mounts", "shadow.dragon-man")
def test_the_rope_leads_from_the_cliff_past_the_dragon_man():
    guard = {"up": {"V10": "dragon-man"}}
    assert "V9" in Board(at="V1", items=("rope",), **guard).offered("move")
    assert "V9" not in Board(at="V1", **guard).offered("move") | Board(at="V10", **guard).offered(
        "move"
    )
    assert "V9" in Board(at="V3").offered("move")


@pytest.mark.rule("shadow.storm")
def test_in_a_storm_everyone_moves_one_until_a_six():
    board = drawing("storm", 5, 2, rival={"items": ("broom", "pegasus", "boots", "camel")})
    assert (board.seat, board.turn.steps, board.offered("fly"), board.offered("jump")) == (
        "orc",
        1,
        set(),
        set(),
    )
    board.do("end-turn", 6)
    assert (board.turn.steps, board.state.storm, "storm" in board.state.gone) == (4, False, True)


@pytest.mark.rule("shadow.teleporters")
def test_each_magic_cube_adds_a_die_to_a_teleporter_and_the_city_is_left_on_foot():
    board = Board(at="S4", cubes=cubes(magic=2))
    board.do("teleport", 5, 1, 5)
    assert board.offered("to") == {"S1", "S5"}
    board.do("to:S1")
    assert board.seat == "orc"  # the teleporter was the turn's place
    board.next_turn()
    assert "market" in board.options
    board.do("move:S6")
    assert board.turn.steps == 3


@pytest.mark.rule("shadow.teleporters")
@pytest.mark.parametrize(
    ("face", "dump", "finds"),
    [(1, "", True), (2, "", False), (2, "garbage-dump", True), (3, "garbage-dump", False)],
)
def test_outside_the_walls_a_hero_may_find_something_and_must_teleport_away(face, dump, finds):
    board = Board(at="S4", up={"S2": dump})
    found = ("rope",) if finds else ()
    board.do("teleport", 2, face, *found)
    board.next_turn()
    assert (board.hero.items, board.offered("move"), board.options[0]) == (
        found,
        set(),
        "teleport",
    )


@pytest.mark.rule("shadow.undo")
def test_a_quiet_walk_can_be_taken_back_but_not_a_turned_counter():
    board = Board(down={"TW": "saplings"})
    board.game.choose("move:T2")
    board.game.undo()
    assert board.hero.at == "T3"
    board.game.choose("move:TW")
    assert not board.game.can_undo()
