"""hQuestBuilder files: their maps, their texts, and what is refused."""

import json
import socket

import pytest

from tests.workshop.building import file_of, imported, written
from underhall.engine.errors import BadFile
from underhall.workshop import hqb, importing, kits
from underhall.workshop.hqb import document, markup, questdown


def refusal(data):
    with pytest.raises(BadFile) as error:
        hqb.read(data, "larder.hqb")
    assert str(error.value).startswith("larder.hqb: ")
    return str(error.value)


def test_a_quest_with_notes_in_prose():
    cells = {"B8": {"creature": "dreadwarrior"}, "D9": {"furniture": "chestN"}, "D8": "A"}
    made = imported("A: The chest holds 30 gold coins.", cells | {"C7": {"tile": "pittrap"}})
    quest = made.quest
    assert (quest.title, quest.story, quest.wandering) == ("The Larder", "Look round.", "goblin")
    assert quest.stairs == (1, 1)
    assert [(each.kind, each.at) for each in quest.monsters] == [("chaos-warrior", (7, 1))]
    assert [(each.kind, each.at) for each in quest.traps] == [("pit", (6, 2))]
    assert [then.gold for _place, then in quest.consequences if then.gold] == [30]


@pytest.mark.parametrize("kind", ["door", "secretdoor"])
@pytest.mark.parametrize(
    ("name", "side", "between"),
    [
        ("B7", "N", ((6, 0), (6, 1))),
        ("D7", "S", ((6, 3), (6, 4))),
        ("B6", "W", ((4, 1), (5, 1))),
        ("B9", "E", ((8, 1), (9, 1))),
    ],
)
def test_a_door_is_on_that_side_of_its_cell(kind, name, side, between):
    doors = imported(cells={name: {"door": kind + side}}).quest.doors
    assert (between, kind == "secretdoor") in [(door.between, door.secret) for door in doors]


@pytest.mark.parametrize(
    ("name", "piece", "at", "size"),
    [
        ("E11", "tableN", (9, 3), (3, 2)),
        ("D11", "tombS", (9, 3), (3, 2)),
        ("E11", "rackW", (9, 3), (2, 3)),
        ("E11", "tableE", (10, 3), (2, 3)),
        ("F11", "tableE", (10, 3), (2, 3)),
        ("F11", "bookcaseN", (9, 5), (3, 1)),
        ("E12", "cupboardE", (11, 3), (1, 3)),
    ],
)
def test_a_large_piece_is_fitted_into_the_room_of_its_cell(name, piece, at, size):
    (placed,) = imported(cells={name: {"furniture": piece}}).quest.furniture
    assert (placed.at, placed.size) == (at, size)


@pytest.mark.parametrize(("far_end", "links"), [("P3", [((3, 3), (2, 15))]), ("C7", [])])
def test_a_number_on_two_squares_is_a_passage_if_nothing_else_leads_there(far_end, links):
    cells = {name: {"annotation": "number1"} for name in ("D4", far_end)}
    quest = imported(cells=cells | {"Q3": {"creature": "orc"}, "B7": {"creature": "orc"}}).quest
    assert [tuple(sorted(link.between, key=sum)) for link in quest.links] == links


def test_quests_follow_the_list_and_then_the_order_in_which_they_were_made():
    made = {"d": "2022-04-02", "b": "2023-01-01", "c": "2022-03-09", "a": "2024-01-01"}
    quests = [written(id=name, title=name, created=day) for name, day in made.items()]
    read = hqb.read(file_of(*quests, ids="ab"), "tale.hqb")
    assert [each.quest.title for each in read] == ["a", "b", "c", "d"]


def test_a_file_of_several_quests_becomes_a_campaign():
    data = file_of(written(id="b", title="Second"), written(id="a", title="First"), ids="ab")
    with importing.scratch_library(None) as shelf:
        report = importing.import_files(shelf, [("tale.hqb", data)])
        _title, quests = kits.kit("heroquest").own(shelf.find(report.first))
    assert [each.title for each in quests] == ["First", "Second"]


def test_one_unplayable_quest_is_left_out_with_a_warning():
    (only,) = hqb.read(file_of(written(), written(title="Blank", map={})), "tale.hqb")
    assert any("Blank" in each.text and not each.spoils for each in only.warnings)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_alike_however_it_was_saved(encoding):
    text = json.dumps([[], written(title="Café")], ensure_ascii=False, indent=1)
    (only,) = hqb.read(text.replace("\n", "\r\n").encode(encoding), "larder.hqb")
    assert only.text == imported(title="Caf%C3%A9").text


def test_stray_case_and_spaces_are_forgiven():
    untidy = {" b8": {"Creature": "Orc "}, "d9 ": {"FURNITURE": "CHESTN"}}
    tidy = {"B8": {"creature": "orc"}, "D9": {"furniture": "chestN"}}
    assert imported(cells=untidy).text == imported(cells=tidy).text


@pytest.mark.parametrize(
    ("html", "words"),
    [
        ("<b>Run</b>!<br>Now &amp; far", "Run!\nNow & far"),
        ("<script>alert(1)</script>Hello<style>b{}</style>", "Hello"),
        ("<img src='http://example.invalid/a.png' onerror='x()'>Look", "Look"),
        ("1 < 2 and <![odd", "1 < 2 and <![odd"),
        ("\x1b[2Jclean", "[2Jclean"),
        ("\U0001f9d9\u200d\u2642", "\U0001f9d9\u200d\u2642"),
    ],
)
def test_html_becomes_plain_text(html, words):
    assert markup.plain(html) == words


def test_no_address_is_fetched_or_kept(monkeypatch):
    monkeypatch.setattr(socket, "socket", None)
    address = "http://example.invalid/a"
    notes = f"{{[[(A), ON_SHOW]] Hush. [[BG_PLAY: {address}]]}}"
    made = imported(notes, {"C7": "A", "C8": {"homebrew": address}}, homebrew=[address])
    assert [then.say for _place, then in made.quest.consequences] == ["Hush."]
    told = " ".join(each.text for each in made.warnings)
    assert "music and sounds" in told
    assert "pictures" in told


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'[["a"],\n{"id": }]', "line 2, column 8"),
        (b"[[]]", "no quest"),
        (b"[" * 100_000, "not an hQuestBuilder file"),
        (b" " * (document.MAX_BYTES + 1), "limit of 4 MiB"),
        (file_of(*[{}] * 51), "limit of 50 quests"),
        (file_of({"title": "a"}), "quest 1: it has no `map`"),
        (file_of(written(title=3)), "`title` is not a text"),
        (file_of(written(cells={"T1": "A"})), "'T1', but the board is A1 to S26"),
        (file_of(written("x" * 200_001)), "limit of 200,000 characters"),
        (file_of(written("{[[(A), ON_SHOW]]}" * 301)), "limit of 300 scripts"),
        (file_of(written("{[[(A), ON_SHOW]]" + "[[ASK: a]]" * 9 + "}")), "more than 8 deep"),
        (file_of(written("{[[(A), " + "ON_SHOW;" * 21 + "]]}")), "limit of 20 events"),
        (
            file_of(written("{[[(A), ON_SHOW]]" + "[[ASK: a]]b[[END]]" * 800, {"C7": "A"})),
            "1,500 rules",
        ),
        (file_of(written(map={})), "no playable quest"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_the_cause(data, cause):
    assert cause in refusal(data)


@pytest.mark.parametrize(
    "untidy",
    [
        "{[[(A) ON_STEP(C7):R, ON_SHOW]]Boo[[OPEN(C9)]]}",
        "{ [[ ( a ) , on_step( C7 )) : repeat ; on_show ]]Boo[[ open(C9 ]] }",
        "{[[(A), ON_STEP:REPEAT(C7, ON_SHOW]]Boo[[OPEN(C9))]][[END]]",
    ],
)
def test_slips_in_a_script_are_forgiven(untidy):
    cells = {"C8": "A"}
    tidy = imported("{[[(A), ON_STEP(C7):REPEAT; ON_SHOW]]Boo[[OPEN(C9)]]}", cells).quest.rules
    forgiven = imported(untidy, cells).quest.rules
    assert sum(bool(rule.then) for rule in tidy) == 2
    assert [(r.when, r.then, r.repeat) for r in forgiven] == [
        (r.when, r.then, r.repeat) for r in tidy
    ]


def test_what_stands_outside_the_braces_is_not_script():
    scripts, outside = questdown.parse("Before {[[(A), ON_SHOW]] a {smile} [[SET(a,1)]]} after")
    assert (outside.split(), scripts[0].body[0]) == (["Before", "after"], " a {smile} ")
