"""The files that a run of games leaves behind."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from underhall.engine import writing
from underhall.lab import page, rows
from underhall.lab.compare import Comparison, Experiment, Round
from underhall.lab.records import Record
from underhall.lab.report import Reporter
from underhall.lab.simulate import Plan


def kept(
    plan: Plan,
    records: Iterable[Record],
    asked: int,
    csv: Path | None,
    report: Path | None,
    *,
    replace: bool = False,
) -> Iterator[Record]:
    """Passes the records on, and writes the files once they end, however early that is."""
    reporter = Reporter(plan)
    with _files(csv, report, lambda: page.page(reporter, asked), replace) as table:
        for number, record in enumerate(records, 1):
            if table:
                table.add(rows.of_game(number, record))
            reporter.add(record)
            yield record


def ranked(
    experiment: Experiment,
    rounds: Iterable[Round],
    asked: int,
    csv: Path | None,
    report: Path | None,
    *,
    replace: bool = False,
) -> list[Comparison]:
    def with_rows(table: rows.Rows) -> Iterator[Round]:
        for number, played in enumerate(rounds, 1):
            table.add(rows.of_round(experiment, number, played))
            yield played

    found: list[Comparison] = []
    with _files(csv, report, lambda: page.comparison(experiment, found, asked), replace) as table:
        found += experiment.ranked(with_rows(table) if table else rounds)
    return found


@contextmanager
def _files(
    csv: Path | None, report: Path | None, render: Callable[[], str], replace: bool
) -> Iterator[rows.Rows | None]:
    """Gives the rows to add to, if they are wanted. A run that fails writes nothing."""
    with ExitStack() as stack:
        table = None
        if csv:
            table = rows.Rows(
                stack.enter_context(TemporaryFile("w+", encoding="utf-8", newline=""))
            )
        yield table
        try:
            if csv and table:
                writing.write(csv, table.lines(), replace=replace)
        finally:  # trouble with one file does not cost the other
            if report:
                writing.write(report, render().encode(), replace=replace)
