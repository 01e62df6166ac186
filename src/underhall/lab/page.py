"""A report or a comparison as one page that needs nothing else."""

import io
import zipfile
from base64 import b64encode
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from underhall.engine.game import Game
from underhall.engine.rules import DM
from underhall.engine.scene import Line
from underhall.engine.storage import saves
from underhall.engine.text import printable
from underhall.lab import compare
from underhall.lab.compare import Comparison, Experiment
from underhall.lab.report import Exhibit, Reporter
from underhall.lab.simulate import Plan, played_out

LOG_LINES = 400
PLAIN_BYTES = 500_000
"""A larger save is zipped."""
SAVES_BYTES = 4_000_000


class _Replay(NamedTuple):
    exhibit: Exhibit
    file: str
    data: str
    """In base 64. Empty if the page has no room left for it."""
    log: list[Line]


def page(reporter: Reporter, asked: int) -> str:
    report = reporter.report()
    return printable(
        _templates()
        .get_template("report.html")
        .render(
            title=report.title,
            games=report.games,
            report=report,
            game=reporter.first.info.title,
            asked=asked,
            setting=_setting(reporter.plan, reporter.first),
            replays=list(_replays(reporter.plan, report.exhibits)),
            log_lines=LOG_LINES,
        )
    )


def comparison(experiment: Experiment, ranked: list[Comparison], asked: int) -> str:
    first, _ = experiment.plans[0].start(0)
    view = first.view()
    return printable(
        _templates()
        .get_template("comparison.html")
        .render(
            title=(view.campaign or view).title,
            games=ranked[0].games,
            game=first.info.title,
            asked=asked,
            setting=_setting(experiment.plans[0], first),
            seat=first.seat_name(experiment.seat) if experiment.seat else "any hero",
            ranked=ranked,
            reach=max(abs(end) for each in ranked for end in each.interval),
            points=compare.points,
            verdict=compare.verdict,
            caveat=compare.caveat(len(ranked)) if ranked[1:] else "",
        )
    )


def _setting(plan: Plan, game: Game) -> dict[str, Any]:
    bots = [f"{plan.heroes} heroes", *[f"{plan.dm} dungeon master"] * (DM in game.seats)]
    bots += [f"{name} as {seat}" for seat, name in plan.seats.items()]
    return {
        "Bots": ", ".join(bots),
        "Options": ", ".join(map("=".join, plan.options.items())) or "the defaults",
        "Box": "your own" if plan.box else "standard",
        "Seed": plan.seed,
    }


def _replays(plan: Plan, exhibits: list[Exhibit]) -> Iterator[_Replay]:
    room = SAVES_BYTES
    for exhibit in exhibits:
        game, _ = played_out(plan, exhibit.number)
        file = f"{game.info.id}-game-{exhibit.number + 1}.json"
        data = saves.encode(game.info, game.position)
        if len(data) > PLAIN_BYTES:
            file, data = file.replace(".json", ".zip"), _zipped(file, data)
        data = data if len(data) <= room else b""
        room -= len(data)
        yield _Replay(exhibit, file, b64encode(data).decode(), game.log(last=LOG_LINES))


def _zipped(name: str, data: bytes) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


@cache
def _templates() -> Environment:
    return Environment(
        loader=PackageLoader("underhall.lab", "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
