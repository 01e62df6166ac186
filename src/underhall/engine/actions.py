"""What a seat can do, as typed values. Outside the engine, an action is known by its id."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

import msgspec

from underhall.engine.scene import Point

_MOST_IDS = 100_000


class Action(msgspec.Struct, frozen=True, gc=False, cache_hash=True):
    """Each game subclasses it. Nothing in a game takes an id apart, or writes one by hand."""

    verb: ClassVar[str]

    @property
    def id(self) -> str:
        return _ids[self]

    def words(self) -> Iterable[object]:
        """What follows the verb in the id: the fields, but for those that are empty."""
        return (value for value in msgspec.structs.astuple(self) if value not in ("", None))


class AtPoint(Action, frozen=True):
    """An action whose id is `verb:x,y`."""

    at: Point

    def words(self) -> Iterator[str]:
        yield f"{self.at[0]},{self.at[1]}"


class _Ids(dict[Action, str]):
    """Every decision needs all its ids, and the same actions come up again and again."""

    def __missing__(self, action: Action) -> str:
        if isinstance(action, str):  # TRANSITION
            return action
        if len(self) >= _MOST_IDS:
            self.clear()
        written = self[action] = ":".join([action.verb, *map(str, action.words())])
        return written


_ids = _Ids()


def ids_of(actions: Iterable[Action]) -> tuple[str, ...]:
    return tuple(map(_ids.__getitem__, actions))


class EndTurn(Action, frozen=True):
    verb = "end-turn"


class Pass(Action, frozen=True):
    verb = "pass"


END_TURN, PASS = EndTurn(), Pass()
