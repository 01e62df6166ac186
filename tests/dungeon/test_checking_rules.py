"""What the checker says of rules, and how it follows them."""

import pytest

import underhall
from tests.dungeon.keep import GAMES, quest_table
from tests.support import FIXTURES
from underhall.dungeon import access, quest
from underhall.dungeon.script import verbs, wording
from underhall.engine import boxes, toml_text
from underhall.workshop import kits

BARRED = {"barred": True}


def findings(written, game="heroquest", **shape):
    text = toml_text.dumps(quest_table(game, written, **shape))
    return [each.message for each in kits.kit(game).review(text).findings]


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        (
            'when = { pulled = "levr" }',
            "rules #1, when, pulled: there is no lever 'levr'; did you mean 'lever'?",
        ),
        (
            'then = [{ say = "a", wound = 1 }]',
            "then #1: `say` and `wound` each need an entry of their own",
        ),
        ('then = [{ wound = 1, near = "a" }]', "`wound` has no use for the key `near`"),
        ("then = [{}]", "it is not filled in"),
        ("when = { rounds = 2 }", "`rounds` needs the key `after` beside it"),
        (
            'if = [{ ask = "Who?", choices = ["a"], answer = "b" }]',
            "answer: it is not one of the choices",
        ),
        (
            "when = { start = true }\nthen = [{ reroll = true }]",
            "`reroll` goes only with these moments",
        ),
        ('when = { end = "won" }\nthen = [{ open = "gate" }]', "the quest is over by then"),
        ("when = { slain = [4, 1] }", "the quest puts no monster on [4, 1]"),
        ("when = { entered = [10, 1] }", "[10, 1] is in no room"),
        ('when = { start = true }\nthen = [{ wound = 1, on = "a" }]', "there is no figure 'a'"),
        ('when = { turn = "self" }', "there is no figure 'self'"),
        (
            'when = { start = true }\nif = [{ flag = "x" }]\nthen = [{ win = true }]',
            "no rule of this quest sets the flag 'x'",
        ),
        (
            'when = { changed = "x" }\nrepeat = "always"\nthen = [{ add = "x" }]',
            "it sets itself off again for ever",
        ),
    ],
)
def test_a_slip_is_named_with_its_place(rule, said):
    found = findings(f'levers = [{{ at = [4, 0], id = "lever" }}]\n[[rules]]\n{rule}')
    assert any(said in each for each in found), found


def test_a_game_refuses_what_it_has_no_use_for():
    [found] = findings("rules = [{ when = { start = true }, then = [{ gold = 5 }] }]", "dnd")
    assert "no use for the key `gold`" in found


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("x", "winnable"), [(4, True), (8, False)])
def test_it_follows_a_lever_through_a_flag_and_a_timer(game, x, winnable):
    written = f"""
    levers = [{{ at = [{x}, 0], id = "crank" }}]
    rules = [
        {{ when = {{ every = 2 }}, if = [{{ flag = "wound" }}], then = [{{ open = "gate" }}] }},
        {{ when = {{ rounds = 2, after = {{ pulled = "crank" }} }}, then = [{{ set = "wound" }}] }},
    ]"""
    found = findings(written, game, gate=BARRED)
    assert (found == []) == winnable
    assert winnable or "the heroes cannot get to the door 'gate'" in found[0]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "way",
    [
        "links = [{ between = [[4, 0], [12, 0]] }]",
        """rules = [{ when = { entered = [4, 0] }, then = [{ teleport = "c" }] },
        { when = { entered = [13, 3] }, then = [{ teleport = "start" }] }]""",
    ],
)
def test_it_follows_a_teleport_to_a_key(game, way):
    key = 'chests = [{ at = [13, 0], key = "Iron Key" }]\n'
    assert findings(key + way, game, gate={"locked": True}, island=True) == []
    assert findings(key, game, gate={"locked": True}, island=True)


def test_a_way_there_needs_a_way_back():
    found = findings("links = [{ between = [[4, 0], [12, 0]], one-way = true }]", island=True)
    assert found == ["goal: a hero who is carried to [12, 0] has no way on to the stairs"]


@pytest.mark.parametrize(("x", "winnable"), [(5, True), (8, False)])
@pytest.mark.parametrize(
    "opening",
    [
        """[[rules]]
        when = { pulled = "one" }
        then = [{ add = "n" }]
        [[rules]]
        when = { pulled = "two" }
        then = [{ add = "n" }]
        [[rules]]
        when = { changed = "n" }
        if = [{ flag = "n", at-least = 2 }]
        then = [{ open = "gate" }]""",
        """rules = [{ when = { met = "g" }, then = [{ open = "gate" }] }]
        [[goals]]
        id = "g"
        text = "Pull both"
        count = 2
        when = { any = [{ pulled = "one" }, { pulled = "two" }] }""",
        """[[rules]]
        when = { pulled = "two" }
        then = [{ set = "n" }]
        [[rules]]
        when = { pulled = "one" }
        if = [{ flag = "n", not = true }]
        else = [{ open = "gate" }]""",
        """monsters = [{ kind = "goblin", at = [X, 3] }]
        [[rules]]
        when = { any = [{ pulled = "one" }, { pulled = "two" }] }
        then = [{ say = "Clank." }]
        [[rules]]
        when = { slain = "goblin", all = true }
        then = [{ open = "gate" }]""",
    ],
)
def test_it_sees_that_part_of_what_opens_a_gate_lies_behind_it(opening, x, winnable):
    levers = 'levers = [{ at = [4, 0], id = "one" }, { at = [X, 0], id = "two" }]\n'
    found = findings((levers + opening).replace("X", str(x)), gate=BARRED)
    assert (found == []) == winnable


@pytest.mark.parametrize(
    "way_back",
    [
        '{ when = { slain = "Murg" }, then = [{ teleport = "start", on = "heroes" }] }',
        '{ when = { every = 5 }, then = [{ teleport = "start", within = "c" }] }',
    ],
)
def test_a_way_back_need_not_be_a_square(way_back):
    written = f"""monsters = [{{ kind = "goblin", at = [13, 0], name = "Murg" }}]
    rules = [{{ when = {{ entered = [4, 0] }}, then = [{{ teleport = "c" }}] }}, {way_back}]"""
    assert findings(written, island=True) == []


def test_a_monster_s_teleport_takes_no_hero_anywhere():
    written = """monsters = [{ kind = "goblin", at = [4, 0] }]
    rules = [{ when = { seen = "goblin" }, then = [{ teleport = "c", on = "goblin" }] }]"""
    [found] = findings(written, island=True)
    assert "cannot get to [11, 0]" in found


def test_past_its_limit_it_takes_every_rule_to_go_off(monkeypatch):
    written = """levers = [{ at = [8, 0], id = "one" }]
    rules = [{ when = { pulled = "one" }, then = [{ open = "gate" }] }]"""
    assert findings(written, gate=BARRED)
    monkeypatch.setattr(access, "_MOST_TRIES", 1)
    assert findings(written, gate=BARRED) == []


def test_a_further_goal_must_be_within_reach():
    found = findings('goals = [{ id = "bell", text = "Ring the bell" }]')
    assert found == ["goal: nothing within the heroes' reach meets the goal 'Ring the bell'"]


@pytest.mark.parametrize("game", GAMES)
def test_a_box_s_rule_is_checked_too(game):
    text = f"""format = 1\ngame = "{game}"
    [monsters.goblin]
    rules = [{{ when = {{ slain = "Self" }}, then = [{{ summon = ["gobln"] }}] }}]"""
    [problem] = boxes.errors(underhall.games()[game], text)
    assert problem.message.startswith(
        "monsters, goblin, rules #1, then #1, summon: there is no monster 'gobln'"
    )


def test_every_key_of_the_vocabulary_has_words_and_a_line_in_the_manual():
    manual = (FIXTURES.parents[1] / "docs" / "quest-rules.md").read_text(encoding="utf-8")
    for kind, table in verbs.TABLES.items():
        keys = set(kind.__struct_encode_fields__)
        assert keys == {key for name, verb in table.items() for key in (name, *verb.keys)}
        assert [key for key in keys if f"`{key}" not in manual] == []
        assert {key for verb in table.values() for key in verb.more.split()} <= {
            *verbs.DETAILS,
            "after",
        }


def test_the_pinned_quest_of_format_2_is_sound_and_reads_as_sentences():
    file = FIXTURES / "quest-2.toml"
    assert kits.kit("heroquest").review(file.read_text(encoding="utf-8")).findings == []
    written = quest.read(file)
    words = wording.Wording(wording.names_in(kits.kit("heroquest").standard(), written))
    assert (
        words.rule(written.rules[0])
        == "When Rusty lever is pulled: Open “gate”. Say “Chains rattle in the wall.”"
    )
