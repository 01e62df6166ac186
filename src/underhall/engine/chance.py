"""Seeded chance that is the same in every process and on every platform."""

import secrets
from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

from underhall.engine.stored import Stored

T = TypeVar("T")

_WORD = (1 << 64) - 1


class Chance(Stored):
    """SplitMix64. Each number depends only on the key and the count, so a copy is two integers."""

    key: int
    count: int = 0

    @classmethod
    def seeded(cls, seed: int | None, purpose: str) -> "Chance":
        """A stream of its own for each purpose, so a bot and a game may share a seed."""
        return cls(secrets.randbits(64) if seed is None else derive(seed, purpose))

    def pick(self, items: Sequence[T]) -> T:
        self.count += 1
        z = (self.key + self.count * 0x9E3779B97F4A7C15) & _WORD
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _WORD
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _WORD
        return items[((z ^ (z >> 31)) * len(items)) >> 64]


def derive(seed: int, purpose: str) -> int:
    """A 64-bit seed that is unrelated to any other made from `seed`."""
    return int.from_bytes(blake2b(f"{seed}/{purpose}".encode(), digest_size=8).digest())
