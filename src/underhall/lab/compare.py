"""What each of some changes does to the win rate, with every side played on the same seeds."""

from collections import Counter
from collections.abc import Generator, Iterable, Sequence
from functools import partial

from msgspec import Struct

from underhall.engine.errors import known_id
from underhall.lab import paired, running, simulate
from underhall.lab.simulate import Plan, Result
from underhall.lab.varying import Change, Side

Round = tuple[Result, ...]
"""One seed's game under each plan."""


class Record(Struct, frozen=True):
    value: str
    wins: int
    win_rate: float
    interval: tuple[float, float]
    unfinished: int
    decisions: int


class Comparison(Struct, frozen=True):
    vary: str
    games: int
    a: Record
    b: Record
    difference: float
    """B's win rate less A's."""
    interval: tuple[float, float]
    p_value: float
    clear: bool
    clear_among_all: bool
    """Still clear once the number of comparisons is allowed for."""
    same_setup: bool
    """The change changes nothing, as when another option overrides it."""


class Experiment:
    def __init__(self, changes: Sequence[Change], seat: str | None = None) -> None:
        """A win is that seat's, or by default any hero's."""
        self._changes = changes
        self.plans: list[Plan] = []
        """Each only once, so that changes share their baseline."""
        for change in changes:
            for side in (change.a, change.b):
                self.plans += [side.plan] * (self._place(side) is None)
        for plan in self.plans if seat is not None else ():
            seat = known_id("seat", seat, plan.start(0)[0].seats)
        self.seat = seat

    def rounds(
        self, games: int, jobs: int = 1, scheduler: str | None = None
    ) -> Generator[Round, None, None]:
        return running.results(partial(_play_round, self.plans), games, jobs, scheduler)

    def won(self, result: Result) -> bool:
        return self.seat in (result.winners or ()) if self.seat else result.won

    def by_side(self, played: Round) -> dict[str, Result]:
        """Each side is named as `--vary` would write it."""
        return {
            f"{change.name}={side.value}": played[self._place(side) or 0]
            for change in self._changes
            for side in (change.a, change.b)
        }

    def ranked(self, rounds: Iterable[Round]) -> list[Comparison]:
        """The largest effect first."""
        places = [(self._place(c.a) or 0, self._place(c.b) or 0) for c in self._changes]
        totals = [Counter[str]() for _ in self.plans]
        gained, lost, games = [0] * len(places), [0] * len(places), 0
        for played in rounds:
            games += 1
            won = list(map(self.won, played))
            for total, result, win in zip(totals, played, won, strict=True):
                total["wins"] += win
                total["unfinished"] += result.winners is None
                total["decisions"] += result.decisions
            for n, (a, b) in enumerate(places):
                gained[n] += won[b] > won[a]
                lost[n] += won[b] < won[a]
        p_values = list(map(paired.p_value, gained, lost))
        standing = paired.holm(p_values)
        found = [
            Comparison(
                vary=change.name,
                games=games,
                a=_record(change.a.value, totals[a], games),
                b=_record(change.b.value, totals[b], games),
                difference=(gained[n] - lost[n]) / games,
                interval=paired.interval(gained[n], lost[n], games),
                p_value=p_values[n],
                clear=p_values[n] < paired.LEVEL,
                clear_among_all=standing[n],
                same_setup=a == b,
            )
            for n, (change, (a, b)) in enumerate(zip(self._changes, places, strict=True))
        ]
        return sorted(found, key=lambda each: -abs(each.difference))

    def _place(self, side: Side) -> int | None:
        alike = (n for n, plan in enumerate(self.plans) if _essence(plan) == _essence(side.plan))
        return next(alike, None)


def verdict(comparison: Comparison) -> str:
    if comparison.same_setup:
        return "same set-up"
    if not comparison.clear:
        return "no clear difference"
    return "clear" if comparison.clear_among_all else "may be chance"


def caveat(comparisons: int) -> str:
    return (
        f"These are {comparisons} comparisons, and one in twenty shows a difference by luck alone. "
        '"Clear" allows for that, and "may be chance" does not. The top of a ranking tends to be '
        "overstated: confirm it with another --seed."
    )


def points(difference: float) -> str:
    return f"{100 * difference:+.1f}"


def _essence(plan: Plan) -> tuple[object, ...]:
    return plan.setup, plan.seed, plan.heroes, plan.dm


def _play_round(plans: Sequence[Plan], number: int) -> Round:
    return tuple(simulate.play(plan, number) for plan in plans)


def _record(value: str, total: Counter[str], games: int) -> Record:
    wins, interval = total["wins"], simulate.wilson(total["wins"], games)
    return Record(value, wins, wins / games, interval, total["unfinished"], total["decisions"])
