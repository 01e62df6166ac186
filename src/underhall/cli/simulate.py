"""`underhall simulate`"""

from typing import Any

import msgspec

from underhall.cli import common, files
from underhall.cli.common import Json, console, heroes_of, pairs, print_json
from underhall.lab import records, running
from underhall.lab import simulate as lab


def simulate(
    game: common.GameId,
    games: common.Games = 100,
    heroes: common.HeroesBot = "heuristic",
    dm: common.MastersBot = "heuristic",
    bot: common.SeatBots = None,
    scenario: common.Scenario = None,
    party: common.Party = None,
    option: common.Options = None,
    box: common.Box = None,
    seed: common.Seed = 0,
    jobs: common.Jobs = None,
    scheduler: common.Scheduler = None,
    csv: common.Csv = None,
    report: common.Report = None,
    force: common.Force = False,
    as_json: Json = False,
) -> None:
    """Play many games between bots (heuristic, search or random), and report who won."""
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
    ).packed()
    files.check([csv, report], [scenario, box], force)
    first, _ = plan.start(0)
    jobs = running.jobs_for(games, jobs)
    played: common.Watched[Any]
    if csv or report:
        from underhall.lab import outputs  # here, as Jinja2 is slow to load

        played = common.Watched(records.records(plan, games, jobs, scheduler), games)
        kept = outputs.kept(plan, played, games, csv, report, replace=force)
        summary = lab.summarise(first.seats, kept)
    else:
        played = common.Watched(lab.results(plan, games, jobs, scheduler), games)
        summary = lab.summarise(first.seats, played)
    if as_json:
        print_json(msgspec.structs.asdict(summary) | {"interrupted": played.interrupted})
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
