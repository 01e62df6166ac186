"""Testing balance for the host: games between bots, one test at a time."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from secrets import token_urlsafe
from typing import Protocol

import msgspec

from underhall.engine.errors import UnderhallError
from underhall.engine.game import Game
from underhall.engine.storage import saves
from underhall.engine.words import _
from underhall.lab.records import Record
from underhall.lab.report import Reporter
from underhall.lab.simulate import Plan, played_out
from underhall.tables import limits
from underhall.tables.messages import BalanceNews


class Run:
    def __init__(self, game: Game, games: int, lock: AbstractContextManager[object]) -> None:
        plan = Plan(game=game.info.id, setup=msgspec.msgpack.encode(game.position.setup))
        self.id, self.plan, self.games = token_urlsafe(9), plan, games
        self._reporter, self._lock = Reporter(plan), lock
        self.over, self._problem = False, ""

    def news(self) -> BalanceNews:
        with self._lock:
            report = self._reporter.report() if self._reporter.tally.games else None
            problem = _("The test broke off: {why}", why=self._problem) if self._problem else ""
            return BalanceNews(self.id, self.games, not self.over, problem, report)

    def add(self, record: Record) -> None:
        with self._lock:
            if not self.over:
                self._reporter.add(record)
                self.over = self._reporter.tally.games == self.games

    def stop(self, problem: str = "") -> None:
        """Its figures stand from now on."""
        with self._lock:
            self.over, self._problem = True, problem or self._problem


class Lab(Protocol):
    """Plays the games somewhere that holds up no table."""

    def play(self, run: Run) -> None:
        """Returns at once, and adds each game to the run in order, until that is over."""

    def save(self, plan: Plan, number: int) -> bytes:
        """What `save_of` gives."""


class Balance:
    def __init__(
        self, lab: Lab, new_lock: Callable[[], AbstractContextManager[object]] = nullcontext
    ) -> None:
        """A host with several threads gives `new_lock`."""
        self._lab, self._new_lock, self._lock = lab, new_lock, new_lock()
        self._runs: dict[str, Run] = {}

    def start(self, game: Game, games: int) -> Run:
        """With the set-up of this game. It stops any test that is under way."""
        run = Run(game, games, self._new_lock())
        with self._lock:
            for earlier in self._runs.values():
                earlier.stop()
            self._runs = dict([*self._runs.items(), (run.id, run)][-limits.BALANCE_KEPT :])
        self._lab.play(run)
        return run

    def run(self, run_id: str) -> Run:
        if run := self._runs.get(run_id):
            return run
        raise UnderhallError(_("That test is no longer kept. Run it again."))

    def save(self, run_id: str, number: int) -> bytes:
        run = self.run(run_id)
        if not 0 <= number < run.games:
            raise UnderhallError(_("That test has no such game."))
        return self._lab.save(run.plan, number)


def save_of(plan: Plan, number: int) -> bytes:
    """No game of a test is kept, so this one is played again."""
    game, _decisions = played_out(plan, number)
    return saves.encode(game.info, game.position, dict.fromkeys(game.seats, "heuristic"))
