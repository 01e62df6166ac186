"""A route: a method, a path, and the plain function that answers.

The function takes the `Home`, and then by name: each `{hole}` of the path, `body` as it came,
`data` decoded from JSON, and whatever else from the query.
"""

import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, get_type_hints
from urllib.parse import parse_qs

import msgspec

from underhall.engine import nesting
from underhall.engine.errors import UnderhallError
from underhall.engine.words import N_, _, translate
from underhall.tables import limits

NOT_UNDERSTOOD = N_("Underhall did not understand that request. Reload the page.")


class Answer(NamedTuple):
    status: int
    body: bytes
    media_type: str = "application/json"


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    function: Callable[..., object]
    for_anyone: bool = False
    """Otherwise it takes the host's key."""
    max_bytes: int = limits.MESSAGE_BYTES

    def holes(self, path: str) -> dict[str, str] | None:
        """None if the path is not this route's."""
        found = re.fullmatch(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", self.path), path)
        return found.groupdict() if found else None

    def arguments(self, path: str, query: str, body: bytes) -> dict[str, Any]:
        holes, given = self.holes(path) or {}, parse_qs(query, keep_blank_values=True)
        kinds = get_type_hints(self.function, include_extras=True)
        _home, *parameters = inspect.signature(self.function).parameters.values()
        found: dict[str, Any] = {}
        for parameter in parameters:
            name, kind = parameter.name, kinds[parameter.name]
            if name == "body":
                found[name] = body
            elif name == "data":
                found[name] = _decoded(body, kind)
            elif name in holes:
                found[name] = _converted(name, [holes[name]], kind)
            elif name in given:
                found[name] = _converted(name, given[name], kind)
            elif parameter.default is parameter.empty:
                raise UnderhallError(translate(NOT_UNDERSTOOD))
        return found


def _decoded(body: bytes, kind: Any) -> Any:
    try:
        return msgspec.json.decode(nesting.checked(body), type=kind)
    except msgspec.DecodeError as error:
        if place := re.search(r"at `\$\.([\w.]+)", str(error)):
            raise _unusable(place[1]) from None
        raise UnderhallError(translate(NOT_UNDERSTOOD)) from None


def _converted(name: str, values: list[str], kind: Any) -> Any:
    """A name may come several times, for a parameter that is a tuple."""
    takes_several = isinstance(msgspec.inspect.type_info(kind), msgspec.inspect.VarTupleType)
    try:
        return msgspec.convert(values if takes_several else values[-1], kind, strict=False)
    except msgspec.ValidationError:
        raise _unusable(name) from None


def _unusable(key: str) -> UnderhallError:
    return UnderhallError(_("Underhall cannot use the value given for “{key}”.", key=key))
