"""A row of CSV for each game, written as it comes."""

import csv
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from msgspec.structs import astuple

from underhall.engine.errors import BadFile
from underhall.lab.batches import R
from underhall.lab.compare import Experiment, Round
from underhall.lab.records import Figures, Record

Row = dict[str, int | str]


def written(path: Path, records: Iterable[R], row_of: Callable[[int, R], Row]) -> Iterator[R]:
    """Passes the records on. The file is opened before the first is asked for."""
    try:
        # The mark at its start tells a spreadsheet that it is UTF-8.
        with path.open("w", buffering=1, encoding="utf-8-sig", newline="") as file:
            writer = csv.writer(file)
            for place, record in enumerate(records):
                row = row_of(place + 1, record)
                if not place:
                    writer.writerow(map(_inert, row))
                writer.writerow(map(_inert, row.values()))
                yield record
    except OSError as error:
        raise BadFile(f"{path}: cannot save: {error.strerror}") from error


def of_game(number: int, record: Record) -> Row:
    row: Row = {
        "game": number,
        "won": int(record.won),
        "finished": int(record.winners is not None),
        "winners": " ".join(record.winners or ()),
        "decisions": record.decisions,
        "killers": "; ".join(record.counts.deaths_by.elements()),
    }
    for seat, hero in record.heroes.items():
        row |= zip(
            (f"{seat}_{key}" for key in Figures.__struct_fields__), astuple(hero), strict=True
        )
    return row


def of_round(experiment: Experiment, number: int, played: Round) -> Row:
    row: Row = {"game": number}
    for side, result in experiment.by_side(played).items():
        row |= {f"{side} won": int(experiment.won(result)), f"{side} decisions": result.decisions}
    return row


def _inert(cell: int | str) -> int | str:
    """A name from a user's file must not be run as a formula, even where `;` parts the cells."""
    if isinstance(cell, int):
        return cell
    parts = cell.split("; ")
    return "; ".join("'" * part.lstrip().startswith(tuple("=+-@")) + part for part in parts)
