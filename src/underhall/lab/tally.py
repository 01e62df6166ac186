"""The sums of any number of games, in a memory that does not grow with them."""

from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Literal, NamedTuple

from msgspec.structs import astuple

from underhall.lab.records import Counts, Figures, Record


class Sample(NamedTuple):
    """Enough of a game to describe it, and to play it again."""

    number: int
    winners: tuple[str, ...] | None
    decisions: int
    harm: int
    deaths: int


Extreme = Literal["shortest", "longest", "bloodiest"]

_SCORES: dict[Extreme, Callable[[Sample], int]] = {
    "shortest": lambda game: -game.decisions,
    "longest": lambda game: game.decisions,
    "bloodiest": lambda game: game.harm,
}


def rounding_step(decisions: int) -> int:
    """Lengths are kept to two figures, so there are only a few hundred of them."""
    return int(10 ** max(0, len(str(decisions)) - 2))


class Tally:
    def __init__(self) -> None:
        self.games = self.wins = self.unfinished = self.decisions = 0
        self.heroes: defaultdict[str, Figures] = defaultdict(Figures)
        self.seat_wins: Counter[str] = Counter()
        self.counts = Counts()
        self.lengths: Counter[int] = Counter()
        self.extremes: dict[Extreme, Sample] = {}
        self._finished: dict[bool, Counter[int]] = {True: Counter(), False: Counter()}
        """The lengths of the games that were won, and of those that were lost."""
        self._first: dict[tuple[bool, int], Sample] = {}
        """The first game of each result and length."""

    def add(self, record: Record) -> None:
        self.games += 1
        if record.won:
            self.wins += 1
        elif record.winners is None:
            self.unfinished += 1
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
        length = game.decisions - game.decisions % rounding_step(game.decisions)
        self.lengths[length] += 1
        if game.winners is not None:
            self._finished[record.won][length] += 1
            self._first.setdefault((record.won, length), game)
        for extreme, score in _SCORES.items():
            self.extremes[extreme] = max(self.extremes.get(extreme, game), game, key=score)
