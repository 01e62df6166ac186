"""Every piece lands on its square, and odd maps can be played."""

import pytest
from msgspec.structs import replace

from tests.workshop.scribing import (
    DOOR,
    ORC,
    STAIRS,
    USUAL,
    begin,
    board,
    imported,
    play_out,
    xml,
)
from underhall.engine import toml_text
from underhall.workshop import heroscribe
from underhall.workshop.kits import kit

BRIDGE = '<bridge column="1" row="1" position="3" orientation="horizontal"/>'
WEST_DOOR = ("Door", 1, 3, "rightward")
DARK_CORRIDORS = [
    '<dark left="1" top="1" width="26" height="1"/>',
    '<dark left="1" top="1" width="1" height="19"/>',
]


@pytest.mark.parametrize(
    ("thing", "between", "secret"),
    [
        (("Door", 3, 4), ((2, 3), (2, 4)), False),
        (("Door", 3, 4, "upward"), ((2, 3), (2, 4)), False),
        (("DoorOut", 9, 3, "leftward"), ((8, 2), (9, 2)), False),
        (("SecretDoor", 7, 2, "downward"), ((6, 0), (6, 1)), True),
        (("SecretDoor", 2, 4, "rightward"), ((0, 3), (1, 3)), True),
        (("SecretDoorAlternate", 7, 4, "upward"), ((6, 3), (6, 4)), True),
        (("SecretDoor", 9, 3, "leftward"), ((8, 2), (9, 2)), True),
    ],
)
def test_a_door_joins_its_two_squares(thing, between, secret):
    door = imported(*USUAL, thing)[0].doors[1]
    assert (door.between, door.secret, door.blind) == (between, secret, False)


def test_pieces_count_from_zero_and_turn():
    things = ("Tomb", 7, 2, "leftward"), ("FallingRock", 6, 4), ("Arrow", 7.1, 3.9), ORC
    quest, _ = imported(*USUAL, *things, ("TreasureChestTrap", 6, 2))
    assert [(m.kind, m.at) for m in quest.monsters] == [("orc", (8, 3))]
    assert [(f.kind, f.at, f.size) for f in quest.furniture] == [("tomb", (6, 1), (3, 2))]
    traps = [(t.kind, t.at, t.arrow) for t in quest.traps]
    assert traps == [("falling-block", (5, 3), (6, 3)), ("", (5, 1), None)]
    assert ([chest.at for chest in quest.chests], quest.stairs) == ([(5, 1)], (1, 1))


def test_later_boards_are_offset_and_have_rooms_of_their_own():
    others = "".join(board(("Goblin", 3, 3), ("Door", 3, 1)) for _ in range(5))
    quest, warnings = imported(*USUAL, WEST_DOOR, more=others + BRIDGE, size=(3, 2))
    posts = [monster.at for monster in quest.monsters[1:]]
    assert posts == [(28, 2), (54, 2), (2, 21), (28, 21), (54, 21)]
    rooms = {room.mark: room for room in quest.rooms}
    marks = [quest.rows[y][x] for x, y in posts]
    assert len(set(marks)) == 5
    assert [rooms[mark].walled_off for mark in marks] == [False, True, True, True, True]
    assert "no goal counts them" in warnings


def test_the_file_states_each_icon_that_is_not_known():
    odd = '<object id="Wibble" kind="monster" left="8" top="2"/>'
    source = xml(*USUAL, ("IceGremlin", 7, 2), odd, ("FireburstTrap", 7, 3), ("Anvil", 8, 3))
    text, quest, warnings = heroscribe.read(source.encode(), "practice.xml")
    assert [monster.kind for monster in quest.monsters] == ["orc", "ice-gremlin"]
    assert [(trap.kind, trap.at) for trap in quest.traps] == [("fireburst", (6, 2))]
    for name in ("Wibble", "Anvil"):
        assert any(name in warning.text for warning in warnings)
        assert f"# - {name}" in text


ODD = {
    "no start": xml(DOOR, ORC),
    "an entry door": xml(("DoorIn", 0, 1, "rightward"), ("Door", 8, 1), ORC, ("Goblin", 5, 1)),
    "a crowded start": xml(*USUAL, ("Goblin", 4, 2), ("SpearTrap", 4, 4), ("Goblin", 3, 3)),
    "a door across a corridor": xml(STAIRS, WEST_DOOR, ("Door", 1, 5), ("Goblin", 1, 8)),
    "a bookcase before a door": xml(*USUAL, ("Bookcase", 6, 2, "leftward")),
    "a chest that fills a corridor": xml(
        STAIRS, WEST_DOOR, ("SingleBlockedSquare", 1, 2), ("TreasureChest", 1, 5), ("Orc", 1, 8)
    ),
    "a sealed room": xml(*USUAL, ("Gargoyle", 23, 16)),
    "a walled-in monster": xml(
        *USUAL, ("Goblin", 9, 2), ("SingleBlockedSquare", 8, 2), ("SingleBlockedSquare", 9, 3)
    ),
    "doors that teleport": xml(*DARK_CORRIDORS, STAIRS, WEST_DOOR, ("Door", 8, 1), ORC),
    "no monsters": xml(STAIRS, DOOR),
    "a bridge": xml(STAIRS, WEST_DOOR, more=board(("Goblin", 1, 5)) + BRIDGE, size=(2, 1)),
}


@pytest.mark.rule("heroquest.setup", "heroquest.ending")
@pytest.mark.parametrize("preset", ["house", "eu", "na"])
@pytest.mark.parametrize("odd", ODD)
def test_bots_win_an_odd_map(tmp_path, odd, preset):
    assert "dm" not in play_out(begin(tmp_path, ODD[odd], preset)).winners


def test_a_start_in_a_corridor_shows_only_what_is_in_sight(tmp_path):
    game = begin(tmp_path, xml(("DoorIn", 0, 1, "rightward"), ("Goblin", 26, 19)))
    shown = {at for area in game.view("elf").board.areas for at in area.squares}
    assert (0, 0) in shown
    assert (25, 18) not in shown


@pytest.mark.parametrize(
    ("odd", "section", "key", "cause"),
    [
        ("a sealed room", "rooms", "walled_off", "cannot get to"),
        ("an entry door", "doors", "blind", "not floor squares"),
        ("a bookcase before a door", "furniture", "passable", "cannot get to"),
        ("a crowded start", "", "as_drawn", "the start room is safe"),
        ("a door across a corridor", "", "walls", "both its sides"),
    ],
)
def test_without_its_key_an_oddity_is_still_an_error(odd, section, key, cause):
    rules = kit("heroquest")
    quest = rules.review(heroscribe.read(ODD[odd].encode(), "practice.xml").text).quest
    if section:
        plain = tuple(replace(each, **{key: False}) for each in getattr(quest, section))
        quest = replace(quest, **{section: plain})
    else:
        quest = replace(quest, **{key: type(getattr(quest, key))()})
    assert cause in " ".join(error.message for error in rules.review(toml_text.dumps(quest)).errors)
