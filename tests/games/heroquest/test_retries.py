"""A quest that a campaign tries again pays nothing twice."""

import pytest

import underhall
from tests.games.heroquest.position import FAR_DOOR, Board
from tests.support import kinds
from underhall.dungeon.quest import Answer, Chest, Effect, Goal, Note, Person, Room, Trap, Trigger
from underhall.engine.referee import End
from underhall.engine.storage.migration import Moment
from underhall.games.heroquest import GAME

pytestmark = pytest.mark.rule("heroquest.campaign")

GIFT = {"gold": 100, "item": "wand"}


def first_try(quest, **rest):
    hero = {"at": (0, 1), "items": ()}
    return Board(party=("barbarian",), barbarian=hero, quest=quest, later=[{}], steps=12, **rest)


def try_again(board):
    """The referee ends the try, wherever the hero is."""
    board.game.edit(End("lost"))
    board.game.choose("ready")
    assert (board.state.chapter, len(board.state.attempts)) == (0, 1)


def loot(board):
    return board.state.gold, board["barbarian"].items


def test_a_chest_pays_once_however_often_the_quest_is_left_and_tried(tmp_path):
    board = first_try({"chests": (Chest((2, 0), **GIFT),)})
    for _ in range(3):
        assert "CardDrawn" not in kinds(board.do("search:treasure"))
        assert loot(board) == (100, ("wand",))
        if "leave" not in board.options:
            board.do("move:1,1")
        board.do("leave")
        board.game.save(tmp_path / "camp.json")
        board.game = underhall.load(tmp_path / "camp.json")
        board.game.choose("ready")
    [chest] = [piece for piece in board.game.view("dm").pieces if piece.id.startswith("chest")]
    assert "100" not in chest.card.text


def walk_to(board, option):
    """Through the doors, and over as many turns as it takes."""
    for _ in range(20):
        if option in board.options:
            break
        doors = [each for each in ("open:2,3-3,3", "open:9,3-10,3") if each in board.options]
        moves = [each for each in ("move:10,3", "move:9,3", "move:2,3") if each in board.options]
        board.game.choose([*doors, *moves, "end-turn"][0])
    board.game.choose(option)


@pytest.mark.parametrize(
    ("quest", "options"),
    [
        ({"notes": (Note((2, 2), when="entered", **GIFT),)}, ["move:2,2"]),
        ({"triggers": (Trigger(opened=("far",), **GIFT),)}, [f"open:{FAR_DOOR}"]),
        (
            {"people": (Person("villager", (2, 0), "Odo", "Hm?", (Answer("Hi", **GIFT),)),)},
            ["talk:odo", "answer:0"],
        ),
    ],
    ids=["note", "trigger", "person"],
)
def test_nor_does_anything_else_pay_twice(quest, options):
    board = first_try(quest)
    for option in options:
        walk_to(board, option)
    assert loot(board) == (100, ("wand",))
    try_again(board)
    for option in options:
        walk_to(board, option)
    assert loot(board) == (100, ("wand",))


def test_a_rooms_prize_meets_the_goal_again_without_being_doubled():
    rooms = (Room("s", "Start", treasure=Effect(**GIFT)), *Board().world.quest.rooms[1:])
    board = first_try({"rooms": rooms, "goal": Goal("find", "Find it", items=("wand",))})
    board.do("search:treasure")
    try_again(board)
    assert not board.state.achieved
    board.do("search:treasure")
    assert (loot(board), board.state.achieved) == ((100, ("wand",)), True)


def test_a_chest_that_gave_a_card_and_an_exploding_lock_give_nothing_more():
    lock = [Trap(kind="exploding-lock", at=(2, 0), pinned=True)]
    board = first_try({"chests": (Chest((2, 0)),)}, on=["searching", "random-traps"], traps=lock)
    board.do("chest:2,0", "gold-25")
    try_again(board)
    assert "CardDrawn" not in kinds(board.do("chest:2,0"))
    assert board.state.gold == 75


def test_what_an_older_save_has_opened_counts_as_paid():
    state = {"heroes": {}, "opened": [17], "plundered": ["A"], "noted": ["seen 1,2"]}
    GAME.rules.migrations[0].moment(Moment(state, [], []), {})
    assert state["paid"] == ["chest 17", "room A", "seen 1,2"]
