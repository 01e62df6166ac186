"""What a request that fails is told, in words that a page can show as they are."""

import logging
from typing import Any

from litestar import Request, Response
from litestar.exceptions import HTTPException, ValidationException
from litestar.exceptions.http_exceptions import RequestEntityTooLarge
from litestar.handlers import HTTPRouteHandler

from underhall.engine.errors import UnderhallError
from underhall.engine.words import N_, _, translate
from underhall.tables.keys import Forbidden
from underhall.tables.reference import NoSuchLanguage
from underhall.tables.store import NoSuchTable, StoreFailed
from underhall.workshop.library import EditConflict, NoSuchWork

FAULT = N_("A fault in Underhall stopped that. The window that it runs in has the details.")

_STATUS: dict[type[Exception], int] = {
    Forbidden: 403,
    NoSuchLanguage: 404,
    NoSuchTable: 404,
    NoSuchWork: 404,
    EditConflict: 409,
    StoreFailed: 507,
}

_log = logging.getLogger(__name__)


def refuse(request: Request[Any, Any, Any], error: Exception) -> Response[dict[str, object]]:
    status, why = _explained(request, error)
    return Response({"status_code": status, "detail": why}, status_code=status)


def _explained(request: Request[Any, Any, Any], error: Exception) -> tuple[int, str]:
    if isinstance(error, UnderhallError):
        return _STATUS.get(type(error), 400), str(error)
    if isinstance(error, RequestEntityTooLarge):
        return 413, _too_large(request)
    if isinstance(error, RecursionError):
        return 400, _("That is nested too deeply to be read.")
    if isinstance(error, UnicodeError):
        return 400, _("That is not text that Underhall can read.")
    if isinstance(error, ValidationException):
        return 400, _not_understood(error)
    if isinstance(error, HTTPException) and error.status_code == 404:
        return 404, _("There is nothing at this address.")
    if isinstance(error, HTTPException) and error.status_code < 500:
        return error.status_code, _("Underhall did not understand that request. Reload the page.")
    _log.error("%s %r failed", request.method, request.url.path, exc_info=error)
    return 500, translate(FAULT)


def _too_large(request: Request[Any, Any, Any]) -> str:
    handler = request.route_handler
    assert isinstance(handler, HTTPRouteHandler)
    most = handler.resolve_request_max_body_size() or 0
    limit = f"{most >> 20} MiB" if most >= 1 << 20 else f"{most >> 10} KiB"
    if name := request.query_params.get("name"):
        return _("{file}: it is larger than the limit of {limit}", file=name[:100], limit=limit)
    return _("That is larger than the limit of {limit}.", limit=limit)


def _not_understood(error: ValidationException) -> str:
    if isinstance(error.extra, list) and error.extra:
        return _("Underhall cannot use the value given for “{key}”.", key=error.extra[0].get("key"))
    return _("Underhall did not understand that request. Reload the page.")
