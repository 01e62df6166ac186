"""Powers, house rules, immunities and gear, played in both games."""

import pytest

import underhall
from tests import support
from tests.dungeon.keep import GAMES, Keep, both, quest_table
from underhall.engine import toml_text

every_game = pytest.mark.parametrize("game", GAMES)
TOUGH = {
    "dnd": "[monsters.goblin]\nhit-points = 30\n",
    "heroquest": "[monsters.goblin]\nbody = 30\n",
}
GOBLIN = 'monsters = [{ kind = "FOE", at = [4, 1] }]\n'
THREE_SKULLS = """
[house-rules.three-skulls]
name = "Three skulls earn another attack"
on = true
rules = [{ when = { rolled = "hero" }, if = [{ hits = 3 }], then = [{ extra-attack = true }] }]
"""


def facing(folder, game, written="", box="", **rest):
    """The hero stands next to a goblin that can take many blows."""
    keep = Keep(folder, game, GOBLIN + written, box=TOUGH[game] + box, **rest)
    keep.enter().take("move:3,1")
    keep.until_round(keep.state.round + 1)
    return keep


def attacks_in_a_turn(keep, *dice):
    keep.wait_for("attack:goblin-1")
    made = 0
    while keep.game.decision.seat == keep.hero and any(
        o.startswith("attack") for o in keep.options
    ):
        keep.strike("goblin-1", *dice)
        made += 1
    return made


def lost(keep):
    return 30 - keep.health("goblin-1")


@both("own-house-rules")
def test_three_skulls_earn_another_attack(tmp_path, game):
    once = THREE_SKULLS.replace("true }]", 'true }], repeat = "each-turn"')
    if game == "dnd":  # a first weapon shows two swords at most
        once = once.replace("hits = 3", "hits = 2")
    keep = facing(tmp_path, game, box=once)
    assert attacks_in_a_turn(keep) == (2 if game == "heroquest" else 3)
    assert keep.log.count("Three skulls earn another attack.") == 1
    assert keep.game.view().rules[-1].title == "Three skulls earn another attack"


def test_two_skulls_earn_none(tmp_path):
    keep = facing(tmp_path, "heroquest", box=THREE_SKULLS)
    assert attacks_in_a_turn(keep, "skull", "skull", "white") == 1


def test_extra_attacks_come_to_an_end(tmp_path):
    immune = 'rules = [{ when = { start = true }, then = [{ immune = "everything", on = "FOE" }] }]'
    assert attacks_in_a_turn(facing(tmp_path, "heroquest", immune, THREE_SKULLS)) == 11


@both("own-house-rules")
@pytest.mark.parametrize("on", ["true", "false"])
def test_heal_1_after_a_fight(tmp_path, game, on):
    box = f"""[house-rules.second-wind]
    name = "Second wind"
    on = {on}
    rules = [{{ when = {{ fight-ends = true }}, then = [{{ heal = 1, on = "heroes" }}] }}]"""
    written = (
        GOBLIN + 'rules = [{ when = { opened = "first" }, then = [{ wound = 2, on = "heroes" }] }]'
    )
    keep = Keep(tmp_path, game, written, box=box).enter().take("move:3,1")
    hurt = keep.health(keep.friend)
    while keep.state.monsters:
        keep.strike("goblin-1")
    assert keep.health(keep.friend) == hurt + (on == "true")


@both("powers")
def test_a_monster_s_power_is_data_and_is_on_its_card(tmp_path, game):
    box = 'rules = [{ when = { wounded = "self" }, then = [{ wound = 1, on = "other" }] }]'
    keep = facing(tmp_path, game, box=box)
    whole = keep.health(keep.hero)
    keep.strike("goblin-1")
    assert keep.health(keep.hero) == whole - 1
    assert (
        "When Goblin has been wounded: Wound the other figure by 1."
        in keep.pieces()["goblin-1"].card.text
    )


@every_game
def test_a_monster_attacks_twice(tmp_path, game):
    box = """[[monsters.goblin.rules]]
    when = { rolled = "self" }
    then = [{ extra-attack = true }]
    repeat = "each-turn"
    """
    keep = facing(tmp_path, game, box=box)
    keep.take("attack", seat="dm")
    while keep.game.decision.seat != "dm":
        keep.idle()
    keep.do(f"attack:{keep.hero}")
    assert keep.log.count("Goblin 1 attacks") == 2
    assert keep.game.decision.seat != "dm" or f"attack:{keep.hero}" not in keep.options


@every_game
def test_the_odds_on_show_count_a_house_rule_s_dice(tmp_path, game):
    box = """[house-rules.grudge]
    name = "Grudge"
    on = true
    [[house-rules.grudge.rules]]
    when = { attacking = "hero" }
    if = [{ is = "FOE", who = "monster" }]
    then = [{ attack = 2 }]"""
    shown, dealt, armour = [], [], "armour = 2\n" if game == "dnd" else ""
    for rules in ("", box):
        keep = facing(tmp_path, game, box=armour + rules)
        option = keep.wait_for("attack:goblin-1")
        shown += [c.detail for c in keep.game.view(keep.hero).prompt.choices if c.option == option]
        keep.do(option, *keep.best, *(keep.best[:2] if rules else ()))
        dealt.append(lost(keep))
    assert dealt[1] == dealt[0] + 2
    assert shown[0] != shown[1]


@every_game
def test_an_immunity_is_a_secret_until_it_foils_a_blow(tmp_path, game):
    written = """
    levers = [{ at = [3, 0], id = "idol" }]
    rules = [
        { when = { start = true }, then = [{ immune = "weapon", on = [4, 1] }] },
        { when = { pulled = "idol" }, then = [{ vulnerable = [4, 1] }] },
    ]"""
    keep = facing(tmp_path, game, written)
    assert not keep.pieces()["goblin-1"].statuses
    keep.strike("goblin-1")
    assert (lost(keep), keep.pieces()["goblin-1"].statuses[0].label) == (0, "Immune")
    keep.take("pull").strike("goblin-1")
    assert lost(keep)


@every_game
def test_a_rule_lessens_damage_as_it_is_about_to_be_taken(tmp_path, game):
    plain = facing(tmp_path, game).strike("goblin-1")
    keep = facing(
        tmp_path, game, box='rules = [{ when = { wounding = "self" }, then = [{ change = -1 }] }]'
    )
    assert lost(keep.strike("goblin-1")) == lost(plain) - 1


@every_game
@pytest.mark.parametrize(("pips", "said"), [(2, "Nimble."), (5, "Clumsy.")])
def test_a_roll_picks_then_or_else(tmp_path, game, pips, said):
    written = """[[rules]]
    when = { entered = [4, 1] }
    if = [{ roll = 1, at-most = 3 }]
    then = [{ say = "Nimble." }]
    else = [{ say = "Clumsy." }]"""
    keep = Keep(tmp_path, game, written).enter().take("move:4,1", pips)
    assert [word for word in ("Nimble.", "Clumsy.") if word in keep.log] == [said]


@every_game
def test_gear_is_given_asked_for_put_aside_and_handed_back(tmp_path, game):
    written = """rules = [
        { when = { entered = [3, 1] }, then = [{ give = "POTION" }] },
        { when = { entered = [4, 1] }, if = [{holds = "POTION"}], then = [{take = "everything"}] },
        { when = { entered = [5, 1] }, then = [{ give = "everything" }] },
    ]"""
    keep = Keep(tmp_path, game, written).enter().take("move:3,1")
    had = set(keep.state.heroes[keep.hero].items)
    keep.take("move:4,1")
    assert len(keep.state.heroes[keep.hero].items) < len(had)
    keep.take("move:5,1").wait_for("end-turn")
    assert set(keep.state.heroes[keep.hero].items) == had


@both("powers")
def test_an_item_that_works_by_rules_is_used_on_a_monster_in_sight(tmp_path, game):
    level = "level = 0" if game == "dnd" else ""
    box = f"""[items.dart]
    type = "potion"
    {level}
    effect = "rules"
    rules = [{{ when = {{ used = "self" }}, then = [{{ wound = 2, on = "other" }}] }}]"""
    keep = facing(
        tmp_path,
        game,
        'rules = [{ when = { start = true }, then = [{ give = "dart", on = "HERO" }] }]',
        box,
    )
    keep.take("use:dart:goblin-1")
    assert (lost(keep), "dart" in keep.state.heroes[keep.hero].items) == (2, False)


@every_game
def test_a_flag_that_is_kept_lasts_into_the_next_quest(tmp_path, game):
    first = """[[rules]]
    when = { start = true }
    then = [{ set = "oath", keep = true }, { set = "whim" }, { win = true }]"""
    second = """rules = [
        { when = { start = true }, if = [{ flag = "oath" }], then = [{ say = "Remembered." }] },
        { when = { start = true }, if = [{ flag = "whim" }], then = [{ say = "Forgotten." }] },
    ]"""
    for name, written in (("one", first), ("two", second)):
        (tmp_path / f"{name}.toml").write_text(toml_text.dumps(quest_table(game, written)))
    chain = {"format": 1, "game": game, "title": "Both", "quests": ["one.toml", "two.toml"]}
    (tmp_path / "both.toml").write_text(toml_text.dumps(chain))
    played = underhall.new_game(game, scenario=tmp_path / "both.toml", seed=1)
    support.advance(
        played, underhall.bot("heuristic", 1), lambda now: "Remembered." in support.told(now), 100
    )
    assert "Remembered." in support.told(played)
    assert "Forgotten." not in support.told(played)
