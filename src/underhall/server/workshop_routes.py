"""The workshop's routes, all of them the host's. A work is named in the query, as `?work=ID`."""

from itertools import accumulate, pairwise

from litestar import Router, delete, get, post, put
from litestar.datastructures import State
from litestar.di import Provide

from underhall.engine import content
from underhall.engine.errors import UnderhallError
from underhall.engine.referee import Id
from underhall.engine.words import _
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
from underhall.tables.workshop.service import Workshop
from underhall.workshop import zips
from underhall.workshop.box_import import Prefer

_EDIT_BYTES = 4 * content.MAX_TOML_BYTES


@get("/games/{game:str}/bench", sync_to_thread=True)
def read_bench(workshop: Workshop, game: str) -> Bench:
    return workshop.bench(game)


@get("/games/{game:str}/box", sync_to_thread=True)
def read_box(workshop: Workshop, game: str) -> BoxBench:
    return workshop.box_bench(game)


@get("/works", sync_to_thread=True)
def list_works(workshop: Workshop) -> list[Work]:
    return workshop.works()


@post("/works", sync_to_thread=True)
def create_work(workshop: Workshop, data: NewWork) -> Added:
    return workshop.create(data)


@post("/imports", sync_to_thread=True, request_max_body_size=zips.MAX_BYTES)
def import_works(
    workshop: Workshop,
    body: bytes,
    name: list[Id] | None = None,
    size: list[int] | None = None,
    prefer: Prefer = "",
    intent: Id = "",
) -> Added:
    """Several files come end to end, each with a `name` and a `size`."""
    names, sizes = name or [""], size or [len(body)]
    if len(names) != len(sizes) or sum(sizes) != len(body) or min(sizes) < 0:
        raise UnderhallError(_("The files did not arrive whole. Try again."))
    parts = [body[start:end] for start, end in pairwise([0, *accumulate(sizes)])]
    return workshop.import_files(list(zip(names, parts, strict=True)), prefer, intent)


@get("/work", sync_to_thread=True)
def read_work(workshop: Workshop, work: str) -> Draft:
    return workshop.read(work)


@put("/work", sync_to_thread=True, request_max_body_size=_EDIT_BYTES)
def save_work(workshop: Workshop, work: str, data: Revision) -> Draft:
    return workshop.save(work, data)


@delete("/work", sync_to_thread=True)
def delete_work(workshop: Workshop, work: str) -> None:
    workshop.delete(work)


@get("/work/package", sync_to_thread=True)
def share_work(workshop: Workshop, work: str) -> Shared:
    return workshop.share(work)


@get("/work/heroscribe", sync_to_thread=True)
def export_work(workshop: Workshop, work: str) -> Exported:
    return workshop.export(work)


@get("/work/sheet", sync_to_thread=True)
def print_work(workshop: Workshop, work: str) -> Exported:
    return workshop.sheet(work)


async def _workshop(state: State) -> Workshop:
    workshop: Workshop = state.workshop
    return workshop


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
ROUTES = [Router("/", route_handlers=_HANDLERS, dependencies={"workshop": Provide(_workshop)})]
