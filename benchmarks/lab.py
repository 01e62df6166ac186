"""The lab itself: its speed-up, its memory, its false alarms, and a ranking of house rules.

With no flag, every part runs.
"""

import argparse
import os
import subprocess
import sys
import time
from functools import partial
from statistics import median

from underhall.lab import running, simulate, varying
from underhall.lab.compare import Experiment, points, verdict
from underhall.lab.paired import LEVEL
from underhall.lab.simulate import Plan

_LEAST_SPEED_UP = 1.7
_MOST_GROWTH = 1.1
_ROUNDS = 3
_NULL_GAMES = 30
_CHEAPEST = "crypt", "--scenario", "chaos", "--heroes", "random"


def simulated(*flags: object) -> tuple[float, int]:
    """The whole command's wall time, and the peak KiB of the largest of its processes."""
    command = [sys.executable, "-m", "underhall", "simulate", *map(str, flags)]
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(command)}")
    return time.perf_counter() - began, usage.ru_maxrss // (1024 if sys.platform == "darwin" else 1)


def speed_up(games: int = 600) -> bool:
    ratios = []
    for _ in range(_ROUNDS):
        one, two = (simulated("dnd", "--games", games, "--jobs", jobs)[0] for jobs in (1, 2))
        print(f"{games:,} games: one job {one:.1f} s, two jobs {two:.1f} s", flush=True)
        ratios.append(one / two)
    print(f"Two jobs against one: {median(ratios):.2f} times")
    return median(ratios) >= _LEAST_SPEED_UP


def memory(games: int = 100_000) -> bool:
    peaks = []
    for count in (1000, games):
        peaks.append(simulated(*_CHEAPEST, "--games", count, "--jobs", 2)[1])
        print(f"{count:,} games: the largest process peaked at {peaks[-1] / 1024:.1f} MiB")
    return peaks[1] <= _MOST_GROWTH * peaks[0]


def false_alarm(games: int, number: int) -> bool:
    changes = varying.changes(Plan(game="crypt"), [f"seed={2 * number},{2 * number + 1}"])
    experiment = Experiment(changes)
    return experiment.ranked(experiment.rounds(games))[0].clear


def false_alarms(games: int = _NULL_GAMES, runs: int = 200) -> bool:
    """Comparing two seeds should find a difference about as often as `LEVEL` says."""
    alarms = sum(running.results(partial(false_alarm, games), runs, running.cores()))
    low, high = simulate.wilson(alarms, runs)
    print(f"Differences in {alarms} of {runs} runs of {games} games a side ({low:.1%}-{high:.1%})")
    return low <= LEVEL <= high


def house_rules(games: int = 300, scenario: str = "sunken-gaol") -> bool:
    """The quest is one that bots often lose, which leaves room for a change either way."""
    base = Plan(game="heroquest", scenario=scenario)
    experiment = Experiment(varying.changes(base, ["house-rules"]))
    ranked = experiment.ranked(experiment.rounds(games, running.cores()))
    print(f"{scenario}, {games:,} games a side; with every rule on, {ranked[0].a.win_rate:.1%}\n")
    print("| Rule turned off | Won | Points | 95% interval | Verdict |\n|---|---|---|---|---|")
    for each in ranked:
        interval = " to ".join(map(points, each.interval))
        cells = f"`{each.vary}`", f"{each.b.win_rate:.1%}", points(each.difference), interval
        print("|", " | ".join([*cells, verdict(each)]), "|")
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for flag in ("--speed-up", "--memory", "--null", "--house-rules"):
        parser.add_argument(flag, action="store_true")
    parser.add_argument("--games", type=int, help="in place of each part's own number")
    parser.add_argument("--runs", type=int, default=200, help="of compare, for --null")
    given = parser.parse_args()
    size = {"games": given.games} if given.games else {}
    parts = [
        (given.speed_up, partial(speed_up, **size)),
        (given.memory, partial(memory, **size)),
        (given.null, partial(false_alarms, runs=given.runs, **size)),
        (given.house_rules, partial(house_rules, **size)),
    ]
    chosen = [part for asked, part in parts if asked] or [part for _, part in parts]
    passed = [part() for part in chosen]
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
