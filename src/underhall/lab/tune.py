"""Searching a quest's ladder for the rung that bots win at a target rate."""

from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from underhall.engine.chance import derive
from underhall.lab.ladder import Edit, Ladder
from underhall.lab.simulate import Plan, wilson

TRIALS = 8
CONFIRMING = 4
"""The confirmation is as long as this many trials."""

_FIRST_STRIDE = 4
_MOST_TRIALS_AT_A_RUNG = 4


class Rate(Struct, frozen=True):
    games: int
    wins: int
    win_rate: float
    interval: tuple[float, float]

    @classmethod
    def of(cls, wins: int, games: int) -> "Rate":
        return cls(games, wins, wins / games, wilson(wins, games))

    def allows(self, rate: float) -> bool:
        return self.interval[0] <= rate <= self.interval[1]


class Tuned(NamedTuple):
    text: str
    changes: tuple[Edit, ...]
    before: Rate
    after: Rate
    """On seeds that the search never saw."""
    exhausted: bool
    """Nothing more can be added, or removed."""


def tune(
    ladder: Ladder, base: Plan, target: float, games: int, wins: Callable[[Plan, int, int], int]
) -> Tuned:
    """`games` are those of one trial. `wins` plays a plan, given how many games and its rung."""

    def measure(rung: int, purpose: str, count: int) -> int:
        with TemporaryDirectory() as folder:
            file = Path(folder, "quest.toml")
            file.write_bytes(ladder[rung].text.encode())
            plan = replace(base, scenario=str(file), seed=derive(base.seed, purpose))
            return wins(plan, count, rung)

    rung, seen = search(lambda at, n: measure(at, f"trial {n}", games), ladder.reach, target, games)
    after = Rate.of(measure(rung, "confirmation", CONFIRMING * games), CONFIRMING * games)
    exhausted = ladder.reach(rung + (1 if after.win_rate > target else -1)) == rung
    return Tuned(ladder[rung].text, ladder[rung].edits, seen[0], after, exhausted)


def search(
    wins: Callable[[int, int], int], reach: Callable[[int], int], target: float, games: int
) -> tuple[int, dict[int, Rate]]:
    """The best rung, and all that was measured. `wins` takes a rung and the trial's number."""
    rung, seen = 0, dict[int, Rate]()
    for trial in range(TRIALS):
        won, played = (seen[rung].wins, seen[rung].games) if rung in seen else (0, 0)
        if played >= _MOST_TRIALS_AT_A_RUNG * games:
            break
        seen[rung] = Rate.of(won + wins(rung, trial), played + games)
        if len(seen) > 1 or not seen[0].allows(target):  # a quest that may be right is left alone
            rung = reach(_estimate(seen, target))
    return rung, seen


def _estimate(seen: dict[int, Rate], target: float) -> int:
    """Where the rate crosses the target; or, until that is bracketed, twice as far out."""
    curve = _falling(seen)
    for (easier, high), (harder, low) in pairwise(curve):
        if high >= target > low:
            return round(easier + (harder - easier) * (high - target) / (high - low))
    direction, edge = (1, max(seen)) if curve[-1][1] >= target else (-1, min(seen))
    stride = 1 if seen[edge].allows(target) else max(_FIRST_STRIDE, abs(edge))
    return edge + direction * stride


def _falling(seen: dict[int, Rate]) -> list[tuple[float, float]]:
    """Rungs and rates. A harder rung that did better was lucky, and is pooled with the last."""
    pools: list[tuple[int, int, int]] = []  # the sum of each game's rung, the wins and the games
    for rung, rate in sorted(seen.items()):
        weight, wins, games = rung * rate.games, rate.wins, rate.games
        while pools and pools[-1][1] / pools[-1][2] < wins / games:
            last = pools.pop()
            weight, wins, games = weight + last[0], wins + last[1], games + last[2]
        pools.append((weight, wins, games))
    return [(weight / games, wins / games) for weight, wins, games in pools]
