"""Testing balance for the host: games between bots, in other processes, one test at a time."""

import os
import sys
from contextlib import closing
from functools import partial
from secrets import token_urlsafe
from threading import Lock, Thread

import msgspec

from underhall.engine.errors import UnderhallError
from underhall.engine.game import Game
from underhall.engine.storage import saves
from underhall.engine.words import _
from underhall.lab import records, running
from underhall.lab.pool import Pool
from underhall.lab.report import Reporter
from underhall.lab.simulate import Plan, played_out
from underhall.tables import limits
from underhall.tables.messages import BalanceNews


class Run:
    def __init__(self, game: Game, games: int) -> None:
        plan = Plan(game=game.info.id, setup=msgspec.msgpack.encode(game.position.setup))
        self.id, self.plan, self.games = token_urlsafe(9), plan, games
        self._reporter, self._lock = Reporter(plan), Lock()
        self._over, self._problem = False, ""

    def news(self) -> BalanceNews:
        with self._lock:
            report = self._reporter.report() if self._reporter.tally.games else None
            problem = _("The test broke off: {why}", why=self._problem) if self._problem else ""
            return BalanceNews(self.id, self.games, not self._over, problem, report)

    def stop(self) -> None:
        """Its figures stand from now on, and its processes end with the next game."""
        with self._lock:
            self._over = True

    def play(self, turn: Lock) -> None:
        # With fewer than two jobs the games would be played in the server's own process.
        jobs = max(2, min(running.cores() - 1, limits.BALANCE_PROCESSES))
        try:
            with (
                turn,
                closing(running.results(partial(_play, self.plan), self.games, jobs)) as results,
            ):
                while not self._over and (record := next(results, None)):
                    with self._lock:
                        if not self._over:
                            self._reporter.add(record)
        except Exception as error:
            self._problem = str(error) or type(error).__name__
            if not isinstance(error, UnderhallError):
                raise
        finally:
            self.stop()


class Balance:
    def __init__(self) -> None:
        self._runs: dict[str, Run] = {}
        self._lock, self._playing, self._replaying = Lock(), Lock(), Lock()

    def start(self, game: Game, games: int) -> Run:
        """With the set-up of this game. It stops any test that is under way."""
        run = Run(game, games)
        with self._lock:
            for earlier in self._runs.values():
                earlier.stop()
            self._runs = dict([*self._runs.items(), (run.id, run)][-limits.BALANCE_KEPT :])
        Thread(target=run.play, args=(self._playing,), daemon=True).start()
        return run

    def run(self, run_id: str) -> Run:
        if run := self._runs.get(run_id):
            return run
        raise UnderhallError(_("That test is no longer kept. Run it again."))

    def save(self, run_id: str, number: int) -> bytes:
        """No game is kept, so this one is played again."""
        run = self.run(run_id)
        if not 0 <= number < run.games:
            raise UnderhallError(_("That test has no such game."))
        with self._replaying, closing(Pool(partial(_save, run.plan), 1)) as pool:
            pool.send(range(number, number + 1))
            batch = pool.receive()
        if batch.error:
            raise batch.error
        return batch.results[0]


def _play(plan: Plan, number: int) -> records.Record:
    if sys.platform != "win32":
        os.nice(max(0, 10 - os.nice(0)))  # the tables come first
    return records.play(plan, number)


def _save(plan: Plan, number: int) -> bytes:
    game, _decisions = played_out(plan, number)
    return saves.encode(game.info, game.position, dict.fromkeys(game.seats, "heuristic"))
