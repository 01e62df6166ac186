"""The party, the order of play, moving, doors and what comes into sight."""

import pytest

import underhall
from tests.games.heroquest.position import (
    FAR,
    FAR_DOOR,
    HERE,
    NEXT,
    SKULL,
    Board,
    monster_turn,
    of,
    rolling,
    shown,
)  # fmt: skip
from tests.support import kinds, state_of
from underhall.dungeon.quest import Furniture, Posted
from underhall.games.heroquest import box, events

each_edition = pytest.mark.parametrize("edition", ["eu", "na"])


def squares_on_show(board):
    areas = board.game.view().board.areas
    return {square for area in areas if area.ground != "dark" for square in area.squares}


@pytest.mark.rule("heroquest.components")
def test_the_board_has_22_rooms_and_148_squares_of_corridor():
    rows = [row.split() for row in box.standard().board.strip().splitlines()]
    marks = [mark for row in rows for mark in row]
    assert (len(rows[0]), len(rows), len(set(marks)) - 1, marks.count("+")) == (26, 19, 22, 148)


@pytest.mark.rule("heroquest.components", "heroquest.setup")
@each_edition
def test_the_heroes_start_whole_beside_the_stairs(edition):
    game = underhall.new_game("heroquest", options={"preset": edition}, seed=1)
    sheets = {
        sheet.seat: [*(int(stat.value) for stat in sheet.stats), *(m.value for m in sheet.meters)]
        for sheet in game.view().sheets
    }
    assert sheets == {
        "barbarian": [3, 2, 8, 2],
        "dwarf": [2, 2, 7, 3],
        "elf": [2, 2, 6, 4],
        "wizard": [1, 2, 4, 6],
    }
    places = {piece.at for piece in game.view().pieces if piece.role == "hero"}
    assert places == {(3, 1), (3, 2), (1, 3), (2, 3)}


@pytest.mark.rule("heroquest.components")
@pytest.mark.parametrize(
    ("kind", "na", "eu"),
    [
        ("goblin", (10, 2, 1, 1, 1), (10, 2, 1, 1, 1)),
        ("orc", (8, 3, 2, 1, 2), (8, 3, 2, 1, 2)),
        ("fimir", (6, 3, 3, 2, 3), (6, 3, 3, 1, 3)),
        ("skeleton", (6, 2, 2, 1, 0), (6, 2, 2, 1, 0)),
        ("zombie", (5, 2, 3, 1, 0), (4, 2, 3, 1, 0)),
        ("mummy", (4, 3, 4, 2, 0), (4, 3, 4, 1, 0)),
        ("chaos-warrior", (7, 4, 4, 3, 3), (6, 3, 4, 1, 3)),
        ("gargoyle", (6, 4, 5, 3, 4), (6, 4, 4, 1, 4)),
    ],
)
def test_each_monster_has_its_editions_numbers_whichever_rules_are_played(kind, na, eu):
    for edition, (move, attack, defend, body, mind) in (("na", na), ("eu", eu)):
        board = monster_turn((kind, NEXT), options={"monsters": edition})
        assert (board.turn.steps, board[f"{kind}-1"].body) == (move, body)
        assert board[f"{kind}-1"].mind == mind
        board.do("attack:barbarian", *["white"] * attack)
        board = Board(monsters=[(kind, NEXT)], options={"monsters": edition})
        board.do(f"attack:{kind}-1:broadsword", SKULL, "white", "white", *["black"] * defend)


@pytest.mark.rule("heroquest.setup")
def test_a_party_is_at_most_four_unless_the_quest_allows_more():
    five = ["barbarian", "dwarf", "elf", "wizard", "thief"]
    with pytest.raises(underhall.UnderhallError, match="a party of 1 to 4, not of 5"):
        underhall.new_game("heroquest", party=five)
    assert len(underhall.new_game("heroquest", "dusk", party=five).seats) == 6


@pytest.mark.rule("heroquest.spell-draft")
def test_the_wizard_picks_then_the_elf_and_the_wizard_has_the_rest():
    game = underhall.new_game("heroquest", seed=1)
    assert (game.decision.seat, len(game.decision.options)) == ("wizard", 4)
    game.choose("draft:water")
    assert (game.decision.seat, "draft:water" in game.decision.options) == ("elf", False)
    game.choose("draft:air")
    heroes = state_of(game).heroes
    assert set(heroes["elf"].spells) == {"genie", "swift-wind", "tempest"}
    assert (len(set(heroes["wizard"].spells)), game.decision.seat) == (9, "barbarian")


@pytest.mark.rule("heroquest.turn")
def test_the_heroes_play_in_order_and_then_the_monsters():
    board, seats = Board(monsters=[("orc", FAR), ("orc", (9, 0))]), []
    for _ in range(6):
        seats.append(board.seat)
        board.do("end-turn")
    assert (seats, board.state.round) == (
        ["barbarian", "dwarf", "elf", "wizard", "dm", "barbarian"],
        2,
    )


@pytest.mark.rule("heroquest.turn")
def test_the_move_comes_before_or_after_the_action_and_is_not_split():
    miss = ["white"] * 3
    board = Board(monsters=[("orc", NEXT)])
    board.do("attack:orc-1:broadsword", *miss)
    assert ("3,0" in board.offered("move"), board.offered("attack")) == (True, set())
    board = Board(monsters=[("orc", (7, 3))])
    board.do("move:6,3")
    board.do("attack:orc-1:broadsword", *miss)
    assert board.seat == "dwarf"


@pytest.mark.rule("heroquest.turn")
def test_a_waiting_hero_is_passed_over_until_something_happens():
    board = Board(party=("barbarian", "dwarf"), dwarf=(10, 2), monsters=[("orc", (12, 3))])
    board.do("wait")
    board.do("move:10,1")
    board.do("end-turn")
    assert board.seat == "dwarf"
    board.do(f"open:{FAR_DOOR}")
    board.pass_until("dm")
    board.do("done")
    assert board.seat == "barbarian"


@pytest.mark.rule("heroquest.move")
def test_a_hero_moves_up_to_two_dice_orthogonally_or_one_die_in_plate():
    far = [("orc", (9, 0))]
    board = rolling("barbarian", 1, 2, monsters=far)
    assert {"8,3", "6,5", "6,3"} <= board.offered("move")
    assert not {"9,3", "7,5"} & board.offered("move")
    assert rolling("barbarian", 5, barbarian={"items": ("plate-armour",)}).turn.steps == 5


@pytest.mark.rule("heroquest.move")
def test_friends_are_passed_and_foes_are_not():
    assert "1,3" in Board(dwarf=(3, 3), monsters=[("orc", FAR)]).offered("move")
    assert "3,3" not in Board(dwarf=(3, 3)).offered("move")
    assert "1,3" not in Board(monsters=[("orc", (3, 3))]).offered("move")
    assert "1,3" not in monster_turn(("orc", (6, 4)), barbarian=(3, 3)).offered("move")
    assert "1,3" in monster_turn(("orc", (6, 4)), ("orc", (3, 3))).offered("move")


@pytest.mark.rule("heroquest.move")
@each_edition
def test_only_in_na_do_heroes_share_the_stairs(edition):
    board = Board(edition=edition, barbarian=(2, 1), dwarf=(1, 1))
    assert ("1,1" in board.offered("move")) == (edition == "na")


@pytest.mark.rule("heroquest.move")
@pytest.mark.parametrize("solid", [True, False])
def test_furniture_blocks_the_way_unless_the_option_is_off(solid):
    table = {"furniture": (Furniture("table", (6, 2), (3, 2)),)}
    board = Board(quest=table, options={"solid-furniture": solid})
    assert ("7,3" in board.offered("move")) != solid


@pytest.mark.rule("heroquest.move")
def test_a_long_walk_goes_on_by_itself_in_later_turns():
    board = Board(party=("barbarian",), barbarian=(0, 6), steps=4)
    board.do("move:9,0")
    assert (board.where("barbarian"), board.state.round) == ((9, 0), 3)


@pytest.mark.rule("heroquest.door", "heroquest.reveal")
def test_a_door_opens_for_nothing_and_lays_out_its_room():
    board = Board(barbarian=(10, 3), monsters=[("orc", (13, 0))])
    assert (13, 0) not in squares_on_show(board)
    board.do(f"open:{FAR_DOOR}")
    assert ((13, 0) in squares_on_show(board), shown(board, "orc")) == (True, {(13, 0)})
    assert (board.where("barbarian"), board.turn.steps, board.turn.acted) == ((10, 1), 4, False)


@pytest.mark.rule("heroquest.door")
def test_monsters_open_no_door_and_a_door_may_be_found_open():
    assert not monster_turn(("orc", (10, 1))).offered("open")
    board = Board(barbarian=(10, 6), far_door={"ajar": True})
    board.do("move:10,7")
    assert FAR_DOOR in board.state.doors


@pytest.mark.rule("heroquest.reveal")
def test_a_corridor_shows_only_from_its_corner_and_a_monster_in_it_stops_the_walk():
    board = Board(barbarian=(10, 5), monsters=[("orc", (2, 7))])
    board.do("move:10,6")
    assert (9, 7) not in squares_on_show(board)
    board.do("move:10,7")
    assert ((0, 7) in squares_on_show(board), shown(board, "orc")) == (True, {(2, 7)})
    assert (board.seat, board.turn.steps) == ("barbarian", 4)


@pytest.mark.rule("heroquest.monster-turn")
def test_a_monster_moves_and_attacks_once_in_either_order_and_springs_nothing():
    miss = ["white"] * 3
    board = monster_turn(("orc", FAR), traps=[("pit", (7, 3))])
    assert kinds(board.do("move:6,3")) == ["Moved"]
    board.do("attack:barbarian", *miss)
    assert board.seat == "barbarian"
    board = monster_turn(("orc", NEXT))
    board.do("attack:barbarian", *miss)
    assert (board.offered("attack"), "9,0" in board.offered("move")) == (set(), True)


@pytest.mark.rule("heroquest.monster-turn")
@each_edition
def test_in_eu_monsters_keep_off_the_stairs(edition):
    board = monster_turn(("orc", (2, 1)), edition=edition)
    assert ("1,1" in board.offered("move")) == (edition == "na")


@pytest.mark.rule("heroquest.undo")
def test_a_walk_over_searched_ground_can_be_undone_and_one_into_the_unknown_cannot():
    board = Board()
    board.do("move:6,3")
    assert not board.game.can_undo("barbarian")
    board = Board()
    assert of(events.Searched, board.do("search:traps"))
    board.do("move:7,3")
    board.game.undo("barbarian")
    assert (board.where("barbarian"), board.game.can_undo("barbarian")) == (HERE, False)


@pytest.mark.rule("heroquest.turn")
@pytest.mark.parametrize(("to", "default"), [("5,2", None), ("5,1", "end-turn")])
def test_a_table_may_end_a_turn_unasked_only_when_nothing_is_left_in_it(to, default):
    board = Board(steps=2, monsters=[("orc", (9, 6))])
    board.do(f"move:{to}")
    decision = board.game.decision
    muted = decision.question.topic in board.game.info.usually_muted()
    assert (board.seat, decision.default, muted) == ("barbarian", default, bool(default))


@pytest.mark.rule("heroquest.monster-turn")
@pytest.mark.parametrize(("to", "default"), [("6,3", None), ("6,2", "done")])
def test_a_table_may_end_the_turn_of_a_monster_that_has_moved_and_can_hit_nobody(to, default):
    board = monster_turn(Posted("orc", (7, int(to[-1])), move=1))
    board.do(f"move:{to}")
    assert board.game.decision.default == default


def test_the_prompt_asks_only_for_what_is_left_of_the_turn():
    def asked(board):
        return board.game.view(board.seat).prompt.text.partition(": ")[2]

    miss = ["white"] * 3
    board = Board(monsters=[("orc", NEXT)])
    assert asked(board) == "move, or pick a target."
    board.do("attack:orc-1:broadsword", *miss)
    assert asked(board) == "move, or end the turn."
    board = monster_turn(("orc", NEXT))
    assert asked(board) == "move or attack with Orc 1."
    board.do("attack:barbarian", *miss)
    assert asked(board) == "move Orc 1."
