"""How lucky each seat has been: what its dice and cards gave, beside what they give on average."""

from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from msgspec import Struct


class Trial(NamedTuple):
    """One try of a seat's luck, scored so that more is better for that seat."""

    seat: str
    what: str
    """What is counted, as a plural: "Skulls in attack"."""
    got: float
    mean: float
    variance: float

    @classmethod
    def among(cls, seat: str, what: str, got: float, equally_likely: Sequence[float]) -> "Trial":
        mean = sum(equally_likely) / len(equally_likely)
        variance = sum((each - mean) ** 2 for each in equally_likely) / len(equally_likely)
        return cls(seat, what, got, mean, variance)

    @classmethod
    def total(cls, seat: str, what: str, dice: Sequence["Trial"]) -> "Trial":
        """Of dice that are thrown together."""
        got, mean = sum(die.got for die in dice), sum(die.mean for die in dice)
        return cls(seat, what, got, mean, sum(die.variance for die in dice))


class Luck(Struct):
    seat: str
    what: str
    tries: int
    got: float
    expected: float
    better_than: float
    """The share of games with the same tries that would have gone worse, by the normal curve."""


def totals(seats: Sequence[str], trials: Iterable[Trial]) -> list[Luck]:
    groups: dict[tuple[str, str], list[Trial]] = {}
    for trial in trials:
        groups.setdefault((trial.seat, trial.what), []).append(trial)
    rows = []
    for (seat, what), group in groups.items():
        got, expected = sum(t.got for t in group), sum(t.mean for t in group)
        spread = sqrt(sum(t.variance for t in group))
        share = NormalDist(expected, spread).cdf(got) if spread else 0.5
        rows.append(Luck(seat, what, len(group), got, expected, share))
    return sorted(rows, key=lambda row: (seats.index(row.seat), row.what))
