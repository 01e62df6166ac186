"""A row of CSV for each game."""

import csv
import re
from collections.abc import Iterator
from typing import IO

from msgspec.structs import asdict

from underhall.engine.text import printable
from underhall.lab.compare import Experiment, Round
from underhall.lab.records import Record

Row = dict[str, int | str]

# Where a spreadsheet may see a formula start. In much of Europe it also splits cells at a `;`.
# Some take the full-width signs too, and skip spaces, quotes and joiners before them.
_FORMULA = re.compile(r'((?:^|;) *+)(?=[\s"\u200c\u200d]*+[=+\-@\uff1d\uff0b\uff0d\uff20])')


class Rows:
    """Gathered in a scratch file, so that a long run takes no more memory than a short one."""

    def __init__(self, scratch: IO[str]) -> None:
        self._scratch, self._writer = scratch, csv.writer(scratch)
        self._has_header = False

    def add(self, row: Row) -> None:
        if not self._has_header:
            self._scratch.write("\N{BYTE ORDER MARK}")  # tells a spreadsheet that it is UTF-8
            self._writer.writerow(map(_as_text, row))
            self._has_header = True
        self._writer.writerow(map(_as_text, row.values()))

    def lines(self) -> Iterator[bytes]:
        self._scratch.seek(0)
        for line in self._scratch:
            yield line.encode()


def of_game(number: int, record: Record) -> Row:
    row: Row = {
        "game": number,
        "won": int(record.won),
        "finished": int(record.winners is not None),
        "winners": " ".join(record.winners or ()),
        "decisions": record.decisions,
        "killers": "; ".join(name.shown() for name in record.counts.deaths_by.elements()),
    }
    for seat, hero in record.heroes.items():
        row |= {f"{seat}_{key}": figure for key, figure in asdict(hero).items()}
    return row


def of_round(experiment: Experiment, number: int, played: Round) -> Row:
    row: Row = {"game": number}
    for side, result in experiment.by_side(played).items():
        row |= {f"{side} won": int(experiment.won(result)), f"{side} decisions": result.decisions}
    return row


def _as_text(cell: int | str) -> int | str:
    """A name from a user's file must not be run as a formula, or start a row of its own."""
    if isinstance(cell, int):
        return cell
    return _FORMULA.sub(r"\1'", printable(cell).replace("\n", " "))
