"""What the reader makes of a note is played through the engine."""

import pytest

from tests.workshop.scribing import STAIRS, USUAL, begin, checked, xml
from underhall.engine import referee
from underhall.workshop import heroscribe

HERO = "barbarian"


def alone(tmp_path, *things, **words):
    return begin(tmp_path, xml(*things, **words), "na", party=[HERO])


def piece(game, name):
    return next(each for each in game.view(HERO).pieces if each.id == name)


def choose(game, verb):
    game.choose(next(option for option in game.decision.options if option.startswith(verb)))


def test_a_trapped_chest_wounds_and_then_pays(tmp_path):
    note = (
        "A: This chest has a gas trap. A hero who opens it without disarming it "
        "loses 3 Body Points. The chest holds 70 gold coins."
    )
    game = alone(tmp_path, *USUAL, ("TreasureChest", 5, 4), ("LetterA", 4, 4), notes=[note])
    game.choose("search:treasure")
    assert piece(game, HERO).health.value == 5
    assert [purse.value for purse in game.toolbox().gold] == [70]


def test_a_captive_has_the_points_that_are_left(tmp_path):
    notes = ["A: Lady Wren is held here. She has 1 Body Point."]
    game = alone(tmp_path, *USUAL, ("LetterA", 4, 4), notes=notes, story="Rescue Lady Wren.")
    assert piece(game, "lady-wren").health.value == 1


@pytest.mark.parametrize(("named", "come"), [("3 Skeletons", 3), ("None", 0)])
def test_several_wanderers_come_or_none(tmp_path, named, come):
    box = tmp_path / "box.toml"
    box.write_text(
        'format = 1\ngame = "heroquest"\nmonsters.skeleton.attack = 0\n'
        "decks.treasure.wandering-monster = 40",
        encoding="utf-8",
    )
    source = xml(*USUAL, notes=[f"Wandering monster: {named}"])
    game = begin(tmp_path, source, "na", party=[HERO], box=box, seed=2)
    game.choose("search:treasure")
    assert "Wandering" in str(game.log(HERO))
    assert sum(each.id.startswith("skeleton") for each in game.view(HERO).pieces) == come


def test_an_exit_door_is_one_square_that_wins(tmp_path):
    game = alone(tmp_path, *USUAL, ("DoorOut", 2, 4, "upward"), story="Find the exit.")
    assert [(p.at, p.size) for p in game.view(HERO).pieces if p.card.name == "Way out"] == [
        ((1, 3), (1, 1))
    ]
    game.edit(referee.Move(HERO, (1, 3)))
    game.choose("leave")
    assert HERO in game.outcome.winners


def test_a_door_into_the_rock_teleports_to_the_number_that_is_rolled(tmp_path):
    rock = '<dark left="1" top="1" width="26" height="1"/>'
    numbers = [(f"Number{n}", 11 + n % 6, 8 + n // 6) for n in range(3, 12)]
    things = rock, STAIRS, ("Door", 4, 1), *numbers, ("Number2-12", 3, 4), ("Goblin", 16, 12)
    things += '<dark left="10" top="7" width="8" height="1"/>', ("Door", 12, 7)
    note = (
        "Whoever goes through a door must roll two dice. "
        "He is teleported to the square with the same number."
    )
    quest = checked(heroscribe.read(xml(*things, notes=[note]).encode(), "a.xml").text)
    landings = {then.teleport for _place, then in quest.consequences if then.teleport}
    assert len(landings) == 10
    game = alone(tmp_path, *things, notes=[note])
    choose(game, "open")
    game.choose("move:3,0")
    assert piece(game, HERO).at in landings
