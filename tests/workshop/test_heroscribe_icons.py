"""Icons are looked up by their whole ids, and the packs' pieces lead where they should."""

import pytest

from tests.workshop.scribing import DOOR, ORC, STAIRS, USUAL, case, checked, effects, imported
from underhall.dungeon.access import Access
from underhall.dungeon.layout import Layout
from underhall.workshop import heroscribe
from underhall.workshop.heroscribe import document, ids
from underhall.workshop.kits import kit

FAR_ORC = ("Orc", 24, 17)


def read(name):
    made = heroscribe.read(case(name).encode(), name)
    return checked(made.text), made.warnings


def all_within_reach(quest):
    within = Access(Layout(quest))
    return all(within.meets(monster) for monster in quest.monsters)


def test_every_icon_is_of_a_kind_that_the_box_has():
    palette = kit("heroquest").palette(kit("heroquest").standard())
    lists = {"monster": "monsters", "trap": "traps", "furniture": "furniture", "door": "doors"}
    lists |= {"tile": "tiles", "link": "tiles", "hero": "heroes"}
    for name, meaning in ids.known().items():
        if meaning.kind and meaning.role in lists:
            assert meaning.kind in [part.id for part in getattr(palette, lists[meaning.role])], name


def test_an_unknown_icon_is_scenery_whatever_its_name_sounds_like():
    quest, warnings = read("icon-packs")
    assert (quest.roster, quest.furniture, len(quest.doors)) == (["orc"], (), 2)
    assert [trap.kind for trap in quest.traps] == ["falling-block"]
    for name in ("RaisedSwitch", "NecromancersAltar", "WhiteSeer"):
        assert [each.spoils for each in warnings if name in each.text] == [True]


@pytest.mark.parametrize("icon", ["Wicket", "Arrow"])
def test_an_unknown_icon_across_a_wall_does_not_block_the_way(icon):
    quest, warnings = imported(STAIRS, (icon, 5, 3, "rightward"), ("Door", 3, 4), ORC)
    assert all_within_reach(quest)
    assert "taken for a door" in warnings


def test_the_packs_monsters_and_doors_are_themselves():
    quest, _ = read("expansion-monsters")
    assert quest.roster == ["yeti", "ogre-lord", "elven-archer", "giant-wolf"]
    assert (quest.wandering, quest.wanderers) == ("skeleton", 3)
    quest, _ = read("trapped-door")
    assert ([door.kind for door in quest.doors], quest.traps) == (["", "trapped-door"], ())


@pytest.mark.parametrize(
    ("beside", "kind"), [("Yeti", "ogre-warrior"), ("GiantWolf", "mirror-ogre")]
)
def test_the_other_icons_tell_which_ogre_is_meant(beside, kind):
    assert imported(STAIRS, DOOR, ("OgreWarrior", 7, 2), (beside, 8, 3))[0].roster[0] == kind


def test_the_ways_in_and_out():
    quest, _ = read("exit-door")
    assert (quest.entrance, quest.goal.kind, quest.goal.exit) == ((0, 2), "escape", (25, 2))
    quest, _ = read("walled-porch")
    assert (quest.entrance, all_within_reach(quest)) == ((25, 9), True)


def test_a_note_can_start_the_heroes_away_from_the_stairs():
    quest, _ = imported(*USUAL, ("LetterA", 7, 3), notes=["A: The heroes start in this room."])
    assert (quest.entrance, quest.goal.exit, quest.goal.doorway) == ((6, 2), (1, 1), False)


def test_heroes_start_on_their_own_squares():
    quest, _ = imported(DOOR, ORC, ("Barbarian", 2, 2), ("Elf", 7, 2))
    moves = {"teleport": (1, 1), "on": "barbarian"}, {"teleport": (6, 1), "on": "elf"}
    assert effects(quest) == [({"start": True}, *moves)]


def test_trapdoors_are_paired():
    quest, _ = read("linked-trapdoors")
    assert [(link.kind, link.between) for link in quest.links] == [
        ("trap-door", ((7, 3), (22, 15)))
    ]
    assert all_within_reach(quest)


def test_four_trapdoors_are_paired_by_their_letters():
    ends = [("A", 3, 4), ("B", 7, 2), ("B", 23, 16), ("A", 23, 3)]
    things = [(icon, x, y) for letter, x, y in ends for icon in ("TrapDoor", f"Letter{letter}")]
    pairs = [link.between for link in imported(*USUAL, *things)[0].links]
    assert pairs == [((2, 3), (22, 2)), ((6, 1), (22, 15))]


def test_a_lone_trapdoor_that_is_the_only_way_in_gets_a_twin():
    quest, warnings = imported(*USUAL, ("TrapDoor", 23, 16), FAR_ORC)
    assert all_within_reach(quest)
    assert "one is added" in warnings


def test_a_teleport_trap_leads_to_its_sign():
    quest, _ = imported(*USUAL, ("TeleportTrapA", 7, 2), ("TeleportTrapB", 3, 4))
    assert [(tile.kind, tile.at, tile.exits) for tile in quest.tiles] == [
        ("teleport-trap", (6, 1), ((2, 3),))
    ]


def test_a_room_tile_has_walls_of_its_own():
    floor = imported(*USUAL, ("CarpetRoom", 8, 3))[0].floor
    assert floor[7, 2] == floor[10, 5] != floor[6, 2]


def test_a_deadly_tile_is_never_put_under_a_piece():
    quest, warnings = imported(*USUAL, ("BottomlessChasm", 6, 3), ("Goblin", 7, 4))
    assert quest.tiles == ()
    assert "BottomlessChasm" in warnings


@pytest.mark.parametrize(
    "name", ["villain", "exit-door", "icon-packs", "linked-trapdoors", "expansion-monsters"]
)
def test_a_quest_with_rules_survives_an_export_even_through_heroscribe(name):
    quest, _ = read(name)
    data = heroscribe.write(quest).data
    assert heroscribe.read(data, name).quest == quest
    saved = data.partition(b"<?underhall")[0]
    assert set(document.parse(saved, name).icons) == set(
        document.parse(case(name).encode(), name).icons
    )
    again = heroscribe.read(saved, name).quest
    assert (again.monsters, again.links, again.doors) == (quest.monsters, quest.links, quest.doors)
    assert (again.goal, again.wanderers) == (quest.goal, quest.wanderers)


@pytest.mark.parametrize(("blocked", "slides"), [(False, [((3, 0), ((10, 0),))]), (True, [])])
def test_a_slide_runs_against_its_icon_and_is_left_out_if_there_is_no_way_back(blocked, slides):
    things = [("Stairway", 2, 2), ("Door", 2, 1), ("IceSlide", 4, 1, "leftward"), ("Orc", 13, 3)]
    quest, warnings = imported(*things, *[("SingleBlockedSquare", 1, 1)] * blocked)
    assert [(tile.at, tile.exits) for tile in quest.tiles] == slides
    assert ("no way out" in warnings) == blocked
