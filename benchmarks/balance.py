"""Win rates between bots, each against the band that it should lie in. Fails if one does not."""

import os
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations, count
from statistics import median
from typing import NamedTuple

from rich.console import Console
from rich.table import Table

import underhall
from underhall.lab import running, simulate
from underhall.lab.simulate import Plan, Result, Summary

_RANDOM_MARGIN = 0.2


class Row(NamedTuple):
    title: str
    summary: Summary
    low: float = 0
    high: float = 1
    holds: bool = True
    """Whatever else is asked of these games."""


def play(plan: Plan, games: int) -> list[Result]:
    return list(running.games(simulate.play, plan, games, os.cpu_count() or 1))


def summary(*played: list[Result]) -> Summary:
    results = [result for each in played for result in each]
    return simulate.summarise({seat for r in results for seat in r.winners or ()}, results)


def dnd() -> Iterator[Row]:
    first, *later, campaign = underhall.games()["dnd"].scenarios.values()
    for heroes, low, high in (("heuristic", 0.85, 1), ("random", 0, 0.2)):
        played = play(Plan(game="dnd", heroes=heroes), 1000)
        yield Row(f"{first.title}, {heroes}", summary(played), low, high)
    for adventure in later:
        played = play(Plan(game="dnd", scenario=adventure.id), 500)
        yield Row(adventure.title, summary(played), 0.5, 0.95 if adventure.sequel else 0.7)
    for difficulty in ("easy", "hard"):
        options = {"difficulty": difficulty}
        pooled = [play(Plan(game="dnd", scenario=a.id, options=options), 50) for a in later]
        yield Row(f"Those ten, {difficulty} dungeon master", summary(*pooled))
    yield Row(campaign.title, summary(play(Plan(game="dnd", scenario=campaign.id), 50)))


def heroquest() -> Iterator[Row]:
    *quests, campaign = underhall.games()["heroquest"].scenarios.values()
    for quest in quests:
        played = play(Plan(game="heroquest", scenario=quest.id), 500)
        yield Row(quest.title, summary(played), 0.5, 0.95)
    yield Row(campaign.title, summary(play(Plan(game="heroquest", scenario=campaign.id), 50)))


def crypt() -> Iterator[Row]:
    """Every champion, or pair, plays as many games, so a pooled rate is the mean over them."""
    champions = underhall.games()["crypt"].heroes

    def each_party(mode: str, size: int, bot: str, games: int) -> list[list[Result]]:
        parties = enumerate(combinations(champions, size))
        plans = [
            Plan(game="crypt", scenario=mode, party=[*p], heroes=bot, seed=n) for n, p in parties
        ]
        return [play(plan, games) for plan in plans]

    solo = each_party("solo", 1, "heuristic", 700)
    yield Row("Crypt solo, heuristic", summary(*solo), 0.45, 0.75)
    for champion, played in zip(champions.values(), solo, strict=True):
        yield Row(f"  {champion.name}", summary(played), 0.3, 0.9)
    yield Row(
        "Crypt co-op, heuristic", summary(*each_party("co-op", 2, "heuristic", 200)), 0.45, 0.75
    )
    yield Row(
        "Crypt chaos, heuristic", summary(*each_party("chaos", 1, "heuristic", 500)), 0.1, 0.45
    )
    ceiling = summary(*solo).win_rate - _RANDOM_MARGIN
    yield Row("Crypt solo, random", summary(*each_party("solo", 1, "random", 150)), 0, ceiling)
    yield Row("Crypt co-op, random", summary(*each_party("co-op", 2, "random", 60)))
    yield Row("Crypt chaos, random", summary(*each_party("chaos", 1, "random", 150)))


def duel(plan: Plan, number: int) -> tuple[Result, int]:
    """Its result, and how many rounds it took."""
    game, decisions = simulate.played_out(plan, number)
    rounds = game.consult(lambda _world, state: state.round)
    return Result(game.outcome.winners if game.outcome else None, decisions), rounds


def shadow() -> Iterator[Row]:
    """Every pair of heroes duels as often, so a hero's rate is against the whole field."""
    heroes = underhall.games()["shadow"].heroes
    pairs = [*combinations(heroes, 2)] * 31
    plans = [Plan(game="shadow", party=[*pair]) for pair in pairs]
    with ProcessPoolExecutor() as pool:
        played, lengths = zip(*pool.map(duel, plans, count(), chunksize=8), strict=True)
    rounds = median(lengths)
    title = f"Shadow duels, median {rounds:g} rounds"
    yield Row(title, summary([*played]), holds=20 <= rounds <= 50)
    for name, hero in heroes.items():
        own = [r for pair, r in zip(pairs, played, strict=True) if name in pair and r.winners]
        won = [r if r.winners == (name,) else Result((), r.decisions) for r in own]
        yield Row(f"  {hero.name}", summary(won), 0.35, 0.65)
    alone = [Plan(game="shadow", scenario="solo", party=[h], seed=n) for n, h in enumerate(heroes)]
    yield Row("Shadow solo", summary(*(play(plan, 50) for plan in alone)), 0.3, 0.7)


def main() -> None:
    table = Table("Bot games", "Played", "Won", "95% interval", "Unfinished", "Band", "")
    failed = False
    games = {"dnd": dnd, "heroquest": heroquest, "crypt": crypt, "shadow": shadow}
    rows = (row for name in sys.argv[1:] or games for row in games[name]())
    for title, result, low, high, holds in rows:
        within = low <= result.win_rate <= high and not result.unfinished and holds
        if not within:
            failed = True
        table.add_row(
            title,
            str(result.games),
            f"{result.win_rate:.1%}",
            "{:.1%}-{:.1%}".format(*result.interval),
            str(result.unfinished),
            f"{low:.0%}-{high:.0%}",
            "ok" if within else "OUT",
        )
    Console(width=120).print(table)
    sys.exit(1 if failed else 0)


if __name__ == "__main__":
    main()
