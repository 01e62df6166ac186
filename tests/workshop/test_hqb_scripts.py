"""QuestDown scripts, imported and then played."""

from functools import partial

import pytest

from tests.workshop.building import FIRST_DOOR, Played, imported
from underhall.engine.referee import Health

GOBLIN = {"creature": "goblin"}


@pytest.fixture
def play(tmp_path):
    return partial(Played, tmp_path)


def slay(played, name):
    played.game.edit(Health(name, 0))


def test_the_party_starts_at_the_marker_and_hears_its_words(play):
    played = play("{[[(X), START]] You wake.}", {"E11": "X"})
    assert played.made.quest.floor[10, 4] == played.made.quest.start
    assert "You wake." in played.heard


def test_a_numbered_start_places_that_hero(play):
    notes = "{[[(A), START(1)]]}{[[(B), START(2)]]}"
    played = play(notes, {"D4": "A", "E11": "B"}, party=("barbarian", "dwarf")).wait_for_round(2)
    assert played.state.heroes["dwarf"].at == played.square("E11")
    assert played.state.heroes["barbarian"].at != played.square("E11")


@pytest.mark.parametrize(
    ("event", "deed"),
    [
        ("ON_SHOW", lambda played: played.do(f"open:{FIRST_DOOR}")),
        ("ON_OPEN(C6)", lambda played: played.do(f"open:{FIRST_DOOR}")),
        ("ON_ENTER_ROOM", lambda played: played.do(f"open:{FIRST_DOOR}").go("C6")),
        ("ON_STEP", lambda played: played.do(f"open:{FIRST_DOOR}").go("B8")),
        ("ON_STEP(D4):LAST", lambda played: played.go("D4")),
        ("ON_SEARCH_TREASURES(C4)", lambda played: played.do("search:treasure")),
        ("ON_SEARCH_TRAPS(C4)", lambda played: played.do("search:traps")),
        ("ON_SEARCH_SECRETDOORS(C4)", lambda played: played.do("search:doors")),
        ("ON_TRAP_TRIGGER(D3)", lambda played: played.go("D3")),
        ("ON_END", lambda played: played.go("B2").do("leave")),
        ("ON_END_FIRSTHERO", lambda played: played.go("B2").do("leave")),
        ("ON_END_ALLHEROES", lambda played: played.go("B2").do("leave")),
        ("EXIT(D5)", lambda played: played.go("D5").do("leave")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_event_fires_at_its_moment(play, event, deed):
    notes = f"{{[[(A), {event}]] A bell rings.}}{{[[(B), ON_SHOW]][[QUEST_OBJECTIVE_COMPLETED]]}}"
    played = play(notes, {"B8": "A", "E11": "B", "D3": {"tile": "pittrap"}}).go("C5")
    assert "A bell rings." not in played.heard
    deed(played)
    assert played.heard.count("A bell rings.") == 1


@pytest.mark.parametrize("event", ["ON_SINGLE_HERO_DEATH", "ON_ALL_HERO_DEATH"])
def test_a_heros_death_is_an_event(play, event):
    played = play(f"{{[[(A), {event}]] Alas.}}", {"B8": "A"}, party=("barbarian", "dwarf"))
    slay(played, "dwarf")
    assert ("Alas." in played.heard) == (event == "ON_SINGLE_HERO_DEATH")
    slay(played, "barbarian")
    assert played.heard.count("Alas.") == 1


@pytest.mark.parametrize(("suffix", "times"), [("", 1), (":REPEAT", 2), (":R", 2)])
def test_an_event_fires_once_unless_it_repeats(play, suffix, times):
    played = play(f"{{[[(A), ON_STEP{suffix}]] Creak.}}", {"D5": "A"})
    assert played.go("D5").go("C5").go("D5").heard.count("Creak.") == times


def test_a_death_waits_for_all_its_monsters_and_brings_a_companion_who_must_live(play):
    notes = "{[[(A), ON_DEATH(B7,B8)]] [[ADD_NPC(D8,NAME=Odo,BODY=2,ON_DEATH=[[QUEST_FAILED]])]]}"
    played = play(notes, {"B7": GOBLIN, "B8": GOBLIN, "C7": "A"}).open(FIRST_DOOR)
    slay(played, "goblin-1")
    assert "odo" not in played.state.heroes
    slay(played, "goblin-2")
    assert played.state.heroes["odo"].body == 2
    slay(played, "odo")
    assert played.game.outcome.winners == ("dm",)


def test_monsters_get_their_attributes():
    given = "NAME=Hob,KIND=dreadwarrior,MOV=3,ATK=5,DEF=1,BODY=4,MIND=6,ICON=http://example.invalid"
    notes = f"{{[[(A), MONSTER_ON([B7, B8], {given},SPELLS=summonOrc;ballOfFlame;escape[E11])]]}}"
    first, second = imported(notes, {"B7": GOBLIN, "B8": GOBLIN, "C7": "A"}).quest.monsters
    assert (first.name, second.name, first.kind) == ("Hob", "Hob 2", "chaos-warrior")
    assert (first.move, first.attack, first.defend, first.body, first.mind) == (3, 5, 1, 4, 6)
    assert (first.spells, first.escape) == (("summon-orcs", "ball-of-flame", "escape"), (10, 4))


@pytest.mark.parametrize(("written", "name"), [("Orc", "The Orc"), ("3: Eyes", "The 3, Eyes")])
def test_a_name_that_no_figure_could_have_is_mended(written, name):
    made = imported(f"{{[[(A), MONSTER_ON(B7,NAME={written})]]}}", {"B7": GOBLIN, "C7": "A"})
    assert made.quest.monsters[0].name == name


@pytest.mark.parametrize("passive", [True, False])
def test_a_passive_monster_is_given_no_turn(play, passive):
    notes = f"{{[[(A), MONSTER_ON(B7,NAME=Hob{',TYPE=PASSIVE' * passive})]]}}"
    played, seats = play(notes, {"B7": GOBLIN, "C7": "A"}).open(FIRST_DOOR), set()
    last = played.state.round + 2
    played.until(lambda: seats.add(played.game.decision.seat) or played.state.round > last)
    assert ("dm" in seats) != passive


def test_a_lock_holds_until_the_players_say_that_they_have_the_key(play):
    notes = "{[[(A), ON_OPEN]] [[ASK: Have you the key?]] [[OPEN(C5)]] [[ELSE]] [[LOCKED]]}"
    played = play(notes, {"C6": "A"}).open(FIRST_DOOR).answer(False)
    assert not played.state.doors
    assert played.do(f"open:{FIRST_DOOR}").answer(True).state.doors == (FIRST_DOOR,)


@pytest.mark.parametrize(
    ("answers", "said"),
    [((True, True), "1 2 4 6"), ((True, False), "1 3 4 6"), ((False,), "5 6")],
)
def test_nested_blocks_go_one_way_each_time(play, answers, said):
    inner = "[[ASK: Sure?]] (2) [[ELSE]] (3) [[END]]"
    notes = f"{{[[(A), ON_STEP:R]] [[ASK: Drink?]] (1) {inner} (4) [[ELSE]] (5) [[END]] (6)}}"
    played = play(notes, {"D5": "A"}).go("D5").answer(True).answer(False)
    before = len(played.heard)
    played.go("C5").go("D5")
    for yes in answers:
        played.answer(yes)
    heard = played.heard[before:]
    assert (
        sorted((n for n in "123456" if f"({n})" in heard), key=lambda n: heard.index(f"({n})"))
        == said.split()
    )


def test_a_test_is_made_once_though_its_block_changes_the_answer(play):
    notes = "{[[(A), START]] Hm. [[IF: GET(a)=0]] [[SET(a,1)]] First. [[ELSEIF]] Again. [[ENDIF]]}"
    heard = play(notes, {"C3": "A"}).heard
    assert ("First." in heard, "Again." in heard) == (True, False)


@pytest.mark.parametrize(
    ("setting", "test", "holds"),
    [
        ("", "GET(a)=0", True),
        ("[[SET(a,3)]]", "GET(a) <> 3", False),
        ("[[SET(a,3)]][[SET(a,++)]]", "GET(a)>=4", True),
        ("[[SET(a,3)]][[SET(a,+2)]]", "GET(a)>5", False),
        ("[[SET(a,3)]][[SET(a,-4)]]", "GET(a)<0", True),
        ("[[SET(a,red)]]", "GET(a)=RED", True),
        ("[[SET(a,red)]]", "GET(a)=blue", False),
        ("[[SET(a,RND(7,9))]]", "GET(a)<=6", False),
        ("", "RND(7,9)>6", True),
        ("", "TURN=1", True),
        ("", "TURN<>1", False),
        ("", "TURN>1", False),
        ("", "QUEST_OBJECTIVE_COMPLETED=true", False),
        ("[[QUEST_OBJECTIVE_COMPLETED]]", "QUEST_OBJECTIVE_COMPLETED", True),
    ],
)
def test_variables_and_tests(play, setting, test, holds):
    notes = f"{{[[(A), ON_SEARCH_TRAPS]]{setting}[[IF: {test}]] Aye. [[ELSEIF]] Nay. [[ENDIF]]}}"
    notes += "{[[(B), ON_STEP]][[QUEST_OBJECTIVE_COMPLETED]]}"
    heard = play(notes, {"C3": "A", "E11": "B"}).do("search:traps").heard
    assert ("Aye." in heard, "Nay." in heard) == (holds, not holds)


def test_a_variable_can_keep_the_turn_or_a_random_number(play):
    notes = "{[[(A), ON_NEW_TURN]][[SET(now,TURN)]][[SET(luck,RND(11,13))]]}"
    played, drawn = play(notes, {"C3": "A"}), set()
    for number in range(2, 20):
        flags = played.wait_for_round(number).state.plot.secret.flags
        assert flags["var-now"] == played.state.round
        drawn.add(flags["var-luck"])
    assert drawn == {11, 12, 13}


def test_hidden_pieces_are_shown_and_others_are_taken_away(play):
    cells = {"D4": "A", "B5": GOBLIN, "D2": {"furniture": "throneN"}, "D5": {"tile": "blockedwall"}}
    notes = "{[[(A), HIDE_ON(B5); HIDE_ON(D2); HIDE_ON(C5)]]}"
    notes += "{[[(A), ON_STEP]][[SHOW(B5)]][[SHOW(D2)]][[SHOW(C5)]][[REMOVE(D5)]]}"
    played = play(notes, cells).do("search:doors")

    def on_the_board():
        state = played.state
        return [each.kind for each in state.plot.fixtures], [*state.monsters], state.secret_doors

    assert on_the_board() == (["block"], [], ())
    played.go("D4")
    assert on_the_board() == (["throne"], ["goblin-1"], (FIRST_DOOR,))


def test_figures_and_furniture_are_moved(play):
    cells = {"D4": "A", "B5": GOBLIN, "D2": {"furniture": "throneN"}}
    moves = "[[MOVE_MONSTER(B5,D5)]][[MOVE_OBJ(D2,D3)]][[MOVE_HERO(C7)]]"
    played = play(f"{{[[(A), ON_NEW_TURN]][[IF: TURN=2]]{moves}[[ENDIF]]}}", cells).wait_for_round(
        2
    )
    state = played.state
    where = state.monsters["goblin-1"].at, state.plot.fixtures[0].at, state.heroes["barbarian"].at
    assert where == tuple(map(played.square, ["D5", "D3", "C7"]))


@pytest.mark.parametrize(("given", "body"), [("KIND=orc", 1), ("KIND=orc,NAME=Hob,BODY=5", 5)])
def test_a_monster_is_added_beside_the_hero(play, given, body):
    played = play(f"{{[[(A), ON_STEP]][[ADD_MONSTER(NEAR,{given})]]}}", {"D5": "A"}).go("D5")
    (orc,) = played.state.monsters.values()
    assert (orc.kind, orc.body) == ("orc", body)
    assert orc.at in map(played.square, ["C5", "D4"])


def test_a_hero_is_removed(play):
    played = play("{[[(A), ON_STEP]][[REMOVE_HERO]]}", {"D5": "A"}, party=("barbarian", "dwarf"))
    assert played.go("D5").state.heroes["barbarian"].gone


@pytest.mark.parametrize(("marked", "winner"), [(True, "barbarian"), (False, "dm")])
def test_the_quest_is_won_at_its_end_only_if_the_objective_is_marked(play, marked, winner):
    notes = "{[[(A), ON_STEP]][[QUEST_OBJECTIVE_COMPLETED]]}{[[(B), ON_STEP]][[QUEST_COMPLETE]]}"
    played = play(notes, {"B5": "A", "D5": "B"})
    if marked:
        played.go("B5")
    assert played.go("D5").game.outcome.winners == (winner,)


def test_gold_that_a_script_only_tells_of_is_given(play):
    played = play("{[[(A), ON_SEARCH_TREASURES]] You find 40 gold coins.}", {"D5": "A"})
    assert played.do("search:treasure").state.gold == 40


@pytest.mark.parametrize(
    "body",
    [
        "[[JUGGLE(3)]]",
        "[[OPEN(E11)]]",
        "[[SELECT]] [[OPTION]] [[QUEST_FAILED]]",
        "[[IF: GET(a)=GET(b)]] [[QUEST_FAILED]] [[ENDIF]]",
        "Roll 2 dice, and limp if they match.",
    ],
)
def test_what_is_not_understood_is_sealed_at_its_moment(body):
    quest = imported(f"{{[[(A), ON_STEP]] {body}}}", {"D5": "A"}).quest
    (rule,) = [each for each in quest.rules if each.then]
    assert rule.when.entered == (4, 3)
    assert [then.sealed for then in rule.then] == [True]


def test_a_script_whose_marker_is_missing_never_fires_and_spoils_nothing(play):
    played = play("{[[(Z), ON_NEW_TURN]] The traitor is Odo.}", {}).wait_for_round(3)
    assert "traitor" not in played.heard
    assert [each.spoils for each in played.made.warnings if "marker" in each.text] == [True]


def test_a_wandering_monster_may_be_given_by_a_script():
    wanderers = "Two%20come.[[ADD_MONSTER(NEAR,KIND=mummy)]][[ADD_MONSTER(NEAR,KIND=mummy)]]"
    quest = imported(wanderingMonster=wanderers).quest
    assert (quest.wandering, quest.wanderers) == ("mummy", 2)
