"""`underhall compare`"""

from typing import Annotated

import msgspec
import typer
from rich.table import Column, Table

from underhall.cli import common, files
from underhall.cli.common import Json, console, heroes_of, pairs, print_json
from underhall.engine.scene import count
from underhall.lab import running, varying
from underhall.lab.compare import Comparison, Experiment, caveat, points, verdict
from underhall.lab.simulate import Plan

_VARY = (
    "An option, or party (heroes joined by +), box, scenario, seed, heroes or dm. Repeat it, or "
    "name a group of options or `all`, to rank many changes."
)


def compare(
    game: common.GameId,
    vary: Annotated[list[str], typer.Option(metavar="OPTION[=A,B]", help=_VARY)],
    games: common.Games = 200,
    seat: Annotated[str | None, typer.Option(help="Count only this seat's wins.")] = None,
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
    """Measure what a change does to the win rate. Each side plays the same seeds."""
    base = Plan(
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
    changes = varying.changes(base, vary)
    plans = [base, *(side.plan for change in changes for side in (change.a, change.b))]
    files.check(
        [csv, report], [name for plan in plans for name in (plan.scenario, plan.box)], force
    )
    experiment = Experiment(changes, seat)
    jobs = running.jobs_for(games * len(experiment.plans), jobs)
    played = common.Watched(experiment.rounds(games, jobs, scheduler), games, "games a side")
    from underhall.lab import outputs  # here, as Jinja2 is slow to load

    ranked = outputs.ranked(experiment, played, games, csv, report, replace=force)
    if as_json:
        whole = {"comparisons": ranked, "interrupted": played.interrupted}
        print_json(msgspec.structs.asdict(ranked[0]) | whole)
        return
    out = console()
    title = f"Wins of {experiment.seat or 'the heroes'} in {count(ranked[0].games, 'game')} a side"
    out.print(f"{title}, played by bots", style="bold")
    if len(ranked) > 1:
        out.print(_table(ranked))
    for line in [caveat(len(ranked))] if len(ranked) > 1 else _told(ranked[0]):
        out.print(line)
    if any(side.unfinished for each in ranked for side in (each.a, each.b)):
        out.print(f"Games unfinished after {base.step_limit:,} decisions count as not won.")


def _told(found: Comparison) -> list[str]:
    lines = [
        f"{found.vary}={side.value}: {side.win_rate:.1%} won, "
        f"{side.decisions / found.games:,.0f} decisions a game"
        for side in (found.a, found.b)
    ]
    lines.append(f"Difference: {points(found.difference)} points (95% interval: {_range(found)})")
    if found.same_setup:
        return [*lines, "There is no clear difference: both sides have the same set-up."]
    if not found.clear:
        return [*lines, "There is no clear difference. More games would narrow the interval."]
    better = found.b if found.difference > 0 else found.a
    return [*lines, f"A clear difference: more are won with {found.vary}={better.value}."]


def _table(ranked: list[Comparison]) -> Table:
    change = Column("Change", overflow="fold")
    figures = (Column(h, justify="right", no_wrap=True) for h in ("Won", "Points", "95% interval"))
    table = Table(change, *figures, Column("Verdict", no_wrap=True), box=None, pad_edge=False)
    for each in ranked:
        table.add_row(
            f"{each.vary}: {each.a.value} to {each.b.value}",
            f"{each.a.win_rate:.0%} to {each.b.win_rate:.0%}",
            points(each.difference),
            _range(each),
            verdict(each),
        )
    return table


def _range(found: Comparison) -> str:
    return " to ".join(map(points, found.interval))
