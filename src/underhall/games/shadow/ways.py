"""The best route to each space, over the steps that one hero can take."""

from functools import lru_cache
from typing import NamedTuple


class Route(NamedTuple):
    """The best is the least."""

    risk: float = 0
    """The chance of being held up on the way."""
    fare: int = 0
    steps: int = 0
    path: tuple[str, ...] = ()


class Step(NamedTuple):
    to: str
    fare: int
    chance: float | None
    """Of finding the way, if it is hidden."""


class Ways:
    def __init__(self, steps: dict[str, list[Step]]) -> None:
        self._steps = steps
        self.best = lru_cache(maxsize=4096)(self._best)

    def _best(self, start: str, most: int, gold: int, stops: frozenset[str]) -> dict[str, Route]:
        best: dict[str, Route] = {}
        front = {start: Route()}
        for steps in range(1, most + 1):
            ahead: dict[str, Route] = {}
            for space, (risk, paid, _, path) in front.items():
                for to, fare, chance in self._steps[space]:
                    if to == start or paid + fare > gold:
                        continue
                    riskier = risk if chance is None else 1 - (1 - risk) * chance
                    if to not in best or (riskier, paid + fare, steps, (*path, to)) < best[to]:
                        best[to] = ahead[to] = Route(riskier, paid + fare, steps, (*path, to))
            front = {space: route for space, route in ahead.items() if space not in stops}
        return best
