"""The story gives the goal and its reward. What is unclear is asked as the heroes leave."""

import pytest

from tests.workshop.scribing import USUAL, begin, case, effects, imported, play_out, sealed, xml
from underhall.engine import referee

MARK, CHEST, OUT = ("LetterA", 8, 4), ("TreasureChest", 8, 2), ("DoorOut", 9, 3, "rightward")
MURG = "A This Orc is Murg."
UNCLEAR = "You must light the three beacons before dawn."


def read(story, *notes, things=()):
    return imported(*USUAL, MARK, *things, notes=notes, story=story)[0]


def asks(quest):
    return any(condition.ask for rule in quest.rules for condition in rule.if_)


@pytest.mark.parametrize(
    "story",
    [
        "Slay Murg.",
        "Your task is to hunt down and kill the brigand Murg, whose band has burnt the mill.",
        "The reeve has ordered that Murg be destroyed.",
        "The miller will pay 50 gold coins for Murg's head.",
        "Ihr müsst Murg besiegen.",
    ],
)
def test_a_villain_to_slay(story):
    note = "A Dieser Ork ist Murg." if "müsst" in story else MURG
    quest = read(story, note)
    assert (quest.goal.kind, quest.goal.monster, asks(quest)) == ("defeat", "murg", False)


def test_a_reward_that_is_lost_with_the_captive_sets_no_further_task():
    story = "You must rescue Lady Isaut. No reward will be paid if Isaut is killed on the way."
    quest = read(story, "A This is Lady Isaut.")
    assert (quest.goal.kind, quest.goals, asks(quest)) == ("escort", (), False)


def test_an_artifact_to_find():
    quest = read(
        "You must recover the Spirit Blade.", "A This chest holds the Spirit Blade.", things=[CHEST]
    )
    assert (quest.goal.kind, quest.goal.items) == ("find", ("spirit-blade",))


@pytest.mark.parametrize("chest", ["", "B This chest holds the Spirit Blade."])
def test_the_only_weapon_that_harms_the_foe_is_brought_along_unless_it_is_found(chest):
    foe = "A This Orc is Murg. Murg can only be harmed by the Spirit Blade."
    quest = read("You must slay Murg.", foe, chest, things=[CHEST, ("LetterB", 8, 3)])
    given = [rule.when.start for rule in quest.rules if any(then.give for then in rule.then)]
    assert given == [not chest]


def test_a_thing_that_no_box_has_and_then_the_exit():
    story = "You must find the parish seal, and then leave by the exit door."
    quest = read(story, "A This chest holds the parish seal.", things=[CHEST, OUT])
    assert [(goal.when.looted, goal.text) for goal in quest.goals] == [
        ((7, 1), "Seek out the parish seal")
    ]
    assert (quest.goal.exit, quest.goal.doorway, sealed(quest)) == ((9, 2), True, [])


@pytest.mark.parametrize(
    ("story", "notes"),
    [
        (UNCLEAR, []),
        ("You must find the parish seal.", []),
        ("You must slay Murg's master.", [MURG]),
        ("You must not kill Murg. Bring him back in chains.", [MURG]),
        ("You must slay Murg or find the parish seal.", [MURG]),
        (
            "You must slay Murg and find the parish seal.",
            [f"{MURG} He has swallowed the parish seal."],
        ),
        ("Murg has the seal, and you must take it from him by stealth.", [MURG]),
        ("Il faut tuer Murg, le chef des orques, qui vit sous la colline depuis des années.", []),
    ],
)
def test_an_unclear_goal_is_never_guessed(story, notes):
    assert asks(read(story, *notes))


def test_an_exit_does_not_win_a_quest_whose_task_is_unclear():
    assert asks(read(f"{UNCLEAR} Then find the exit.", things=[OUT]))


@pytest.mark.parametrize(
    ("story", "when", "repeat"),
    [
        ("A reward of 90 gold coins will be shared among each of you.", {"end": "won"}, None),
        ("Each hero will be paid 90 gold coins.", {"left": "hero"}, "each-figure"),
        ("You get a bounty of 90 gold coins for each Orc killed.", {"slain": "orc"}, "always"),
        ("You will be paid 90 gold coins for each ear.", None, None),
        ("The Orcs have stolen 90 gold coins.", None, None),
        ("The Orcs were paid 90 gold coins to burn the mill.", None, None),
        ("The ferryman offers you passage for 90 gold coins.", None, None),
    ],
)
def test_rewards(story, when, repeat):
    quest = read(f"Slay Murg. {story}", MURG)
    assert effects(quest) == ([(when, {"gold": 90})] if when else [])
    assert [rule.repeat for rule in quest.rules if rule.then and rule.then[0].gold] == [repeat][
        : bool(when)
    ]


def alone(tmp_path, text):
    game = begin(tmp_path, text, "na", party=["barbarian"])
    assert game.decision.seat == "barbarian"
    return game


@pytest.mark.parametrize(("answer", "wins"), [(0, True), (1, False)])
def test_the_heroes_are_asked_as_they_leave(tmp_path, answer, wins):
    story = f"{UNCLEAR} Each hero will be paid 90 gold coins."
    game = alone(tmp_path, xml(*USUAL, story=story))
    game.edit(referee.Move("barbarian", (1, 1)))
    game.choose("leave")
    game.choose(game.decision.options[answer])
    assert ("barbarian" in game.outcome.winners) == wins
    assert ("90" in str(game.log("barbarian")[-6:])) == wins


@pytest.mark.parametrize("name", ["villain", "exit-door", "walled-porch", "linked-trapdoors"])
def test_bots_play_a_case_to_its_end(tmp_path, name):
    assert "dm" not in play_out(begin(tmp_path, case(name), "eu")).winners


def test_leaving_with_the_villain_alive_loses(tmp_path):
    game = alone(tmp_path, case("villain"))
    game.edit(referee.Move("barbarian", (1, 1)))
    game.choose("leave")
    assert "barbarian" not in game.outcome.winners
