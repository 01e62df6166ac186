"""The special rules that published quests have, each written as an author would."""

import pytest

from tests.dungeon.keep import GAMES, GATE, Keep

every_game = pytest.mark.parametrize("game", GAMES)
OPEN_CHEST = {"dnd": "chest", "heroquest": "search:treasure"}


def played(folder, game, written, **rest):
    return Keep(folder, game, written, **rest).enter().take("move:4,1")


def kinds(keep):
    return sorted(monster.kind for monster in keep.state.monsters.values())


def items(keep, hero=None):
    return keep.state.heroes[hero or keep.hero].items


@every_game
def test_a_chest_with_a_trap_of_its_own_and_a_find(tmp_path, game):
    written = """chests = [{ at = [5, 0] }]
    [[rules]]
    when = { looted = [5, 0] }
    then = [{ wound = 1, within = "room" }, { give = "POTION" }]"""
    keep = played(tmp_path, game, written)
    whole, had = [keep.health(each) for each in (keep.hero, keep.friend)], len(items(keep))
    keep.take(OPEN_CHEST[game])
    assert [keep.health(keep.hero) + 1, keep.health(keep.friend)] == whole
    assert len(items(keep)) == had + 1


@every_game
def test_loot_and_a_bounty_go_to_the_slayer(tmp_path, game):
    written = """monsters = [{ kind = "FOE", at = [5, 1] }]
    [[rules]]
    when = { slain = [5, 1] }
    then = [{ give = "POTION" }]
    [[rules]]
    when = { slain = "monster", by = "hero" }
    then = [{ add = "heads" }]
    repeat = "always\""""
    keep = played(tmp_path, game, written)
    had = len(items(keep))
    while keep.state.monsters:
        keep.strike("goblin-1")
    assert (len(items(keep)), keep.state.plot.secret.flags) == (had + 1, {"heads": 1})


@every_game
@pytest.mark.parametrize(("pips", "shape"), [(2, "skeleton"), (5, "goblin")])
def test_a_roll_on_a_table_picks_one_row(tmp_path, game, pips, shape):
    written = """[[rules]]
    when = { entered = [5, 1] }
    then = [{ set = "shape", die = "d6" }]
    [[rules]]
    when = { changed = "shape" }
    if = [{ flag = "shape", at-most = 3 }]
    then = [{ summon = ["skeleton"] }]
    [[rules]]
    when = { changed = "shape" }
    if = [{ flag = "shape", at-least = 4 }]
    then = [{ summon = ["goblin"] }]"""
    assert kinds(played(tmp_path, game, written).take("move:5,1", pips)) == [shape]


@every_game
def test_reinforcements_come_each_round_until_a_lever_stops_them(tmp_path, game):
    written = """levers = [{ at = [4, 0], id = "valve" }]
    [[rules]]
    when = { every = 1 }
    if = [{ open = "first" }, { flag = "shut-off", not = true }]
    then = [{ summon = ["FOE"], near = "b" }]
    [[rules]]
    when = { pulled = "valve" }
    then = [{ set = "shut-off" }, { show = "b" }]"""
    keep = played(tmp_path, game, written)
    keep.until_round(keep.state.round + 2)
    keep.take("pull").wait_for("end-turn")
    came = len(keep.state.monsters)
    keep.until_round(keep.state.round + 2)
    assert 2 <= came == len(keep.state.monsters)


@every_game
def test_a_door_takes_a_test_of_strength(tmp_path, game):
    written = """[[rules]]
    when = { tried = "gate" }
    if = [{ roll = 1, at-least = 5 }]
    else = [{ refuse = true }]"""
    keep = played(tmp_path, game, written).take(GATE, 2)
    assert len(keep.state.doors) == 1
    assert len(keep.take(GATE, 6).state.doors) == 2


@every_game
def test_the_monsters_burst_through_a_secret_door(tmp_path, game):
    written = """monsters = [{ kind = "FOE", at = [9, 3] }]
    [[rules]]
    when = { rounds = 1, after = { entered = [4, 1] } }
    then = [{ open = "gate" }]"""
    keep = played(tmp_path, game, written, gate={"hidden": True})
    keep.until_round(keep.state.round + 1)
    assert (kinds(keep), len(keep.game.view().board.doors)) == (["goblin"], 2)


@every_game
def test_a_party_is_split_at_the_start(tmp_path, game):
    written = """[[rules]]
    when = { start = true }
    then = [{ teleport = "b", on = "HERO" }, { take = "everything", on = "HERO" }]"""
    keep = Keep(tmp_path, game, written)
    keep.wait_for("end-turn")
    assert keep.where(keep.hero)[0] > 6 > keep.where(keep.friend)[0]
    assert keep.state.plot.set_aside[keep.hero]


@every_game
def test_a_villain_flees_from_the_blow_that_would_kill_him(tmp_path, game):
    written = """monsters = [{ kind = "FOE", at = [5, 1], name = "Murg" }]
    [[rules]]
    when = { wounding = "Murg" }
    if = [{ fatal = true }]
    then = [{ teleport = "b", on = "Murg" }]"""
    keep = played(tmp_path, game, written)
    while keep.state.monsters:
        keep.strike("murg")
    assert not keep.state.slain
    assert keep.take(GATE).where("murg")[0] > 6


@every_game
def test_an_item_wards_off_a_monster_s_attacks(tmp_path, game):
    written = """monsters = [{ kind = "FOE", at = [5, 1] }]
    [[rules]]
    when = { start = true }
    then = [{ give = "POTION", on = "HERO" }]
    [[rules]]
    when = { attacking = "FOE" }
    if = [{ holds = "POTION" }]
    then = [{ refuse = true }]
    repeat = "always\""""
    keep = played(tmp_path, game, written).take("attack:", seat="dm")
    assert "Goblin 1 attacks" not in keep.log


def test_a_burden_slows_whoever_carries_it(tmp_path):
    written = """[[rules]]
    when = { entered = [4, 1] }
    then = [{ give = "POTION" }]
    [[rules]]
    when = { turn = "hero" }
    if = [{ holds = "POTION" }]
    then = [{ move-dice = -1 }]
    repeat = "always\""""
    keep = played(tmp_path, "heroquest", written)
    keep.until_round(keep.state.round + 1)
    assert len(keep.state.turn.dice) == 1
    keep.wait_for("end-turn", keep.friend)
    assert len(keep.state.turn.dice) == 2


def test_a_monster_wounds_the_mind_in_place_of_the_body(tmp_path):
    written = """monsters = [{ kind = "FOE", at = [5, 1] }]
    [[rules]]
    when = { wounding = "hero", by = "FOE" }
    then = [{ wound = 1, each-point = true, mind = true }, { change = -1, each-point = true }]
    repeat = "always\""""
    keep = played(tmp_path, "heroquest", written)
    keep.take("attack:", "skull", "white", "skull", "skull", seat="dm")
    assert (keep.health(keep.hero), keep.state.heroes[keep.hero].mind_lost) == (8, 1)


def test_a_search_is_in_vain_each_time(tmp_path):
    written = """[[rules]]
    when = { searched = "a" }
    then = [{ say = "Only dust." }]
    repeat = "always\""""
    keep = played(tmp_path, "heroquest", written).take("search:treasure")
    keep.take("move:4,2", seat=keep.friend).take("search:treasure", seat=keep.friend)
    assert (keep.log.count("Only dust."), keep.state.drawn) == (2, ())


def test_a_hero_is_asked_leaves_by_a_square_and_the_last_one_out_is_paid(tmp_path):
    written = """[[rules]]
    when = { entered = [4, 1] }
    if = [{ ask = "Climb out?" }]
    then = [{ meet = "goal" }, { leave = "hero" }]
    repeat = "always"
    [[rules]]
    when = { left = "hero", all = true }
    then = [{ gold = 10 }]"""
    keep = played(tmp_path, "heroquest", written)
    keep.do("answer:0")
    assert keep.state.gold == 0
    keep.take("move:4,1", seat=keep.friend).do("answer:0")
    assert (keep.state.gold, "dm" in keep.game.outcome.winners) == (10, False)


@every_game
def test_a_hero_s_death_and_the_party_s_are_told_apart(tmp_path, game):
    written = """rules = [
        { when = { entered = [4, 1] }, then = [{ wound = 40 }], repeat = "always" },
        { when = { slain = "hero" }, then = [{ say = "One down." }], repeat = "always" },
        { when = { slain = "hero", all = true }, then = [{ say = "Silence." }] },
    ]"""
    keep = played(tmp_path, game, written)
    assert (keep.log.count("One down."), keep.log.count("Silence.")) == (1, 0)
    keep.take("move:4,1", seat=keep.friend)
    assert (keep.log.count("One down."), keep.log.count("Silence.")) == (2, 1)


@every_game
def test_furniture_slides_aside_and_is_taken_away(tmp_path, game):
    piece = "table" if game == "heroquest" else "pillar"
    written = f"""tiles = [{{ kind = "{piece}", id = "slab", at = [5, 3], size = [1, 1] }}]
    rules = [
        {{ when = {{ entered = [4, 1] }}, then = [{{ teleport = [6, 3], on = "slab" }}] }},
        {{ when = {{ entered = [5, 3] }}, then = [{{ hide = "slab" }}] }},
    ]"""
    keep = played(tmp_path, game, written)
    assert f"tile:6,3:{piece}" in keep.pieces()
    assert not keep.take("move:5,3").state.plot.fixtures


@every_game
def test_a_trap_that_springs_calls_a_guard(tmp_path, game):
    written = """traps = [{ kind = "pit", at = [5, 1] }]
    [[rules]]
    when = { sprung = [5, 1] }
    then = [{ summon = ["FOE"] }]"""
    assert kinds(played(tmp_path, game, written).take("move:5,1")) == ["goblin"]


def test_a_captive_is_shown_and_follows(tmp_path):
    written = """people = [{ kind = "captive", name = "Ann", at = [6, 3], hidden = true }]
    rules = [
        { when = { entered = [4, 1] }, then = [{ show = "Ann" }] },
        { when = { seen = "Ann" }, then = [{ say = "Thank you." }] },
    ]"""
    keep = played(tmp_path, "heroquest", written)
    assert (keep.where("ann"), keep.log.count("Thank you.")) == ((6, 3), 1)


@every_game
def test_a_timed_change_ends(tmp_path, game):
    written = """[[rules]]
    when = { entered = [4, 1] }
    then = [{ attack = 2, lasts = "quest" }]
    [[rules]]
    when = { rounds = 2, after = { entered = [4, 1] } }
    then = [{ attack = -2, lasts = "quest" }]"""
    keep = played(tmp_path, game, written)
    assert keep.pieces()[keep.hero].statuses
    keep.until_round(keep.state.round + 2)
    assert not keep.state.heroes[keep.hero].boosts
