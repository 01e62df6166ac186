"""The difference between two win rates that were measured on the same seeds."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist

LEVEL = 0.05

_Z = NormalDist().inv_cdf(1 - LEVEL / 2)
_HALVINGS = 50


def interval(gained: int, lost: int, pairs: int) -> tuple[float, float]:
    """Tango's 95% score interval, which holds even when few pairs disagree.

    Only the second side won the `gained` pairs, and only the first the `lost` ones.
    """
    return -_upper(lost, gained, pairs), _upper(gained, lost, pairs)


def p_value(gained: int, lost: int) -> float:
    """By McNemar's test. It is under `LEVEL` just when the interval leaves out zero."""
    return 2 * NormalDist().cdf(-abs(gained - lost) / sqrt(max(1, gained + lost)))


def holm(p_values: Sequence[float]) -> list[bool]:
    """Holm's method: which are clear, if the whole set may give a false alarm at `LEVEL`."""
    ranked = enumerate(sorted(p_values))
    first_to_fall = next((p for n, p in ranked if p >= LEVEL / (len(p_values) - n)), 1.0)
    return [p < first_to_fall for p in p_values]


def _upper(gained: int, lost: int, pairs: int) -> float:
    """The interval's upper end, found by halving."""
    low, high = (gained - lost) / pairs, 1.0
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        if middle * pairs - (gained - lost) > _Z * _spread(gained, lost, pairs, middle):
            high = middle
        else:
            low = middle
    return high


def _spread(gained: int, lost: int, pairs: int, difference: float) -> float:
    """The standard deviation of `gained - lost`, were this the true difference."""
    b = (2 * pairs - gained + lost) * difference - gained - lost
    c = -lost * difference * (1 - difference)
    losing = (sqrt(max(0, b * b - 8 * pairs * c)) - b) / (4 * pairs)
    return sqrt(max(0, pairs * (2 * losing + difference * (1 - difference))))
