"""Checking a zip by importing it into an empty library, so that the two cannot disagree."""

from pathlib import Path
from tempfile import TemporaryDirectory

from underhall.dungeon.locating import located
from underhall.engine import content
from underhall.engine.errors import problems_in
from underhall.workshop import checking, importing, zips
from underhall.workshop.checking import Checked
from underhall.workshop.library import Library


def check(file: Path, box: Path | None = None) -> dict[str, Checked]:
    """Each file in it, by the zip's name and its own. Its box entries are laid over `box`."""
    with TemporaryDirectory() as folder:
        shelf = Library(Path(folder))
        if box and (refused := importing.import_files(shelf, [_given(box)]).refused):
            _name, refusal = refused[0]
            raise refusal
        report = importing.import_files(shelf, [_given(file)], "theirs")
        files = {
            name: checking.check_work(shelf, work, shelf.text(work))
            for name, work in report.works.items()
        }
    for name, refusal in report.refused:
        files[name] = Checked(located(problems_in(name, refusal), ""))
    return files


def _given(file: Path) -> tuple[str, bytes]:
    return str(file), content.read_bytes(file, zips.MAX_BYTES)
