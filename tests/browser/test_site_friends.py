"""Friends at a table that is in the host's browser, through a broker of the tests' own."""

import json
import re

import msgspec
import pytest
from playwright.sync_api import expect

from tests.browser.friends import agree, join, link, play_on, say
from tests.games.dnd.test_secrets import twins
from tests.hosting import ROOT
from underhall.engine.storage import saves
from underhall.tables import limits
from underhall.worker import frames

RETURN_MS = 60_000

TAP = """{
    Object.assign(window, { channels: [], piecesIn: [], piecesOut: 0 });
    const { createDataChannel } = RTCPeerConnection.prototype;
    RTCPeerConnection.prototype.createDataChannel = function (...given) {
        const channel = createDataChannel.apply(this, given);
        channel.addEventListener("message", ({ data }) => piecesIn.push(new Uint8Array(data)));
        channels.push(channel);
        return channel;
    };
    const { send } = RTCDataChannel.prototype;
    RTCDataChannel.prototype.send = function (piece) {
        piecesOut += 1;
        if (!this.isDead) send.call(this, piece);
    };
}"""

NO_DIRECT_PATH = """window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(config) { super({ ...config, iceTransportPolicy: "relay" }) }
}"""

CLAIM_FINGERPRINT = """(fingerprint) => new Promise((done) => {
    indexedDB.open("underhall").onsuccess = ({ target: { result: db } }) => {
        const store = db.transaction("host", "readwrite").objectStore("host");
        store.get("identity").onsuccess = ({ target: { result: kept } }) => {
            kept.card.fingerprint = fingerprint;
            store.put(kept, "identity");
            store.transaction.oncomplete = () => done();
        };
    };
})"""


@pytest.fixture
def edition():
    return "site"


def tapped(player):
    player.page.add_init_script(TAP)
    return player


def replies(player):
    """All that the table has said to this page, read off its data channel."""
    whole, frame = [], b""
    pieces = "piecesIn.map((piece) => btoa(String.fromCharCode(...piece)))"
    for piece in msgspec.convert(player.page.evaluate(pieces), list[bytes]):
        frame += piece[1:]
        if not piece[0]:
            whole.append(msgspec.msgpack.decode(frame))
            frame = b""
    return [json.loads(each["text"]) for each in whole if "text" in each]


def send_frame(player, frame, times=1):
    data = frame if isinstance(frame, bytes) else msgspec.msgpack.encode(frame)
    pieces = [data[start : start + 16_000] for start in range(0, len(data), 16_000)]
    marked = [[int(n < len(pieces)), *piece] for n, piece in enumerate(pieces, 1)]
    player.page.evaluate(
        """(text) => JSON.parse(text).forEach((piece) => {
            const channel = channels.at(-1);
            if (channel.readyState === "open") channel.send(new Uint8Array(piece));
        })""",
        json.dumps(marked * times),
    )


def sit_down(guest, invitation, name, *heroes):
    join(guest, invitation, name, *heroes)
    guest.press("Sit down")
    expect(guest.page.get_by_label("Your name")).to_have_count(0)
    guest.click(guest.page.locator("dialog button.main"))


def open_with_friends(host, **seats):
    """A table with a free seat opens on its invitation."""
    table = host.post("/api/tables", {"game": "dnd", "seed": 1, "seats": seats})["id"]
    host.goto(f"/table/{table}")


def test_a_host_and_two_guests_finish_a_game_through_a_reload_and_a_dropped_line(sit, site):
    host, ana, bo = sit(), sit(phone=True), tapped(sit())
    players = [host, ana, bo]
    open_with_friends(host, lidda="friend", jozan="friend", mialee="heuristic")
    expect(host.page.locator(".sharing")).to_contain_text("tells 127.0.0.1 that you are here")
    host.inspect("site-before-inviting")
    assert site.broker.heard == []
    invitation = link(host, "Invite")
    host.inspect("site-inviting")
    host.page.evaluate("navigator.serviceWorker.ready.then(() => {})")

    site.sent.clear()
    sit_down(ana, invitation, "Ana", "Lidda")
    assert sum(size for _name, size in site.sent) <= 1_000_000
    assert ana.page.workers == []
    sit_down(bo, invitation, "Bo", "Jozan")
    host.press("Close")
    host.press("Begin")
    assert play_on(players, 8) == set(players)

    host.reload()
    for guest in (ana, bo):
        expect(host.page.locator(".here")).not_to_contain_text("away", timeout=RETURN_MS)
        expect(guest.prompt).not_to_contain_text("connection is lost", timeout=RETURN_MS)
    agree(players, players)
    play_on(players, 4)
    agree(players, players)  # a scene that was still on its way would pass for the answer

    bo.page.evaluate("channels.at(-1).isDead = true")  # nothing that he sends gets through
    say(bo, "Lost words")
    # It looks at every frame, as a new line can be up within half a second.
    lost = "() => document.querySelector('.prompt-line').innerText.includes('connection is lost')"
    bo.page.wait_for_function(lost, timeout=RETURN_MS)
    expect(bo.prompt).not_to_contain_text("connection is lost", timeout=RETURN_MS)
    say(bo, "I am back")
    expect(ana.page.locator(".remarks")).to_contain_text("I am back")
    agree(players, players)

    for guest in (ana, bo):
        guest.visit("Friends")
        guest.page.get_by_role("dialog").get_by_role("combobox").select_option("heuristic")
        guest.press("Close")
    while not host.page.locator(".summary").count():
        if host.wait():
            host.play_a_move()
    for player in players:
        expect(player.page.get_by_role("dialog")).to_contain_text(re.compile("wins? in round"))

    keys = [host.host_key, invitation.rpartition("=")[2]]
    keys += [ana.page.evaluate("Object.entries(localStorage).find(([k]) => /guest/.test(k))[1]")]
    assert "OFFER" in "".join(site.broker.heard)
    assert [key for key in keys if key in "".join(site.broker.heard)] == []


def test_the_links_work_after_the_hosts_tab_and_the_broker_have_been_away(sit, site):
    host, ana, other_device = sit(), sit(phone=True), sit()
    open_with_friends(host, lidda="friend")
    invitation, own = link(host, "Invite"), link(host, "My other device")
    sit_down(ana, invitation, "Ana", "Lidda")

    next_week = sit(beside=host)
    host.page.close()
    expect(ana.page.get_by_role("alert")).to_contain_text(
        "host's Underhall is closed", timeout=RETURN_MS
    )
    ana.inspect("site-host-away")
    site.broker.kill()
    ana.page.reload()
    expect(ana.page.get_by_role("alert")).to_contain_text("cannot be reached")
    next_week.go_home()
    next_week.await_tables()
    site.broker.start()
    expect(ana.page.locator(".strip")).to_contain_text("5/5", timeout=RETURN_MS)

    other_device.page.goto(own)
    other_device.page.wait_for_selector(".table")
    assert "#" not in other_device.page.url
    other_device.click(other_device.page.get_by_role("link", name="Underhall: home"))
    expect(other_device.page.get_by_role("link", name="Continue")).to_be_visible()
    ana.page.goto(invitation.partition("&at=")[0])
    expect(ana.page.get_by_role("link", name="Back to The Goblin Bandits")).to_be_visible()
    ana.inspect("site-visitor")
    ana.page.goto(invitation.replace("?host=", "?host=0"))
    expect(ana.page.get_by_role("alert")).to_contain_text("This link is not whole")

    next_week.click(next_week.page.get_by_role("link", name="Continue"))
    next_week.press("Friends")
    next_week.press("Stop inviting")
    ana.page.goto(invitation)
    expect(ana.page.get_by_role("alert")).to_contain_text("is closed", timeout=RETURN_MS)


def test_a_guest_is_told_of_no_path_and_says_nothing_to_a_false_host(sit):
    host, impostor, walled_in, ana = sit(), sit(), sit(), tapped(sit())
    host.open_table()
    host.press("Friends")
    invitation = link(host, "Invite")
    walled_in.page.add_init_script(NO_DIRECT_PATH)
    walled_in.page.goto(invitation)
    impostor.open_table()
    impostor.press("Friends")
    impostor.start_inviting()
    alert = walled_in.page.get_by_role("alert")
    expect(alert).to_contain_text("no direct path", timeout=RETURN_MS)
    walled_in.inspect("site-no-path")

    host.page.close()
    impostor.page.evaluate(CLAIM_FINGERPRINT, re.search(r"host=(\w+)", invitation)[1])
    impostor.reload()
    ana.page.goto(invitation)
    expect(ana.page.get_by_role("alert")).to_contain_text("is not the host", timeout=RETURN_MS)
    assert ana.page.evaluate("piecesOut + piecesIn.length") == 0


def test_a_guests_messages_meet_the_limits_and_stop_no_table(sit):
    host, ana = sit(), tapped(sit())
    host.open_table()
    host.press("Friends")
    ana.page.goto(link(host, "Invite"))
    host.press("Close")
    expect(ana.page.get_by_label("Your name")).to_be_visible()
    for text in ("x" * (limits.MESSAGE_BYTES + 1), '{"a":' + "[" * 60_000):
        send_frame(ana, frames.Text(1, text))
    expect(ana.page.get_by_role("dialog")).to_contain_text("makes no sense")
    refusals = [reply["message"] for reply in replies(ana) if reply["kind"] == "refused"]
    assert refusals[0] == f"The limit for a message is {limits.MESSAGE_BYTES} bytes."

    too_long = frames.Text(1, "x" * 5 * limits.MESSAGE_BYTES)
    too_deep = b"\x81\xa1a" + b"\x91" * 100_000
    for frame, times in ((too_long, 1), (too_deep, 1), (frames.Close(99), 20_000)):
        ana.page.wait_for_function("() => channels.at(-1).readyState === 'open'")
        expect(ana.prompt).not_to_contain_text("connection is lost")
        ana.page.evaluate("void (window.used = channels.at(-1))")
        send_frame(ana, frame, times)
        ana.page.wait_for_function("() => used.readyState === 'closed'")
    deep = host.request("POST", "/api/saves?name=deep.json", b'{"a":' * 100_000)
    assert re.search("deep.json.*nested", deep.decode())
    expect(host.page.locator(".status-bar")).to_have_count(0)
    host.wait()
    host.play_a_move()


def test_the_clients_limits_are_the_tables():
    def constant(file, name):
        source = (ROOT / "web/src/site" / file).read_text(encoding="utf-8")
        number, shift = re.search(rf"{name} = (\d+)(?: << (\d+))?;", source).groups()
        return int(number) << int(shift or 0)

    assert constant("friends/host.ts", "GUESTS_BYTES") == 4 * limits.MESSAGE_BYTES
    assert constant("friends/channel.ts", "BACKLOG_BYTES") == limits.BACKLOG_BYTES
    assert constant("workers/tables.ts", "BEAT_MS") == 1000 * limits.BEAT_SECONDS


def test_games_that_differ_only_in_secrets_look_alike_on_the_channel_to_all_but_the_master(sit):
    host, heard = sit(), []
    for game in twins(5):
        save = saves.encode(game.info, game.position, dict.fromkeys(game.seats, "friend"))
        host.goto(f"/table/{json.loads(host.request('POST', '/api/saves', save))['id']}")
        screens = heroes, master, watcher = [tapped(sit()) for _ in range(3)]
        invitation = link(host, "Invite")
        sit_down(heroes, invitation, "Ana", "Regdar", "Lidda", "Jozan", "Mialee")
        sit_down(master, invitation, "Bo")
        watcher.page.goto(link(host, "Watch, or big screen"))
        watcher.page.wait_for_selector(".table")
        play_on([heroes, master], 10)
        for screen in screens:
            expect(screen.page.locator(".table")).to_have_attribute("data-version", "13")
        heard.append([about_the_game(replies(screen)) for screen in screens])
        for screen in screens:
            screen.page.close()
    assert all(len(each) > 10 for each in heard[0])
    assert [one == other for one, other in zip(*heard, strict=True)] == [True, False, True]


def about_the_game(replies):
    """The rest has the guests' ids, which are random."""
    return [
        {key: value for key, value in reply.items() if key not in ("you", "company", "chat")}
        for reply in replies
        if reply["kind"] in ("scene", "hinted")
    ]
