"""The workshop's routes, all of them the host's. A work is named in the query, as `?work=ID`."""

from typing import Any

import msgspec
from litestar import delete, get, post, put

from underhall.dungeon.kit import Kit
from underhall.dungeon.quest import Quest
from underhall.engine import boxes, catalogue, content, writing
from underhall.engine.errors import BadFile, UnderhallError, look_up
from underhall.engine.referee import Id
from underhall.server.workshop import works
from underhall.server.workshop.box_form import box_form
from underhall.server.workshop.messages import (
    Added,
    Bench,
    BoxBench,
    Draft,
    Exported,
    NewWork,
    Revision,
    Work,
)
from underhall.workshop import generate, heroscribe, kits, sheet
from underhall.workshop.library import Library, NoSuchWork, Overtaken
from underhall.workshop.quest_form import quest_form

_FILE_BYTES = max(heroscribe.MAX_BYTES, 2 * content.MAX_TOML_BYTES)


@get("/games/{game:str}/bench", sync_to_thread=True)
def read_bench(shelf: Library, game: str) -> Bench:
    kit = kits.kit(game)
    try:
        box = kits.box_for(kit, shelf.box(kit.game))
    except BadFile:  # the checker says so, and the editor can still open
        box = kit.standard()
    return Bench(
        kit.palette(box), quest_form(kit.kinds(box)), generate.SIZES, generate.DIFFICULTIES
    )


@get("/games/{game:str}/box", sync_to_thread=True)
def read_box(game: str) -> BoxBench:
    box = boxes.standard(look_up("game", game, catalogue.games()))
    return BoxBench(msgspec.to_builtins(box), box_form(game, type(box)))


@get("/works", sync_to_thread=True)
def list_works(shelf: Library) -> list[Work]:
    return works.listed(shelf)


@post("/works", sync_to_thread=True)
def create_work(shelf: Library, data: NewWork) -> Added:
    return Added(works.create(shelf, data))


@post("/imports", sync_to_thread=True, request_max_body_size=_FILE_BYTES)
def import_work(shelf: Library, body: bytes, name: Id = "the file") -> Added:
    return works.take_in(shelf, body, name)


@get("/work", sync_to_thread=True)
def read_work(shelf: Library, work: str) -> Draft:
    return works.draft(shelf, work, shelf.text(work))


@put("/work", sync_to_thread=True, request_max_body_size=_FILE_BYTES)
def save_work(shelf: Library, work: str, data: Revision) -> Draft:
    """The answer has another id if the edit had to be kept as a copy."""
    try:
        text = shelf.save(work, data.revision, data.content)
    except (Overtaken, NoSuchWork):
        if not data.or_copy:
            raise
        text = data.content if isinstance(data.content, str) else writing.toml(data.content)
        work = shelf.add(text, f"{work} copy")
    return works.draft(shelf, work, text)


@delete("/work", sync_to_thread=True)
def delete_work(shelf: Library, work: str) -> None:
    shelf.delete(work)


@get("/work/heroscribe", sync_to_thread=True)
def export_work(shelf: Library, work: str) -> Exported:
    _, _, _, (quest, *sequels) = _playable(shelf, work)
    if sequels:
        raise UnderhallError("A HeroScribe file holds one quest, and this is a campaign.")
    data, warnings = heroscribe.write(quest, shelf.box(quest.game))
    return Exported(data.decode(), warnings)


@get("/work/sheet", sync_to_thread=True)
def print_work(shelf: Library, work: str) -> Exported:
    kit, box, title, quests = _playable(shelf, work)
    return Exported(sheet.booklet(title or quests[0].title, quests, kit.palette(box)), [])


def _playable(shelf: Library, work: str) -> tuple[Kit[Any], Any, str, list[Quest]]:
    kit = kits.kit_for(shelf.text(work), work)
    box = kits.box_for(kit, shelf.box(kit.game))
    return kit, box, *kit.own(shelf.path(work), box)


ROUTES = [
    read_bench,
    read_box,
    list_works,
    create_work,
    import_work,
    read_work,
    save_work,
    delete_work,
    export_work,
    print_work,
]
