"""The library of the user's own files, through its routes."""

import tomllib

import pytest
from markupsafe import escape

import underhall
from tests.support import KEEP
from underhall.tables.workshop.box_form import ANY_GAME, wordings
from underhall.workshop.kits import kits

BUNDLED = [(kit.game, name) for kit in kits().values() for name in kit.files]


class Shelf:
    def __init__(self, evening):
        self.http, self.folder = evening.http, evening.server.data_dir / "workshop"

    def make(self, **request):
        return self.read(self.http.post("/api/works", json={"game": "dnd"} | request).json()["id"])

    def take_in(self, name, content):
        return self.http.post("/api/imports", params={"name": name}, content=content)

    def read(self, work):
        return self.http.get("/api/work", params={"work": work}).json()

    def save(self, draft, content, **more):
        body = {"revision": draft["revision"], "content": content} | more
        return self.http.put("/api/work", params={"work": draft["id"]}, json=body)

    def attic(self):
        return [file.read_bytes() for file in (self.folder / "earlier").glob("*")]


@pytest.fixture
def shelf(evening):
    return Shelf(evening)


def uncovered(field, value, place=""):
    """The keys of a file for which a form has no field."""
    if field["type"] == "list":
        for each in value:
            yield from uncovered(field["fields"][0], each, place)
    elif field["type"] == "group":
        members = {each["key"]: each for each in field["fields"]}
        for key, each in value.items():
            yield from uncovered(members[key], each, key) if key in members else [f"{place}.{key}"]


@pytest.mark.parametrize(("game", "name"), BUNDLED)
def test_the_editor_opens_each_bundled_quest_has_a_field_for_each_key_and_saves_it_whole(
    shelf, game, name
):
    draft, kit = shelf.make(game=game, bundled=name), kits()[game]
    form = shelf.http.get(f"/api/games/{game}/bench").json()["form"]
    assert list(uncovered(form, draft["table"])) == []
    assert list(uncovered(form, {"rooms": [{"roof": 1}]})) == ["rooms.roof"]
    shelf.save(draft, draft["table"]).raise_for_status()
    saved, ours = kit.read(shelf.folder / f"{draft['id']}.toml"), kit.bundled[name]
    assert saved == ours


@pytest.mark.parametrize("game", underhall.games())
def test_each_games_box_has_a_form_with_a_field_for_each_key(shelf, game):
    bench = shelf.http.get(f"/api/games/{game}/box").json()
    assert list(uncovered(bench["form"], bench["standard"])) == []


def test_an_unsound_draft_is_kept_and_listed_but_not_played(shelf):
    draft = shelf.make()
    table = draft["table"] | {"title": '100% 龍 "🐉"\\', "story": 'One\n"""\ntwo\\', "level": "x"}
    saved = shelf.save(draft, table).json()
    assert (saved["table"], saved["findings"][0]["section"]) == (table, "level")
    [card] = [each for each in shelf.http.get("/api/works").json() if each["id"] == draft["id"]]
    assert (card["title"], card["errors"]) == (table["title"], 1)
    assert (
        shelf.http.post("/api/tables", json={"game": "dnd", "work": draft["id"]}).status_code == 400
    )
    broken = shelf.save(saved, 'title = "a"\nrooms = [').json()
    assert (broken["table"], shelf.read(draft["id"])["text"]) == (None, 'title = "a"\nrooms = [')


def test_an_edit_from_a_second_tab_never_overwrites_the_first(shelf):
    draft = shelf.make()
    shelf.save(draft, draft["table"] | {"title": "First"})
    second = draft["table"] | {"title": "Second"}
    assert shelf.save(draft, second).status_code == 409
    copy = shelf.save(draft, second, or_copy=True).json()
    assert [shelf.read(each["id"])["table"]["title"] for each in (draft, copy)] == [
        "First",
        "Second",
    ]


def test_a_file_written_by_hand_is_kept_as_it_was_when_it_is_rewritten_or_deleted(shelf):
    written = b"\xef\xbb\xbf# Mine\r\n" + KEEP.read_bytes() + b"\n# The end"
    shelf.folder.mkdir(exist_ok=True)
    (shelf.folder / "Château 50%.toml").write_bytes(written)
    draft = shelf.read("Château 50%")
    saved = shelf.save(draft, draft["table"] | {"title": "Changed"}).json()
    assert (saved["text"].startswith("# Mine\n"), written in shelf.attic()) == (True, True)
    shelf.http.delete("/api/work", params={"work": draft["id"]}).raise_for_status()
    assert saved["text"].encode() in shelf.attic()
    assert shelf.read(draft["id"])["status_code"] == 404


def test_a_quest_of_format_1_is_given_upgraded_and_is_kept_as_it_was_when_it_is_saved(shelf):
    old = tomllib.loads(KEEP.read_text(encoding="utf-8"))
    old["notes"] = [{"at": [1, 1], "note": "Rats", "monsters": ["rat"]}]
    draft = shelf.save(shelf.make(game=old["game"]), old).json()
    [finding], rules = draft["findings"], draft["table"]["rules"]
    assert finding["message"].startswith("notes #1")
    assert (finding["section"], finding["number"]) == ("rules", len(rules))
    assert rules[-1]["then"][0] == {"say": "Rats"}
    saved = shelf.save(draft, draft["table"]).json()
    assert (saved["table"], saved["worded"]) == (draft["table"], draft["worded"])
    assert draft["text"].encode() in shelf.attic()


@pytest.mark.parametrize("work", ["../tables", "/etc/hostname", "earlier/x", "", "\0"])
def test_an_id_cannot_lead_out_of_the_library(shelf, work):
    (shelf.folder.parent / "tables.toml").write_text("secret = 1")
    assert shelf.http.get("/api/work", params={"work": work}).is_client_error


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.toml", b"rooms = [", "a.toml: "),
        ("a.toml", b'game = "chess"\nrooms = []', "a.toml: game: there is no game with quests"),
        (
            "a.toml",
            b'format = 1\ngame = "dnd"\n[monsters.goblin]\nmove = "far"',
            "a.toml: monsters, goblin",
        ),
        ("a.toml", b"#" * ((1 << 20) + 1), "a.toml: it is larger than the limit"),
        ("a.xml", b"<quest><board>", "a.xml"),
        ("a.png", b"\x89PNG\x81\0", "a.png: it is not text"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_file_that_cannot_be_taken_in_is_refused_by_name(shelf, name, content, cause):
    before = shelf.http.get("/api/works").json()
    response = shelf.take_in(name, content)
    assert (response.status_code, cause in response.json()["detail"]) == (400, True)
    assert shelf.http.get("/api/works").json() == before


def test_the_users_box_applies_to_new_tables_unless_they_decline_it(evening, shelf):
    box = 'format = 1\ngame = "crypt"\n[champions.wolfhowl]\nhealth = 33'
    work = shelf.take_in("mine.toml", box.encode("utf-16")).json()["id"]
    assert shelf.read(work)["table"] == tomllib.loads(box)
    tables = [evening.lay("crypt", party=["wolfhowl"], own_box=own) for own in (True, False)]
    meters = [evening.enter(table).scene["view"]["sheets"][0]["meters"][0] for table in tables]
    assert [meter["most"] == 33 for meter in meters] == [True, False]


def test_only_the_host_reaches_the_workshop(evening, shelf):
    work = shelf.make()["id"]
    routes = ["GET works", "POST works", "POST imports", "GET work", "PUT work", "DELETE work"]
    routes += (f"GET work/{part}" for part in ("sheet", "heroscribe", "review", "house-rule"))
    with evening.browser("") as anyone:
        for method, path in map(str.split, routes):
            assert anyone.request(method, f"/api/{path}?work={work}", json={}).status_code == 403


def test_a_campaign_is_printed_with_all_its_quests(shelf):
    draft, bundled = shelf.make(kind="campaign"), kits()["dnd"].bundled
    names = [*bundled][:2]
    shelf.save(draft, draft["table"] | {"quests": names})
    page = shelf.http.get("/api/work/sheet", params={"work": draft["id"]}).json()["text"]
    assert [str(escape(bundled[name].title)) in page for name in names] == [True, True]


def test_a_box_that_cannot_be_read_is_listed_under_its_game_and_named_in_the_refusal(shelf):
    draft = shelf.make(game="shadow", kind="box")
    shelf.save(draft, "[heroes")
    [card] = [each for each in shelf.http.get("/api/works").json() if each["id"] == draft["id"]]
    refusal = shelf.http.post("/api/tables", json={"game": "shadow"}).json()["detail"]
    shelf.http.delete("/api/work", params={"work": draft["id"]})
    assert (card["kind"], card["game"], card["errors"]) == ("box", "shadow", 1)
    assert refusal.startswith("Your box for ")


def test_each_wording_of_a_box_form_belongs_to_a_field(shelf):
    def labels(field):
        return {(field["key"], field["label"])}.union(*map(labels, field["fields"]))

    for game, structs in wordings().items():
        box = "dnd" if game == ANY_GAME else game
        shown = labels(shelf.http.get(f"/api/games/{box}/box").json()["form"])
        for keys in structs.values():
            assert {(key, said.partition(" | ")[0]) for key, said in keys.items()} <= shown


@pytest.mark.parametrize(
    "request_",
    [{}, {"kind": "campaign"}, {"random": {"seed": 1, "size": "small", "difficulty": "normal"}}],
    ids=str,
)
def test_one_intent_makes_one_file(shelf, request_):
    first = shelf.make(intent="one", **request_)
    shelf.save(first, first["table"] | {"title": "Begun"})
    again, other = (shelf.make(intent=intent, **request_) for intent in ("one", "two"))
    assert (again["id"], again["table"]["title"]) == (first["id"], "Begun")
    assert other["id"] != first["id"]


def test_an_editors_changes_may_overtake_each_other_and_come_twice(shelf):
    draft = shelf.make()
    for number in (1, 3, 2, 3):
        table = draft["table"] | {"title": f"Edit {number}"}
        saved = shelf.save(draft, table, editor="tab", number=number, or_copy=True).json()
        assert saved["id"] == draft["id"]
        assert saved["table"]["title"] == ("Edit 1" if number == 1 else "Edit 3")
    late = [shelf.save(draft, "# Late", editor="other", number=1, or_copy=True) for _ in range(2)]
    assert late[0].json()["id"] == late[1].json()["id"] != draft["id"]


@pytest.mark.parametrize(
    "text", ["", "format = 1", 'format = 1\ngame = "dnd"', 'game = "dnd"\n[[monsters]]']
)
def test_a_quest_that_is_typed_afresh_stays_a_quest_and_a_box_a_box(shelf, text):
    quest, box = (shelf.save(shelf.make(kind=kind), text).json() for kind in ("quest", "box"))
    shelf.http.delete("/api/work", params={"work": box["id"]})
    assert (quest["kind"], box["kind"], box["game"]) == ("quest", "box", "dnd")


@pytest.mark.parametrize(
    ("change", "worded"),
    [
        (
            {"rules": [{"when": {"start": True}, "then": [{"reroll": True}]}]},
            "Rule 1, Then 1: “Roll the attack again” does not go with what sets this rule off",
        ),
        ({"rules": [{"when": {"pulled": ""}}]}, "Rule 1, When, A lever is pulled: fill it in"),
        ({"goal": {"kind": "defeat", "text": "Win"}}, "Goal: 'defeat' needs “Monster”"),
        ({"goal": {"kind": "defeat"}}, "Goal: fill in “In words”"),
        ({"start": "ab"}, "Start room: it must be a single character"),
    ],
    ids=str,
)
def test_a_finding_is_given_in_the_words_of_the_form_too(shelf, change, worded):
    draft = shelf.make(bundled="goblin-bandits")
    assert worded in shelf.save(draft, draft["table"] | change).json()["worded"]
