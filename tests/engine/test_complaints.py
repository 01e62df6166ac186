"""What a slip in a file is called."""

import msgspec
import pytest

from tests.support import KEEP
from underhall.dungeon import quest
from underhall.dungeon.kit import Chain
from underhall.engine import content
from underhall.engine.errors import BadFile


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("title = \u201cCellar\u201d", "made the quotes curly"),
        ('title = "Cellar\u201d\nlevel = 1', "made the quotes curly"),
        ("quests = [\u2018a\u2019]", "made the quotes curly"),
        ('title = "The \u201cbig\u201d one" x', "goes on after its end"),
        ("title = Cellar", "needs quotes round it"),
        ("title =", "a value is missing"),
        ('title = "Cellar\nlevel = 1', "no closing quote"),
        ("title = 'Cellar", "no closing quote"),
        ('story = """Once', "no closing quote"),
        ('title = "C:\\quests"', "backslash"),
        ('title = "a\x01"', "cannot be seen"),
        ("level =\xa01", "cannot be seen"),
        ("[goal\n", "no closing bracket"),
        ("at = [1 2]", "lacks a comma"),
        ("goal = {a = 1 b = 2}", "lacks a comma"),
        ("goal = {a = 1, a = 2}", "given twice"),
        ("Once upon a time", "a line is a heading"),
    ],
)
def test_a_slip_of_syntax_is_told_in_plain_words_with_its_line(text, cause):
    with pytest.raises(BadFile, match=rf"^a\.toml: .*{cause}.* \(at line 2, column \d+\): "):
        content.parse_toml(f"format = 1\n{text}", "a.toml")


def test_a_number_too_long_for_python_is_only_called_too_large():
    with pytest.raises(BadFile, match=r"^a\.toml: a number in it is too large$"):
        content.parse_toml(f"level = {'9' * 5000}", "a.toml")


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"heroes": 11}, "heroes: it cannot be more than 10"),
        ({"heroes": 0}, "heroes: it cannot be less than 1"),
        ({"heroes": 1.5}, "heroes: expected a whole number, not a fraction"),
        ({"title": 7}, "title: expected text, not a whole number"),
        ({"title": ""}, "title: it cannot be empty"),
        ({"title": "x" * 121}, "title: it is longer than the limit of 120 characters"),
        ({"start": "ab"}, "start: it must be a single character"),
        ({"stairs": [1]}, "stairs: it needs exactly 2 values"),
        ({"stairs": "a"}, "stairs: expected a list, not text"),
        ({"as-drawn": "yes"}, "as-drawn: expected true or false, not text"),
        (
            {"rooms": [{"mark": "a", "name": "A", "ground": "stome"}]},
            "rooms #1, ground: there is no choice 'stome'; did you mean 'stone'?",
        ),
        (
            {"store": {"kind": "twon"}},
            "store, kind: there is no choice 'twon'; did you mean 'town'?",
        ),
    ],
)
def test_a_wrong_value_is_told_in_plain_words(change, said):
    with pytest.raises(BadFile) as refusal:
        content.convert(msgspec.to_builtins(quest.read(KEEP)) | change, quest.Quest, "a.toml")
    assert str(refusal.value) == f"a.toml: {said}"


def test_a_campaign_that_is_too_long_is_told_its_limit():
    table = {"format": 1, "game": "dnd", "title": "Long", "quests": ["a"] * 51}
    with pytest.raises(BadFile, match=r"quests: it can have at most 50 entries$"):
        content.convert(table, Chain, "a.toml")
