"""Importing files into the library: our own and other programs', loose or in zips.

Whoever imports a quest may mean to play it unseen, so a report keeps its secrets apart.
"""

import itertools
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from underhall.engine import boxes, catalogue, content
from underhall.engine.errors import BadFile
from underhall.engine.words import _, ngettext
from underhall.workshop import arrivals, box_import, chaining, imported, kits, library, uses, zips
from underhall.workshop.arrivals import Arrival, Given, Remarks
from underhall.workshop.box_import import Prefer
from underhall.workshop.imported import Caution
from underhall.workshop.library import Library


@dataclass
class Report(Remarks):
    works: dict[str, str] = field(default_factory=dict)
    """For each file that was taken, its id. Campaigns come first, and boxes last."""
    notes: list[str] = field(default_factory=list)
    """What has changed in the library."""
    clashes: list[str] = field(default_factory=list)
    """If there are any, nothing has been taken, and the user must say whose entries stay."""
    notes_that_run: tuple[int, int] | None = None
    """How many of how many, if any quest was converted from another program's file."""
    spoilers: list[str] = field(default_factory=list)
    """The importers' warnings that are left to the review."""

    @property
    def first(self) -> str:
        """The id of the file to play or to open. Empty if none was taken."""
        return next(iter(self.works.values()), "")

    @property
    def boxes(self) -> list[str]:
        """The ids of the user's boxes that something came for."""
        return [work for work in dict.fromkeys(self.works.values()) if library.box_game(work)]


def import_files(shelf: Library, given: Sequence[Given], prefer: Prefer = "") -> Report:
    """A quest or a campaign is taken even with errors in it. Nothing is taken twice.

    Several quests that come without a campaign are made into one, in the order of their names.
    """
    report = Report()
    loose = arrivals.unpacked(given, report)
    files, foreign = arrivals.ours(shelf, loose, report)
    box_files = [file for file in files if file.kind == "box"]
    with_quests = len(files) + len(foreign) > len(box_files)
    new_boxes = _plan_boxes(shelf, box_files, prefer, with_quests, report)
    if report.clashes:
        return Report(clashes=report.clashes)
    for work, text in new_boxes.items():
        if not shelf.find(work):
            shelf.add(work, text)
        elif text != shelf.text(work):
            shelf.replace(work, text)
    for name, data in foreign:  # they may name what the boxes have brought
        files += arrivals.converted(shelf, name, data, report)
    campaigns, quests = _store_all(shelf, files, [name for name, _data in given], report)
    _add_the_importers_words(shelf, quests, report, several=len(loose) > 1 or len(quests) > 1)
    taken = [file.name for file in (*campaigns, *quests, *box_files) if file.name in report.works]
    report.works = {name: report.works[name] for name in taken}
    return report


@contextmanager
def scratch_library(box: Path | None) -> Iterator[Library]:
    """An empty one but for this box, so that a command imports just as the browser does."""
    with TemporaryDirectory() as folder:
        shelf = Library(Path(folder))
        if box:
            text = content.read_text(box, content.MAX_TOML_BYTES)
            info = catalogue.game_of_box(text, str(box))
            boxes.merged(info, text, str(box))
            shelf.add(library.box_id(info.id), text)
        yield shelf


def read_given(file: Path) -> Given:
    return str(file), content.read_bytes(file, zips.MAX_BYTES)


def _plan_boxes(
    shelf: Library, files: list[Arrival], prefer: Prefer, with_quests: bool, report: Report
) -> dict[str, str]:
    """The new text of each of the user's boxes, by its id."""
    texts: dict[str, str] = {}
    for file in files:
        work = library.box_id(file.game)
        try:
            old = texts.get(work, "")
            if not old and shelf.find(work):
                old = shelf.text(work)
            plan = box_import.plan(old, file.name, file.text, prefer, with_quests=with_quests)
        except BadFile as refusal:
            report.refuse(file.name, refusal)
            continue
        report.notes += plan.notes
        if not prefer:
            report.clashes += plan.clashes
        if plan.text:
            texts[work], report.works[file.name] = plan.text, work
    return texts


def _store_all(
    shelf: Library, files: list[Arrival], given: list[str], report: Report
) -> tuple[list[Arrival], list[Arrival]]:
    """Gives the campaigns and the quests, in order."""
    quests = [file for file in files if file.kind == "quest"]
    quests.sort(key=lambda file: arrivals.order(file.name))
    notes = {file.name: _store(shelf, file, report) for file in quests}
    quests = [file for file in quests if file.name in report.works]
    campaigns = [
        chaining.relinked(shelf, file, quests, report.works, report)
        for file in files
        if file.kind == "campaign"
    ]
    if not campaigns and len(quests) > 1:
        campaigns = chaining.new_campaigns(_sound(shelf, quests, report), report.works, given)
    report.notes += filter(None, [_store(shelf, file, report) for file in campaigns])
    # The note on a campaign stands for those on its quests.
    chapters = {path for each in campaigns for path in uses.quest_files(each.table).values()}
    report.notes += (
        notes[file.name] for file in quests if f"{report.works[file.name]}.toml" not in chapters
    )
    return campaigns, quests


def _store(shelf: Library, file: Arrival, report: Report) -> str:
    """Under its own name if that is free, so that a campaign which comes later finds it.

    Gives a note on it, unless it is refused.
    """
    numbered = (f"{file.slug}-{number}" for number in itertools.count(2))
    for work in itertools.chain([file.slug], numbered):
        if not shelf.find(work) or _holds(shelf, work, file.text):
            break
    known = shelf.find(work)
    try:
        report.works[file.name] = shelf.add(work, file.text)
    except BadFile as refusal:
        report.refuse(file.name, refusal)
        return ""
    if known:
        return _("You have “{title}” already.", title=file.title)
    if isinstance(quests := file.table.get("quests"), list):
        return ngettext(
            "The campaign “{title}” was added, with {n} quest.",
            "The campaign “{title}” was added, with {n} quests.",
            len(quests),
            title=file.title,
        )
    return _("“{title}” was added.", title=file.title)


def _holds(shelf: Library, work: str, text: str) -> bool:
    try:
        return shelf.text(work) == text
    except BadFile:
        return False


def _sound(shelf: Library, quests: list[Arrival], report: Report) -> list[Arrival]:
    """Those without errors, as one error would stop a whole campaign."""
    sound = []
    for quest in quests:
        kit = kits.kit(quest.game)
        box = kits.box_for_editing(kit, shelf.box(quest.game))
        if kit.review(quest.text, box, warn=False).errors:
            report.warnings.append(
                _("“{title}” has errors, so it is in no campaign.", title=quest.title)
            )
        else:
            sound.append(quest)
    return sound


def _add_the_importers_words(
    shelf: Library, quests: list[Arrival], report: Report, *, several: bool
) -> None:
    """A warning that many quests share is given once. Each one's review has it too."""
    files: dict[Caution, list[str]] = {}
    for quest in quests:
        if quest.converted is None:
            continue
        running, notes = imported.notes_that_run(quest.converted.readings)
        so_far = report.notes_that_run or (0, 0)
        report.notes_that_run = so_far[0] + running, so_far[1] + notes
        for warning in quest.converted.warnings:
            files.setdefault(warning, []).append(quest.name)
    for warning, names in files.items():
        text = shelf.without_paths(warning.text)
        if len(names) > 1:
            text = ngettext("{n} quest: {text}", "{n} quests: {text}", len(names), text=text)
        elif several:
            text = f"{names[0]}: {text}"
        (report.spoilers if warning.spoils else report.warnings).append(text)
