"""Decisions, copies and games a second, beside catanatron's, by CPU time on one core."""

import platform
import random
import statistics
import time
from collections.abc import Callable, Iterator
from importlib.metadata import version
from itertools import count

import catanatron
from rich.console import Console
from rich.table import Table

import underhall

ROUNDS = 5
SECONDS = 1.0
COPIES = 200

Work = Iterator[int]
"""Does a little each time that it is advanced, and says how much."""


def our_decisions(game_id: str) -> Work:
    for seed in count():
        game, bot = underhall.new_game(game_id, seed=seed), underhall.bot("random", seed)
        real = 0
        while game.decision is not None:
            real += len(game.decision.options) > 1
            game.choose(bot.choose(game))
        yield real


def our_games(game_id: str) -> Work:
    for seed in count():
        game, bot = underhall.new_game(game_id, seed=seed), underhall.bot("heuristic", seed)
        while game.decision is not None:
            game.choose(bot.choose(game))
        yield 1


def our_copies(game_id: str) -> Work:
    game, bot = underhall.new_game(game_id, seed=0), underhall.bot("heuristic", 0)
    positions = []
    while game.decision is not None:
        positions.append(game.copy())
        game.choose(bot.choose(game))
    return _copies(positions[len(positions) // 2].copy)


def _catan(seed: int) -> catanatron.Game:
    random.seed(seed)
    return catanatron.Game([catanatron.RandomPlayer(c) for c in catanatron.Color], seed=seed + 1)


def their_moves() -> Work:
    for seed in count():
        game = _catan(seed)
        game.play()
        yield len(game.state.actions)


def their_games() -> Work:
    return (1 for _ in their_moves())


def their_copies() -> Work:
    game = _catan(0)
    for _ in range(400):
        game.play_tick()
    return _copies(game.copy)


def _copies(copy: Callable[[], object]) -> Work:
    while True:
        for _ in range(COPIES):
            copy()
        yield COPIES


def rate(work: Work) -> float:
    done, start = 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        done += next(work)
    return done / spent


def compare(ours: Work, theirs: Work) -> tuple[float, float]:
    """Medians of rounds that take turns, so that a busy machine slows both alike."""
    rounds = [(rate(ours), rate(theirs)) for _ in range(ROUNDS)]
    return statistics.median(r[0] for r in rounds), statistics.median(r[1] for r in rounds)


def main() -> None:
    table = Table("Game", "A second", "Underhall", f"catanatron {version('catanatron')}", "Ratio")
    for game_id in underhall.games():
        for label, ours, theirs in (
            ("Random decisions", our_decisions(game_id), their_moves()),
            ("Copies", our_copies(game_id), their_copies()),
            ("Games (ours heuristic)", our_games(game_id), their_games()),
        ):
            a, b = compare(ours, theirs)
            table.add_row(game_id, label, f"{a:,.0f}", f"{b:,.0f}", f"{a / b:.2f}")
    table.caption = f"Python {platform.python_version()} on {platform.machine()}"
    Console().print(table)


if __name__ == "__main__":
    main()
