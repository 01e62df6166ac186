"""From a request to its answer."""

from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import parse_qs

import msgspec

from underhall.engine.errors import UnderhallError
from underhall.engine.words import _, translate
from underhall.routes import balance_routes, refusals, table_routes, workshop_routes
from underhall.routes.home import Home
from underhall.routes.route import NOT_UNDERSTOOD, Answer, Route
from underhall.tables.keys import Caller, Forbidden

ROUTES = (*table_routes.ROUTES, *workshop_routes.ROUTES, *balance_routes.ROUTES)


class Call(NamedTuple):
    """A request, without its body, which is read only once it is known to be wanted."""

    caller: Caller
    method: str
    path: str
    query: str = ""


def route_for(call: Call, routes: Sequence[Route] = ROUTES) -> Route:
    """Refuses a call that no route takes, or that lacks the key."""
    at_path = [route for route in routes if route.holes(call.path) is not None]
    if not at_path:
        raise refusals.NoSuchAddress
    route = next((each for each in at_path if each.method == call.method), None)
    if route is None:
        raise UnderhallError(translate(NOT_UNDERSTOOD))
    if not (route.for_anyone or call.caller.is_host):
        raise Forbidden(_("Only the host can do that. Open the link that Underhall printed."))
    return route


def check_size(route: Route, call: Call, size: int) -> None:
    most = route.max_bytes
    if size <= most:
        return
    limit = f"{most >> 20} MiB" if most >= 1 << 20 else f"{most >> 10} KiB"
    if names := parse_qs(call.query).get("name"):
        raise refusals.TooLarge(
            _("{file}: it is larger than the limit of {limit}", file=names[0][:100], limit=limit)
        )
    raise refusals.TooLarge(_("That is larger than the limit of {limit}.", limit=limit))


def run(home: Home, route: Route, call: Call, body: bytes) -> Answer:
    result = route.function(home, **route.arguments(call.path, call.query, body))
    if result is None:
        return Answer(204, b"")
    if isinstance(result, Answer):
        return result
    return Answer(201 if call.method == "POST" else 200, msgspec.json.encode(result))
