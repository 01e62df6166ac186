"""Giving works away and taking them in, and what two editors do to one box."""

import base64
import io
import tomllib
import zipfile

import pytest

from tests.server.clients import Evening
from tests.server.test_workshop import Shelf
from tests.serving import ForkedServer

HEAD = 'format = 1\ngame = "dnd"\n'
BOX = f"""{HEAD}
[dice.bone]
like = "yellow"
[monsters.rat]
like = "goblin"
attacks = [{{ dice = ["bone"], melee = true }}]
[monsters.rat-king]
like = "rat"
hit-points = 9
[monsters.bat]
like = "goblin"
[heroes.regdar]
move = 5
"""


def cellar(title="Cellar", monster="goblin"):
    return f"""{HEAD}title = "{title}"
start = "a"
map = "aaabbb\\naaabbb\\naaabbb"
goal = {{ kind = "defeat-all", text = "Win" }}
rooms = [{{ mark = "a", name = "A" }}, {{ mark = "b", name = "B" }}]
doors = [{{ between = [[2, 1], [3, 1]] }}]
monsters = [{{ kind = "{monster}", at = [5, 1] }}]
"""


def campaign(*quests):
    return f'{HEAD}title = "Odd Jobs"\nquests = {list(quests)}\n'


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return packed.getvalue()


class Home(Shelf):
    def drop(self, files, **more):
        data = [each.encode() if isinstance(each, str) else each for each in files.values()]
        query = {"name": list(files), "size": [len(each) for each in data]} | more
        return self.http.post("/api/imports", params=query, content=b"".join(data)).json()

    def download(self, work):
        shared = self.http.get("/api/work/package", params={"work": work}).json()
        return shared["name"], base64.b64decode(shared["data"])

    def cards(self):
        return {card["id"]: card for card in self.http.get("/api/works").json()}

    def box(self):
        return self.read("box-dnd")["table"]

    def empty(self):
        for work in self.cards():
            self.http.delete("/api/work", params={"work": work})


@pytest.fixture
def home(evening):
    opened = Home(evening)
    opened.empty()
    return opened


def test_a_campaign_is_one_zip_with_its_quests_and_only_the_box_entries_that_they_need(home):
    chain = campaign("one.toml", "goblin-bandits", "two.toml")
    files = {"one.toml": cellar(), "two.toml": cellar("Den", "rat-king"), "jobs.toml": chain}
    home.drop({"mine.toml": BOX})
    home.drop(files | {"other.toml": cellar("Other", "bat")})
    name, data = home.download("jobs")
    archive = zipfile.ZipFile(io.BytesIO(data))
    assert (name, set(archive.namelist())) == ("odd-jobs.zip", {*files, "box-dnd.toml"})
    box = tomllib.loads(archive.read("box-dnd.toml").decode())
    assert ([*box], [*box["monsters"]]) == (
        ["format", "game", "dice", "monsters"],
        ["rat", "rat-king"],
    )
    home.empty()
    home.drop({"two.toml": cellar("Not that one")})
    work = home.drop({name: data})["id"]
    assert home.read(work)["table"]["quests"] == ["one.toml", "goblin-bandits", "two-2.toml"]
    assert home.read("two")["table"]["title"] == "Not that one"
    assert {card["errors"] for card in home.cards().values()} == {0}
    home.http.post("/api/tables", json={"game": "dnd", "work": work}).raise_for_status()


def test_a_quest_comes_in_a_zip_only_if_it_needs_the_box(home):
    home.drop({"b.toml": BOX})
    home.drop({"plain.toml": cellar(), "ratty.toml": cellar("Den", "rat")})
    assert home.download("plain") == ("plain.toml", cellar().encode())
    name, data = home.download("ratty")
    home.empty()
    assert home.read(home.drop({name: data})["id"])["findings"] == []


@pytest.mark.parametrize(
    ("link", "file"),
    [
        ("cellar.toml", "cellar.toml"),
        ("cellar.toml", "Cellar (1).toml"),
        ("more\\\\Château.toml", "Cha\u0302teau.toml"),
        ("the-cellar-1a2b3c.toml", "The Cellar.toml"),
        ("box-dnd.toml", "box-dnd.toml"),
    ],
)
@pytest.mark.parametrize("way", ["together", "zipped"])
def test_a_campaign_finds_its_quest_however_the_files_come(home, link, file, way):
    files = {"jobs.toml": f'{HEAD}title = "Odd Jobs"\nquests = ["{link}"]', file: cellar()}
    if way == "zipped":
        hidden = {"__MACOSX/jobs/._jobs.toml": "\0", "jobs/.DS_Store": "\0", "jobs/": ""}
        files = {"a.zip": zipped({f"jobs/{name}": text for name, text in files.items()} | hidden)}
    added = home.drop(files)
    assert (added["id"], added["refusals"], home.read("jobs")["findings"]) == ("jobs", [], [])
    assert sorted(card["kind"] for card in home.cards().values()) == ["campaign", "quest"]


def test_a_campaign_that_comes_before_its_quest_says_so_and_then_finds_it(home):
    assert "needs cellar.toml" in home.drop({"jobs.toml": campaign("cellar.toml")})["warnings"][0]
    assert home.read("jobs")["worded"] == [
        "Quest 1: cellar.toml is not in the workshop. It may have been deleted."
    ]
    assert home.cards()["jobs"]["errors"] == 1
    home.drop({"cellar.toml": cellar()})
    assert home.cards()["jobs"]["errors"] == 0


def test_a_dropped_box_adds_to_the_users_own(home):
    home.drop({"mine.toml": f"# Mine\n{HEAD}[monsters.goblin]\nmove = 3 # measured"})
    added = home.drop({"b.toml": f'{HEAD}monsters.goblin.armour = 2\nmonsters.bat.like = "gnoll"'})
    assert home.box()["monsters"] == {"goblin": {"move": 3, "armour": 2}, "bat": {"like": "gnoll"}}
    assert added["warnings"][0].endswith("now has these too: Goblin, Bat.")
    assert any(b"# measured" in file for file in home.attic())


@pytest.mark.parametrize(("prefer", "move"), [("mine", 3), ("theirs", 7)])
def test_an_entry_that_differs_changes_nothing_until_the_user_has_chosen(home, prefer, move):
    rat = HEAD + '[monsters.rat]\nlike = "goblin"\nmove = {}\n'
    home.drop({"mine.toml": rat.format(3)})
    files = {
        "den.toml": cellar("Den", "rat"),
        "b.toml": rat.format(7) + "[heroes.regdar]\nmove = 1",
    }
    assert home.drop(files, intent=prefer)["clashes"] == [
        "Rat: yours has move 3; theirs has move 7.",
        "Regdar, Move: yours has 4; theirs has 1.",
    ]
    assert ([*home.cards()], home.box()) == (["box-dnd"], tomllib.loads(rat.format(3)))
    assert home.drop(files, prefer=prefer, intent=prefer)["id"] == "den"
    assert (home.box()["monsters"]["rat"]["move"], "heroes" in home.box()) == (move, move == 7)


def test_a_box_is_not_dropped_over_one_that_cannot_be_read(home):
    home.save(home.make(kind="box"), "[monsters")
    assert "mend it first" in home.drop({"b.toml": BOX})["detail"]
    assert home.read("box-dnd")["text"] == "[monsters"


def test_two_tabs_edit_one_box_and_it_has_both_changes(home):
    home.drop({"b.toml": BOX})
    draft = home.read("box-dnd")
    base, more = draft["table"], {"or_copy": True, "base": draft["table"]}
    home.save(draft, base | {"heroes": {"regdar": {"move": 6}}}, **more)
    monsters = {name: each for name, each in base["monsters"].items() if name != "bat"}
    second = home.save(draft, base | {"monsters": monsters}, **more).json()
    assert home.box() == base | {"heroes": {"regdar": {"move": 6}}, "monsters": monsters}
    assert (second["joined"], [*home.cards()]) == (True, ["box-dnd"])
    third = home.save(draft, base | {"heroes": {"regdar": {"move": 2}}}, **more).json()
    assert (home.box()["heroes"]["regdar"]["move"], "earlier" in third["notice"]) == (2, True)
    assert second["text"].encode() in home.attic()


def test_a_box_that_is_not_played_is_listed_as_a_spare(home):
    home.make(kind="box")
    (home.folder / "box-dnd-copy-1a2b3c.toml").write_text(BOX)
    kinds = {work: card["kind"] for work, card in home.cards().items()}
    assert kinds == {"box-dnd": "box", "box-dnd-copy-1a2b3c": "spare-box"}


def test_what_others_use_is_known_before_it_is_deleted(home):
    home.drop({"b.toml": BOX})
    home.drop({"den.toml": cellar("Den", "rat"), "jobs.toml": campaign("den.toml")})
    users = {work: card["used_by"] for work, card in home.cards().items()}
    assert users == {"den": ["Odd Jobs"], "box-dnd": ["Den"], "jobs": []}
    assert home.http.get("/api/games/dnd/box").json()["used_by"] == {"rat": ["Den"]}
    emptied = home.save(home.read("box-dnd"), HEAD).json()
    assert emptied["worded"] == ["“Den” uses 'rat', which this box does not have"]
    assert [home.cards()[work]["errors"] for work in ("den", "jobs")] == [1, 1]


def test_an_import_that_comes_twice_is_taken_once(home):
    first = home.drop({"den.toml": cellar()}, intent="once")
    assert home.drop({"den.toml": cellar()}, intent="another")["id"] == "den"
    home.save(home.read("den"), cellar("Edited"))
    assert (home.drop({"den.toml": cellar()}, intent="once"), [*home.cards()]) == (first, ["den"])


def test_no_answer_names_a_path_of_the_server(home):
    chain = campaign("bad.toml", "gone.toml")
    home.drop({"bad.toml": cellar("Bad", "dodo"), "jobs.toml": chain})
    (home.folder / "binary.toml").write_bytes(b"\x81\0")
    answers = []
    for box in (HEAD, HEAD + "[monsters.goblin]\nmove = 'far'"):
        home.save(home.make(kind="box"), box)
        answers.append(home.http.get("/api/works").text)
        for work in ("bad", "jobs", "binary", "box-dnd"):
            for game in ("dnd", "heroquest"):
                request = {"game": game, "work": work}
                answers.append(home.http.post("/api/tables", json=request).text)
            for part in ("", "/sheet", "/heroscribe", "/package"):
                answers.append(home.http.get(f"/api/work{part}", params={"work": work}).text)
    assert "Quest 1: “Bad”: Monster 1: there is no monster 'dodo'" in "".join(answers)
    assert "Your box: Monsters, Goblin, Move: expected a whole number" in "".join(answers)
    assert [each for each in answers if str(home.folder.parent) in each] == []


def test_the_list_follows_files_that_change_while_the_server_is_away(tmp_path):
    with ForkedServer(tmp_path) as server:
        with Evening(server) as evening:
            home = Home(evening)
            home.drop({"b.toml": BOX})
            home.drop({"den.toml": cellar("Den", "rat"), "one.toml": cellar()})
            assert home.cards()["den"]["errors"] == 0
        server.kill()
        (home.folder / "box-dnd.toml").unlink()
        (home.folder / "one.toml").write_text(cellar("Cellor"))
        server.start()
        with Evening(server) as evening:
            cards = Home(evening).cards()
    assert (cards["den"]["errors"], cards["one"]["title"]) == (1, "Cellor")
