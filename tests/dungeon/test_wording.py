"""Rules in words."""

import tomllib

import msgspec
import pytest

from underhall.dungeon.script import verbs
from underhall.dungeon.script.vocabulary import If, Rule
from underhall.dungeon.script.wording import Wording

WORDS = Wording({"orc": "Orc", "murg": "Murg", "k": "The Crypt", "bells": "Ring"}, kinds=["orc"])


def worded(text):
    return WORDS.rule(msgspec.convert(tomllib.loads(text.replace(";", "\n")), Rule))


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        (
            'when = {rounds = 3, after = {seen = "murg"}}; if = [{alive = "murg"}];'
            'then = [{summon = ["orc", "orc"], near = "murg"}]',
            "When Murg comes into sight, wait until 3 more rounds have begun, and then, if Murg "
            "is alive: Summon Orc ×2 near Murg.",
        ),
        (
            'when = {any = [{slain = "orc"}, {looted = [1, 2]}]};'
            'then = [{say = "Boo!"}, {gold = -5}, {wake = "orc"}]',
            "When any Orc is slain or when a hero looks into the chest at [1, 2]: "
            "Say “Boo!” Take 5 gold from the party. Wake every Orc.",
        ),
        (
            'when = {every = 1}; if = [{met = "bells", not = true}, {flag = "tide", at-most = 2}];'
            'then = [{wound = 2, die = "combat", within = "k"}]',
            "When each round begins, if the goal “Ring” is not met, and if the flag “tide” is 2 or "
            "less: Roll 2 × combat die for the heroes in The Crypt, and wound by 1 for each skull.",
        ),
        (
            "when = {wounded = [3, 4]}; if = [{roll = 1, at-least = 5}];"
            'else = [{attack = 1, lasts = "wound"}]; repeat = "always"',
            "When the monster from [3, 4] has been wounded, if the hero rolls 1 × D6 and gets 5 or "
            "more: Nothing happens. Otherwise: Change the attack of the hero by +1 (until their "
            "next wound). It goes off every time.",
        ),
    ],
)
def test_a_rule_reads_as_sentences(rule, words):
    assert worded(rule) == words


@pytest.mark.parametrize("verb", verbs.CONDITIONS)
def test_every_condition_has_a_sentence_for_its_opposite(verb):
    values = dict.fromkeys(("health", "round", "gold", "hits", "roll"), 2)
    written = {verb: (values | {"fatal": True, "test": "body"}).get(verb, "murg")}
    plain, denied = (WORDS.part(msgspec.convert(written | {"not": n}, If)) for n in (False, True))
    assert plain != denied
    assert "(" not in denied
