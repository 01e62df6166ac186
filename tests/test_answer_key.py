"""The scorer of `make imports` calls a spoilt import wrong."""

import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.workshop.scribing import USUAL, xml
from underhall.dungeon.quest import Goal
from underhall.dungeon.script.vocabulary import Rule, Then, When
from underhall.games.heroquest import box
from underhall.workshop import heroscribe

sys.path.append(str(Path(__file__).parents[1] / "benchmarks"))
from answer_key import labels, scoring

SECRET = "Do not tell the Heroes that the floor is about to give way."
NOTES = ["A This Orc is Murg. The chest holds 50 gold coins.", SECRET]
KEY = labels.Labels(
    file="murg.xml",
    marks={"A": ((7, 3),)},
    goal=labels.Goal(needs=(labels.Need(slay="Murg"),)),
    villains=(labels.Villain(name="Murg", letter="A", kind="orc"),),
    finds=(labels.Find(letter="A", gold=50),),
)


def with_a_rule(when, then):
    return lambda quest: replace(quest, rules=(*quest.rules, Rule(when=when, then=(then,))))


@pytest.mark.parametrize(
    ("spoil", "faults"),
    [
        (lambda quest: quest, []),
        (lambda quest: replace(quest, goal=Goal("escape", "Leave")), ["goals"]),
        (
            lambda quest: replace(quest, monsters=(replace(quest.monsters[0], body=9),)),
            ["villains"],
        ),
        (with_a_rule(When(looted=(7, 1)), Then(gold=3)), ["finds"]),
        (with_a_rule(When(end="won"), Then(gold=100)), ["rewards"]),
        (with_a_rule(When(entered=(2, 3)), Then(wound=1)), ["events"]),
        (with_a_rule(When(entered=(2, 3)), Then(win=True)), ["goals"]),
        (with_a_rule(When(entered=(2, 3)), Then(say=SECRET)), ["secrets"]),
    ],
)
def test_each_fault_is_found_and_no_other(tmp_path, spoil, faults):
    things, file = (*USUAL, ("LetterA", 8, 4), ("TreasureChest", 8, 2)), tmp_path / KEY.file
    file.write_text(xml(*things, notes=NOTES, story="You must slay Murg."))
    quest = spoil(heroscribe.read(file.read_bytes(), file.name).quest)
    scores = list(scoring.Marking(quest, box.standard(), KEY).scores(file))
    assert [(each.sort, each.verdict) for each in scores if each.verdict != labels.RIGHT] == [
        (sort, labels.WRONG) for sort in faults
    ]
