"""A row of CSV for each game, written as it comes."""

import csv
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec.structs import astuple

from underhall.engine.errors import BadFile
from underhall.lab.records import Figures, Record


def written(path: Path, records: Iterable[Record]) -> Iterator[Record]:
    """Passes the records on. The file is opened before the first is asked for."""
    try:
        # The mark at its start tells a spreadsheet that it is UTF-8.
        with path.open("w", buffering=1, encoding="utf-8-sig", newline="") as file:
            writer = csv.writer(file)
            for place, record in enumerate(records):
                row = _row(record)
                if not place:
                    writer.writerow(map(_inert, row))
                writer.writerow(map(_inert, row.values()))
                yield record
    except OSError as error:
        raise BadFile(f"{path}: cannot save: {error.strerror}") from error


def _row(record: Record) -> dict[str, int | str]:
    row: dict[str, int | str] = {
        "game": record.number + 1,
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


def _inert(cell: int | str) -> int | str:
    """A name from a user's file must not be run as a formula, even where `;` parts the cells."""
    if isinstance(cell, int):
        return cell
    parts = cell.split("; ")
    return "; ".join("'" * part.lstrip().startswith(tuple("=+-@")) + part for part in parts)
