"""A file as the editor is given it."""

import os
from functools import cache

import msgspec

from underhall.engine import boxes, catalogue, content
from underhall.engine.errors import BadFile
from underhall.engine.problems import WHOLE_FILE, OtherFile, Problem, lazy
from underhall.engine.scene import Point
from underhall.tables.workshop import remarks
from underhall.tables.workshop.box_form import box_form
from underhall.tables.workshop.index import Index
from underhall.tables.workshop.messages import Draft, Finding
from underhall.workshop import box_parts, checking, kits, library
from underhall.workshop.checking import Checked
from underhall.workshop.forms import Field
from underhall.workshop.library import Library
from underhall.workshop.quest_form import quest_form

_SPARE = WHOLE_FILE.problem(
    "each game plays one box, and this is not it; the home page can add its entries to yours"
)


class _Entry(msgspec.Struct):
    """As much as must be sound for the editor to draw a quest, however wrong the rest is."""

    at: Point = (0, 0)
    size: Point = (1, 1)
    arrow: Point = (0, 0)
    between: tuple[Point, Point] = ((0, 0), (0, 0))
    kind: str = ""
    mark: str = ""
    name: str = ""


class _Goal(msgspec.Struct):
    exit: Point = (0, 0)


_SECTIONS = ("rooms", "doors", "furniture", "chests", "traps", "monsters", "people", "notes")
_Sketch = msgspec.defstruct(
    "_Sketch",
    [
        *((section, list[_Entry], []) for section in (*_SECTIONS, "triggers", "walls")),
        ("map", str, ""),
        ("stairs", Point, (0, 0)),
        ("entrance", Point, (0, 0)),
        ("goal", _Goal | None, None),
        ("quests", list[str], []),
    ],
)


def draft(shelf: Library, index: Index, work: str, text: str) -> Draft:
    checked = checking.check_work(shelf, work, text)
    table, findings = checked.table, checked.findings
    if checked.kind != "box":
        try:
            msgspec.convert(table, _Sketch)
        except msgspec.ValidationError:
            table = None
    elif not library.box_game(work):
        findings = [_SPARE, *findings]
    elif table is not None:
        findings = [*findings, *_lacking(index, checked.game, box_parts.ids(table))]
    form, titles = _form(checked.kind, checked.game), _titles(shelf, checked)
    said = [remarks.worded(each, form, titles) for each in findings]
    sent = [Finding.of(each) for each in findings]
    rows = checked.quest.rows if checked.quest else []
    return Draft(
        work, checked.kind, checked.game, library.revision(text), text, table, sent, said, rows
    )


def _lacking(index: Index, game: str, held: set[str]) -> list[Problem]:
    causes = [
        lazy("“{title}” uses {name!r}, which this box does not have", title=title, name=name)
        for name, titles in index.box_users(game).items()
        if name not in held
        for title in titles
    ]
    return [Problem(WHOLE_FILE, cause, "warning") for cause in causes]


@cache
def _form(kind: str, game: str) -> Field | None:
    if kind == "box":
        return box_form(game, type(boxes.standard(catalogue.games()[game])))
    if kit := kits.kits().get(game):
        return quest_form(kit.kinds(kit.standard()))
    return None


def _titles(shelf: Library, checked: Checked) -> dict[str, str]:
    """Of the other files in which this one's errors may lie."""
    titles = {f"{library.box_id(checked.game)}.toml": "Your box"}
    if checked.kind != "campaign" or not checked.errors or checked.game not in kits.kits():
        return titles
    kit = kits.kit(checked.game)
    titles |= {file.name: f"“{kit.bundled[name].title}”" for name, file in kit.files.items()}
    cause = checked.errors[0].cause
    if isinstance(cause, OtherFile) and os.path.isfile(file := shelf.folder / cause.file):
        try:
            titles.setdefault(cause.file, f"“{content.read_toml(file).get('title') or cause.file}”")
        except BadFile:
            titles.setdefault(cause.file, cause.file)
    return titles
