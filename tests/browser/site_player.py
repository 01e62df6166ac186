"""A player of the browser edition, where there is no server to ask or to intercept."""

import base64
import json

import msgspec
from playwright.sync_api import expect

from tests.browser.player import Player
from underhall.worker import frames

STARTING_MS = 90_000

_SEEDING = """{
    const stringify = JSON.stringify;
    JSON.stringify = (value, ...rest) => {
        const isTable = value?.game && "after" in value && sessionStorage.seed;
        if (isTable) return stringify({ ...value, seed: Number(sessionStorage.seed) });
        return stringify(value, ...rest);
    };
}"""

_IDENTITY = """() => new Promise((done) => {
    indexedDB.open("underhall").onsuccess = ({ target: { result: db } }) => {
        db.transaction("host").objectStore("host").get("identity").onsuccess = ({ target }) => {
            db.close();
            done(target.result.hostKey);
        };
    };
})"""

_AS_ANOTHER_TAB = """(text) => {
    const line = crypto.randomUUID();
    return navigator.locks.request(`underhall-line-${line}`, () => new Promise((done) => {
        new BroadcastChannel(`underhall-line-${line}`).onmessage = ({ data }) =>
            done(data && btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join("")));
        const frame = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
        new BroadcastChannel("underhall-requests").postMessage({ line, frame });
    }));
}"""


class SitePlayer(Player):
    def __init__(self, page, server, phone):
        super().__init__(page, server, phone)
        page.add_init_script(_SEEDING)

    def go_home(self, seed=1):
        self.goto("/")
        self.page.evaluate(f"sessionStorage.seed = {seed}")
        self.page.wait_for_selector(".game-box")

    def goto(self, path):
        """Without loading the page again, which would take as long as many moves."""
        self._arrive()
        address = f"{self.server.link}?at={path.replace('?', '&')}"
        self.page.evaluate(
            "to => { history.pushState(null, '', to); dispatchEvent(new Event('popstate')) }",
            address,
        )

    def reload(self):
        self.page.reload()
        self.await_tables()

    def await_tables(self):
        self.page.wait_for_selector("#app > *", state="attached")
        expect(self.page.locator(".status-bar.loading")).to_have_count(0, timeout=STARTING_MS)

    def start_inviting(self):
        self.page.wait_for_selector(".sharing, .inviting")
        if self.button("Invite friends").count():
            self.press("Invite friends")
        expect(self.page.locator(".inviting")).to_contain_text("Friends can join", timeout=20_000)

    @property
    def host_key(self):
        return self.page.evaluate(_IDENTITY)

    def request(self, method, path, body=b""):
        self._arrive()
        ask = frames.Ask(1, method, path.removeprefix("/api"), self.host_key, "en", body)
        sent = base64.b64encode(msgspec.msgpack.encode(ask)).decode()
        answer = base64.b64decode(self.page.evaluate(_AS_ANOTHER_TAB, sent))
        return msgspec.msgpack.decode(answer, type=frames.Answer).body

    def _ask(self, method, path, body=None):
        return json.loads(self.request(method, path, json.dumps(body).encode() if body else b""))

    def _arrive(self):
        if not self.page.url.startswith(self.server.link):
            self.page.goto(self.server.link)
        self.await_tables()
