"""The bundled campaign's story: what is done in one quest pays off in a later one."""

import pytest

import underhall
from tests.support import player, state_of
from underhall.dungeon.events import Told
from underhall.engine.actions import PASS
from underhall.games.heroquest import quests
from underhall.games.heroquest.questions import Talk

FIRST, LAST = 0, -1
EVERY = list(quests.KIT.bundled.values())


def kept_by(quest):
    return {then.set for _place, then in quest.consequences if then.keep}


def payoffs(quest):
    """The words of each rule that reads a flag of an earlier quest, by that flag."""
    rules = [(test.flag, rule) for rule in quest.rules for test in rule.if_ if test.keep]
    return {flag: rule.then[0].say for flag, rule in rules}


def told_in(scenario, answer, seed):
    """All that is read out when bots play, and give every person the first or the last answer."""
    game = underhall.new_game("heroquest", scenario=scenario, seed=seed)
    bot, told = player("heuristic", seed), set()
    while game.decision:
        option = bot.choose(game)
        if isinstance(game.decision.question, Talk):
            option = [each.id for each in game.decision.actions if each != PASS][answer]
        told |= {event.text for event in game.choose(option) if isinstance(event, Told)}
    return told, state_of(game)


def test_every_kept_flag_is_read_in_a_later_quest_and_set_in_an_earlier_one():
    for number, quest in enumerate(EVERY):
        assert kept_by(quest) <= {flag for later in EVERY[number + 1 :] for flag in payoffs(later)}
        assert set(payoffs(quest)) <= {flag for each in EVERY[:number] for flag in kept_by(each)}


@pytest.mark.parametrize(
    ("answer", "paid_off", "withheld"),
    [
        (
            FIRST,
            {"tithe-returned", "oath-sworn", "eleven-words", "clapper-mended"},
            "Dirty Work",
        ),
        (LAST, {"the-eel-owes-a-favour"}, "The Abbey Undercroft"),
    ],
)
def test_a_partys_choices_decide_its_route_and_who_helps_at_dusk(answer, paid_off, withheld):
    told, state = told_in("campaign", answer, seed=1)
    assert {flag for flag, words in payoffs(EVERY[-1]).items() if words in told} == paid_off
    played = {attempt.chapter for attempt in state.attempts}
    assert [quest.title for n, quest in enumerate(EVERY) if n not in played] == [withheld]


def test_brother_wen_can_be_brought_out():
    """The bots do not wait for him, so it takes a game in which he keeps up."""
    ends = (told_in("abbey-undercroft", LAST, seed)[1] for seed in range(6, 30))
    state = next(each for each in ends if "wen" in each.plot.goals)
    assert state.heroes["brother-wen"].gone
    assert state.reputation == 1
