"""Rules when heroes die or leave, when names differ, and when there are far too many."""

import pytest

from tests import support
from tests.dungeon.keep import GAMES, GATE, Keep
from underhall.dungeon import quest
from underhall.dungeon.script import verbs

every_game = pytest.mark.parametrize("game", GAMES)
MURG = 'monsters = [{ kind = "FOE", at = [4, 1], name = "Murg" }]\n'
CLEAR = 'goal = { kind = "defeat-all", text = "Slay them all" }\n'
KILL = '{ wound = 40, on = "Murg" }'


def rules(*written):
    return f"rules = [{', '.join(written)}]"


def on_step(x, *then):
    return f"{{ when = {{ entered = [{x}, 0] }}, then = [{', '.join(then)}] }}"


def is_met(keep):
    return keep.state.achieved if keep.name == "heroquest" else keep.game.decision is None


@every_game
def test_a_monster_that_rises_from_the_last_keeps_the_goal_open(tmp_path, game):
    rise = '{ when = { slain = "Murg" }, then = [{ summon = ["FOE"], near = "here" }] }'
    again = on_step(0, '{ wound = 40, on = "FOE" }')
    keep = Keep(tmp_path, game, CLEAR + MURG + rules(on_step(1, KILL), rise, again)).enter()
    assert not is_met(keep.take("move:1,0"))
    assert is_met(keep.take("move:0,0"))


@every_game
def test_a_villain_who_has_fled_is_still_to_be_slain_and_is_seen_again(tmp_path, game):
    flee = on_step(1, '{ teleport = [9, 3], on = "Murg" }')
    taunt = '{ when = { seen = "Murg" }, then = [{ say = "Fools!" }], repeat = "always" }'
    keep = Keep(tmp_path, game, CLEAR + MURG + rules(flee, taunt)).enter()
    assert not is_met(keep.take("move:1,0"))
    assert keep.take("move:4,1").take(GATE).log.count("Fools!") == 2


@every_game
def test_a_hidden_boss_comes_back_when_his_guards_are_all_slain(tmp_path, game):
    call = on_step(0, '{ hide = "Murg" }', '{ summon = ["FOE"], near = [6, 3] }')
    back = '{ when = { slain = "monsters", all = true }, then = [{ show = "Murg" }] }'
    written = MURG + rules(call, back, on_step(1, '{ wound = 40, on = "monsters" }'))
    keep = Keep(tmp_path, game, written).enter().take("move:0,0").take("move:1,0")
    assert list(keep.state.monsters) == ["murg"]


@every_game
@pytest.mark.parametrize("waits", ["hidden", "dormant"])
def test_a_monster_that_is_woken_as_its_door_opens_comes_once(tmp_path, game, waits):
    statue = f'monsters = [{{ kind = "FOE", at = [9, 3], {waits} = true }}]\n'
    written = statue + rules(on_step(1, '{ open = "gate" }', "{ wake = [9, 3] }"))
    keep = Keep(tmp_path, game, written).enter().take("move:1,0")
    assert (list(keep.state.monsters), keep.state.plot.fixtures) == (["goblin-1"], ())


@every_game
def test_a_monster_answers_to_its_square_as_soon_as_its_room_is_seen(tmp_path, game):
    gone = '{ when = { seen = "a" }, then = [{ hide = [4, 1] }] }'
    assert not Keep(tmp_path, game, MURG + rules(gone)).enter().state.monsters


@every_game
def test_all_have_entered_once_the_last_one_outside_has_died(tmp_path, game):
    everyone = '{ when = { entered = "a", all = true }, then = [{ say = "All here." }] }'
    keep = Keep(tmp_path, game, rules(everyone, on_step(0, "{ wound = 40 }"))).enter()
    assert "All here." not in keep.take("move:4,1").log
    assert keep.take("move:0,0", seat=keep.friend).log.count("All here.") == 1


def test_heroes_who_have_left_are_alive_and_hand_over_what_they_hold(tmp_path):
    written = """[[rules]]
    when = { start = true }
    then = [{ give = "POTION", on = "dwarf" }, { meet = "goal" }]
    [[rules]]
    when = { end = "won" }
    if = [{ alive = "dwarf" }, { holds = "POTION", who = "heroes" }]
    then = [{ take = "POTION", on = "heroes" }, { gold = 70 }]"""
    keep = Keep(tmp_path, "heroquest", written)
    keep.take("move:0,2").take("move:0,2", seat="dwarf")
    assert keep.game.outcome
    assert (keep.state.gold, "potion-of-resilience" in keep.state.heroes["dwarf"].items) == (
        70,
        False,
    )


@every_game
def test_each_hero_has_a_timer_and_a_dead_one_s_harms_nobody_else(tmp_path, game):
    delay = '{ rounds = 4, after = { entered = "a" } }'
    poison = f'{{ when = {delay}, then = [{{ wound = 1 }}], repeat = "each-figure" }}'
    keep = Keep(tmp_path, game, rules(poison, on_step(5, "{ wound = 40 }"))).enter()
    whole = keep.health(keep.friend)
    keep.take("move:4,1").take("move:4,2", seat=keep.friend).take("move:5,0")
    assert len(keep.state.plot.secret.timers) == 2
    keep.until_round(keep.state.round + 6)
    assert keep.health(keep.friend) == whole - 1


@every_game
def test_a_monster_s_own_power_raises_it_a_round_after_its_death(tmp_path, game):
    box = """[[monsters.goblin.rules]]
    when = { rounds = 1, after = { slain = "self" } }
    then = [{ summon = ["skeleton"] }]"""
    keep = Keep(tmp_path, game, MURG + rules(on_step(1, KILL)), box=box).enter().take("move:1,0")
    keep.until_round(keep.state.round + 1)
    assert [each.kind for each in keep.state.monsters.values()] == ["skeleton"]


@every_game
@pytest.mark.parametrize(("immune", "ended"), [('"FOE"', '"Murg"'), ("[4, 1]", '"FOE"')])
def test_an_immunity_is_ended_by_any_of_a_figure_s_names(tmp_path, game, immune, ended):
    ward = f'{{ when = {{ start = true }}, then = [{{ immune = "everything", on = {immune} }}] }}'
    written = rules(ward, on_step(1, KILL), on_step(0, f"{{ vulnerable = {ended} }}", KILL))
    keep = Keep(tmp_path, game, MURG + written).enter()
    assert keep.take("move:1,0").state.monsters
    assert not keep.take("move:0,0").state.monsters


@every_game
def test_a_tile_that_is_not_there_does_nothing_and_is_not_seen(tmp_path, game):
    box = '[tiles.lava]\nrules = [{ when = { entered = "self" }, then = [{ wound = 1 }] }]'
    lava = 'tiles = [{ kind = "lava", id = "flow", at = [1, 0], hidden = true }]\n'
    seen = '{ when = { seen = "flow" }, then = [{ say = "It glows." }] }'
    keep = Keep(
        tmp_path, game, lava + rules(seen, on_step(0, '{ show = "flow" }')), box=box
    ).enter()
    whole = keep.health(keep.hero)
    assert (keep.take("move:1,0").health(keep.hero), "It glows." in keep.log) == (whole, False)
    assert "It glows." in keep.take("move:0,0").log
    assert keep.take("move:1,0").health(keep.hero) == whole - 1


@every_game
def test_a_room_is_not_seen_again_when_a_door_in_it_is_found(tmp_path, game):
    written = rules(
        '{ when = { seen = "a" }, then = [{ say = "A hall." }], repeat = "always" }',
        '{ when = { seen = "gate" }, then = [{ say = "A crack." }] }',
        on_step(1, '{ show = "gate" }'),
    )
    log = Keep(tmp_path, game, written, gate={"hidden": True}).enter().take("move:1,0").log
    assert (log.count("A hall."), log.count("A crack.")) == (1, 1)


@every_game
def test_a_hero_who_comes_by_a_link_sets_off_a_monster_s_teleport(tmp_path, game):
    link = "links = [{ between = [[0, 0], [12, 2]] }]\n"
    follow = '{ when = { entered = [12, 2] }, then = [{ teleport = [13, 0], on = "Murg" }] }'
    keep = Keep(tmp_path, game, MURG + link + rules(follow), island=True).enter().take("travel")
    assert keep.where("murg") == (13, 0)


@every_game
def test_entering_a_room_is_a_moment_that_a_house_rule_can_wait_for(tmp_path, game):
    box = """[house-rules.hush]
    name = "Hush"
    on = true
    rules = [{ when = { entered = "room", by = "HERO" }, then = [{ say = "Tiptoe." }] }]"""
    keep = Keep(tmp_path, game, box=box).enter()
    before = keep.log.count("Tiptoe.")
    assert keep.take("move:5,1").log.count("Tiptoe.") == before + 1


@every_game
def test_a_goal_counts_each_change_of_a_flag(tmp_path, game):
    goal = 'goals = [{ id = "g", text = "Twice", count = 2, when = { changed = "n" } }]\n'
    written = goal + rules(on_step(1, '{ add = "n" }'), on_step(0, '{ add = "n" }'))
    keep = Keep(tmp_path, game, written).enter().take("move:1,0").take("move:0,0")
    assert keep.state.plot.goals["g"] == 2


def test_a_consolation_is_not_taken_for_the_prize(tmp_path):
    bet = """[[rules]]
    when = { entered = [0, 0] }
    if = [{ roll = 1, at-least = 4 }]
    then = [{ gold = 100 }]
    else = [{ gold = 1 }]"""
    keep = Keep(tmp_path, "heroquest", bet)
    keep.take("move:0,0", 1).take("move:1,0").take("move:0,0", 5)
    assert keep.state.gold == 101


@pytest.mark.parametrize(("asked_for", "given"), [("POTION", True), ("shield", False)])
def test_an_item_that_a_rule_asks_for_is_given_again_once_it_is_lost(tmp_path, asked_for, given):
    gate = f'{{ when = {{ tried = "gate" }}, if = [{{ holds = "{asked_for}" }}] }}'
    written = rules(on_step(0, '{ give = "POTION" }'), gate)
    keep = Keep(tmp_path, "heroquest", written)
    keep.wait_for("move:0,0")
    keep.state.plot.secret.paid = ("1",)  # as on a second try
    keep.take("move:0,0")
    assert ("potion-of-resilience" in keep.state.heroes[keep.hero].items) == given


def test_a_party_whose_gear_a_rule_will_hand_back_has_not_lost(tmp_path):
    cell = '{ when = { start = true }, then = [{ take = "everything", on = "heroes" }] }'
    written = (
        CLEAR + MURG.replace("4, 1", "9, 3") + rules(cell, on_step(0, '{ give = "everything" }'))
    )
    keep = Keep(tmp_path, "dnd", written).enter().take("move:4,1").take(GATE)
    assert keep.game.decision


def test_a_hero_whom_a_spent_pad_has_stranded_is_lost_in_the_end(tmp_path):
    there = on_step(0, '{ teleport = "c", on = "heroes" }')
    back = '{ when = { entered = [13, 3] }, then = [{ teleport = "start" }] }'
    keep = Keep(tmp_path, "heroquest", rules(there, back), island=True)
    keep.take("move:0,0").take("move:13,3")
    keep.state.last_progress -= 100
    keep.until_round(keep.state.round + 1)
    assert (keep.health(keep.hero) > 0, keep.state.heroes[keep.friend].body) == (True, 0)


@every_game
def test_a_chain_that_widens_is_stopped_and_a_bystander_is_not(tmp_path, game):
    echo = ", ".join(['{ add = "n" }'] * 200)
    written = rules(
        '{ when = { changed = "n" }, if = [{ round = 99 }], then = [{ win = true }] }',
        f'{{ when = {{ changed = "n" }}, then = [{echo}], repeat = "always" }}',
        on_step(1, '{ add = "n" }'),
    )
    keep = Keep(tmp_path, game, written).enter().take("move:1,0")
    assert keep.state.plot.secret.stopped == ("2",)
    assert "Rule 2 of the quest would never end" in keep.log


@every_game
def test_changes_to_dice_and_damage_do_not_grow_without_end(tmp_path, game):
    more = ", ".join(["{ change = 40, each-point = true }"] * 20)
    written = rules(
        f'{{ when = {{ wounding = "Murg" }}, then = [{more}] }}',
        on_step(1, *['{ attack = 40, lasts = "quest" }'] * 3, '{ wound = 1, on = "Murg" }'),
    )
    keep = Keep(tmp_path, game, MURG + written).enter().take("move:1,0")
    assert [each.amount for each in keep.state.heroes[keep.hero].boosts] == [40]
    assert not keep.state.monsters
    assert support.fingerprint(keep.game)


def test_a_room_s_treasure_of_format_1_stays_there_though_a_chest_has_its_mark_for_an_id(tmp_path):
    written = """format = 1
    chests = [{ at = [9, 3], id = "A" }]
    rooms = [
        { mark = "s", name = "Stairs" },
        { mark = "a", name = "Hall", treasure = { gold = 33 } },
        { mark = "b", name = "Vault" },
    ]"""
    keep = Keep(tmp_path, "heroquest", written).enter().take("move:4,1").take("search:treasure")
    assert keep.state.gold == 33


def test_every_name_in_a_rule_is_read_whatever_its_case():
    keys = [(kind, key) for kind in verbs.TABLES for key in kind.__struct_encode_fields__]
    assert {key for kind, key in keys if verbs.sorts_of(kind, key)} <= quest.IDS
