"""The few kinds of chance that the generator needs, all built on one seeded pick."""

from collections.abc import Iterable
from typing import TypeVar

from underhall.engine.chance import Chance

T = TypeVar("T")


class Randomness:
    def __init__(self, seed: int, purpose: str) -> None:
        self.pick = Chance.seeded(seed, f"quest {purpose}").pick

    def between(self, least: int, most: int) -> int:
        return self.pick(range(least, most + 1))

    def one_in(self, times: int) -> bool:
        return self.between(1, times) == 1

    def shuffled(self, items: Iterable[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.pick(range(size))) for size in range(len(left), 0, -1)]
