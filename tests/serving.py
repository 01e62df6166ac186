"""A real `underhall serve` in a process of its own."""

import subprocess
import sys


class Server:
    def __init__(self, data_dir, command=(sys.executable, "-m", "underhall")):
        self.data_dir, self.command, self.port = data_dir, command, 0

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.kill()

    def start(self):
        """Starts again on the same port, if it has run before."""
        flags = ["--no-browser", "--port", str(self.port), "--data-dir", str(self.data_dir)]
        self.process = subprocess.Popen(
            [*self.command, "serve", *flags], stdout=subprocess.PIPE, text=True, cwd=self.data_dir
        )
        self.url = self.process.stdout.readline().split()[-1].rstrip("/")
        self.port = int(self.url.rpartition(":")[2])

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
