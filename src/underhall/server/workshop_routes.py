"""The workshop's routes, all of them the host's. A work is named in the query, as `?work=ID`."""

from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Any

import msgspec
from litestar import Router, delete, get, post, put
from litestar.datastructures import State
from litestar.di import Provide

from underhall.dungeon.kit import Kit
from underhall.dungeon.quest import Quest
from underhall.engine import boxes, catalogue, content
from underhall.engine.errors import BadFile, UnderhallError, look_up
from underhall.engine.referee import Id
from underhall.tables.workshop import drafts, works
from underhall.tables.workshop.box_form import box_form
from underhall.tables.workshop.index import Index
from underhall.tables.workshop.messages import (
    Added,
    Bench,
    BoxBench,
    Draft,
    Exported,
    NewWork,
    Revision,
    Shared,
    Work,
)
from underhall.tables.workshop.saving import Saver
from underhall.workshop import generate, heroscribe, kits, sharing, sheet, zips
from underhall.workshop.box_import import Prefer
from underhall.workshop.library import Library
from underhall.workshop.quest_form import quest_form

_EDIT_BYTES = 4 * content.MAX_TOML_BYTES


@dataclass(frozen=True)
class Desk:
    """What the routes remember from one request to the next."""

    index: Index
    saver: Saver
    importer: works.Importer


async def _desk(state: State, shelf: Library) -> Desk:
    if "desk" not in state:
        state.desk = Desk(Index(shelf), Saver(shelf), works.Importer(shelf))
    desk: Desk = state.desk
    return desk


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
def read_box(desk: Desk, game: str) -> BoxBench:
    info = look_up("game", game, catalogue.games())
    box = boxes.standard(info)
    form, used_by = box_form(info.id, type(box)), desk.index.box_users(info.id)
    return BoxBench(msgspec.to_builtins(box), form, used_by)


@get("/works", sync_to_thread=True)
def list_works(desk: Desk) -> list[Work]:
    return desk.index.works()


@post("/works", sync_to_thread=True)
def create_work(shelf: Library, data: NewWork) -> Added:
    return Added(works.create(shelf, data))


@post("/imports", sync_to_thread=True, request_max_body_size=zips.MAX_BYTES)
def import_works(
    desk: Desk,
    body: bytes,
    name: list[Id] | None = None,
    size: list[int] | None = None,
    prefer: Prefer = "",
    intent: Id = "",
) -> Added:
    """Several files come end to end, each with a `name` and a `size`."""
    names, sizes = name or ["the file"], size or [len(body)]
    if len(names) > zips.MAX_FILES:
        raise UnderhallError(f"That is more than the limit of {zips.MAX_FILES} files at once.")
    if len(names) != len(sizes) or sum(sizes) != len(body) or min(sizes) < 0:
        raise UnderhallError("The files did not arrive whole. Try again.")
    parts = [body[start:end] for start, end in pairwise([0, *accumulate(sizes)])]
    return desk.importer.take_in(list(zip(names, parts, strict=True)), prefer, intent)


@get("/work", sync_to_thread=True)
def read_work(shelf: Library, desk: Desk, work: str) -> Draft:
    return drafts.draft(shelf, desk.index, work, shelf.text(work))


@put("/work", sync_to_thread=True, request_max_body_size=_EDIT_BYTES)
def save_work(shelf: Library, desk: Desk, work: str, data: Revision) -> Draft:
    """The answer has another id if the edit had to be kept as a copy."""
    saved = desk.saver.save(work, data)
    draft = drafts.draft(shelf, desk.index, saved.work, saved.text)
    return msgspec.structs.replace(draft, notice=saved.notice, joined=saved.joined)


@get("/work/parcel", sync_to_thread=True)
def share_work(shelf: Library, work: str) -> Shared:
    name, data, missing = sharing.parcel(shelf, work)
    return Shared(
        name, data, [f"{each} is not in the workshop, and was left out." for each in missing]
    )


@delete("/work", sync_to_thread=True)
def delete_work(shelf: Library, work: str) -> None:
    shelf.delete(work)


@get("/work/heroscribe", sync_to_thread=True)
def export_work(shelf: Library, work: str) -> Exported:
    _, _, _, (quest, *sequels) = _playable(shelf, work)
    if sequels:
        raise UnderhallError("A HeroScribe file holds one quest, and this is a campaign.")
    with shelf.hiding_paths():
        data, warnings = heroscribe.write(quest, shelf.box(quest.game))
    return Exported(data.decode(), warnings)


@get("/work/sheet", sync_to_thread=True)
def print_work(shelf: Library, work: str) -> Exported:
    kit, box, title, quests = _playable(shelf, work)
    return Exported(sheet.booklet(title or quests[0].title, quests, kit.palette(box)), [])


def _playable(shelf: Library, work: str) -> tuple[Kit[Any], Any, str, list[Quest]]:
    with shelf.hiding_paths():
        kit = kits.kit_for(shelf.text(work), f"{work}.toml")
        box = kits.box_for(kit, shelf.box(kit.game))
        return kit, box, *kit.own(shelf.path(work), box)


_HANDLERS = [
    read_bench,
    read_box,
    list_works,
    create_work,
    import_works,
    read_work,
    save_work,
    delete_work,
    share_work,
    export_work,
    print_work,
]
ROUTES = [Router("/", route_handlers=_HANDLERS, dependencies={"desk": Provide(_desk)})]
