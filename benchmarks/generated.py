"""Generated quests through the checker, and bots' win rates on them.

Fails on any finding or unfinished game, or if a rate does not fall as the difficulty rises.
"""

import argparse
import os
import sys
from collections.abc import Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import pairwise, product
from pathlib import Path
from tempfile import TemporaryDirectory

from underhall.engine import toml_text
from underhall.lab import simulate
from underhall.lab.simulate import Plan, Result, Summary
from underhall.workshop import kits
from underhall.workshop.generate import DIFFICULTIES, SIZES, generate

_STEP_LIMIT = 10_000
_SETTINGS = [*product(SIZES, DIFFICULTIES)]


def findings(game: str, seed: int) -> list[str]:
    size, difficulty = _SETTINGS[seed % len(_SETTINGS)]
    review = kits.kit(game).review(toml_text.dumps(generate(game, seed, size, difficulty)))
    return [f"{game}, seed {seed}, {size}, {difficulty}: {f.message}" for f in review.findings]


def play(game: str, size: str, difficulty: str, seed: int) -> Result:
    """Each game is on a quest of its own."""
    with TemporaryDirectory() as folder:
        file = Path(folder, "quest.toml")
        file.write_bytes(toml_text.dumps(generate(game, seed, size, difficulty)).encode())
        return simulate.play(Plan(game=game, scenario=str(file), step_limit=_STEP_LIMIT), seed)


def has_no_findings(pool: Executor, game: str, quests: int) -> bool:
    found = [line for each in pool.map(partial(findings, game), range(quests)) for line in each]
    print(*found, f"{game}: {quests} quests, {len(found)} errors and warnings", sep="\n")
    return not found


def rate_falls(title: str, played: list[list[Result]]) -> bool:
    """`played` has the games of each difficulty."""
    seats = {seat for games in played for game in games for seat in game.winners or ()}
    rates = [simulate.summarise(seats, games) for games in played]
    falling = all(easier.win_rate > harder.win_rate for easier, harder in pairwise(rates))
    holds = falling and not any(rate.unfinished for rate in rates)
    print(f"{title:18}", *map(_cell, DIFFICULTIES, rates), "ok" if holds else "OUT", flush=True)
    return holds


def _cell(difficulty: str, rate: Summary) -> str:
    interval = "{:.1%}-{:.1%}".format(*rate.interval)
    won = f"{rate.wins}/{rate.games} {rate.win_rate:.1%}"
    return f"{difficulty} {won} ({interval}), {rate.unfinished} unfinished;"


def rates_fall(pool: Executor, game: str, sizes: Sequence[str], games: int) -> bool:
    """At each size, and at all of them together."""
    passed = []
    together: list[list[Result]] = [[] for _ in DIFFICULTIES]
    for size in sizes:
        plays = (partial(play, game, size, difficulty) for difficulty in DIFFICULTIES)
        played = [list(pool.map(each, range(games))) for each in plays]
        passed.append(rate_falls(f"{game} {size}", played))
        together = [old + new for old, new in zip(together, played, strict=True)]
    passed.append(rate_falls(f"{game} together", together))
    return all(passed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", action="append", choices=[*kits.kits()])
    parser.add_argument("--size", action="append", choices=SIZES)
    parser.add_argument("--quests", type=int, default=500, help="checked, of each game")
    parser.add_argument("--games", type=int, default=60, help="for each size and difficulty")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    given, passed = parser.parse_args(), []
    with ProcessPoolExecutor(given.jobs) as pool:
        for game in given.game or kits.kits():
            passed.append(has_no_findings(pool, game, given.quests))
            if given.games:
                passed.append(rates_fall(pool, game, given.size or SIZES, given.games))
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
