"""Generated quests through the checker, and bots' win rates on them.

Fails on any finding or unfinished game, or if a rate does not fall as the difficulty rises.
"""

import argparse
import os
import sys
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


def checks_out(pool: Executor, game: str, quests: int) -> bool:
    found = [line for each in pool.map(partial(findings, game), range(quests)) for line in each]
    print(*found, f"{game}: {quests} quests, {len(found)} errors and warnings", sep="\n")
    return not found


def falls(title: str, played: list[list[Result]]) -> bool:
    """`played` has the games of each difficulty."""
    seats = {seat for games in played for game in games for seat in game.winners or ()}
    rates = [simulate.summarise(seats, games) for games in played]
    holds = all(easier.win_rate > harder.win_rate for easier, harder in pairwise(rates))
    holds &= not any(rate.unfinished for rate in rates)
    print(f"{title:18}", *map(_cell, DIFFICULTIES, rates), "ok" if holds else "OUT", flush=True)
    return holds


def _cell(difficulty: str, rate: Summary) -> str:
    interval = "{:.1%}-{:.1%}".format(*rate.interval)
    won = f"{rate.wins}/{rate.games} {rate.win_rate:.1%}"
    return f"{difficulty} {won} ({interval}), {rate.unfinished} unfinished;"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", action="append", choices=[*kits.kits()])
    parser.add_argument("--size", action="append", choices=SIZES)
    parser.add_argument("--quests", type=int, default=500, help="checked, of each game")
    parser.add_argument("--games", type=int, default=60, help="for each size and difficulty")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    given, passed = parser.parse_args(), True
    with ProcessPoolExecutor(given.jobs) as pool:
        for game in given.game or kits.kits():
            passed &= checks_out(pool, game, given.quests)
            every: list[list[Result]] = [[] for _ in DIFFICULTIES]
            for size in (given.size or SIZES) if given.games else ():
                plays = (partial(play, game, size, difficulty) for difficulty in DIFFICULTIES)
                played = [[*pool.map(each, range(given.games))] for each in plays]
                passed &= falls(f"{game} {size}", played)
                every = [old + new for old, new in zip(every, played, strict=True)]
            if given.games:
                passed &= falls(f"{game} together", every)
    sys.exit(not passed)


if __name__ == "__main__":
    main()
