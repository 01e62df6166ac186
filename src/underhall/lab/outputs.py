"""The files that a run of games leaves behind."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from underhall.engine import writing
from underhall.engine.errors import BadFile
from underhall.lab import page, rows
from underhall.lab.records import Record
from underhall.lab.report import Reporter
from underhall.lab.simulate import Plan


def kept(
    plan: Plan, records: Iterable[Record], asked: int, csv: Path | None, report: Path | None
) -> Iterator[Record]:
    """Passes the records on, and writes the report once they end, however early that is."""
    if report and (os.path.isdir(report) or not os.access(report.parent, os.W_OK)):
        raise BadFile(f"{report}: cannot save there")  # better now than after an hour of play
    reporter = Reporter(plan)
    for record in rows.written(csv, records) if csv else records:
        reporter.add(record)
        yield record
    if report:
        writing.write(report, page.page(reporter, asked).encode())
