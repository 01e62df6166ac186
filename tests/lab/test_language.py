"""Games are counted alike in any language, and in the made-up one no English is shown."""

import html
import re

import pytest
from msgspec.structs import replace

import underhall
from tests import made_up
from underhall.engine import words
from underhall.lab import page, records, varying
from underhall.lab.compare import Experiment
from underhall.lab.report import Reporter
from underhall.lab.simulate import Plan, Result

IDS = {"heuristic", "seed", "crypt", "game", "json"}
"""Of a bot, of what varies, and in the name of a save."""


def plain_words(document):
    labels = re.findall(r'aria-label="([^"]*)"', document)
    text = re.sub(r"(?s)<style>.*</style>|<[^>]*>", " ", document)
    return set(made_up.plain_words(html.unescape(" ".join([text, *labels])))) - IDS


@pytest.mark.parametrize("game", underhall.games())
def test_one_tally_gives_a_report_in_each_language(game, made_up_language):
    plan = Plan(game=game)
    reporter, record = Reporter(plan), records.play(plan, 0)
    reporter.add(record)
    reporter.add(replace(record, number=1, winners=None, decisions=9999))
    english = reporter.report()
    with words.speaking(made_up_language):
        assert records.play(plan, 0) == record
        report = reporter.report()
    assert report.killers.rows
    assert not made_up.unmarked([report, {"text": report.length}])
    assert reporter.report() == english


def test_a_name_within_a_name_is_translated_too(made_up_language):
    name = records.Name("Backlash of {about}", "Tortured Sword of Slavery")
    assert name.shown() == "Backlash of Tortured Sword of Slavery"
    with words.speaking(made_up_language):
        assert not made_up.plain_words(name.shown())


def test_the_report_as_a_page(made_up_language):
    plan = Plan(game="crypt")
    reporter = Reporter(plan)
    reporter.add(records.play(plan, 0))
    with words.speaking(made_up_language):
        document = page.page(reporter, asked=2)
    assert '<html lang="xx">' in document
    assert not plain_words(document)


@pytest.mark.parametrize("seat", [None, "wolfhowl"])
def test_a_comparison_as_a_page(seat, made_up_language):
    changes = varying.changes(Plan(game="crypt", party=["wolfhowl"]), ["seed=1,2,3"])
    experiment, won, lost = Experiment(changes, seat), Result(("wolfhowl",), 9), Result((), 9)
    ranked = experiment.ranked([(won, lost, won)] * 20)
    with words.speaking(made_up_language):
        assert not plain_words(page.comparison(experiment, ranked, asked=20))
