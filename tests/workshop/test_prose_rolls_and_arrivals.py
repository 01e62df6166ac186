"""Tests at doors, hazards, monsters that come later, and doors that the dungeon master opens."""

import pytest

from tests.support import state_of
from tests.workshop.scribing import DOOR, STAIRS, USUAL, begin, effects, imported, sealed, xml
from underhall.dungeon.script.verbs import given
from underhall.engine import referee

HERO = "barbarian"
BY_THE_DOOR, AT_THE_STAIRS = ("LetterA", 5, 3), ("LetterA", 4, 4)
FAR_ORC = ("Orc", 11, 3), ("Door", 9, 3, "rightward")
HARMLESS = "Attack 0. Movement 0."


def read(text, *things, story=""):
    return imported(*USUAL, *things, notes=[f"A: {text}"], story=story)[0]


def play(tmp_path, text, *things, story="", seed=1):
    source = xml(*things, notes=[f"A: {text}"], story=story)
    return begin(tmp_path, source, "na", party=[HERO], seed=seed)


def choose(game, verb):
    game.choose(next(option for option in game.decision.options if option.startswith(verb)))


def wait_for_round(game, number):
    while state_of(game).round < number:
        game.choose(game.decision.options[-1])


def on_the_board(game):
    return sorted(each.kind for each in state_of(game).monsters.values())


@pytest.mark.parametrize(
    ("text", "failure"),
    [
        (
            "To open this door, a hero must roll 2 dice. If the total is no more than his Mind "
            "Points, it opens. Otherwise his turn ends.",
            {"test": "mind", "dice": 2, "not": True},
        ),
        (
            "To force the door, a hero must roll under his starting Body Points on two dice.",
            {"roll": 2, "die": "d6", "at-least": 8},
        ),
        (
            "This door opens only if a hero rolls 2 skulls on 3 combat dice.",
            {"roll": 3, "die": "combat", "at-least": 2, "not": True},
        ),
        (
            "Um die Tür zu öffnen, muss ein Held mit zwei Würfeln mindestens 9 würfeln.",
            {"roll": 2, "die": "d6", "at-least": 9, "not": True},
        ),
    ],
)
def test_a_test_at_a_door(text, failure):
    quest = read(text, BY_THE_DOOR)
    (rule,) = [each for each in quest.rules if each.when.tried and each.when.by in (None, HERO)]
    assert ([given(each) for each in rule.if_], rule.then[0].refuse) == ([failure], True)
    assert sealed(quest) == []


def test_a_door_gives_way_only_to_the_roll(tmp_path):
    text, opened = "To open this door, a hero must roll 4 or more on one die.", set()
    for seed in range(6):
        game = play(tmp_path, text, *USUAL, BY_THE_DOOR, seed=seed)
        game.edit(referee.Move(HERO, (4, 2)))
        choose(game, "open")
        opened.add(bool(state_of(game).doors))
    assert opened == {True, False}


def test_a_hazard_spares_one_kind_of_hero():
    text = (
        "Any hero (except the Elf) who steps on this square must roll 3 combat dice. "
        "For each skull, he loses 1 Body Point."
    )
    quest = read(text, AT_THE_STAIRS)
    assert effects(quest) == [({"entered": (3, 3)}, {"wound": 3, "die": "combat"})]
    assert [given(each) for rule in quest.rules for each in rule.if_] == [
        {"is": "elf", "not": True}
    ]


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("When a hero enters the room, two Zombies rise from the floor.", {"entered": "b"}),
        ("If a hero searches for treasure, place 2 Zombies here.", {"searched": (6, 2)}),
        ("Sobald ein Held den Raum betritt, erscheinen zwei Zombies.", {"entered": "b"}),
    ],
)
def test_monsters_that_come_once(text, moment):
    quest = read(text, ("LetterA", 7, 3))
    assert effects(quest) == [(moment, {"summon": ("zombie", "zombie"), "near": (6, 2)})]


def test_reinforcements_come_until_their_leader_is_dead(tmp_path):
    text = f"This Orc is Murg. {HARMLESS} Every round, a Goblin appears here until Murg is slain."
    things = STAIRS, DOOR, ("Orc", 4, 4), AT_THE_STAIRS
    game = play(tmp_path, text, *things, *FAR_ORC)
    wait_for_round(game, 2)
    come = on_the_board(game).count("goblin")
    wait_for_round(game, 3)
    assert on_the_board(game).count("goblin") == come + 1
    game.edit(referee.Health("murg", 0))
    wait_for_round(game, 4)
    assert on_the_board(game).count("goblin") == come + 1


@pytest.mark.parametrize(("story", "come"), [("Slay the Orc.", True), ("", False)])
def test_endless_reinforcements_are_sealed_if_all_must_be_slain(story, come):
    quest = read("On each of Zargon's turns, place a Goblin here.", AT_THE_STAIRS, story=story)
    assert (bool(effects(quest)), bool(sealed(quest))) == (come, not come)


def test_a_villain_waits_with_his_numbers_for_a_cue_that_is_sealed(tmp_path):
    text = (
        "When the third candle is lit, Vessa appears in the smoke. "
        "Vessa: Movement 0, Attack 0, Body 5."
    )
    game = play(tmp_path, text, *USUAL, AT_THE_STAIRS)
    while "new figure" not in str(game.view(HERO).prompt):
        assert on_the_board(game) == []
        game.choose(game.decision.options[-1])
    game.choose(game.decision.options[0])
    assert [(each.id, each.body) for each in state_of(game).monsters.values()] == [("vessa", 5)]


def test_a_door_that_the_dungeon_master_may_open_does_so_a_round_later(tmp_path):
    text = "This door cannot be found by searching. Zargon may open this door at any time."
    beyond = ("SecretDoor", 9, 3, "leftward"), ("Orc", 11, 3), ("LetterA", 9, 3)
    game = play(tmp_path, text, STAIRS, DOOR, *beyond)
    wait_for_round(game, 3)
    game.edit(referee.Move(HERO, (4, 2)))
    choose(game, "open")
    assert on_the_board(game) == []
    wait_for_round(game, 4)
    assert on_the_board(game) == ["orc"]


def test_doors_that_the_dungeon_master_places_lead_to_every_monster(tmp_path):
    text = "Each round, Zargon may place an open door anywhere."
    things = STAIRS, DOOR, ("Goblin", 11, 3), AT_THE_STAIRS, ("Orc", 3, 7)
    assert not any(room.walled_off for room in imported(*things, notes=[text])[0].rooms)
    game = play(tmp_path, text, *things)
    for number, seen in [(1, []), (2, ["orc"]), (3, ["goblin", "orc"])]:
        wait_for_round(game, number)
        assert on_the_board(game) == seen


def test_scrolls_are_found_by_name_or_drawn_as_they_are_unrolled(tmp_path):
    text = "A hero who searches for treasure finds a Sleep spell scroll and two spell scrolls."
    game = play(tmp_path, text, *USUAL, AT_THE_STAIRS)
    game.choose("search:treasure")
    for number in (2, 3):
        wait_for_round(game, number)
        choose(game, "use:spell-scroll")
    scrolls = [name for name in state_of(game).heroes[HERO].items if "scroll" in name]
    assert scrolls[0] == "scroll-of-sleep"
    assert [name.startswith("scroll-of-") for name in scrolls] == [True] * 3


@pytest.mark.parametrize(
    "text",
    [
        "To open this door, a hero must not roll a skull on 2 combat dice.",
        "To open this door, the Dwarf must roll 4 or more on one die.",
        "To open this door, a hero must roll 4 or more on one die. The Elf rolls two.",
        "To open this door, a hero must roll 9 or more on one die.",
        "A hero who steps on this square rolls a combat die. On a skull he loses 1 Body Point. "
        "A helmet saves him.",
        "When a hero enters the room, no Zombie appears.",
        "When a hero enters the room without the lamp, a Zombie appears.",
        "When a hero enters the room, a Zombie appears. It is harmless.",
        "Every round, a Goblin appears here unless the hatch is shut.",
        "Every round, a Goblin appears here. They stop once the bell is rung.",
        "Zargon may not open this door at any time.",
        "If the gong has rung, Zargon may place a door anywhere each round.",
        "A hero who searches for treasure finds a spell scroll. It holds the spell Tempest.",
        "A hero who searches for treasure finds a scroll of Dancing.",
    ],
)
def test_a_look_alike_stays_sealed(text):
    quest = read(text, BY_THE_DOOR, ("Goblin", 3, 7), story="Slay the Orc.")
    assert (effects(quest), len(quest.doors)) == ([], 1)
    assert sealed(quest)
