"""A quest that a campaign tries again pays nothing twice, but outfits a wholly new party."""

import pytest

import underhall
from tests.games.heroquest.position import FAR_DOOR, NEXT, Board
from tests.support import FIXTURES, kinds, state_of
from underhall.dungeon import old_quests
from underhall.dungeon.quest import (
    Answer,
    Chest,
    Gear,
    Goal,
    Person,
    Trap,
)
from underhall.dungeon.script.vocabulary import Rule, Then, When
from underhall.engine.referee import End, Health
from underhall.engine.storage.migration import Moment
from underhall.games.heroquest import GAME

pytestmark = pytest.mark.rule("heroquest.campaign")

GIFT = {"gold": 100, "item": "wand"}
GIVING = Then(gold=100), Then(give="wand")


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
    assert chest.card.text.endswith("taken on an earlier try.")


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
        ({"rules": (Rule(when=When(entered=(2, 2)), then=GIVING),)}, ["move:2,2"]),
        ({"rules": (Rule(when=When(opened="far"), then=GIVING),)}, [f"open:{FAR_DOOR}"]),
        (
            {"people": (Person("villager", (2, 0), "Odo", "Hm?", (Answer("Hi", then=GIVING),)),)},
            ["talk:odo", "answer:0"],
        ),
    ],
    ids=["square", "door", "person"],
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
    rules = (Rule(when=When(searched="s"), then=GIVING),)
    board = first_try({"rules": rules, "goal": Goal("find", "Find it", items=("wand",))})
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


def test_what_an_older_save_has_set_off_is_spent_and_counts_as_paid():
    quest = {
        "format": 1,
        "map": "aaaaabbbbb\n" * 3,
        "rooms": [{"mark": mark, "treasure": {"gold": 5}} for mark in "ab"],
        "doors": [{"between": [[5, 1], [4, 1]], "id": "gate"}],
        "triggers": [{"opened": ["gate"], "gold": 5}, {"slain": ["murg"], "gold": 5}],
        "notes": [{"at": [1, 2], "gold": 5}, {"at": [8, 2], "gold": 5}],
    }
    old_quests.upgrade_stored(quest)
    state = {"heroes": {}, "opened": [17], "plundered": ["a"], "noted": ["seen 1,2"]}
    state["doors"] = ["4,1-5,1"]
    GAME.rules.migrations[0].moment(Moment(state, [], []), {"quests": [quest]})
    spent = ["1", "3", "5", "chest 17"]
    assert (state["plot"]["secret"], state["paid"]) == (
        {"spent": spent, "paid": spent},
        ["chest 17"],
    )


OUTFIT = {"gear": (Gear("barbarian", ("spirit-blade", "helmet")), Gear("elf", ("shield",)))}


def fatal_step(elf, items=("broadsword", "chain-mail")):
    """The camp, after a pit has killed the last hero in the dungeon."""
    board = Board(
        party=("barbarian", "elf"),
        barbarian={"body": 1, "items": items},
        elf={"items": ("short-sword",)} | elf,
        traps=[("pit", NEXT)],
        quest=OUTFIT,
        later=[{}],
    )
    board.do("move:6,3")
    return board


def packs(game):
    return {hero.id: hero.items for hero in state_of(game).heroes.values()}


def test_a_wholly_new_party_has_the_quests_gear_and_leaving_again_adds_none():
    board = fatal_step({"body": 0})
    outfitted = {
        "barbarian": ("broadsword", "spirit-blade", "helmet"),
        "elf": ("short-sword", "shield"),
    }
    assert packs(board.game) == outfitted
    assert "gear that is fit for the quest" in board.game.view().campaign.interlude.text
    while board.state.camp or board.state.preparing:
        board.game.choose(board.options[-1])
    board.game.edit(End("lost"))
    assert (len(board.state.attempts), packs(board.game)) == (2, outfitted)


def test_a_hero_who_joins_a_survivor_has_only_the_basics():
    board = fatal_step({"gone": True})
    assert packs(board.game) == {"barbarian": ("broadsword",), "elf": ("short-sword",)}
    assert "gear" not in board.game.view().campaign.interlude.text


@pytest.mark.rule("heroquest.lost-artifact")
def test_a_lost_treasure_that_the_new_party_brings_does_not_turn_up_as_well():
    assert fatal_step({"body": 0}, ("spirit-blade", "wand")).state.artifacts_to_find == ("wand",)


def set_out(game):
    while state_of(game).camp or state_of(game).preparing:
        game.choose(game.decision.options[-1])
    return game


@pytest.mark.parametrize("begun", ["today", "in the first release"])
def test_the_bundled_campaign_outfits_each_new_party_and_no_other(begun):
    if begun == "today":
        game = set_out(underhall.new_game("heroquest", "campaign", seed=1))
        game.edit(End("won"))
    else:
        game = underhall.load(FIXTURES / "save-1-heroquest-camp.json")
    assert (state_of(game).chapter, "helmet" in packs(game)["dwarf"]) == (1, False)
    for _ in range(2):
        for hero in state_of(set_out(game)).party():
            game.edit(Health(hero.id, 0))
        assert packs(game)["dwarf"] == ("dwarfs-axe", "helmet")
