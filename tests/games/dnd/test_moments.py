"""The moment that each adventure has of its own, which the rulebook does not print."""

import pytest

from tests.games.dnd.rigging import Adventure
from tests.support import kinds
from underhall.dungeon.grid import first

pytestmark = pytest.mark.rule("dnd.own-moments")


def standing(adventure):
    """Each monster's kind and room."""
    room = adventure.world.room
    return sorted((each.kind, room(each.at)) for each in adventure.state.monsters.values())


def opened(adventure, door):
    return adventure.world.layout.ids[door] in adventure.state.doors


def door_between(adventure, *marks):
    doors, room = adventure.world.layout.doors, adventure.world.room
    return next(name for name, door in doors.items() if set(map(room, door.squares)) == set(marks))


def enter(adventure, *marks, spare=()):
    """From the start through these rooms, slaying what is in them."""
    for pair in zip(("s", *marks), marks, strict=False):
        adventure.open(door_between(adventure, *pair))
        adventure.slay(*spare)


def test_the_ham_heals_the_party():
    adventure = Adventure("goblin-bandits")
    enter(adventure, "g", "l")
    adventure.set("lidda", hp=2)
    adventure.beside("regdar", adventure.world.grid.square((4, 1)))
    adventure.go("chest:4,1")
    assert adventure["lidda"].hp == 3


def test_the_goats_trample_the_guards_in_the_yard():
    adventure = Adventure("trail-of-evil")
    enter(adventure, "g", "p")
    assert "DoorHeld" in kinds(adventure.open("hurdle"))
    events = adventure.pull("peg")
    assert opened(adventure, "hurdle")
    assert (adventure["gnoll-1"].hp, adventure["bugbear-1"].hp) == (4, 5)
    assert kinds(events).count("Dazed") == 2


def test_angors_horn_is_answered_two_rounds_after_he_is_seen():
    adventure = Adventure("trail-of-evil")
    enter(adventure, "g", "y", "a", spare=["angor"])
    [timer] = adventure.state.plot.secret.timers
    adventure.wait_until(timer.round - 1)
    assert standing(adventure) == [("bugbear", "a")]
    adventure.wait_until(timer.round)
    assert standing(adventure).count(("goblin", "y")) == 2


def test_the_sexton_raises_a_tenant_for_a_wrong_answer_and_stands_aside_for_the_right_one():
    adventure = Adventure("haunted-village")
    enter(adventure, "g", "h")
    adventure.open("vestry", answer="A debt")
    assert (opened(adventure, "vestry"), standing(adventure)) == (False, [("skeleton", "h")])
    adventure.open("vestry", answer="A grave")
    assert opened(adventure, "vestry")


@pytest.mark.parametrize("link", ["mirror", "trough"])
def test_only_a_reflection_leads_into_the_vault(link):
    adventure = Adventure("key-of-kallictakus")
    adventure.explore()
    assert "v" not in adventure.world.explored(adventure.state).rooms
    adventure.travel(link)
    assert adventure.world.room(adventure["regdar"].at) == "v"
    assert standing(adventure) == [("bugbear", "v")]


@pytest.mark.parametrize(("in_time", "comers"), [(True, 0), (False, 3)])
def test_the_last_warband_comes_unless_the_portcullis_is_down(in_time, comers):
    adventure = Adventure("army-of-darkness")
    enter(adventure, "g", "y", "a")
    if in_time:
        adventure.pull("winch")
    adventure.rig(lambda state: setattr(state, "round", 24))
    adventure.wait_until(25)
    adventure.pull("winch")
    assert [room for _kind, room in standing(adventure)] == ["s"] * comers
    assert bool(adventure.state.plot.goals) == in_time


def test_skitter_bolts_twice_and_is_caught_in_the_shrine():
    adventure = Adventure("pursuit")
    enter(adventure, "g", spare=["skitter"])
    adventure.strike("skitter", "poleaxe", 1, 2, 3)
    assert standing(adventure) == []
    adventure.explore(spare=["skitter"])
    assert standing(adventure) == [("goblin", "k")]
    adventure.strike("skitter", "poleaxe", 1, 2, 3)
    adventure.loot("Skeleton Key")
    adventure.open(door_between(adventure, "k", "h"))
    adventure.slay("skitter")
    adventure.strike("skitter", "poleaxe", 1, 2, 3)
    assert adventure.state.plot.goals == {"runaway": 1}
    assert "potion-of-cure-light-wounds" in adventure["regdar"].items


def test_the_swords_song_brings_skurduk_out():
    adventure = Adventure("lair-of-the-troll")
    adventure.explore(but=["left", "right"])
    adventure.set("regdar", in_use=())
    adventure.loot("disobedient-servant-of-kord")
    sung = adventure.state.round
    adventure.wait_until(sung + 3)
    assert standing(adventure) == []
    adventure.wait_until(sung + 4)
    assert (opened(adventure, "left"), opened(adventure, "right")) == (True, True)
    assert ("troll", "l") in standing(adventure)


def test_both_lamps_heal_the_party_and_scorch_the_sanctuary():
    adventure = Adventure("temple-of-terror")
    adventure.explore(but=["sanctuary"])
    adventure.set("lidda", hp=2)
    adventure.pull("dawn-lamp")
    adventure.pull("dawn-lamp")
    assert (adventure["lidda"].hp, opened(adventure, "sanctuary")) == (2, False)
    events = adventure.pull("dusk-lamp")
    assert (kinds(events).count("Healed"), opened(adventure, "sanctuary")) == (1, True)
    assert (adventure["wight-2"].hp, adventure["wraith-1"].hp) == (5, 4)


@pytest.mark.parametrize(("tower", "plinth"), [("w", (7, 6)), ("e", (11, 6))])
def test_a_tower_wraiths_death_wakes_its_statue(tower, plinth):
    adventure = Adventure("assault-on-castle-borash")
    enter(adventure, "b", "g", tower, spare=["wraith-1"])
    assert standing(adventure) == [("wraith", tower)]
    adventure.strike("wraith-1", "poleaxe", 1, 2, 3)
    [statue] = adventure.state.monsters.values()
    assert (statue.kind, statue.at) == ("bugbear", adventure.world.grid.square(plinth))


def test_the_diarist_comes_for_the_second_treasure():
    adventure = Adventure("spiral-of-doom")
    adventure.explore()
    adventure.loot("harbinger-of-pain")
    assert standing(adventure) == []
    adventure.loot("dragons-fury", "lidda")
    assert list(adventure.state.monsters) == ["the-diarist"]


@pytest.mark.parametrize(("hp", "flees"), [(12, False), (7, True)])
def test_necratim_puts_out_the_lights_at_half_his_strength(hp, flees):
    adventure = Adventure("necratim-ascendant")
    adventure.explore(spare=["necratim"])
    world = adventure.world
    away = first(world.layout.room_squares["n"])
    adventure.rig(lambda state: setattr(state.monsters["necratim"], "at", away))
    adventure.strike("necratim", "poleaxe", 1, 2, 3, hp=hp)
    assert adventure["necratim"].at == (world.grid.square((23, 4)) if flees else away)
    assert [boost.amount for boost in adventure["lidda"].boosts] == [-1] * flees
