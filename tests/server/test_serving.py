"""The routes and the socket of a real server."""

import contextlib
import json

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.serving import Server
from underhall.tables import limits

OPEN = {"kind": "choose", "version": 0, "seat": "regdar", "option": "open:4,8-5,8"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def http(server):
    key = {"Authorization": f"Bearer {server.key}"}
    with httpx.Client(base_url=server.url, headers=key, trust_env=False) as client:
        yield client


@pytest.fixture
def table(http):
    return http.post("/api/tables", json={"game": "dnd", "seed": 1}).json()["id"]


@contextlib.contextmanager
def join(server, table, **options):
    address = f"ws://127.0.0.1:{server.port}/api/tables/{table}/socket"
    with connect(address, proxy=None, max_queue=None, **options) as socket:
        socket.send(json.dumps({"kind": "hello", "key": server.key}))
        yield socket


def hear(socket, until=lambda reply: True):
    """Watches as a browser does, saying what it has seen."""
    while True:
        reply = json.loads(socket.recv(timeout=20))
        if reply["kind"] == "scene":
            socket.send(json.dumps({"kind": "seen", "version": reply["version"]}))
        if reply["kind"] != "beat" and until(reply):
            return reply


def refusal(reply):
    return reply["kind"] == "refused"


def asks(reply):
    return reply["kind"] == "scene" and bool(reply["view"]["prompt"]["choices"])


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "evil.example"},
        {"Host": "127.0.0.1.evil.example"},
        {"Host": "evil.example@127.0.0.1"},
        {"Origin": "http://evil.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_a_foreign_host_or_origin_is_refused_on_every_route(http, table, headers):
    before = http.get("/api/tables").json()
    for method, path in [("GET", "/"), ("GET", "/api/tables"), ("DELETE", f"/api/tables/{table}")]:
        assert http.request(method, path, headers=headers).status_code == 403
    assert http.get("/api/tables").json() == before


def test_a_foreign_origin_gets_no_socket(server, table):
    with (
        pytest.raises(InvalidStatus, match="403"),
        join(server, table, origin="http://evil.example"),
    ):
        pass
    with join(server, table, origin=server.url) as socket:
        assert hear(socket)["whole_log"]


def test_the_page_allows_only_its_own_content(http):
    assert "default-src 'self'" in http.get("/").headers["content-security-policy"]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"game": "chess"}, "no game 'chess'"),
        ({"game": "dnd", "scenario": "tests/fixtures/quest-1.toml"}, "no scenario"),
        ({"game": "dnd", "seats": {"dm": "parrot"}}, "dm: there is no player 'parrot'"),
        ({"game": "dnd", "seats": {"bob": "person"}}, "no seat 'bob'"),
        ({"game": "dnd", "party": []}, "list of heroes"),
        ({"game": 7}, "the value given for “game”"),
        ({"game": "x" * 100_000}, "larger than the limit of 64 KiB"),
    ],
)
def test_a_bad_request_for_a_table_is_refused(http, body, message):
    response = http.post("/api/tables", json=body)
    assert response.is_client_error
    assert message in response.json()["detail"]


def test_one_move_sent_twice_and_from_two_tabs_applies_once(server, table):
    with join(server, table) as one, join(server, table) as two:
        hear(one), hear(two)
        for socket in (one, one, two):
            socket.send(json.dumps(OPEN))
        assert "moved on" in hear(one, refusal)["message"]
    with join(server, table) as socket:
        doors = [line for line in hear(socket)["lines"] if line["rule"] == "dnd.door"]
        assert len(doors) == 1


def test_every_tab_sees_the_same_moves(server, table):
    with join(server, table) as one, join(server, table) as two:
        hear(one), hear(two)
        one.send(json.dumps(OPEN))
        assert hear(one, asks) == hear(two, asks)


@pytest.mark.parametrize(
    "message",
    ["", "{", "[]", '{"kind": "cheat"}', '{"kind": "undo"}', b"\xff\xfe", "[" * 9000, "x" * 70_000],
    ids=lambda message: repr(message[:12]),
)
def test_nonsense_is_refused_and_the_socket_goes_on(server, table, message):
    with join(server, table) as socket:
        hear(socket)
        socket.send(message)
        assert refusal(hear(socket))
        socket.send(json.dumps(OPEN))
        assert hear(socket)["version"] == 1


def test_a_flood_of_messages_is_refused(server, table):
    with join(server, table) as socket:
        for _ in range(limits.MESSAGES_A_SECOND * 5):
            socket.send("{}")
        assert hear(socket, lambda reply: "a second" in reply.get("message", ""))


def test_a_deleted_table_tells_its_watchers_and_is_gone(server, http, table):
    with join(server, table) as socket:
        hear(socket)
        assert http.delete(f"/api/tables/{table}").is_success
        assert hear(socket)["fatal"]
    assert http.delete(f"/api/tables/{table}").status_code == 404
    with join(server, table) as socket:
        assert "no such table" in hear(socket)["message"]


def test_bots_wait_for_a_screen_that_has_not_caught_up(server, http):
    body = {"game": "dnd", "party": ["regdar"], "seats": {"regdar": "heuristic"}}
    with join(server, http.post("/api/tables", json=body).json()["id"]) as socket:
        versions = [json.loads(socket.recv(timeout=20))["version"] for _ in range(9)]
        socket.send("{}")
        assert refusal(json.loads(socket.recv(timeout=20)))
        socket.send(json.dumps({"kind": "seen", "version": versions[-1]}))
        assert hear(socket)["version"] == 9
