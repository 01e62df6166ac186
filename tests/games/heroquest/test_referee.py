"""The referee's tools, real dice and luck."""

import pytest

import underhall
from tests.games.heroquest.position import FAR_DOOR, HERE, NEXT, Board, monster_turn, rolling
from tests.support import faults_of, ids, kinds, state_of
from underhall.dungeon.quest import Door, Goal, Posted, Store
from underhall.dungeon.script.vocabulary import Rule, Then, When
from underhall.engine import replay
from underhall.engine.referee import Add, End, Give, Gold, Health, Move, Open, Remove, Take

pytestmark = pytest.mark.rule("heroquest.referee")


def test_a_hero_who_is_moved_springs_no_trap_and_keeps_the_move():
    board = Board(traps=[("pit", NEXT)])
    assert kinds(board.edit(Move("barbarian", NEXT))) == ["Refereed", "Transported"]
    assert (board.where("barbarian"), board.turn.steps, board.state.traps) == (NEXT, 6, [])


def test_a_hero_who_is_put_on_a_corner_sees_round_it():
    board = Board(monsters=[("orc", (4, 7))])
    assert (board.tool("removable"), (4, 7) in board.game.toolbox().places) == ([], False)
    board.edit(Move("dwarf", (10, 7)))
    assert board.tool("removable") == ["orc-1"]


def test_an_added_monster_is_numbered_on_and_stands_where_it_is_put():
    board = Board(monsters=[("orc", NEXT)])
    board.edit(Remove("orc-1"))
    board.edit(Add("orc", (0, 0)))
    assert (board.where("orc-2"), faults_of(board.game)) == ((0, 0), [])


@pytest.mark.parametrize(("edit", "bodies"), [(Remove("orc-1"), 0), (Health("orc-1", 0), 1)])
def test_the_next_monster_acts_when_the_acting_one_goes(edit, bodies):
    board = monster_turn(("orc", NEXT), ("goblin", (8, 3)), on=["looting"])
    board.edit(edit)
    assert (board.turn.actor, len(board.state.bodies)) == ("goblin-1", bodies)


def test_removing_the_last_quarry_meets_the_goal():
    board = Board("dm", monsters=[("orc", NEXT)], quest={"goal": Goal("defeat-all", "Slay")})
    board.edit(Remove("orc-1"), 3, 3)
    assert (board.state.achieved, board.seat) == (True, "barbarian")


@pytest.mark.parametrize("edition", ["eu", "na"])
def test_a_hero_who_is_brought_back_has_the_goods_that_were_dropped(edition):
    board = Board(edition=edition)
    board.edit(Give("barbarian", "helmet"))
    items = board["barbarian"].items
    board.edit(Health("barbarian", 0), 3, 3)
    assert (board.seat, board["barbarian"].items) == ("dwarf", ())
    board.edit(Health("barbarian", 2))
    hero = board["barbarian"]
    assert (hero.body, hero.items, board.where(hero.id), board.state.dropped) == (
        2,
        items,
        HERE,
        [],
    )


def test_gold_and_items_are_changed():
    board = Board(on=["equipped-items"])
    board.edit(Gold("party", 250))
    board.edit(Give("barbarian", "shield"))
    assert (board.state.gold, "shield" in board["barbarian"].items) == (250, True)
    board.edit(Take("barbarian", "shield"))
    assert "shield" not in board["barbarian"].items + board["barbarian"].held


def test_giving_what_the_goal_asks_for_meets_it():
    board = Board(quest={"goal": Goal("find", "Find it", items=("helmet",))})
    board.edit(Give("elf", "helmet"))
    assert board.state.achieved


def test_a_locked_door_opens_and_sets_its_trigger_off():
    quest = {"rules": (Rule(when=When(opened="far"), then=(Then(gold=30),)),)}
    board = Board(
        on=["stuck-doors"], far_door={"locked": True}, monsters=[("orc", (12, 3))], quest=quest
    )
    board.edit(Open(f"door:{FAR_DOOR}"))
    assert (list(board.state.monsters), board.state.gold) == (["orc-1"], 30)
    assert (board.state.achieved, board.seat) == (True, "barbarian")


def test_a_secret_door_is_not_offered_until_it_is_found():
    board = Board(doors=[Door(((9, 5), (10, 5)), secret=True)])
    assert [door.name for door in board.game.toolbox().doors] == ["Corridor: east door"]
    assert "there is no shut door" in board.refuses(Open("door:9,5-10,5"))


@pytest.mark.parametrize(("ending", "chapter"), [("won", 1), ("lost", 0)])
def test_ending_a_quest_of_the_campaign_leads_to_the_camp(ending, chapter):
    game = underhall.new_game("heroquest", "campaign", seed=1)
    game.edit(End(ending))
    tools = game.toolbox()
    assert (state_of(game).chapter, bool(game.view().campaign.interlude)) == (chapter, True)
    assert (tools.endings, tools.movable, ids(tools.gold)) == ([], [], ["party"])


def test_a_real_die_for_the_merchant_is_rolled_before_the_board_is_cleared():
    board = Board(on=["stores"], quest={"store": Store("merchant", test=True)}, later=[{}])
    board.game.use_real_dice(["barbarian"])
    board.edit(End("won"))
    assert (board.state.chapter, board.options[0]) == (0, "face:skull")
    board.game.choose(f"face:{board.world.box.tests['find-merchant'][0]}")
    assert (board.state.chapter, board.game.view().campaign.stall.title) == (1, "A merchant")


def test_dice_that_a_spell_adds_to_a_move_do_not_count_the_first_two_again():
    board = rolling("elf", 1, 2, elf={"spells": ("swift-wind",)})
    board.do("cast:swift-wind:elf", 6, 6)
    row = next(row for row in replay.luck_of(board.game) if row.seat == "elf")
    assert (row.what, row.got, row.expected) == ("Movement rolled", 15, 14)


def test_a_villain_whose_name_begins_like_a_monsters_takes_no_number():
    board = Board(monsters=[Posted("fimir", NEXT, name="Orc Slayer")])
    board.edit(Add("orc", (0, 0)))
    assert set(board.state.monsters) == {"orc-slayer", "orc-1"}
