"""Checking a zip by importing it into an empty library, so that the two cannot disagree."""

from pathlib import Path
from tempfile import TemporaryDirectory

from underhall.dungeon.findings import Locator
from underhall.engine.errors import BadFile
from underhall.workshop import arrivals, checking, zips
from underhall.workshop.checking import Checked
from underhall.workshop.library import Library


def check(file: Path, box: Path | None = None) -> dict[str, Checked]:
    """Each file in it, by the zip's name and its own. Its box entries are laid over `box`."""
    with TemporaryDirectory() as folder:
        shelf = Library(Path(folder))
        if box and (refusals := arrivals.take_in(shelf, [_given(box)]).refusals):
            raise BadFile(refusals[0])
        arrival = arrivals.take_in(shelf, [_given(file)], "theirs")
        files = {
            name: checking.check_work(shelf, work, shelf.text(work))
            for name, work in arrival.works.items()
        }
    for refusal in arrival.refusals:
        inside, _, cause = refusal.removeprefix(str(file)).partition(": ")
        files[f"{file}{inside}"] = Checked([Locator("", None).finding("error", cause)])
    return files


def _given(file: Path) -> tuple[str, bytes]:
    try:
        with file.open("rb") as opened:
            return str(file), opened.read(zips.MAX_BYTES + 1)
    except OSError as error:
        raise BadFile(f"{file}: cannot read it: {error.strerror}") from error
