"""The sums of any number of games, in a memory that does not grow with them."""

from collections import Counter, defaultdict
from typing import NamedTuple

from msgspec.structs import astuple

from underhall.lab.records import Counts, Figures, Record


class Sample(NamedTuple):
    """Enough of a game to describe it, and to play it again."""

    number: int
    winners: tuple[str, ...] | None
    decisions: int
    harm: int
    deaths: int


def grain(decisions: int) -> int:
    """Lengths are kept to two figures, so there are only a few hundred of them."""
    return int(10 ** max(0, len(str(decisions)) - 2))


class Tally:
    def __init__(self) -> None:
        self.games = self.wins = self.unfinished = self.decisions = 0
        self.heroes: defaultdict[str, Figures] = defaultdict(Figures)
        self.seat_wins: Counter[str] = Counter()
        self.counts = Counts()
        self.lengths: Counter[int] = Counter()
        self.extremes: dict[str, Sample] = {}
        self._finished: dict[bool, Counter[int]] = {True: Counter(), False: Counter()}
        self._first: dict[tuple[bool, int], Sample] = {}

    def add(self, record: Record) -> None:
        self.games += 1
        self.wins += record.won
        self.unfinished += record.winners is None
        self.decisions += record.decisions
        self.seat_wins.update(record.winners or ())
        for seat, figures in record.heroes.items():
            sums = map(sum, zip(astuple(self.heroes[seat]), astuple(figures), strict=True))
            self.heroes[seat] = Figures(*sums)
        for total, counts in zip(astuple(self.counts), astuple(record.counts), strict=True):
            total.update(counts)
        self._sample(record)

    def typical(self, won: bool) -> Sample | None:
        """A game of the median length among those that ended this way."""
        lengths = self._finished[won]
        left = lengths.total() / 2
        for length in sorted(lengths):
            left -= lengths[length]
            if left <= 0:
                return self._first[won, length]
        return None

    def _sample(self, record: Record) -> None:
        deaths = record.counts.deaths_by.total()
        game = Sample(record.number, record.winners, record.decisions, record.harm, deaths)
        length = game.decisions - game.decisions % grain(game.decisions)
        self.lengths[length] += 1
        if game.winners is not None:
            self._finished[record.won][length] += 1
            self._first.setdefault((record.won, length), game)
        for title, score in _EXTREMES.items():
            self.extremes[title] = max(self.extremes.get(title, game), game, key=score)


def _brevity(game: Sample) -> int:
    return -game.decisions


def _length(game: Sample) -> int:
    return game.decisions


def _harm(game: Sample) -> int:
    return game.harm


_EXTREMES = {"The shortest": _brevity, "The longest": _length, "The bloodiest": _harm}
