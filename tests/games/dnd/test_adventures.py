"""Each adventure's goal and special rules, on its own map."""

from collections import Counter

import pytest

from tests.games.dnd.rigging import Adventure
from tests.support import faults_of, kinds
from underhall.games.dnd import adventures, box

QUESTS = adventures.KIT.bundled
KEY, SERVANT = "Skeleton Key of Kallictakus", "disobedient-servant-of-kord"
FOUR = ("harbinger-of-pain", "dragons-fury", "entropic-shield", "flame-strike")
HEROES = ("regdar", "lidda", "jozan", "mialee")
TRAP_KEYS = [
    "pit",
    "pit",
    "pit evil-resurrection",
    "pit fireball poison-darts",
    "evil-resurrection poison-darts",
    "snarling-roots evil-resurrection strangling-creepers",
    "strangling-creepers snarling-roots evil-resurrection",
    "web poison-darts evil-resurrection",
    "curse-of-heavy-burden curse-of-vulnerability curse-of-the-hoards",
    "skeletal-arrows flagstone-slide ghostly-hands",
    "ghostly-hands skeletal-arrows evil-resurrection",
]


def rooms_of(adventure):
    return {adventure.world.room(monster.at) for monster in adventure.state.monsters.values()}


@pytest.mark.rule("dnd.components", "dnd.trap-key")
def test_the_eleven_have_their_levels_and_trap_keys_and_fit_the_box():
    assert [quest.level for quest in QUESTS.values()] == [1] * 4 + [2] * 4 + [3] * 3
    monsters = box.standard().monsters
    for quest, key in zip(QUESTS.values(), TRAP_KEYS, strict=True):
        assert {trap.kind for trap in quest.traps} == set(key.split())
        assert all(n <= monsters[kind].figures for kind, n in Counter(quest.roster).items())
        squares = [(x, y) for y, r in enumerate(quest.rows) for x, c in enumerate(r) if c != "."]
        assert len({(x // 11, y // 11) for x, y in squares}) <= 5
        assert len(quest.doors + quest.links) >= len(quest.rooms), "no choice of route"


@pytest.mark.rule("dnd.goal")
@pytest.mark.parametrize(
    ("scenario", "villain", "card"),
    [("trail-of-evil", "angor", "bugbear"), ("necratim-ascendant", "necratim", "lich")],
)
def test_a_villains_death_wins_whoever_else_stands(scenario, villain, card):
    adventure = Adventure(scenario)
    adventure.explore(spare=[villain, "goblin-1", "skeleton-1"])
    adventure.look()
    assert (adventure.game.outcome, adventure[villain].kind) == (None, card)
    adventure.strike(villain, "poleaxe", 1, 2, 3)
    assert adventure.won
    assert adventure.state.monsters


@pytest.mark.rule("dnd.goal", "dnd.special-chest")
def test_the_orbs_chest_looks_like_any_other_and_wins_even_for_a_full_pack():
    adventure = Adventure("haunted-village")
    adventure.explore()
    chests = [p for p in adventure.game.view("lidda").pieces if p.id.startswith("chest")]
    assert len({(p.card.name, p.card.text, p.card.kind, p.colour) for p in chests}) == 1
    assert "Orb" in str([piece.card.name for piece in adventure.game.view("dm").pieces])
    adventure.set("regdar", in_use=(), knapsack=("poleaxe", "fireball", "ice-storm", "forcecage"))
    adventure.loot("orb-of-true-seeing")
    assert (adventure.won, adventure.state.discards) == (True, ("orb-of-true-seeing",))
    assert (len(adventure["regdar"].items), faults_of(adventure.game)) == (4, [])


@pytest.mark.rule("dnd.locked-door")
def test_a_lock_shows_only_when_it_is_tried_which_costs_nothing():
    adventure = Adventure("key-of-kallictakus")
    adventure.explore()
    assert not any(door.locked for door in adventure.game.view("regdar").board.doors)
    assert kinds(adventure.open("tower")) == ["DoorTried"]
    assert (adventure.seat, adventure.state.turn.actions) == ("regdar", 2)
    assert not adventure.offered("open")
    assert sum(door.locked for door in adventure.game.view("regdar").board.doors) == 1


@pytest.mark.rule("dnd.goal", "dnd.notes", "dnd.locked-door")
def test_the_keys_chest_brings_monsters_to_the_start_and_only_the_tower_door_wins():
    adventure = Adventure("key-of-kallictakus")
    adventure.explore()
    adventure.travel("mirror")
    adventure.slay()
    carried = adventure["regdar"].items
    assert "InitiativeDealt" not in kinds(adventure.loot(KEY))
    assert (rooms_of(adventure), adventure.game.outcome) == ({"s"}, None)
    assert adventure["regdar"].items == carried
    adventure.open("tower", "mialee")
    assert adventure.won


@pytest.mark.rule("dnd.locked-door", "dnd.goal")
def test_one_key_opens_every_lock_on_the_way_to_the_cloak():
    adventure = Adventure("pursuit")
    adventure.explore()
    adventure.loot("Skeleton Key")
    locked = adventure.world.layout.locked
    assert len(locked) == 2
    for door in sorted(locked):
        assert "DoorOpened" in kinds(adventure.open(door))
        adventure.slay()
    adventure.explore()
    adventure.loot("cloak-of-boccob")
    assert adventure.won


@pytest.mark.rule("dnd.room")
@pytest.mark.parametrize("scenario", ["pursuit", "assault-on-castle-borash"])
def test_the_grass_is_one_room(scenario):
    grass = [room for room in QUESTS[scenario].rooms if room.ground == "grass"]
    assert len(grass) == 1
    assert "".join(QUESTS[scenario].rows).count(grass[0].mark) > 90


@pytest.mark.rule("dnd.goal", "dnd.notes")
@pytest.mark.parametrize(
    ("scenario", "last", "never_come"),
    [("army-of-darkness", "goblin-1", 3), ("temple-of-terror", "skeleton-1", 0)],
)
def test_a_fort_or_a_temple_is_won_with_its_last_monster(scenario, last, never_come):
    """The fort's last warband is not yet due."""
    adventure = Adventure(scenario)
    adventure.explore(spare=[last])
    adventure.look()
    assert adventure.game.outcome is None
    adventure.strike(last, "poleaxe", 1, 2, 3)
    assert adventure.won
    assert len(adventure.state.slain) == len(QUESTS[scenario].roster) - never_come


@pytest.mark.rule("dnd.notes")
@pytest.mark.parametrize(
    ("scenario", "doors"),
    [
        ("lair-of-the-troll", ["left", "right"]),
        ("temple-of-terror", ["dusk", "dawn", "choir"]),
        ("necratim-ascendant", ["tithe", "catacomb", "embalmer"]),
        ("necratim-ascendant", ["catacomb", "tithe", "embalmer"]),
        ("necratim-ascendant", ["south", "north", "middle"]),
    ],
)
def test_doors_that_open_together_deal_the_initiative_once(scenario, doors):
    adventure = Adventure(scenario)
    adventure.explore(but=doors)
    assert kinds(adventure.open(doors[0])).count("InitiativeDealt") == 1
    assert {adventure.world.layout.ids[door] for door in doors} <= set(adventure.state.doors)


@pytest.mark.rule("dnd.notes")
@pytest.mark.parametrize(
    ("scenario", "door"), [("temple-of-terror", "sanctuary"), ("spiral-of-doom", "library")]
)
def test_a_trigger_door_brings_monsters_into_the_start_room(scenario, door):
    adventure = Adventure(scenario)
    adventure.explore(but=[door])
    adventure.open(door)
    assert "s" in rooms_of(adventure)


@pytest.mark.rule("dnd.notes")
def test_one_door_of_the_spiral_opens_all_that_remain():
    adventure = Adventure("spiral-of-doom")
    adventure.explore(but=["last-turn", "first-turn"])
    adventure.open("last-turn")
    assert not adventure.world.explored(adventure.state).shut_doors


@pytest.mark.rule("dnd.place-monsters")
@pytest.mark.parametrize(
    "scenario", ["lair-of-the-troll", "assault-on-castle-borash", "necratim-ascendant"]
)
def test_fixed_monsters_appear_on_their_own_squares(scenario):
    adventure = Adventure(scenario)
    adventure.slay = lambda *spared: None
    adventure.explore()
    points = adventure.world.grid.points
    standing = {(m.kind, points[m.at]) for m in adventure.state.monsters.values()}
    assert {(m.kind, m.at) for m in QUESTS[scenario].monsters if not m.waits} < standing


def in_the_lair():
    adventure = Adventure("lair-of-the-troll")
    adventure.explore(spare=["skurduk"])
    adventure.set("regdar", in_use=())
    adventure.loot(SERVANT)
    return adventure


@pytest.mark.rule("dnd.goal")
def test_only_the_sword_harms_skurduk_but_other_effects_work():
    adventure = in_the_lair()
    adventure.set("regdar", in_use=(SERVANT, "poleaxe"), knapsack=("potion-of-stop-time",))
    adventure.strike("skurduk", "poleaxe", 1, 2, 3)
    adventure.do("use:potion-of-stop-time")
    assert (adventure["skurduk"].hp, adventure["skurduk"].misses_turn) == (1, True)
    adventure.strike("skurduk", SERVANT, 1, 1, 2, 0)
    assert adventure.won


@pytest.mark.rule("dnd.goal")
def test_the_dungeon_master_wins_when_the_sword_is_lost():
    adventure = Adventure("lair-of-the-troll")
    adventure.explore(spare=["ooze-1", "skurduk"])
    adventure.set("regdar", in_use=())
    adventure.loot(SERVANT, answer=f"equip:{SERVANT}")
    adventure.beside("regdar", adventure["ooze-1"].at)
    while adventure.seat != "dm":
        adventure.do(adventure.options[-1])
    adventure.do("pick:ooze-1")
    adventure.do("attack:regdar", 0, 1)
    assert adventure.game.outcome.winners == ("dm",)
    assert "is lost" in adventure.game.outcome.reason


@pytest.mark.rule("dnd.goal")
@pytest.mark.parametrize(("jozan", "chests_left", "over"), [(7, 0, 0), (0, 1, 0), (0, 0, 1)])
def test_a_dead_bearer_ends_it_only_when_nothing_could_revive_him(jozan, chests_left, over):
    adventure = in_the_lair()
    adventure.set("regdar", hp=0)
    adventure.set("jozan", hp=jozan)
    layout = adventure.world.layout
    plain = [layout.grid.square(chest.at) for chest in layout.quest.chests if not chest.item]
    adventure.rig(lambda s: setattr(s, "looted", (*s.looted, *plain[chests_left:])))
    adventure.look()
    assert bool(adventure.game.outcome) == over


@pytest.mark.rule("dnd.goal")
def test_the_three_wraiths_open_the_gate_whatever_else_stands():
    adventure = Adventure("assault-on-castle-borash")
    adventure.explore(spare=["wraith-3", "troll-1"])
    assert adventure.game.view().progress == "2 slain"
    adventure.strike("wraith-3", "poleaxe", 1, 2, 3)
    assert (adventure.won, list(adventure.state.monsters)) == (True, ["troll-1"])


FULL_PACK = {
    "knapsack": ("poleaxe", "ice-storm", "forcecage"),
    "in_use": ("fireball", "phoenix-bow"),
}


def in_the_spiral(found=3):
    adventure = Adventure("spiral-of-doom")
    adventure.explore()
    for hero, item in zip(HEROES[:found], FOUR, strict=False):
        adventure.set(hero, knapsack=())
        adventure.loot(item, hero)
    adventure.set("mialee", knapsack=())
    return adventure


@pytest.mark.rule("dnd.goal")
@pytest.mark.parametrize("lidda", [0, 1])
def test_the_spiral_is_won_when_living_heroes_hold_all_four_items(lidda):
    adventure = in_the_spiral()
    adventure.set("lidda", hp=lidda)
    adventure.loot(FOUR[3], "mialee")
    assert bool(adventure.won) == lidda


@pytest.mark.rule("dnd.goal")
def test_the_fourth_item_wins_the_spiral_once_room_is_made_for_it():
    adventure = in_the_spiral()
    adventure.set("mialee", **FULL_PACK)
    assert "Discarded" in kinds(adventure.loot(FOUR[3], "mialee", "discard:poleaxe"))
    assert (adventure.won, len(adventure["mialee"].items)) == (True, 5)


@pytest.mark.rule("dnd.goal", "dnd.special-chest")
def test_losing_one_restarts_the_spiral_and_the_others_count_as_found():
    adventure = in_the_spiral(found=2)
    adventure.set("mialee", **FULL_PACK)
    adventure.loot(FOUR[3], "mialee")
    assert (adventure.game.outcome, adventure.state.doors) == (None, ())
    assert "starts again" in adventure.game.view().campaign.interlude.text
    while adventure.state.camp:
        adventure.do("ready")
    assert adventure.game.view().progress == "2 of 4 in hand"
    adventure.explore()
    adventure.set("mialee", knapsack=())
    drawn = next(e for e in adventure.loot(FOUR[0], "mialee") if hasattr(e, "item"))
    assert drawn.item not in FOUR
    for hero, item in zip(HEROES[2:], FOUR[2:], strict=True):
        adventure.set(hero, knapsack=())
        adventure.loot(item, hero)
    assert adventure.won


@pytest.mark.rule("dnd.sealed-door")
def test_the_last_door_locks_behind_the_living_and_leaves_the_dead():
    adventure = Adventure("necratim-ascendant")
    adventure.explore(but=["north", "middle", "south"])
    square = adventure.world.grid.square
    adventure.set("lidda", hp=0, at=square((13, 4)))
    adventure.stand("jozan", square((15, 3)))
    adventure.stand("mialee", square((15, 5)))
    adventure.stand("regdar", square((12, 4)))
    assert "DoorSealed" not in kinds(adventure.do("end-turn"))
    adventure.stand("regdar", square((14, 3)))
    assert "DoorSealed" in kinds(adventure.do("end-turn"))
    adventure.stand("jozan", square((14, 4)))
    assert not {"cast:greater-restoration:lidda", "open:13,4-14,4"} & set(adventure.options)
    assert "13,4" not in adventure.offered("move")


@pytest.mark.rule("dnd.sealed-door")
def test_necratim_cannot_win_by_slipping_out_before_the_door_locks():
    adventure = Adventure("necratim-ascendant")
    adventure.explore(spare=["necratim"])
    square = adventure.world.grid.square
    adventure.rig(lambda state: setattr(state.monsters["necratim"], "at", square((12, 4))))
    for hero, y in zip(HEROES, range(2, 6), strict=True):
        adventure.stand(hero, square((15, y)))
    adventure.do("end-turn")
    assert (adventure.state.sealed, adventure.game.outcome) == ((), None)
