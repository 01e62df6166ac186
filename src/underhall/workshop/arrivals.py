"""The files that are given to an import: unpacked, put in order, and read or converted."""

import itertools
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from underhall.engine import content
from underhall.engine.errors import BadFile, UnderhallError, bad_file
from underhall.engine.problems import WHOLE_FILE
from underhall.engine.words import _, ngettext
from underhall.workshop import checking, formats, heroscribe, hqb, imported, kits, library, zips
from underhall.workshop.checking import Kind
from underhall.workshop.imported import Imported
from underhall.workshop.library import Library

Given = tuple[str, bytes]
"""A file's name, and what it holds."""

_SECOND_DOWNLOAD = re.compile(r" ?\(\d+\)$")
"""What a browser adds to the name of a file that it has downloaded before."""


class Arrival(NamedTuple):
    """A quest, a campaign or a box."""

    name: str
    """With the zip and the folders that it is in."""
    slug: str
    text: str
    table: dict[str, Any]
    converted: Imported | None = None
    """None for a file of our own."""

    @property
    def kind(self) -> Kind:
        return checking.kind_of(self.table)

    @property
    def game(self) -> str:
        return checking.game_of(self.table)

    @property
    def title(self) -> str:
        return str(self.table.get("title") or self.slug)


@dataclass
class Remarks:
    """Its warnings and refusals give no quest away. What they keep back is in the other fields."""

    warnings: list[str] = field(default_factory=list)
    refused: list[tuple[str, BadFile]] = field(default_factory=list)
    """Each with the name of the file that was not taken."""
    in_full: dict[str, BadFile] = field(default_factory=dict)
    """The refusals that were cut short, by the file's name."""
    left_out: list[str] = field(default_factory=list)
    """A picture in a zip may be named for the villain or the trap that it shows."""

    @property
    def left_out_notes(self) -> list[str]:
        return [_("{file} was left out.", file=name) for name in self.left_out]

    @property
    def refusals(self) -> list[str]:
        return [str(refusal) for _name, refusal in self.refused]

    def refuse(self, name: str, refusal: BadFile) -> None:
        if imported.gives_secrets_away(refusal):
            self.in_full[name] = refusal
            refusal = bad_file(name, WHOLE_FILE.problem("it is no playable quest"))
        self.refused.append((name, refusal))


def unpacked(given: Iterable[Given], remarks: Remarks) -> list[Given]:
    loose: list[Given] = []
    for name, data in given:
        loose += _in_zip(name, data, remarks) if zips.is_zip(name, data) else [(name, data)]
        if len(loose) > zips.MAX_FILES:
            raise UnderhallError(
                _("That is more than the limit of {most} files at once.", most=zips.MAX_FILES)
            )
        if sum(len(data) for _name, data in loose) > zips.MAX_UNPACKED_BYTES:
            most = zips.MAX_UNPACKED_BYTES >> 20
            raise UnderhallError(_("Unpacked, that is over the limit of {most} MiB.", most=most))
    return _named_apart(sorted(loose, key=lambda each: order(each[0])))


def _named_apart(loose: list[Given]) -> list[Given]:
    """A browser does not say which folder a file is from, so two may have one name."""
    files: dict[str, bytes] = {}
    for name, data in loose:
        suffix, copies = PurePosixPath(name).suffix, itertools.count(2)
        own = name
        while own in files:
            own = f"{name.removesuffix(suffix)} ({next(copies)}){suffix}"
        files[own] = data
    return list(files.items())


def order(name: str) -> list[str]:
    """A key by which 2 comes before 10. Case, punctuation and the suffix do not count."""
    words = re.findall(r"\d+|[^\W\d_]+", name.removesuffix(PurePosixPath(name).suffix).casefold())
    return [word.zfill(zips.MAX_PATH) if word.isdigit() else word for word in words]


def _in_zip(name: str, data: bytes, remarks: Remarks) -> list[Given]:
    try:
        inside = [(f"{name}/{path}", each) for path, each in zips.unpack(name, data).items()]
    except BadFile as refusal:
        remarks.refuse(name, refusal)
        return []
    wanted = {path: each for path, each in inside if formats.is_meant_for_import(path, each)}
    if not wanted:
        empty = WHOLE_FILE.problem("there is no quest, campaign or box in it")
        remarks.refuse(name, bad_file(name, empty))
    elif others := [path for path, _each in inside if path not in wanted]:
        remarks.warnings.append(
            ngettext(
                "{n} file in {file} is no quest, campaign or box, and was left out.",
                "{n} files in {file} are no quests, campaigns or boxes, and were left out.",
                len(others),
                file=name,
            )
        )
        remarks.left_out += others
    return list(wanted.items())


def ours(
    shelf: Library, loose: Iterable[Given], remarks: Remarks
) -> tuple[list[Arrival], list[Given]]:
    """Those in our own formats, read; and those that are yet to be converted."""
    read, foreign = [], []
    for name, data in loose:
        try:
            if formats.format_of(name, data) != "ours":
                foreign.append((name, data))
                continue
            with shelf.hiding_paths():
                read.append(_read(name, data))
        except BadFile as refusal:
            remarks.refuse(name, refusal)
    return read, foreign


def _read(name: str, data: bytes) -> Arrival:
    text = content.decode(data, name, content.MAX_TOML_BYTES)
    file = Arrival(name, slug_of(name), text, checking.table_of(text, name))
    if file.kind != "box":
        kits.named_kit(file.table.get("game", ""), name)
    elif errors := checking.check(text, Path(name)).errors:  # they would stop the user's games
        raise bad_file(name, errors[0])
    return file


def converted(shelf: Library, name: str, data: bytes, remarks: Remarks) -> list[Arrival]:
    """The quests of a file from another program, read with the user's own box."""
    try:
        with shelf.hiding_paths():
            if formats.format_of(name, data) == "hqb":
                quests = hqb.read(data, name, shelf.box)
            else:
                quests = [heroscribe.read(data, name, shelf.box)]
    except BadFile as refusal:
        remarks.refuse(name, refusal)
        return []
    found = []
    for number, each in enumerate(quests, 1):
        own_name, slug = name, slug_of(name)
        if len(quests) > 1:
            own_name, slug = f"{name}/{number}", library.slug(each.quest.title)
        found.append(Arrival(own_name, slug, each.text, checking.table_of(each.text, name), each))
    return found


def stem_of(path: str) -> str:
    return _SECOND_DOWNLOAD.sub("", PurePosixPath(path.replace("\\", "/")).stem)


def slug_of(path: str) -> str:
    return library.slug(stem_of(path))
