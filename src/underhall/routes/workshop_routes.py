"""The workshop's routes, all of them the host's. A work is named in the query, as `?work=ID`."""

from itertools import accumulate, pairwise

from underhall.engine import content
from underhall.engine.errors import UnderhallError
from underhall.engine.referee import Id
from underhall.engine.words import _
from underhall.routes.home import Home
from underhall.routes.route import Route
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
from underhall.workshop import zips
from underhall.workshop.box_import import Prefer
from underhall.workshop.reviewing import Review

_EDIT_BYTES = 4 * content.MAX_TOML_BYTES


def read_bench(home: Home, game: str) -> Bench:
    return home.workshop.bench(game)


def read_box(home: Home, game: str) -> BoxBench:
    return home.workshop.box_bench(game)


def list_works(home: Home) -> list[Work]:
    return home.workshop.works()


def create_work(home: Home, data: NewWork) -> Added:
    return home.workshop.create(data)


def import_works(
    home: Home,
    body: bytes,
    name: tuple[Id, ...] = (),
    size: tuple[int, ...] = (),
    prefer: Prefer = "",
    intent: Id = "",
) -> Added:
    """Several files come end to end, each with a `name` and a `size`."""
    names, sizes = name or ("",), size or (len(body),)
    if len(names) != len(sizes) or sum(sizes) != len(body) or min(sizes) < 0:
        raise UnderhallError(_("The files did not arrive whole. Try again."))
    parts = [body[start:end] for start, end in pairwise([0, *accumulate(sizes)])]
    return home.workshop.import_files(list(zip(names, parts, strict=True)), prefer, intent)


def read_work(home: Home, work: str) -> Draft:
    return home.workshop.read(work)


def save_work(home: Home, work: str, data: Revision) -> Draft:
    return home.workshop.save(work, data)


def delete_work(home: Home, work: str) -> None:
    home.workshop.delete(work)


def share_work(home: Home, work: str) -> Shared:
    return home.workshop.share(work)


def share_house_rule(home: Home, work: str, rule: Id) -> Shared:
    return home.workshop.share_house_rule(work, rule)


def review_work(home: Home, work: str) -> Review:
    return home.workshop.review(work)


def export_work(home: Home, work: str) -> Exported:
    return home.workshop.export(work)


def print_work(home: Home, work: str) -> Exported:
    return home.workshop.sheet(work)


ROUTES = (
    Route("GET", "/games/{game}/bench", read_bench),
    Route("GET", "/games/{game}/box", read_box),
    Route("GET", "/works", list_works),
    Route("POST", "/works", create_work),
    Route("POST", "/imports", import_works, max_bytes=zips.MAX_BYTES),
    Route("GET", "/work", read_work),
    Route("PUT", "/work", save_work, max_bytes=_EDIT_BYTES),
    Route("DELETE", "/work", delete_work),
    Route("GET", "/work/package", share_work),
    Route("GET", "/work/house-rule", share_house_rule),
    Route("GET", "/work/review", review_work),
    Route("GET", "/work/heroscribe", export_work),
    Route("GET", "/work/sheet", print_work),
)
