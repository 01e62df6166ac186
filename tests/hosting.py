"""The built browser edition on a plain static host, with a broker of our own beside it."""

import gzip
import html
import json
import mimetypes
import re
import subprocess
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

ROOT = Path(__file__).parents[1]
SITE = ROOT / "site"
SUB_PATH = "/games/underhall"

CHROMIUM_FLAGS = [
    "--allow-loopback-in-peer-connection",
    "--disable-features=WebRtcHideLocalIpsWithMdns",
]
"""With these, two pages on one machine find each other with no STUN server."""

_BROKER = """
const { PeerServer } = require("peer");
const at = { host: "127.0.0.1", port: Number(process.argv[1]) };
const say = (what) => console.log(JSON.stringify(what));
PeerServer(at, (server) => say(server.address().port))
  .on("connection", (client) => say([client.getId(), client.getToken()]))
  .on("message", (_client, message) => say(message));
"""


class Broker:
    """PeerJS's own server. `heard` has all that it has been told."""

    def __init__(self):
        self.port, self.heard = 0, []

    def start(self):
        command = ["node", "-e", _BROKER, str(self.port)]
        self.process = subprocess.Popen(
            command, cwd=ROOT / "web", stdout=subprocess.PIPE, text=True
        )
        self.port = int(self.process.stdout.readline())
        self._listening = threading.Thread(target=self.heard.extend, args=[self.process.stdout])
        self._listening.start()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self._listening.join()
        self.process.stdout.close()


class Site:
    """It sends no header but a file's type, size, packing and tag.

    `edits` has a function of its bytes for a file that is to be changed, or to be missing if that
    gives None. `sent` has the name and the compressed size of each file that has gone out.
    """

    def __init__(self):
        self.port, self.sent, self.edits, self.broker = 0, [], {}, Broker()

    def __enter__(self):
        assert (SITE / "index.html").is_file(), "run `make site` first"
        self.broker.start()
        self.start()
        return self

    def __exit__(self, *error):
        self.kill()
        self.broker.kill()

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), _Files)
        self._server.site, self.port = self, self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}{SUB_PATH}"
        self.link = f"{self.url}/"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def kill(self):
        self._server.shutdown()
        self._server.server_close()

    def content(self, name):
        file = SITE / name
        if not file.is_file():
            return None
        data = file.read_bytes()
        if name == "index.html":
            data = self._with_our_broker(data.decode()).encode()
        edit = next((edit for start, edit in self.edits.items() if name.startswith(start)), None)
        return edit(data) if edit else data

    def _with_our_broker(self, page):
        """Whatever the build was told, a test contacts nothing outside this machine."""
        broker = f"ws://127.0.0.1:{self.broker.port}"
        ours = html.escape(json.dumps({"broker": f"{broker}/", "iceServers": []}))
        page, named = re.subn(r'("underhall-services" content=)"[^>]*"', rf'\1"{ours}"', page)
        page, allowed = re.subn(r"wss?://[^;]+; object-src", f"{broker}; object-src", page)
        assert (named, allowed) == (1, 1)
        return page


@cache
def _packed(data):
    return gzip.compress(data, 6, mtime=0)


class _Files(BaseHTTPRequestHandler):
    def do_GET(self):
        site, path = self.server.site, urlsplit(self.path).path
        if path == SUB_PATH:
            return self._reply(301, {"Location": f"{SUB_PATH}/"})
        name = path.removeprefix(f"{SUB_PATH}/") or "index.html"
        data = site.content(name) if path.startswith(f"{SUB_PATH}/") else None
        if data is None:
            return self._reply(404, {})
        tag = f'"{hash(data)}"'
        if self.headers["If-None-Match"] == tag:
            return self._reply(304, {})
        kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
        headers = {"Content-Type": kind, "Content-Encoding": "gzip", "ETag": tag}
        site.sent.append((name, len(_packed(data))))
        return self._reply(200, headers, _packed(data))

    def _reply(self, status, headers, body=b""):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
