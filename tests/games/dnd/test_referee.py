"""The referee's tools, real dice and luck."""

import pytest

import underhall
from tests.games.dnd.position import DEAL, FAR_DOOR, Board
from tests.support import KEEP, advance, faults_of, ids, kinds, player, state_of, words
from underhall.engine import replay
from underhall.engine.referee import Add, End, Give, Health, Move, Open, Remove, Take

pytestmark = pytest.mark.rule("dnd.referee")


def test_a_piece_that_is_moved_springs_no_trap_and_spends_no_action():
    board = Board(traps=[(5, 3)], lidda={"heading": 9})
    assert kinds(board.edit(Move("regdar", (5, 3)))) == ["Refereed", "Transported"]
    assert (board.where("regdar"), board.actions, board.state.traps) == ((5, 3), 2, {})
    assert board["lidda"].heading is None


@pytest.mark.parametrize("square", [(0, 2), (4, 4), (5, 5), (10, 3)])
def test_no_piece_goes_onto_a_figure_a_pillar_a_chest_or_an_unexplored_square(square):
    board = Board(pillars=[(4, 4)], chests=[(5, 5)])
    assert board.refuses(Move("regdar", square)) == "no piece can be put there"


def test_a_ghostly_monster_is_kept_off_grass():
    board = Board(ground="grass")
    ghost = next(kind for kind, card in board.world.box.monsters.items() if card.ghostly)
    assert "cannot go onto grass" in board.refuses(Add(ghost, (1, 1)))


def test_somebody_must_be_left_to_open_the_first_door():
    game = underhall.new_game("dnd", party=["regdar"], seed=1)
    game.choose("stay")
    tools = game.toolbox()
    assert (tools.addable, tools.health[0].least) == ([], 1)
    with pytest.raises(underhall.IllegalMove, match="in front of a door"):
        game.edit(Move("regdar", tools.places[0]))


def test_an_added_monster_is_numbered_on_and_must_be_defeated_too():
    board = Board(goblins=[(5, 3)], behind=())
    board.edit(Add("goblin", (6, 3)))
    assert (board.where("goblin-2"), faults_of(board.game)) == ((6, 3), [])
    board.edit(Remove("goblin-1"))
    assert board.game.outcome is None
    board.edit(Remove("goblin-2"))
    assert "regdar" in board.game.outcome.winners


@pytest.mark.parametrize("edit", [Remove("goblin-1"), Health("goblin-1", 0)])
def test_the_next_monster_acts_when_the_acting_one_goes(edit):
    board = Board("dm", goblins=[(5, 3), (6, 3)])
    board.do("pick:goblin-1")
    board.edit(edit)
    assert (board.state.turn.actor, board["regdar"].kills) == ("goblin-2", 0)


def test_a_hero_with_no_hit_points_falls_and_can_be_brought_back():
    board = Board(regdar=(5, 3))
    items = board["regdar"].items
    board.edit(Health("regdar", 0))
    assert (board.seat, "regdar" in board.tool("movable")) == ("lidda", False)
    board.edit(Move("jozan", (5, 3)))
    events = board.edit(Health("regdar", 3))
    assert (board["regdar"].hp, board["regdar"].items, faults_of(board.game)) == (3, items, [])
    assert words(board.game.tell(events)) == [
        "The referee changes the health of Regdar from 0 to 3.",
        "Regdar returns to life.",
    ]


def test_a_card_is_given_from_wherever_it_is_and_taken_to_the_discards():
    board = Board()
    weapon = board["regdar"].in_use[0]
    board.edit(Give("lidda", weapon))
    assert board.state.holder(weapon).id == "lidda"
    board.edit(Take("lidda", weapon))
    assert (board.state.holder(weapon), board.state.discards) == (None, (weapon,))
    board.edit(Give("regdar", weapon))
    assert (weapon in board["regdar"].in_use, board.state.discards) == (True, ())


def test_a_hero_who_can_carry_no_more_is_given_nothing():
    board = Board()
    while spare := board.game.toolbox().packs[0].spare:
        board.edit(Give("regdar", spare[0].id))
    assert len(board["regdar"].items) == board.world.box.heroes["regdar"].max_items


def test_an_opened_door_lays_its_room_out_and_has_initiative_dealt_again():
    board = Board("dm", goblins=[(5, 3)])
    events = board.edit(Open(f"door:{FAR_DOOR}"))
    assert words(board.game.tell(events))[0] == "The referee opens a door."
    assert "InitiativeDealt" in kinds(board.do("place:11,0", *DEAL))
    assert (board.seat, board.tool("doors")) == ("regdar", [])


def test_locked_doors_open_and_rules_go_off():
    game, events = underhall.new_game("dnd", KEEP, seed=1), []
    layout = game.info.rules.world(game.position.setup).layout
    while game.decision and (doors := game.toolbox().doors):
        events += game.edit(Open(doors[0].id))
    assert set(state_of(game).doors) >= set(layout.locked) != set()
    assert "DoorSwung" in kinds(events)


@pytest.mark.parametrize(("ending", "chapter"), [("won", 1), ("lost", 0)])
def test_ending_an_adventure_of_the_campaign_leads_to_the_camp(ending, chapter):
    game = underhall.new_game("dnd", "campaign", seed=1)
    game.edit(End(ending))
    tools = game.toolbox()
    assert (state_of(game).chapter, bool(game.view().campaign.interlude)) == (chapter, True)
    assert (tools.endings, tools.movable, ids(tools.packs)) == ([], [], list(game.seats[:-1]))
    assert advance(game, player("heuristic", 1), most=60).view().campaign.interlude is None


def test_real_dice_are_asked_for_by_colour_and_name_the_two_sides():
    board = Board("dm", regdar=(5, 3), goblins=[(6, 3)])
    board.game.use_real_dice(["dm"])
    board.do("pick:goblin-1")
    board.do("attack:regdar")
    board.do("face:1")
    prompt = board.game.view("dm").prompt
    assert prompt.text == (
        "The dungeon master rolls 2 yellow dice and 1 orange die. What does yellow die 2 show?"
    )
    assert prompt.detail == "Attacking: Goblin 1 against Regdar."
    assert prompt.choices[0].label == "Yellow die: blank"


def test_a_search_that_a_potion_takes_back_still_counts_toward_luck():
    items = Board().world.box.items
    potion = next(name for name, card in items.items() if card.effect == "second-chance")
    board = Board("lidda", lidda={"at": (5, 3), "knapsack": (potion,)})
    board.do("search", 0)
    board.do(f"use:{potion}", 2)
    [row] = replay.luck_of(board.game)
    assert (row.seat, row.what, row.tries, row.got) == ("lidda", "Eyes in searches", 2, 2)
