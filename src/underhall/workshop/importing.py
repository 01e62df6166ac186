"""Importing files into the library: HeroScribe's and our own, loose or in zips."""

import itertools
import posixpath
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from underhall.engine import content
from underhall.engine.errors import BadFile, bad_file
from underhall.engine.problems import WHOLE_FILE
from underhall.engine.words import _
from underhall.workshop import box_import, checking, heroscribe, kits, library, uses, zips
from underhall.workshop.box_import import Prefer
from underhall.workshop.checking import Kind
from underhall.workshop.library import Library

_Given = tuple[str, bytes]
"""A file's name, and what it holds."""

_SUFFIXES = (".toml", ".xml")
_SECOND_DOWNLOAD = re.compile(r" ?\(\d+\)$")
"""What a browser adds to the name of a file that it has downloaded before."""
_ID_SUFFIX = re.compile(r"-[0-9a-f]{6,8}$")
"""What the library adds to the name of a file that is made in it."""


class _File(NamedTuple):
    name: str
    """With the zip and the folders that it is in."""
    text: str
    table: dict[str, Any]
    losses: list[str] | None
    """What the importer could not carry over. None for a file of our own."""

    @property
    def kind(self) -> Kind:
        return checking.kind_of(self.table)

    @property
    def slug(self) -> str:
        return _slug(self.name)

    @property
    def title(self) -> str:
        return str(self.table.get("title") or self.slug)


@dataclass
class Report:
    works: dict[str, str] = field(default_factory=dict)
    """For each file that was taken, its id. Campaigns come first, and boxes last."""
    notes: list[str] = field(default_factory=list)
    refused: list[tuple[str, BadFile]] = field(default_factory=list)
    """Each with the name of the file that was not taken."""
    clashes: list[str] = field(default_factory=list)
    """If there are any, nothing has been taken, and the user must say whose entries stay."""

    @property
    def refusals(self) -> list[str]:
        return [str(refusal) for _name, refusal in self.refused]


def import_files(shelf: Library, given: Iterable[_Given], prefer: Prefer = "") -> Report:
    """A quest or a campaign is taken even with errors in it. Nothing is taken twice."""
    report = Report()
    loose = [each for name, data in given for each in _unpacked(name, data, report)]
    maps = [each for each in loose if _is_heroscribe(*each)]
    files = _read_all(shelf, [each for each in loose if not _is_heroscribe(*each)], report)
    quests, campaigns, boxes = (
        [file for file in files if file.kind == kind] for kind in ("quest", "campaign", "box")
    )
    new_boxes = _plan_boxes(shelf, boxes, prefer, bool(quests or campaigns or maps), report)
    if report.clashes:
        return Report(clashes=report.clashes)
    for work, text in new_boxes.items():
        if not shelf.find(work):
            shelf.add(work, text)
        elif text != shelf.text(work):
            shelf.replace(work, text)
    quests += _read_all(shelf, maps, report)  # they may name what the boxes have brought
    for file in quests:
        _store(shelf, file, file.text, report, several=len(loose) > 1)
    for file in campaigns:
        _store(shelf, file, _relinked(shelf, file, quests, report), report, several=True)
    taken = [file.name for file in (*campaigns, *quests, *boxes) if file.name in report.works]
    report.works = {name: report.works[name] for name in taken}
    return report


def _unpacked(name: str, data: bytes, report: Report) -> list[_Given]:
    if not zips.is_zip(name, data):
        return [(name, data)]
    try:
        inside = {f"{name}/{path}": each for path, each in zips.unpack(name, data).items()}
    except BadFile as refusal:
        report.refused.append((name, refusal))
        return []
    others = [path for path in inside if not path.lower().endswith(_SUFFIXES)]
    if len(others) == len(inside):
        empty = WHOLE_FILE.problem("there is no quest, campaign or box in it")
        report.refused.append((name, bad_file(name, empty)))
    for path in others:
        report.notes.append(_("{file} is no quest, campaign or box, and was left out.", file=path))
    return [(path, each) for path, each in inside.items() if path not in others]


def _is_heroscribe(name: str, data: bytes) -> bool:
    """Whether it is XML, by its first character after any byte order mark, or by its name."""
    start = data[:200].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    return start.startswith(b"<") or name.lower().endswith(".xml")


def _read_all(shelf: Library, given: list[_Given], report: Report) -> list[_File]:
    files = []
    for name, data in given:
        try:
            with shelf.hiding_paths():
                files.append(_read(shelf, name, data))
        except BadFile as refusal:
            report.refused.append((name, refusal))
    return files


def _read(shelf: Library, name: str, data: bytes) -> _File:
    losses: list[str] | None = None
    if _is_heroscribe(name, data):
        text, _quest, warnings = heroscribe.read(data, name, shelf.box)
        losses = [shelf.without_paths(each.text) for each in warnings]
    else:
        text = content.decode(data, name, content.MAX_TOML_BYTES)
    file = _File(name, text, checking.table_of(text, name), losses)
    if file.kind != "box":
        kits.named_kit(file.table.get("game", ""), name)
    elif errors := checking.check(text, Path(name)).errors:  # they would stop the user's games
        raise bad_file(name, errors[0])
    return file


def _plan_boxes(
    shelf: Library, boxes: list[_File], prefer: Prefer, with_quests: bool, report: Report
) -> dict[str, str]:
    """The new text of each of the user's boxes, by its id."""
    texts: dict[str, str] = {}
    for file in boxes:
        work = library.box_id(checking.game_of(file.table))
        try:
            old = texts.get(work, "")
            if not old and shelf.find(work):
                old = shelf.text(work)
            plan = box_import.plan(old, file.name, file.text, prefer, with_quests=with_quests)
        except BadFile as refusal:
            report.refused.append((file.name, refusal))
            continue
        report.notes += plan.notes
        if not prefer:
            report.clashes += plan.clashes
        if plan.text:
            texts[work], report.works[file.name] = plan.text, work
    return texts


def _store(shelf: Library, file: _File, text: str, report: Report, *, several: bool) -> None:
    """Under its own name if that is free, so that a campaign which comes later finds it."""
    numbered = (f"{file.slug}-{number}" for number in itertools.count(2))
    for work in itertools.chain([file.slug], numbered):
        if not shelf.find(work) or _holds(shelf, work, text):
            break
    known = shelf.find(work)
    try:
        report.works[file.name] = shelf.add(work, text)
    except BadFile as refusal:
        report.refused.append((file.name, refusal))
        return
    if known:
        report.notes.append(_("You have “{title}” already.", title=file.title))
    elif file.losses is None:
        report.notes.append(_("“{title}” was added.", title=file.title))
    else:
        losses = file.losses or [_("Nothing was lost.")]
        report.notes += [f"{file.name}: {each}" if several else each for each in losses]


def _holds(shelf: Library, work: str, text: str) -> bool:
    try:
        return shelf.text(work) == text
    except BadFile:
        return False


def _relinked(shelf: Library, campaign: _File, quests: list[_File], report: Report) -> str:
    """Its text, with each quest called what the library calls it."""
    renamed = {}
    for name, path in uses.quest_files(campaign.table).items():
        quest = _quest_for(campaign, path, quests)
        if quest and quest.name in report.works:
            renamed[name] = f"{report.works[quest.name]}.toml"
        elif shelf.find(path.removesuffix(".toml")):
            renamed[name] = path
        elif shelf.find(_slug(path)):
            renamed[name] = f"{_slug(path)}.toml"
        else:
            report.notes.append(
                _(
                    "“{title}” needs {file}, which did not come with it.",
                    title=campaign.title,
                    file=path,
                )
            )
    if all(name == new for name, new in renamed.items()):
        return campaign.text
    names = [renamed.get(str(name), name) for name in campaign.table["quests"]]
    return library.rewritten(campaign.text, campaign.table | {"quests": names})


def _quest_for(campaign: _File, path: str, quests: list[_File]) -> _File | None:
    """The quest at that path, or else the only one with that name.

    The name may lack the library's suffix, as a download is often named for its quest's title.
    """
    beside = posixpath.join(posixpath.dirname(campaign.name), path)
    for matches in (
        [each for each in quests if each.name == beside],
        [each for each in quests if each.slug == _slug(path)],
        [each for each in quests if each.slug == _ID_SUFFIX.sub("", _slug(path))],
    ):
        if len(matches) == 1:
            return matches[0]
    return None


def _slug(path: str) -> str:
    return library.slug(_SECOND_DOWNLOAD.sub("", PurePosixPath(path).stem))
