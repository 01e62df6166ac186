"""Trouble to plant in a forked server. A file in its data folder turns each kind on."""

import logging
import mimetypes
import resource
import signal

from underhall import bots
from underhall.engine.catalogue import games
from underhall.tables import limits
from underhall.tables.store import Store

games()  # loaded once, before any fork


def thinking_bot(folder):
    """The random bot works the processor until the file `decide` appears."""
    advise = bots.RandomBot.advise

    def ponder(bot, game):
        (folder / "thinking").touch()
        while not (folder / "decide").exists():
            sum(range(100_000))
        return advise(bot, game)

    bots.RandomBot.advise = ponder


def broken_rules(folder):
    """While a file is named for one of D&D's functions, that function fails after it has run."""
    rules = games()["dnd"].rules

    def spoil(name):
        sound = getattr(rules, name)

        def spoilt(*arguments):
            result = sound(*arguments)
            if (folder / name).exists():
                raise KeyError("a planted fault")
            return result

        object.__setattr__(rules, name, spoilt)

    for name in ("act", "view", "tell"):
        spoil(name)


def small_disk(folder):
    """The system refuses to let a file grow past a megabyte, until SIGUSR1 makes room."""
    _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    signal.signal(signal.SIGUSR1, lambda *_: resource.setrlimit(resource.RLIMIT_FSIZE, (most,) * 2))
    resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 20, most))


def low_limits(folder):
    limits.REQUESTS_A_SECOND = limits.SCREENS = 1


def short_backlog(folder):
    limits.BACKLOG_BYTES = 1 << 20


def short_waits(folder):
    limits.HELLO_SECONDS, limits.BEAT_SECONDS = 1, 0.05
    limits.FLUSH_SECONDS = 0.05


def broken_list(folder):
    def fail(*_):
        raise KeyError("a planted fault")

    Store.count = fail


def windows_registry(folder):
    mimetypes.add_type("text/plain", ".js")


def log_to_file(fault, folder):
    logging.basicConfig(filename=folder / "log.txt")
    fault(folder)


def usual_signals(folder):
    """The tests themselves may be run with some ignored, as under `nohup`."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)
