"""A line between a browser and a test's own server, which can go dead without closing."""

import contextlib
import socket
import threading


class Relay:
    """It stands in for the server: a `Player` given it reaches the server through it."""

    def __init__(self, server):
        self.key, self._port = server.key, server.port
        self.drops_requests = self.drops_replies = False
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = [self._listener]
        self.port = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        threading.Thread(target=self._accept, daemon=True).start()

    def go_dead(self, requests=True):
        self.drops_requests, self.drops_replies = requests, True

    def come_back(self):
        """For new connections. One that has lost bytes stays dead, as it would."""
        self.drops_requests = self.drops_replies = False

    def close(self):
        for each in self._sockets:
            with contextlib.suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                browser, _ = self._listener.accept()
                server = socket.create_connection(("127.0.0.1", self._port))
                self._sockets += [browser, server]
                for way in (
                    (browser, server, "drops_requests"),
                    (server, browser, "drops_replies"),
                ):
                    threading.Thread(target=self._carry, args=way, daemon=True).start()

    def _carry(self, source, sink, switch):
        dead = False
        with contextlib.suppress(OSError):
            while data := source.recv(1 << 16):
                dead = dead or getattr(self, switch)
                if not dead:
                    sink.sendall(data)
            if not dead:
                sink.shutdown(socket.SHUT_WR)
