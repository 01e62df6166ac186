"""The figures that are read from events agree with those that the rules keep."""

import pickle
from collections import Counter

import msgspec
import pytest

import underhall
from underhall.lab import records
from underhall.lab.charts import ChartMaker
from underhall.lab.report import Reporter
from underhall.lab.simulate import Plan, played_out
from underhall.lab.tally import Tally

COLUMNS = {
    "Slain": "beat",
    "Fights won": "beat",
    "Damage dealt": "dealt",
    "Damage taken": "taken",
    "Deaths": "deaths",
}
PLANS = [
    Plan(game="dnd"),
    Plan(game="heroquest"),
    Plan(game="crypt", scenario="co-op"),
    Plan(game="shadow"),
]


def disagreements(plan, number):
    ending, record = played_out(plan, number)[0].view().ending, records.play(plan, number)
    assert len(COLUMNS.keys() & set(ending.columns)) >= 2
    return [
        (seat, column, cell, hero)
        for row, (seat, hero) in zip(ending.rows, record.heroes.items(), strict=True)
        for column, cell in zip(ending.columns, row, strict=True)
        if column in COLUMNS and getattr(hero, COLUMNS[column]) != int(cell)
    ]


@pytest.mark.parametrize("plan", PLANS, ids=lambda plan: plan.game)
def test_totals_agree_with_the_ending(plan):
    assert [disagreements(plan, number) for number in range(2)] == [[], []]


@pytest.mark.parametrize("plan", PLANS, ids=lambda plan: plan.game)
def test_all_harm_is_on_the_map_and_has_a_cause(plan):
    reporter, record = Reporter(plan), records.play(plan, 0)
    reporter.add(record)
    [chart] = reporter.report().charts
    assert sum(spot.harm for spot in chart.spots) == record.harm > 0
    assert record.counts.harm_by.total() == record.harm
    assert sum(spot.deaths for spot in chart.spots) == record.counts.deaths_by.total()


def test_a_tally_does_not_grow_with_its_games():
    record, tally, sizes = records.play(Plan(game="crypt"), 0), Tally(), []
    for number in range(5000):
        tally.add(msgspec.structs.replace(record, number=number, decisions=number % 500 * 7))
        if number in (499, 4999):
            sizes.append(len(pickle.dumps(tally)))
    assert sizes[1] < sizes[0] * 1.05
    assert 1700 <= tally.typical(record.won).decisions < 1800


def test_a_square_of_corridor_is_named_as_one():
    game = underhall.new_game("heroquest", "toll-fort", seed=0)
    corridor = next(area for area in game.view("dm").board.areas if area.ground == "corridor")
    place = "{},{}".format(*corridor.squares[0])
    [chart] = ChartMaker(game).charts(records.Counts(harm_at=Counter({(0, place): 1})))
    assert [spot.name for spot in chart.spots] == [f"Corridor {place}"]
