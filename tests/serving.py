"""A real server in a process of its own."""

import multiprocessing
import subprocess
import sys

from underhall.server import run

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.serving", "tests.support", "tests.server.faults"])


class Server:
    """`underhall serve`, as a user starts it."""

    def __init__(self, data_dir, command=(sys.executable, "-m", "underhall"), flags=()):
        self.data_dir, self.command, self.flags, self.port = data_dir, command, flags, 0
        self.log = data_dir / "stderr.txt"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.kill()

    def start(self):
        """Starts again on the same port, if it has run before."""
        flags = ["--no-browser", "--port", str(self.port), "--data-dir", str(self.data_dir)]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", *flags, *self.flags],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                cwd=self.data_dir,
            )
        self._found_at(self.process.stdout.readline().split()[-1])

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def _found_at(self, link):
        self.link, self.key = link, link.partition("#host=")[2]
        self.port = self.port or int(link.partition("/#")[0].rstrip("/").rpartition(":")[2])
        self.url = f"http://127.0.0.1:{self.port}"


class ForkedServer(Server):
    """Starts in a tenth of the time. `fault` is called in its process, before it serves."""

    def __init__(self, data_dir, host="127.0.0.1", fault=None):
        super().__init__(data_dir)
        self.host, self.fault = host, fault

    def start(self):
        ours, theirs = _FORKS.Pipe()
        settings = (self.host, self.port, self.data_dir, self.fault, theirs)
        self.process = _FORKS.Process(target=_serve, args=settings, daemon=True)
        self.process.start()
        theirs.close()
        self._found_at(ours.recv())

    def kill(self):
        self.process.kill()
        self.process.join()


def _serve(host, port, data_dir, fault, pipe):
    if fault:
        fault(data_dir)
    run.serve(host, port, data_dir, lambda link, _: pipe.send(link))
