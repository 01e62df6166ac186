"""What a seat can do, as typed values. Outside the engine, an action is known by its id."""

from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter
from typing import ClassVar

import msgspec

from underhall.engine.scene import Point

_MOST_IDS = 100_000


class Action(msgspec.Struct, frozen=True, gc=False, cache_hash=True):
    """Each game subclasses it. Nothing in a game takes an id apart, or writes one by hand."""

    verb: ClassVar[str]

    @property
    def id(self) -> str:
        return _id(self)

    def words(self) -> Iterable[object]:
        """What follows the verb in the id: the fields, but for those that are empty."""
        return (value for value in msgspec.structs.astuple(self) if value not in ("", None))


class AtPoint(Action, frozen=True):
    """An action whose id is `verb:x,y`."""

    at: Point

    def words(self) -> Iterator[str]:
        yield f"{self.at[0]},{self.at[1]}"


_ids: dict[Action, str] = {}
"""Every decision needs all its ids, and the same actions come up again and again."""


def _id(action: Action) -> str:
    written = _ids.get(action)
    if written is None:
        if len(_ids) >= _MOST_IDS:
            _ids.clear()
        written = _ids[action] = ":".join([action.verb, *map(str, action.words())])
    return written


def ids_of(actions: Sequence[Action]) -> tuple[str, ...]:
    if len(actions) > 1:  # given fewer, `itemgetter` does not make a tuple
        try:
            known: tuple[str, ...] = itemgetter(*actions)(_ids)  # much quicker than a loop
            return known
        except KeyError:
            pass
    return tuple(map(_id, actions))


class EndTurn(Action, frozen=True):
    verb = "end-turn"


class Pass(Action, frozen=True):
    verb = "pass"


END_TURN, PASS = EndTurn(), Pass()
