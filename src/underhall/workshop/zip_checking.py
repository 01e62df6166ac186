"""Checking a zip by importing it into an empty library, so that the two cannot disagree."""

from pathlib import Path

from underhall.dungeon.locating import located
from underhall.engine.errors import problems_in
from underhall.workshop import chaining, checking, importing
from underhall.workshop.checking import Checked


def check(file: Path, box: Path | None = None) -> dict[str, Checked]:
    """Each file in it, by the zip's name and its own. Its box entries are laid over `box`."""
    with importing.scratch_library(box) as shelf:
        report = importing.import_files(shelf, [importing.read_given(file)], "theirs")
        files = {
            name: checking.check_work(shelf, work, shelf.text(work))
            for name, work in report.works.items()
            if not name.startswith(chaining.NEW)
        }
    for name, refusal in report.refused:
        files[name] = Checked(located(problems_in(name, report.in_full.get(name, refusal)), ""))
    return files
