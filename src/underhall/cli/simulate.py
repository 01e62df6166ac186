"""`underhall simulate`"""

import os
from typing import Annotated

import typer
from rich.progress import track

from underhall import bots
from underhall.cli import common
from underhall.cli.common import Json, console, heroes_of, pairs, print_json
from underhall.lab import simulate as lab

_MOST_GAMES = 10_000_000


def simulate(
    game: common.GameId,
    games: Annotated[int, typer.Option(min=1, max=_MOST_GAMES, help="How many to play.")] = 100,
    heroes: Annotated[str, typer.Option(metavar="BOT", help="The heroes' bot.")] = "heuristic",
    dm: Annotated[str, typer.Option(metavar="BOT", help="The dungeon master's bot.")] = "heuristic",
    bot: common.SeatBots = None,
    scenario: common.Scenario = None,
    party: common.Party = None,
    option: common.Options = None,
    box: common.Box = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same results.")] = 0,
    jobs: Annotated[int, typer.Option(min=1, help="How many processes play.")] = 1,
    as_json: Json = False,
) -> None:
    """Play many games between bots (heuristic or random), and report who won."""
    plan = lab.Plan(
        game=game,
        scenario=scenario,
        party=heroes_of(party),
        options=pairs("--option", option),
        box=box,
        heroes=heroes,
        dm=dm,
        seats=pairs("--bot", bot),
        seed=seed,
    )
    for name in (heroes, dm):  # refused even where no seat would use it
        bots.bot(name)
    first, _ = plan.start(0)
    messages = console(stderr=True)
    played = track(
        lab.results(plan, games, min(jobs, os.cpu_count() or 1)),
        "Playing",
        total=games,
        console=messages,
        transient=True,
        disable=not messages.is_terminal,
    )
    summary = lab.summarise(first.seats, played)
    if as_json:
        print_json(summary)
        return
    low, high = summary.interval
    out = console()
    view = first.view()
    out.print(f"{(view.campaign or view).title}, played by bots", style="bold")
    out.print(f"The heroes won {summary.wins:,} of {summary.games:,} games: {summary.win_rate:.1%}")
    out.print(f"95% interval: {low:.1%} to {high:.1%}")
    out.print("Wins by seat: " + ", ".join(f"{s} {n:,}" for s, n in summary.wins_by_seat.items()))
    out.print(f"Unfinished after {plan.step_limit:,} decisions: {summary.unfinished:,}")
    out.print(f"Decisions a game: {summary.decisions / summary.games:,.0f}")
