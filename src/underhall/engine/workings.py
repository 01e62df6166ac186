"""What was worked out to offer a decision, kept for the action that it opens."""

from typing import Generic, TypeVar

T = TypeVar("T")


class Workings(Generic[T]):
    """Holds one state's at a time, so an action must be able to do without.

    They hold only until the state changes. Either the offer of every action that takes them keeps
    them anew, or whatever is about to change the state calls `forget`.
    A copy or a restored checkpoint is another state, and gets none.
    """

    def __init__(self) -> None:
        self._kept: tuple[object, T | None] = None, None

    def keep(self, state: object, workings: T) -> T:
        self._kept = state, workings
        return workings

    def take(self, state: object) -> T | None:
        owner, workings = self._kept
        return workings if owner is state else None

    def forget(self) -> None:
        self._kept = None, None
