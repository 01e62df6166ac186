"""What a request that fails is told, in words that a page can show as they are."""

import logging

import msgspec

from underhall.engine.errors import UnderhallError
from underhall.engine.words import N_, _, translate
from underhall.routes.route import Answer
from underhall.tables import limits
from underhall.tables.keys import Forbidden
from underhall.tables.reference import NoSuchLanguage
from underhall.tables.store import NoSuchTable, StoreFailed
from underhall.workshop.library import EditConflict, NoSuchWork

FAULT = N_("A fault in Underhall stopped that. The window that it runs in has the details.")


class NoSuchAddress(UnderhallError):
    def __init__(self) -> None:
        super().__init__(_("There is nothing at this address."))


class TooLarge(UnderhallError):
    pass


class TooOften(UnderhallError):
    def __init__(self) -> None:
        most = limits.REQUESTS_A_SECOND
        super().__init__(_("The limit is {most} requests a second.", most=most))


_STATUS: dict[type[Exception], int] = {
    Forbidden: 403,
    NoSuchAddress: 404,
    NoSuchLanguage: 404,
    NoSuchTable: 404,
    NoSuchWork: 404,
    EditConflict: 409,
    TooLarge: 413,
    TooOften: 429,
    StoreFailed: 507,
}

_log = logging.getLogger(__name__)


def refusal(error: Exception, method: str, path: str) -> Answer:
    if isinstance(error, UnderhallError):
        status, why = _STATUS.get(type(error), 400), str(error)
    elif isinstance(error, RecursionError):
        status, why = 400, _("That is nested too deeply to be read.")
    elif isinstance(error, UnicodeError):
        status, why = 400, _("That is not text that Underhall can read.")
    else:
        _log.error("%s %r failed", method, path, exc_info=error)
        status, why = 500, translate(FAULT)
    return Answer(status, msgspec.json.encode({"status_code": status, "detail": why}))
