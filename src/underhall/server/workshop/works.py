"""Making, opening and listing the files of the library."""

from pathlib import Path, PurePath
from typing import Any

import msgspec

from underhall.dungeon import quest
from underhall.engine import boxes, catalogue, content, writing
from underhall.engine.errors import BadFile, UnderhallError, look_up
from underhall.engine.scene import Point
from underhall.server.workshop.messages import Added, Draft, NewWork, RandomDungeon, Work
from underhall.workshop import checking, generate, heroscribe, kits, library
from underhall.workshop.checking import Checked
from underhall.workshop.library import Library

_PARTY = 4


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


def create(shelf: Library, request: NewWork) -> str:
    game = look_up("game", request.game, catalogue.games()).id
    head: dict[str, Any] = {"format": quest.FORMAT, "game": game}
    if request.kind == "box":
        work = library.box_id(game)
        return work if shelf.box(game) else shelf.add(writing.toml(head), "", work)
    kit = kits.kit(game)
    if request.random:
        made = dungeon(game, request.random)
        return shelf.add(writing.toml(made), made.title)
    if request.bundled:
        file = look_up("quest", request.bundled, kit.files)
        return shelf.add(content.read_text(file, content.MAX_TOML_BYTES), request.bundled)
    if request.kind == "campaign":
        return shelf.add(writing.toml(head | {"title": "A new campaign", "quests": []}), "campaign")
    goal = {"kind": "defeat-all", "text": "Defeat every monster"}
    blank = {"title": "A new quest", "start": "a", "goal": goal, "rooms": [], "doors": []}
    return shelf.add(writing.toml(head | blank | ({} if request.board else {"map": "."})), "quest")


def dungeon(game: str, request: RandomDungeon) -> quest.Quest:
    return generate.generate(game, request.seed, request.size, request.difficulty)


def take_in(shelf: Library, data: bytes, name: str) -> Added:
    """A HeroScribe file, or one of our own kinds even with errors in it."""
    start = data[:200].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if start.startswith(b"<") or name.lower().endswith(".xml"):
        text, warnings = heroscribe.read(data, name, shelf.box)
    else:
        text, warnings = content.decode(data, name, content.MAX_TOML_BYTES), []
    table = content.parse_toml(text, name, ["game"])
    if checking.kind_of(table) != "box":
        kits.kit_for(text, name)
        return Added(shelf.add(text, PurePath(name).stem), warnings)
    if errors := checking.check(text, Path(name)).errors:  # it would take a sound box's place
        raise BadFile(f"{name}: {errors[0].message}")
    return Added(shelf.add(text, "", library.box_id(str(table["game"]))))


def draft(shelf: Library, work: str, text: str) -> Draft:
    checked = _checked(shelf, work, text)
    table = checked.table
    try:
        msgspec.convert(table if checked.kind != "box" else {}, _Sketch)
    except msgspec.ValidationError:
        table = None
    rows = checked.quest.rows if checked.quest else []
    revision = library.revision(text)
    return Draft(work, checked.kind, checked.game, revision, text, table, checked.findings, rows)


def listed(shelf: Library) -> list[Work]:
    return [_card(shelf, work) for work in shelf.files()]


def _card(shelf: Library, work: str) -> Work:
    try:
        checked = _checked(shelf, work, shelf.text(work))
    except UnderhallError as error:
        return Work(work, "quest", "", work, str(error), 1, _PARTY, [])
    table, heroes = checked.table or {}, []
    if work == library.box_id(checked.game) and not checked.errors:
        heroes = list(boxes.heroes(catalogue.games()[checked.game], shelf.path(work)).values())
    title, summary = str(table.get("title") or work), str(table.get("summary", ""))
    party = checked.quest.heroes if checked.quest else _PARTY
    return Work(
        work, checked.kind, checked.game, title, summary, len(checked.errors), party, heroes
    )


def _checked(shelf: Library, work: str, text: str) -> Checked:
    try:
        game = str(content.parse_toml(text, work, ["game"]).get("game"))
    except BadFile:
        game = ""
    checked = checking.check(text, shelf.path(work), shelf.box(game))
    if checked.table is None:  # a box that cannot be read still stops its game, so it must show
        for each in catalogue.games():
            if work == library.box_id(each):
                return checked._replace(kind="box", game=each)
    return checked
