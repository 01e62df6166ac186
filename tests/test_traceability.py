"""Every rule on a rules page has a test, and nothing cites a rule that is not there."""

import re
from pathlib import Path

import pytest

import underhall
from underhall.engine import rulebook

ROOT = Path(__file__).parents[1]


def cited(folder, pattern, game):
    text = "".join(file.read_text(encoding="utf-8") for file in folder.rglob("*.py"))
    return set(re.findall(rf'"({game}\.[a-z-]+)"', "".join(re.findall(pattern, text))))


@pytest.mark.parametrize("info", underhall.games().values(), ids=lambda info: info.id)
def test_the_rules_page_and_the_tests_name_the_same_rules(info):
    rules = [section.rule for section in rulebook.sections(info.rules_page) if section.rule]
    assert len(rules) == len(set(rules))
    assert cited(ROOT / "tests", r"mark\.rule\(([^)]*)\)", info.id) == set(rules)
    assert cited(ROOT / "src", r".+", info.id) <= set(rules)
