"""People at a real server, without a browser."""

import contextlib
import json
import secrets

import httpx
from websockets.sync.client import connect

FRIENDS = {"lidda": "friend", "jozan": "friend"}


class Client:
    def __init__(self, socket, key):
        self.socket, self.key, self.heard = socket, key, []
        self.scene = self.company = self.proposed = None

    def send(self, kind, **fields):
        if kind in ("join", "return", "rekey"):
            self.proposed = fields.setdefault("key", secrets.token_hex(24))
        self.socket.send(json.dumps({"kind": kind, **fields}))

    def hear(self, *kinds, until=lambda reply: True):
        """The next such reply. A refusal that was not waited for fails the test."""
        while True:
            reply = json.loads(self.socket.recv(timeout=15))
            self.heard.append(reply)
            if reply["kind"] == "scene":
                self.scene, self.company = reply, reply["company"]
            elif reply["kind"] == "company":
                self.company = reply
            elif reply["kind"] == "welcome":
                self.key = self.proposed
            if reply["kind"] in kinds and until(reply):
                return reply
            assert reply["kind"] != "refused" or "refused" in kinds, reply

    def ask(self, kind, answer="scene", **fields):
        self.catch_up()
        self.send(kind, **fields)
        return self.hear(answer)

    def refused(self, kind, **fields):
        return self.ask(kind, "refused", **fields)["message"]

    def catch_up(self):
        """Replies come in order, so all that was sent before this answer has arrived."""
        self.send("look", move=0)
        self.hear("frame")
        return self

    def hinted_move(self):
        """Waits until this person is asked, and gives the bot's choice as a message."""
        while not self.scene["view"]["prompt"]["choices"]:
            self.send("seen", version=self.scene["version"])
            self.hear("scene")
        version, seat = self.scene["version"], self.scene["view"]["prompt"]["seat"]
        self.send("hint", version=version)
        return {"version": version, "seat": seat, "option": self.hear("hinted")["option"]}

    def play(self):
        self.send("choose", **self.hinted_move())
        return self.hear("scene", "refused")

    def rekey(self):
        self.ask("rekey", "welcome")

    def link(self, which, renew=""):
        links = self.ask("invite", "links", page="http://127.0.0.1", renew=renew)
        return links[which]["path"].rpartition("=")[2]


class Evening(contextlib.ExitStack):
    """Everything that one test opens on a server."""

    def __init__(self, server):
        super().__init__()
        self.server = server
        self.http = self.enter_context(self.browser(server.key))

    def browser(self, key):
        headers = {"Authorization": f"Bearer {key}".strip()}
        return httpx.Client(
            base_url=self.server.url, headers=headers, trust_env=False, verify=False
        )

    def lay(self, game="dnd", **request):
        return self.http.post("/api/tables", json={"game": game, "seed": 1} | request).json()["id"]

    def tables(self):
        return self.http.get("/api/tables").json()["tables"]

    def knock(self, table, key, language="en", **options):
        address = f"ws://127.0.0.1:{self.server.port}/api/tables/{table}/socket"
        options = {"max_queue": None, "max_size": None, "close_timeout": 0} | options
        socket = self.enter_context(connect(address, proxy=None, **options))
        socket.send(json.dumps({"kind": "hello", "key": key, "language": language}))
        return Client(socket, key)

    def enter(self, table, key=None, **options):
        client = self.knock(table, self.server.key if key is None else key, **options)
        client.hear("scene")
        return client

    def guest(self, table, host, name, *seats):
        guest = self.enter(table, host.link("invite"))
        guest.ask("join", name=name, seats=seats)
        host.catch_up()
        return guest

    def turned_away(self, table, key):
        reply = self.knock(table, key).hear("scene", "refused")
        return reply.get("fatal") and reply["message"]
