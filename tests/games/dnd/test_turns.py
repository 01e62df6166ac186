import pytest

import underhall
from tests.games.dnd.position import DEAL, FAR_DOOR, PARTY, Board, wounded
from tests.support import kinds, play, state_of

SWORD = "attack:goblin-1:single-handed-broadsword"


@pytest.mark.rule("dnd.setup")
def test_heroes_start_whole_with_their_basic_items():
    heroes = state_of(underhall.new_game("dnd")).heroes
    assert {name: (h.hp, h.sp, set(h.in_use)) for name, h in heroes.items()} == {
        "regdar": (8, 0, {"single-handed-broadsword"}),
        "lidda": (5, 0, {"balanced-throwing-dagger", "yondallas-amulet"}),
        "jozan": (5, 5, {"crossbow-of-faith", "greater-restoration"}),
        "mialee": (5, 5, {"shortbow-of-the-ancients", "magic-missile"}),
    }


@pytest.mark.rule("dnd.setup")
def test_heroes_pick_their_places_and_one_must_stand_at_the_door():
    game = underhall.new_game("dnd")
    assert "stand:5,8" not in game.decision.options
    for option in ("stand:1,7", "stay", "stay"):
        game.choose(option)
    assert (game.decision.seat, game.decision.options) == ("mialee", ("stand:4,8",))
    game.choose("stand:4,8")
    assert (game.decision.seat, game.decision.options) == ("mialee", ("open:4,8-5,8",))
    game.choose("open:4,8-5,8")
    game.choose("place:9,7")
    play(game, "place:9,8", "mialee", "regdar", "lidda", "jozan")
    assert (game.decision.seat, state_of(game).turn.actions) == ("mialee", 2)


@pytest.mark.rule("dnd.initiative")
def test_play_follows_the_cards_round_after_round():
    order = ("jozan", "dm", "regdar", "mialee", "lidda")
    board, seats = Board("jozan", order=order, goblins=[(8, 0)]), []
    for _ in range(10):
        seats.append(board.seat)
        board.do(board.options[-1])
    assert tuple(seats) == order * 2
    assert board.state.round == 3


@pytest.mark.rule("dnd.initiative", "dnd.door")
def test_a_door_deals_again_and_its_opener_may_go_straight_on():
    board = Board("lidda", lidda=(9, 3), behind=(), goblins=[(3, 0)])
    events = board.do(f"open:{FAR_DOOR}", "lidda", "dm", "mialee", "jozan")
    assert events[-1].order == ("lidda", "dm", "mialee", "jozan", "regdar")
    assert (board.seat, board.actions) == ("lidda", 2)


@pytest.mark.rule("dnd.initiative")
def test_the_openers_other_action_is_lost_and_the_dead_are_skipped():
    board = Board("lidda", lidda=(9, 3), regdar={"hp": 0}, behind=(), goblins=[(3, 0)])
    board.do(f"open:{FAR_DOOR}", "regdar", "jozan", "lidda", "mialee")
    assert board.seat == "jozan"


@pytest.mark.rule("dnd.door")
def test_a_door_takes_an_action_in_front_of_it():
    assert Board(regdar=(5, 3)).offered("open") == {FAR_DOOR}
    assert Board(regdar=(4, 3)).offered("open") == set()
    assert Board(regdar=(8, 3), lidda=(9, 3)).offered("open") == set()


@pytest.mark.rule("dnd.door")
def test_monsters_use_open_doors_and_open_none():
    board = Board("dm", goblins=[(9, 3)])
    board.do("pick:goblin-1")
    assert "1,3" in board.offered("move")
    assert "10,3" not in board.offered("move")
    assert not board.offered("open")


@pytest.mark.rule("dnd.room")
def test_a_room_is_laid_out_only_when_its_door_opens_and_its_traps_not_even_then():
    board = Board(regdar=(9, 3), chests=[(11, 0)], pillars=[(11, 1)], traps=[(11, 2)])

    def beyond():
        return {piece.id for piece in board.game.view("regdar").pieces if piece.at[0] > 9}

    assert beyond() == set()
    board.do(f"open:{FAR_DOOR}")
    board.do("place:11,6", *DEAL)
    assert beyond() == {"chest:11,0", "pillar:11,1", "goblin-1"}


@pytest.mark.rule("dnd.place-monsters")
def test_monsters_go_on_any_free_square_but_the_one_inside_a_door():
    board = Board(regdar=(9, 3), chests=[(11, 0)], pillars=[(11, 1)], behind=("goblin", "gnoll"))
    board.do(f"open:{FAR_DOOR}")
    room = {f"{x},{y}" for x in (10, 11) for y in range(7)}
    assert (board.seat, board.offered("place")) == ("dm", room - {"10,3", "11,0", "11,1"})
    assert board.game.view("dm").order == []
    board.do("place:11,6")
    assert "11,6" not in board.offered("place")
    board.do("place:10,0", *DEAL)
    assert (board["goblin-1"].hp, board["gnoll-1"].hp, board.seat) == (4, 6, "regdar")


@pytest.mark.rule("dnd.actions")
def test_a_turn_is_two_actions_which_may_be_the_same():
    board = Board(regdar=(4, 3), goblins=[(5, 3)])
    board.do(SWORD, 1)
    assert (board.seat, board.actions) == ("regdar", 1)
    board.do(SWORD, 1)
    assert (board.seat, board["goblin-1"].hp) == ("lidda", 2)
    assert kinds(board.do("end-turn")) == ["Waited"]
    assert board.seat == "jozan"


@pytest.mark.rule("dnd.actions")
def test_with_repeats_off_the_two_actions_must_differ():
    board = Board(regdar=(4, 3), goblins=[(5, 3)], options={"repeat-actions": False})
    assert "9,0" not in board.offered("move")
    board.do(SWORD, 1)
    assert not board.offered("attack")
    assert "4,0" in board.offered("move")


@pytest.mark.rule("dnd.miss-turn")
def test_a_missed_turn_outlasts_a_new_deal_and_costs_one_turn():
    board = Board(regdar=(9, 3), lidda={"misses_turn": True}, behind=(), goblins=[(3, 0)])
    events = board.do(f"open:{FAR_DOOR}", "lidda", "jozan", "regdar", "mialee")
    assert (kinds(events)[-1], board.seat) == ("TurnMissed", "jozan")
    board.pass_until("lidda")
    assert board.state.round == 3


@pytest.mark.rule("dnd.monster-turn")
def test_a_monster_moves_and_attacks_in_either_order_but_attacks_once():
    board = Board("dm", regdar=(4, 3), goblins=[(5, 3), (8, 3)])
    board.do("pick:goblin-1")
    board.do("attack:regdar", 1, 1, 1)
    assert not board.offered("attack")
    assert not board.offered("pick")
    board.do("move:9,4")
    board.do("move:5,3")
    board.do("attack:regdar", 1, 1, 2)
    assert (board["regdar"].hp, board.seat) == (5, "regdar")


@pytest.mark.rule("dnd.monster-turn")
def test_a_monster_that_moves_twice_does_not_attack():
    board = Board("dm", regdar=(2, 0), goblins=[(9, 2)])
    board.do("pick:goblin-1")
    board.do("move:3,0")
    assert not board.offered("attack")


@pytest.mark.rule("dnd.monster-turn")
def test_monsters_pass_monsters_and_traps_but_not_heroes_trees_or_chests():
    barrier = {"trees": [(6, 0), (6, 1), (6, 2)], "chests": [(6, 4), (6, 5)], "regdar": (6, 6)}
    board = Board("dm", goblins=[(8, 3), (6, 3)], traps=[(5, 3)], **barrier)
    board.do("pick:goblin-1")
    assert "6,3" not in board.offered("move")
    assert kinds(board.do("move:5,3")) == ["Moved"]
    board = Board("dm", goblins=[(8, 3)], lidda=(6, 3), **barrier)
    board.do("pick:goblin-1")
    assert all(int(square[0]) > 6 for square in board.offered("move"))


@pytest.mark.rule("dnd.ending")
def test_the_heroes_win_the_moment_the_last_goblin_falls():
    board = Board(regdar=(4, 3), goblins=[(5, 3)], behind=(), edit=wounded("goblin-1", 1))
    board.do(SWORD, 1)
    assert (board.game.decision, board.game.outcome.winners) == (None, PARTY)
    with pytest.raises(underhall.IllegalMove, match="over"):
        board.game.choose("end-turn")


@pytest.mark.rule("dnd.ending")
def test_a_goblin_in_a_shut_room_still_counts():
    board = Board(regdar=(4, 3), goblins=[(5, 3)], edit=wounded("goblin-1", 1))
    board.do(SWORD, 1)
    assert board.game.outcome is None


OTHERS_DEAD = {name: {"hp": 0} for name in PARTY[1:]}


@pytest.mark.rule("dnd.ending")
def test_the_dungeon_master_wins_when_the_last_hero_dies():
    board = Board("dm", regdar={"at": (4, 3), "hp": 1}, goblins=[(5, 3)], **OTHERS_DEAD)
    board.do("pick:goblin-1")
    board.do("attack:regdar", 1, 1, 1)
    assert board.game.outcome.winners == ("dm",)


@pytest.mark.rule("dnd.ending")
def test_meeting_the_objective_as_the_last_hero_dies_is_a_win():
    regdar = {"at": (4, 3), "hp": 1, "in_use": ("tortured-sword-of-slavery",)}
    board = Board(regdar=regdar, goblins=[(5, 3)], behind=(), **OTHERS_DEAD)
    board.do("attack:goblin-1:tortured-sword-of-slavery", 1, 2, 2, 1)
    assert (board["regdar"].hp, board.game.outcome.winners) == (0, PARTY)


@pytest.mark.rule("dnd.wait")
def test_waiting_heroes_are_passed_over_until_the_others_have_done():
    assert "wait" not in Board(goblins=[(9, 0)]).options
    board, seats = Board(lidda=(4, 3)), []
    for move in (
        ("wait",),
        ("search", 0),
        ("search", 0),
        ("wait",),
        ("wait",),
        ("search", 1),
        ("end-turn",),
        ("end-turn",),
    ):
        board.do(*move)
        seats.append(board.seat)
    assert seats == ["lidda", "lidda", "jozan", "mialee", "lidda", "lidda", "lidda", "regdar"]


@pytest.mark.rule("dnd.wait")
def test_a_door_rouses_those_who_wait():
    board = Board(lidda=(9, 3), behind=("goblin",))
    board.do("wait")
    board.do(f"open:{FAR_DOOR}")
    board.do("place:11,0", *DEAL)
    assert board.seat == "regdar"
