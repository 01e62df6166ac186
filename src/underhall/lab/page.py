"""A report or a comparison as one page that needs nothing else."""

import io
import zipfile
from base64 import b64encode
from collections.abc import Iterator
from typing import NamedTuple

from underhall.engine import pages
from underhall.engine.game import Game
from underhall.engine.rules import DM
from underhall.engine.scene import Line
from underhall.engine.storage import saves
from underhall.engine.words import _, sentences
from underhall.lab import compare
from underhall.lab.compare import Comparison, Experiment
from underhall.lab.report import Exhibit, Reporter, title_of
from underhall.lab.simulate import Plan, played_out

LOG_LINES = 400
PLAIN_BYTES = 500_000
"""A larger save is zipped."""
SAVES_BYTES = 4_000_000
"""The most that a page holds in all."""


class _Replay(NamedTuple):
    exhibit: Exhibit
    file: str
    data: str
    """In base 64. Empty if the page has no room left for it."""
    log: list[Line]


def page(reporter: Reporter, asked: int) -> str:
    report = reporter.report()
    return pages.render(
        "underhall.lab",
        "report.html",
        **_heading(reporter.plan, reporter.first, report.games, asked),
        report=report,
        replays=list(_replays(reporter.plan, report.exhibits)),
        log_lines=LOG_LINES,
    )


def comparison(experiment: Experiment, ranked: list[Comparison], asked: int) -> str:
    plan = experiment.plans[0]
    first, _bots = plan.start(0)
    return pages.render(
        "underhall.lab",
        "comparison.html",
        **_heading(plan, first, ranked[0].games, asked),
        seat=first.seat_name(experiment.seat) if experiment.seat else "",
        ranked=ranked,
        reach=max(abs(end) for each in ranked for end in each.interval),
        points=compare.points,
        verdict=compare.verdict_sentence,
        caveat=compare.caveat(len(ranked)) if len(ranked) > 1 else "",
    )


def _heading(plan: Plan, first: Game, games: int, asked: int) -> dict[str, object]:
    """What `frame.html` needs."""
    return {
        "title": title_of(first),
        "game": first.info.title,
        "games": games,
        "asked": asked,
        "setting": _setting(plan, first),
    }


def _setting(plan: Plan, game: Game) -> str:
    bots = [_("{bot} heroes", bot=plan.heroes)]
    if DM in game.seats:
        bots.append(_("{bot} dungeon master", bot=plan.dm))
    bots += [_("{bot} as {seat}", bot=bot, seat=seat) for seat, bot in plan.seats.items()]
    options = ", ".join(f"{name}={value}" for name, value in plan.options.items())
    return sentences(
        _("Bots: {bots}.", bots=", ".join(bots)),
        _("Options: {options}.", options=options) if options else _("Options: the defaults."),
        _("Box: your own.") if plan.box else _("Box: standard."),
        _("Seed: {seed}.", seed=plan.seed),
    )


def _replays(plan: Plan, exhibits: list[Exhibit]) -> Iterator[_Replay]:
    room = SAVES_BYTES
    for exhibit in exhibits:
        game, _decisions = played_out(plan, exhibit.number)
        file = f"{game.info.id}-game-{exhibit.number + 1}.json"
        data = saves.encode(game.info, game.position)
        if len(data) > PLAIN_BYTES:
            file, data = file.replace(".json", ".zip"), _zipped(file, data)
        if len(data) > room:
            data = b""
        room -= len(data)
        yield _Replay(exhibit, file, b64encode(data).decode(), game.log(last=LOG_LINES))


def _zipped(name: str, data: bytes) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
