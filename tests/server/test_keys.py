"""Only those invited get in, and each can do only what their key allows."""

import contextlib
import socket
import stat
from itertools import product

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.server.clients import FRIENDS, Evening
from tests.server.faults import low_limits, short_waits
from tests.serving import ForkedServer, Server
from underhall.tables import limits
from underhall.tables.guestbook import NOT_INVITED

PROXIES = [
    {},  # as nginx sends with a bare proxy_pass
    {"X-Forwarded-For": "203.0.113.7"},
    {"X-Forwarded-For": "127.0.0.1"},
    {"Forwarded": "for=203.0.113.7"},
    {"X-Real-IP": "203.0.113.7"},
    {"X-Forwarded-Proto": "https"},
    {"Via": "1.1 proxy"},
]


def hosts_routes(table):
    yield from [("GET", "/api/tables"), ("POST", "/api/tables"), ("GET", "/api/honours")]
    yield from [("GET", "/api/host"), ("GET", f"/api/tables/{table}/setup"), ("GET", "/api/works")]
    yield ("POST", f"/api/tables/{table}/next")
    yield from [("POST", "/api/saves"), ("POST", f"/api/tables/{table}/rematch")]
    yield from [("GET", f"/api/tables/{table}/save"), ("DELETE", f"/api/tables/{table}")]


def statuses(browser, table, headers=None):
    return {
        browser.request(method, path, json={"game": "dnd"}, headers=headers).status_code
        for method, path in hosts_routes(table)
    }


def test_no_other_key_lists_creates_deletes_or_downloads_even_from_loopback(evening):
    table = evening.lay(seats=FRIENDS)
    host = evening.enter(table)
    guest, before = (
        evening.guest(table, host, "Ana", "lidda"),
        evening.http.get("/api/tables").json(),
    )
    ours = evening.server.key
    for key in (
        "",
        "host-",
        ours[:-1],
        ours + "x",
        guest.key,
        host.link("invite"),
        host.link("watch"),
    ):
        with evening.browser(key) as browser:
            assert statuses(browser, table) == {403}
    assert evening.http.get("/api/tables").json() == before


def test_a_stranger_cannot_tell_a_table_from_none_and_a_key_fits_one_table(evening):
    table, other = evening.lay(), evening.lay()
    host = evening.enter(other)
    for key in (
        "",
        "guess",
        host.link("invite"),
        host.link("watch"),
        evening.guest(other, host, "A").key,
    ):
        assert evening.turned_away(table, key) == evening.turned_away("none", key) == NOT_INVITED


def test_the_host_needs_the_key_on_its_own_machine_too(tmp_path):
    with ForkedServer(tmp_path) as server, Evening(server) as evening:
        table = evening.lay()
        assert server.link == f"{server.url}/#host={server.key}"
        assert evening.enter(table).scene["you"] == "host"
        for headers, key in product(PROXIES, ["", "host-at-home"]):
            with evening.browser(key) as visitor:
                assert statuses(visitor, table, headers) == {403}
            assert evening.knock(table, key, additional_headers=headers).hear("refused")["fatal"]


def test_a_socket_takes_its_key_from_the_first_message_and_from_no_header(evening):
    key, table = evening.server.key, evening.lay()
    address = f"ws://127.0.0.1:{evening.server.port}/api/tables/{table}/socket"
    offered = {"subprotocols": ["underhall", key], "additional_headers": {"Authorization": key}}
    with connect(address, proxy=None, **offered) as opened:
        opened.send('{"kind": "look", "move": 0}')
        assert "must begin with its key" in opened.recv(timeout=15)


def test_a_socket_that_gives_no_key_is_closed_and_a_quiet_one_hears_a_beat(tmp_path):
    with ForkedServer(tmp_path, fault=short_waits) as server, Evening(server) as evening:
        table = evening.lay()
        address = f"ws://127.0.0.1:{server.port}/api/tables/{table}/socket"
        with connect(address, proxy=None) as mute, pytest.raises(ConnectionClosed):
            mute.recv(timeout=15)
        assert evening.enter(table).hear("beat") == {"kind": "beat"}


def test_behind_a_declared_proxy_loopback_is_nobody_and_no_key_is_logged(tmp_path):
    server = Server(tmp_path, flags=["--public-url", "HTTPS://Games.Example:443/"])
    with socket.create_server(("127.0.0.1", 0)) as free:
        server.port = free.getsockname()[1]
    with server, Evening(server) as evening:
        assert server.link == f"https://games.example/#host={server.key}"
        table = evening.lay(seats=FRIENDS)
        host = evening.enter(table, origin="https://games.example")
        with evening.browser("") as anyone:
            assert statuses(anyone, table) == {403}
        assert statuses(evening.http, table, {"Origin": "https://other.example"}) == {403}
        guest = evening.guest(table, host, "Ana", "lidda")
        assert guest.refused("nonsense")
        assert (
            host.ask("invite", "links", page="http://10.0.0.9")["address"]
            == "https://games.example"
        )
        keys = [server.key, guest.key, host.link("invite"), host.link("watch")]
    assert all(len(key) >= 32 and key not in server.log.read_text() for key in keys)
    assert guest.key.encode() not in b"".join(f.read_bytes() for f in tmp_path.glob("tables.*"))


def test_the_hosts_key_outlasts_a_restart_until_it_is_replaced(tmp_path):
    with ForkedServer(tmp_path, "0.0.0.0") as first:
        assert stat.S_IMODE((tmp_path / "host-key").stat().st_mode) == 0o600
    with ForkedServer(tmp_path, "0.0.0.0") as second:
        assert second.key == first.key
    third = Server(tmp_path, flags=["--host", "0.0.0.0", "--new-host-key"])
    with third, Evening(third) as evening, evening.browser(first.key) as old:
        assert (statuses(old, evening.lay()), third.key != first.key) == ({403}, True)


def test_each_kind_of_key_can_be_revoked_and_its_screens_are_shown_out(evening):
    table = evening.lay(seats=FRIENDS)
    host = evening.enter(table)
    ana, bo = evening.guest(table, host, "Ana", "lidda"), evening.guest(table, host, "Bo", "jozan")
    revoked = [
        (host.link("watch"), lambda: host.link("watch", renew="watch")),
        (host.link("invite"), lambda: host.link("invite", renew="invite")),
        (bo.key, bo.rekey),
        (ana.key, lambda: host.ask("dismiss", guest=ana.scene["you"])),
    ]
    for key, revoke in revoked:
        screen = evening.enter(table, key)
        revoke()
        assert screen.hear("refused") == {"kind": "refused", "message": NOT_INVITED, "fatal": True}
        assert evening.turned_away(table, key)
    holders = {seat["id"]: seat["holder"] for seat in evening.enter(table, bo.key).company["seats"]}
    assert (holders["lidda"], holders["jozan"]) == ("", bo.scene["you"])


def test_a_guest_is_given_no_link_but_their_own(evening):
    table = evening.lay(seats=FRIENDS)
    host = evening.enter(table)
    ana = evening.guest(table, host, "Ana", "lidda")
    assert ana.link("own") == ana.key
    for secret in (evening.server.key, host.link("watch"), host.link("invite")):
        assert secret not in str(ana.catch_up().heard)
    assert ana.refused("invite", page="", renew="invite")


@pytest.mark.parametrize("path", ["/", "/table/x", "/api/tables", "/assets/none.js", "/nowhere"])
def test_every_answer_carries_the_strict_policy(evening, path):
    with evening.browser("") as anyone:
        policy = anyone.get(path).headers["content-security-policy"]
    assert policy.startswith("default-src 'self';")
    assert "unsafe" not in policy


def test_the_rate_limit_counts_each_asker_apart_and_forgets(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(limits, "monotonic", lambda: now[0])
    rate = limits.Rate(2)
    assert [rate.allows(who) for who in "aabab"] == [True, True, True, False, True]
    now[0] = 1.0
    assert rate.allows("a")


def test_a_flood_of_requests_is_refused_but_not_the_hosts(tmp_path):
    with ForkedServer(tmp_path, "0.0.0.0", low_limits) as server, Evening(server) as evening:
        with evening.browser("") as anyone:
            assert 429 in {anyone.get("/").status_code for _ in range(30)}
        table = evening.lay()
        watch = until_let_through(lambda: evening.enter(table)).link("watch")
        assert "limit is 1 screens" in until_let_through(lambda: evening.turned_away(table, watch))


def until_let_through(knock):
    while True:
        with contextlib.suppress(InvalidStatus):
            return knock()
