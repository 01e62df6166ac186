"""The files that a run of games leaves behind."""

import os
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from underhall.engine import writing
from underhall.engine.errors import BadFile
from underhall.lab import page, rows
from underhall.lab.compare import Comparison, Experiment, Round
from underhall.lab.records import Record
from underhall.lab.report import Reporter
from underhall.lab.simulate import Plan


def kept(
    plan: Plan, records: Iterable[Record], asked: int, csv: Path | None, report: Path | None
) -> Iterator[Record]:
    """Passes the records on, and writes the report once they end, however early that is."""
    _check(report)
    reporter = Reporter(plan)
    for record in rows.written(csv, records, rows.of_game) if csv else records:
        reporter.add(record)
        yield record
    if report:
        writing.write(report, page.page(reporter, asked).encode())


def ranked(
    experiment: Experiment,
    rounds: Iterable[Round],
    asked: int,
    csv: Path | None,
    report: Path | None,
) -> list[Comparison]:
    _check(report)
    found = experiment.ranked(
        rows.written(csv, rounds, partial(rows.of_round, experiment)) if csv else rounds
    )
    if report:
        writing.write(report, page.comparison(experiment, found, asked).encode())
    return found


def _check(report: Path | None) -> None:
    """Better now than after an hour of play."""
    if report and (os.path.isdir(report) or not os.access(report.parent, os.W_OK)):
        raise BadFile(f"{report}: cannot save there")
