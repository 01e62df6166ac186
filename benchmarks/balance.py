"""Win rates between bots, each against the band that it should lie in. Fails if one does not."""

import os
import sys
from typing import NamedTuple

from rich.console import Console
from rich.table import Table

from underhall.lab import simulate
from underhall.lab.simulate import Plan


class Band(NamedTuple):
    title: str
    plan: Plan
    low: float
    high: float
    games: int = 1000


BANDS = (
    Band("The Goblin Bandits, heuristic heroes", Plan(game="dnd"), 0.85, 1),
    Band("The Goblin Bandits, random heroes", Plan(game="dnd", heroes="random"), 0, 0.2),
)


def main() -> None:
    table = Table("Bot games", "Played", "Won", "95% interval", "Unfinished", "Band", "")
    failed = False
    for title, plan, low, high, games in BANDS:
        played = simulate.results(plan, games, os.cpu_count() or 1)
        summary = simulate.summarise(plan.start(0)[0].seats, played)
        within = low <= summary.win_rate <= high and not summary.unfinished
        failed |= not within
        table.add_row(
            title,
            str(games),
            f"{summary.win_rate:.1%}",
            "{:.1%}-{:.1%}".format(*summary.interval),
            str(summary.unfinished),
            f"{low:.0%}-{high:.0%}",
            "ok" if within else "OUT",
        )
    Console(width=120).print(table)
    sys.exit(failed)


if __name__ == "__main__":
    main()
