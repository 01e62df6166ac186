"""Levers, links, doors, timers and goals, played in both games."""

import pytest

import underhall
from tests import support
from tests.dungeon.keep import FIRST, GAMES, GATE, Keep, both

LEVER = """
levers = [{ at = [4, 0], id = "rusty-lever", name = "Rusty lever" }]
[[rules]]
when = { pulled = "Rusty Lever" }
then = [{ say = "Chains rattle." }, { open = "gate" }]
"""
RIDDLE = """
[[rules]]
when = { tried = "gate" }
if = [{ ask = "What has a bed?", choices = ["A guard", "A stone", "A river"], answer = "a river" }]
then = [{ open = "gate" }]
else = [{ say = "Sparks fly." }, { wound = 1 }]
"""
MURG = """
monsters = [{ kind = "FOE", at = [6, 3], name = "Murg" }]
[[rules]]
when = { rounds = 3, after = { seen = "Murg" } }
if = [{ alive = "Murg" }]
then = [{ summon = ["FOE", "FOE"], near = "Murg" }]
"""
ISLAND = """
goal = { kind = "goals", text = "Reach the vault" }
goals = [{ id = "vault", text = "Stand in the vault", when = { entered = "c" } }]
"""
BARRED = {"barred": True}
every_game = pytest.mark.parametrize("game", GAMES)


@both("levers")
def test_a_lever_opens_a_gate_that_no_key_does(tmp_path, game):
    keep = Keep(tmp_path, game, LEVER, gate=BARRED)
    assert "lever:4,0" not in keep.pieces()
    keep.enter().take(GATE)
    assert "barred" in keep.log
    assert GATE not in keep.options
    keep.wait_for("pull:4,0")
    [choice] = [c for c in keep.game.view(keep.hero).prompt.choices if c.option == "pull:4,0"]
    assert choice.target == "lever:4,0"
    keep.take("pull:4,0")
    assert "pulls a lever: Rusty lever.  Chains rattle.  A door swings open." in keep.log
    assert "6,1-7,1" in keep.state.doors


@both("levers")
def test_a_link_leads_into_the_unknown_and_back(tmp_path, game):
    written = (
        'links = [{ between = [[4, 3], [12, 2]] }]\nmonsters = [{ kind = "FOE", at = [13, 0] }]'
    )
    keep = Keep(tmp_path, game, written, island=True).enter()
    assert "link:12,2" not in keep.pieces()
    keep.take("travel:4,3")
    assert (keep.where(keep.hero), list(keep.state.monsters)) == ((12, 2), ["goblin-1"])
    ends = [p for p in keep.game.view(keep.hero).pieces if p.id.startswith("link:")]
    assert [end.badge for end in ends] == ["A", "A"]
    keep.take("travel:12,2")
    assert keep.where(keep.hero) == (4, 3)


@both("notes")
def test_two_squares_that_teleport_to_each_other_let_a_hero_go(tmp_path, game):
    written = """rules = [
        { when = { entered = [4, 1] }, then = [{ teleport = [12, 1] }], repeat = "always" },
        { when = { entered = [12, 1] }, then = [{ teleport = [4, 1] }], repeat = "always" },
    ]"""
    keep = Keep(tmp_path, game, written, island=True).enter().take("move:4,1")
    assert keep.where(keep.hero) == (12, 1)
    assert "never end" not in keep.log


@both("notes")
def test_a_boss_calls_help_three_rounds_after_he_is_seen(tmp_path, game):
    keep = Keep(tmp_path, game, MURG)
    keep.wait_for(FIRST)
    seen = keep.state.round
    keep.enter().until_round(seen + 2)
    assert list(keep.state.monsters) == ["murg"]
    keep.until_round(seen + 3)
    assert list(keep.state.monsters) == ["murg", "goblin-1", "goblin-2"]
    assert all(
        abs(keep.where(name)[0] - 6) + abs(keep.where(name)[1] - 3) == 1
        for name in ("goblin-1", "goblin-2")
    )


@every_game
def test_a_dead_boss_calls_nobody(tmp_path, game):
    keep = Keep(tmp_path, game, MURG).enter().take("move:5,3").strike("murg")
    while "murg" in keep.state.monsters:
        keep.strike("murg")
    keep.until_round(8)
    assert not keep.state.monsters


@every_game
def test_a_wrong_answer_wounds_and_the_riddle_can_be_tried_again(tmp_path, game):
    keep = Keep(tmp_path, game, RIDDLE, gate=BARRED).enter()
    whole = keep.health(keep.hero)
    keep.take(GATE)
    prompt = keep.game.view(keep.hero).prompt
    assert [choice.label for choice in prompt.choices] == ["A guard", "A stone", "A river"]
    keep.do("answer:0")
    assert keep.health(keep.hero) == whole - 1
    assert GATE not in keep.options
    keep.take(GATE).do("answer:2")
    assert "6,1-7,1" in keep.state.doors
    assert keep.health(keep.hero) == whole - 1


@every_game
def test_an_imagined_game_asks_the_riddle_but_knows_no_answer(tmp_path, game):
    keep = Keep(tmp_path, game, RIDDLE, gate=BARRED).enter().take(GATE)
    imagined = keep.game.imagine(keep.hero, 1)
    assert imagined.view(keep.hero) == keep.game.view(keep.hero)
    assert b"Sparks" not in support.fingerprint(imagined)[0]
    assert b'"answer"' not in support.fingerprint(imagined)[0]
    assert "Sparks" in str(keep.game.view("dm"))


@every_game
def test_only_a_rule_that_shows_itself_closes_undo(tmp_path, game):
    written = """rules = [
        { when = { entered = [1, 0] }, then = [{ set = "tripwire" }] },
        { when = { entered = [0, 0] }, then = [{ say = "Click." }] },
    ]"""
    keep = Keep(tmp_path, game, written).enter().take("move:1,0")
    assert keep.state.plot.secret.flags == {"tripwire": 1}
    assert not support.state_of(keep.game.imagine(keep.hero, 1)).plot.secret.flags
    keep.game.undo(keep.hero)
    assert not keep.state.plot.secret.flags
    keep.take("move:0,0")
    assert not keep.game.can_undo(keep.hero)


@every_game
def test_a_door_slams_once_every_hero_has_come_in(tmp_path, game):
    written = """
    levers = [{ at = [4, 0], id = "latch" }]
    rules = [
        { when = { entered = "a", all = true }, then = [{ lock = "first" }] },
        { when = { pulled = "latch" }, then = [{ unlock = "first" }] },
    ]"""
    keep = Keep(tmp_path, game, written).enter().take("move:4,1")
    assert keep.state.doors
    keep.take("move:4,2", seat=keep.friend)
    assert not keep.state.doors
    keep.take("open:2,1", seat=keep.friend)
    assert not keep.state.doors
    keep.take("pull:4,0").take("open:2,1", seat=keep.friend)
    assert keep.state.doors == ("2,1-3,1",)


@every_game
def test_a_hidden_door_is_shown_and_a_statue_wakes(tmp_path, game):
    written = """
    monsters = [{ kind = "FOE", at = [5, 3], dormant = true }]
    levers = [{ at = [4, 0], id = "sconce" }]
    rules = [{ when = { pulled = "sconce" }, then = [{ show = "gate" }, { wake = [5, 3] }] }]
    """
    keep = Keep(tmp_path, game, written, gate={"hidden": True}).enter()
    keep.wait_for("pull")
    assert (len(keep.game.view().board.doors), keep.state.monsters) == (1, {})
    assert "statue:5,3" in keep.pieces()
    assert "move:5,3" not in keep.options
    keep.take("pull")
    assert (len(keep.game.view().board.doors), keep.where("goblin-1")) == (2, (5, 3))
    assert "statue:5,3" not in keep.pieces()


@every_game
def test_a_villain_who_flees_waits_where_he_went(tmp_path, game):
    written = """
    goal = { kind = "defeat", monster = "Murg", text = "Slay Murg" }
    monsters = [{ kind = "FOE", at = [5, 3], name = "Murg" }]
    [[rules]]
    when = { seen = "Murg" }
    then = [{ teleport = [9, 3], on = "Murg" }, { summon = ["FOE"], near = [9, 0] }]
    """
    keep = Keep(tmp_path, game, written).enter()
    assert not keep.state.monsters
    keep.take(GATE)
    assert (keep.where("murg"), keep.where("goblin-1")) == ((9, 3), (9, 0))


@every_game
def test_goals_combine_and_show_their_progress(tmp_path, game):
    written = """
    levers = [{ at = [4, 0], id = "one" }, { at = [4, 3], id = "two" }]
    [[goals]]
    id = "bells"
    text = "Ring both"
    count = 2
    when = { any = [{ pulled = "one" }, { pulled = "two" }] }
    """
    keep = Keep(tmp_path, game, written).enter().take(GATE).take("pull:4,0").take("pull:4,0")
    shown = {fact.label: fact.value for fact in keep.game.view().shared}
    assert (shown["Open the gate"], shown["Ring both"]) == ("Done", "1 of 2")
    assert keep.game.decision
    assert "goal is met" not in keep.log
    keep.take("pull:4,3")
    assert keep.state.achieved if game == "heroquest" else keep.hero in keep.game.outcome.winners


@every_game
@pytest.mark.parametrize("verb", ["win", "lose"])
def test_a_rule_ends_the_quest(tmp_path, game, verb):
    written = f"""rules = [
        {{ when = {{ round = 4 }}, then = [{{ {verb} = true }}] }},
        {{ when = {{ end = "won" }}, then = [{{ say = "Bells ring." }}] }},
    ]"""
    keep = Keep(tmp_path, game, written).enter()
    keep.until_round(9)
    assert keep.state.round == 4
    assert (
        (keep.hero in keep.game.outcome.winners) == ("Bells ring." in keep.log) == (verb == "win")
    )


@every_game
def test_a_chain_that_never_ends_is_stopped_and_named(tmp_path, game):
    written = """rules = [
        { when = { opened = "first" }, then = [{ add = "n" }] },
        { name = "Echo", when = { changed = "n" }, then = [{ add = "n" }], repeat = "always" },
    ]"""
    keep = Keep(tmp_path, game, written).enter()
    assert keep.log.count("The rule Echo would never end, so it is stopped.") == 1
    assert keep.game.decision


@every_game
def test_a_rule_cannot_keep_the_heroes_from_playing_for_ever(tmp_path, game):
    written = """[[rules]]
    when = { turn = "hero" }
    if = [{ open = "first" }]
    then = [{ end-turn = true }]
    repeat = "always"
    """
    keep = Keep(tmp_path, game, written).enter()
    keep.until_round(5)
    assert "Rule 1 of the quest would never end" in keep.log
    assert keep.game.decision.seat != "dm"


@every_game
def test_a_moving_tile_harms_whom_it_passes(tmp_path, game):
    box = """[tiles.mist]
    rules = [
        { when = { every = 1 }, if = [{ round = 3 }], then = [{ advance = 2, toward = "HERO" }] },
        { when = { entered = "self" }, then = [{ wound = 1 }] },
    ]"""
    keep = Keep(tmp_path, game, 'tiles = [{ kind = "mist", at = [6, 0] }]', box=box).enter()
    whole = keep.take("move:3,0").health(keep.hero)
    keep.until_round(3)
    assert ("tile:4,0:mist" in keep.pieces(), keep.health(keep.hero)) == (True, whole)
    keep.until_round(4)
    assert ("tile:3,0:mist" in keep.pieces(), keep.health(keep.hero)) == (True, whole - 1)


@every_game
@pytest.mark.parametrize("seed", [1, 2])
def test_bots_pull_levers_guess_riddles_take_links_and_come_back(tmp_path, game, seed):
    written = f"""{ISLAND}
    levers = [{{ at = [9, 0], id = "crank" }}]
    links = [{{ between = [[4, 3], [12, 2]], id = "well", hidden = true }}]
    {RIDDLE}
    [[rules]]
    when = {{ rounds = 2, after = {{ pulled = "crank" }} }}
    then = [{{ show = "well" }}]
    """
    file = Keep(tmp_path, game, written, gate=BARRED, island=True).file
    played = underhall.new_game(game, scenario=file, seed=seed)
    support.advance(played, underhall.bot("heuristic", seed), most=1500)
    assert played.outcome
    assert "dm" not in played.outcome.winners


@pytest.mark.parametrize("foe_at", [[4, 1], [13, 0]], ids=["slain", "beyond-a-link"])
def test_an_imagined_adventure_has_met_just_the_goals_that_the_real_one_has(tmp_path, foe_at):
    written = f"""{ISLAND.replace('"goals", text', '"defeat-all", text')}
    links = [{{ between = [[4, 3], [12, 2]] }}]
    monsters = [{{ kind = "FOE", at = {foe_at} }}]"""
    keep = Keep(tmp_path, "dnd", written, island=True).enter().take("move:3,1")
    while keep.state.monsters:
        keep.strike("goblin-1")
    if foe_at == [13, 0]:
        keep.take(GATE)
    assert keep.game.imagine(keep.hero, 1).view(keep.hero) == keep.game.view(keep.hero)


@every_game
def test_a_question_can_have_three_outcomes(tmp_path, game):
    written = """
    [[rules]]
    when = { opened = "first" }
    then = [{ set = "cup", ask = "Which cup?", choices = ["Tin", "Horn", "Gold"] }]
    [[rules]]
    when = { changed = "cup" }
    if = [{ flag = "cup", at-least = 3 }]
    then = [{ say = "Poison." }]
    else = [{ say = "Water." }]"""
    keep = Keep(tmp_path, game, written).enter()
    keep.do("answer:2")
    assert ("Water." in keep.log, "Poison." in keep.log) == (False, True)


def test_a_follower_sets_off_only_a_rule_that_names_them(tmp_path):
    written = """
    people = [{ kind = "captive", at = [6, 3], name = "Odo" }]
    rules = [
        { when = { entered = [5, 3] }, then = [{ say = "Click." }] },
        { when = { entered = [5, 3], by = "Odo" }, then = [{ say = "Home." }] },
    ]"""
    keep = Keep(tmp_path, "heroquest", written).enter()
    while not (keep.state.turn and keep.state.turn.actor == "odo"):
        keep.idle()
    keep.do("move:5,3")
    assert ("Click." in keep.log, "Home." in keep.log) == (False, True)
