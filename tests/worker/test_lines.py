"""The worker's Python, with the test in the place of its script."""

import json
import sqlite3
from collections import defaultdict
from pathlib import Path

import msgspec
import pytest

from underhall import bots
from underhall.engine.errors import BadFile
from underhall.tables import limits
from underhall.worker import frames, lab, lines, main
from underhall.worker.shelf_copy import FILE_NAME, ShelfCopy

HOST_KEY = "host-key"
FIXTURE = Path(__file__).parents[1] / "fixtures" / "browser-workshop-1.sqlite3"
BOTS = {"game": "crypt", "seed": 1, "seats": {"wolfhowl": "random"}}


class Worker:
    def __init__(self, folder):
        self.heard, self.jobs = defaultdict(list), []
        self.lines, self.hall, self.lab = main.start(folder, HOST_KEY, self._hear, self.jobs.append)

    def _hear(self, line, data):
        self.heard[line].append(data and msgspec.msgpack.decode(data, type=frames.ToPage))

    def send(self, line, frame):
        self.lines.receive(line, msgspec.msgpack.encode(frame))
        return self.heard[line][-1]

    def ask(self, method, address, body=None, key=HOST_KEY):
        answer = self.send(
            key, frames.Ask(1, method, address, key, "en", json.dumps(body).encode())
        )
        return answer.status, json.loads(answer.body or "null")

    def lay(self, **request):
        return self.ask("POST", "/tables", {"game": "crypt"} | request)[1]["id"]

    def open(self, line, table, key=HOST_KEY, number=1):
        self.send(line, frames.Open(number, table, json.dumps({"kind": "hello", "key": key})))
        return self.replies(line)[-1]

    def say(self, line, **request):
        self.send(line, frames.Text(1, json.dumps(request)))
        return self.replies(line)[-1]

    def replies(self, line):
        return [json.loads(each.text) for each in self.heard[line] if isinstance(each, frames.Text)]


@pytest.fixture
def worker(tmp_path):
    return Worker(tmp_path)


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    for module in (limits, lines):
        monkeypatch.setattr(module, "monotonic", lambda: now[0])
    return now


def test_a_stranger_gets_the_rules_and_no_table(worker):
    table = worker.lay()
    assert worker.ask("GET", "/games/crypt/rules", key="guess")[0] == 200
    for method, address in (("GET", "/tables"), ("GET", "/backup"), ("DELETE", f"/tables/{table}")):
        assert worker.ask(method, address, key="guess")[0] == 403
    real, imagined = worker.open("a", table, "guess"), worker.open("b", "none", "guess")
    assert real == imagined
    assert real["fatal"]
    assert worker.heard["a"][-1] == frames.Close(1)


def test_a_guests_line_meets_the_servers_limits(worker, clock):
    table = worker.lay()
    worker.open("host", table)
    key = worker.say("host", kind="invite", page="")["watch"]["path"].rpartition("=")[2]
    worker.open("guest", table, key)
    answers = [
        worker.say("guest", kind="look", move=0) for _ in range(limits.MESSAGES_A_SECOND + 1)
    ]
    assert [answer["kind"] for answer in answers[-2:]] == ["frame", "refused"]
    asked = [worker.ask("GET", "/host", key="")[0] for _ in range(limits.REQUESTS_A_SECOND + 1)]
    assert asked[-2:] == [403, 429]
    assert worker.ask("POST", "/tables", "x" * limits.MESSAGE_BYTES)[0] == 413
    opened = [worker.open("guest", table, key, 2 + n) for n in range(limits.SCREENS_ON_A_LINE)]
    assert "The limit is" in opened[-1]["message"]
    assert worker.send("guest", {"kind": "nonsense"}) is None
    assert worker.replies("host")[-1]["watchers"] == 0


def test_a_line_that_opens_nothing_is_freed_and_a_screen_hears_a_beat(worker, clock):
    worker.open("screen", worker.lay())
    worker.ask("GET", "/host", key="stranger")
    clock[0] += limits.HELLO_SECONDS + 1
    worker.lines.beat()
    assert worker.heard["stranger"][-1] is None
    assert worker.heard[HOST_KEY][-1] is not None
    assert worker.replies("screen")[-1] == {"kind": "beat"}


def test_bots_keep_pace_with_the_screen_and_stop_after_a_fault(worker, monkeypatch):
    worker.open("screen", worker.lay(**BOTS))
    while worker.hall.play_bots():
        pass
    assert worker.replies("screen")[-1]["version"] == limits.BOT_LEAD
    monkeypatch.setattr(bots.RandomBot, "advise", None)
    worker.say("screen", kind="seen", version=limits.BOT_LEAD)
    assert [worker.hall.play_bots(), worker.hall.play_bots()] == [True, False]
    assert "A fault in Underhall" in worker.replies("screen")[-1]["message"]


def test_screens_hear_of_a_sequel_and_of_its_deletion(worker):
    table = worker.lay()
    worker.open("old", table)
    sequel = worker.ask("POST", f"/tables/{table}/rematch")[1]["id"]
    assert worker.replies("old")[-1]["sequel"] == sequel
    worker.open("new", sequel)
    worker.ask("DELETE", f"/tables/{sequel}")
    assert worker.replies("old")[-1]["sequel"] == ""
    assert worker.replies("new")[-1]["fatal"]


def test_a_second_balance_test_gets_none_of_the_firsts_games(worker):
    request = {"table": {"game": "crypt"}, "games": 10}
    runs = [worker.ask("POST", "/balance", request)[1]["id"] for _ in range(2)]
    played = 0
    while worker.jobs:
        worker.lab.receive(lab.play_job(worker.jobs.pop(0)))
        played += 1
    first, second = (worker.ask("GET", f"/balance/{run}")[1] for run in runs)
    assert (played, first["report"], second["running"]) == (11, None, False)
    assert second["report"]


def test_the_workshops_copy_of_format_1_fills_a_folder_and_keeps_its_changes(tmp_path):
    (file := tmp_path / FILE_NAME).write_bytes(FIXTURE.read_bytes())
    copy = ShelfCopy(file, folder := tmp_path / "first")
    assert (folder / "earlier/café.toml").read_bytes() == b"old"
    with copy.keeping():
        (folder / "café.toml").rename(folder / "inn.toml")
    copy.close()
    ShelfCopy(file, folder := tmp_path / "second").close()
    assert [(each.name, each.read_bytes()) for each in folder.glob("*.toml")] == [
        ("inn.toml", b"new")
    ]
    newer = sqlite3.connect(file)
    newer.execute("PRAGMA user_version = 2")
    newer.close()
    with pytest.raises(BadFile, match="a newer Underhall"):
        ShelfCopy(file, folder)
