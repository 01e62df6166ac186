"""A tally in words and rows, as both the page and the browser show it."""

from collections import Counter
from math import ceil

from msgspec import Struct

from underhall.engine.game import Game
from underhall.engine.rules import DM
from underhall.engine.scene import count, listed
from underhall.lab.charts import Atlas, Chart
from underhall.lab.records import Record
from underhall.lab.simulate import Plan, wilson
from underhall.lab.tally import Sample, Tally, grain

_BARS = 12
_WORST_PLACES = 5


class Listed(Struct):
    """A table. Each row begins with its name."""

    title: str
    columns: list[str]
    rows: list[list[str]]


class Bar(Struct):
    start: int
    end: int
    games: int


class Exhibit(Struct):
    """A game worth watching."""

    number: int
    title: str
    text: str


class Report(Struct, kw_only=True):
    title: str
    games: int
    win_rate: float
    interval: tuple[float, float]
    verdict: str
    length: str
    bars: list[Bar]
    heroes: Listed
    killers: Listed
    uses: Listed
    charts: list[Chart]
    places: list[Listed]
    """The worst of each chart."""
    exhibits: list[Exhibit]


class Reporter:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.tally = plan, Tally()
        self.first, _ = plan.start(0)
        view = self.first.view()
        self._title, self._atlas = (view.campaign or view).title, Atlas(self.first)

    def add(self, record: Record) -> None:
        self.tally.add(record)

    def report(self) -> Report:
        """Of one game or more."""
        tally, games = self.tally, self.tally.games
        low, high = interval = wilson(tally.wins, games)
        who = "A hero" if self.first.info.rivals else "The heroes"
        verdict = f"{who} won {tally.wins:,} of {games:,}. 95% interval: {low:.1%} to {high:.1%}."
        if tally.unfinished:
            verdict += f" Unfinished, and counted as lost: {tally.unfinished:,}."
        lengths = [game.decisions for game in tally.extremes.values()]
        charts = self._atlas.charts(tally.counts)
        uses = [[name, f"{n / games:.2f}"] for name, n in tally.counts.uses.most_common()]
        return Report(
            title=self._title,
            games=games,
            win_rate=tally.wins / games,
            interval=interval,
            verdict=verdict,
            length=f"A game took {tally.decisions / games:,.0f} decisions on average, "
            f"from {min(lengths):,} to {max(lengths):,}.",
            bars=_bars(tally.lengths),
            heroes=_heroes(self.first, tally),
            killers=_killers(tally),
            uses=Listed("Items and spells", ["Name", "Uses a game"], uses),
            charts=charts,
            places=[_places(chart, games) for chart in charts],
            exhibits=_exhibits(self.first, tally),
        )


def _bars(lengths: Counter[int]) -> list[Bar]:
    least, most = min(lengths), max(lengths)
    width = grain(most) * max(1, ceil((most - least) / grain(most) / _BARS))
    bars = [Bar(n, n + width - 1, 0) for n in range(least - least % width, most + 1, width)]
    for length, games in lengths.items():
        bars[(length - bars[0].start) // width].games += games
    return bars


def _heroes(game: Game, tally: Tally) -> Listed:
    columns = ["Hero", "Damage dealt", "Damage taken", "Foes beaten", "Deaths"]
    table = Listed("Heroes, in an average game", columns + ["Won"] * game.info.rivals, [])
    for seat, hero in tally.heroes.items():
        means = [f"{n / tally.games:.1f}" for n in (hero.dealt, hero.taken, hero.beat)]
        won = [f"{tally.seat_wins[seat] / tally.games:.0%}"] * game.info.rivals
        table.rows.append([game.seat_name(seat), *means, f"{hero.deaths / tally.games:.2f}", *won])
    return table


def _killers(tally: Tally) -> Listed:
    harm, deaths = tally.counts.harm_by, tally.counts.deaths_by
    names = sorted(harm | deaths, key=lambda name: (-deaths[name], -harm[name], name))
    rows = [[name, f"{deaths[name]:,}", f"{harm[name] / tally.games:.2f}"] for name in names]
    return Listed("Killers", ["Cause", "Deaths in all", "Damage a game"], rows)


def _places(chart: Chart, games: int) -> Listed:
    worst = chart.spots[:_WORST_PLACES]
    rows = [[spot.name, f"{spot.deaths:,}", f"{spot.harm / games:.2f}"] for spot in worst]
    return Listed("The worst places", ["Place", "Deaths in all", "Damage a game"], rows)


def _exhibits(game: Game, tally: Tally) -> list[Exhibit]:
    typical = {"A typical win": tally.typical(True), "A typical loss": tally.typical(False)}
    titles: dict[Sample, list[str]] = {}
    for title, sample in (typical | tally.extremes).items():
        if sample:
            titles.setdefault(sample, []).append(title)
    return [
        Exhibit(sample.number, listed(names).capitalize(), _told(game, sample))
        for sample, names in titles.items()
    ]


def _told(game: Game, sample: Sample) -> str:
    heroes = [game.seat_name(seat) for seat in sample.winners or () if seat != DM]
    end = "Unfinished" if sample.winners is None else "Won" if heroes else "Lost"
    if heroes and game.info.rivals:
        end += f" by {listed(heroes)}"
    cost = f"{sample.harm:,} damage taken and {count(sample.deaths, 'death')}"
    return f"Game {sample.number + 1:,}. {end} after {sample.decisions:,} decisions, with {cost}."
