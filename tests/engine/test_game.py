"""The engine's own mechanisms, on a game small enough to see through."""

import copy
from dataclasses import replace
from pathlib import Path

import msgspec
import pytest

import underhall
from tests.support import fingerprint, play, state_of
from underhall.engine.actions import Action
from underhall.engine.chance import Chance
from underhall.engine.decision import Question, Result, decide
from underhall.engine.events import Event
from underhall.engine.rules import GameInfo, Rules
from underhall.engine.scene import Line, Span

DIE = (1, 2, 3, 4, 5, 6)


class Setup(msgspec.Struct):
    pass


class World:
    seats = ("ann", "bob")

    def __init__(self, setup):
        self.setup = setup


class State(msgspec.Struct):
    bets: int = 0
    score: int = 0
    outcome: Result | None = None


class Rolled(Event):
    face: int


class Ask(Question):
    rule = "toy.ask"


class Say(Action, frozen=True):
    verb = "say"
    word: str


BET, WAIT, CALL, CRASH = map(Say, ("bet", "wait", "call", "crash"))


def act(play, action):
    """Ann rolls in secret. On 4 or more Bob must call, and then an open die is added."""
    play.state.bets += 1
    if action == WAIT:
        return
    hidden = play.roll(DIE, by="ann", rule="toy.hide", audience=("ann",))
    play.record(Rolled(hidden), rule="toy.hide", audience=("ann",))
    if hidden >= 4 and play.ask("bob", Ask(), [CALL, CRASH]) == CRASH:
        raise ZeroDivisionError
    shown = play.roll(DIE, by="bob", rule="toy.show")
    play.record(Rolled(shown), rule="toy.show")
    play.state.score += hidden + shown


RULES = Rules(
    setup_type=Setup,
    state_type=State,
    event_types=(Rolled,),
    prepare=None,
    build=World,
    start=lambda world: State(),
    offer=lambda world, state: decide("ann", (BET, WAIT), Ask()),
    act=act,
    view=lambda world, state, seat, decision: (state.bets, state.score, decision),
    tell=lambda world, event: Line([Span(str(event.face))]),
    imagine=lambda world, *_: world.setup,
    advise=None,
    ending=None,
    faults=lambda world, state: [],
)
TOY = GameInfo("toy", "Toy", "", "", {}, {}, {}, {}, (), Path(), RULES)


@pytest.fixture
def game():
    return underhall.Game.begin(TOY, Setup(), Chance(1))


def test_a_question_shows_the_half_run_state_and_only_new_events_follow_it(game):
    assert [event.face for event in play(game, BET.id, 5)] == [5]
    assert (game.decision.seat, state_of(game).bets) == ("bob", 1)
    assert [event.face for event in play(game, CALL.id, 2)] == [2]
    assert (state_of(game).bets, state_of(game).score) == (1, 7)


def test_an_event_reaches_only_its_audience(game):
    play(game, BET.id, 1, 2)
    told = {seat: [line.text[0].text for line in game.log(seat)] for seat in ("ann", "bob", None)}
    assert told == {"ann": ["1", "2"], "bob": ["2"], None: ["2"]}


def test_imagine_redraws_a_secret_roll_to_fit_what_was_seen(game):
    play(game, BET.id, 5)

    def hidden(seat):
        return {game.imagine(seat, seed).log("ann")[0].text[0].text for seed in range(40)}

    assert (hidden("bob"), hidden("ann")) == ({"4", "5", "6"}, {"5"})


def test_a_fault_in_a_rule_leaves_the_game_as_it_was(game):
    play(game, BET.id, 5)
    game = game.copy()
    before = fingerprint(game), game.view(), game.log("ann")
    with pytest.raises(ZeroDivisionError):
        game.choose(CRASH.id)
    assert (fingerprint(game), game.view(), game.log("ann")) == before
    play(game, CALL.id, 1)
    assert state_of(game).score == 6


def test_a_journal_that_a_changed_rule_does_not_fit_resumes_from_the_checkpoint(game):
    play(game, WAIT.id)
    play(game, BET.id, 5)
    changed = replace(RULES, act=lambda play, option: play.draw("ab", by="ann", rule="toy.new"))
    resumed = underhall.Game(replace(TOY, rules=changed), game.position)
    assert "starts again" in resumed.notice
    assert (resumed.decision.seat, state_of(resumed).bets) == ("ann", 1)


def test_undo_passes_over_automatic_answers(game):
    game.choose(WAIT.id)
    game.choose(WAIT.id)
    game.choose(WAIT.id, automatic=True)
    game.undo()
    assert state_of(game).bets == 1
    game.undo()
    with pytest.raises(underhall.IllegalMove, match="no move"):
        game.undo()


def test_a_long_history_is_copied_and_freed_without_recursion(game):
    for _ in range(100_000):
        game.choose(WAIT.id)
    assert copy.deepcopy(game).position.past is game.position.past


def test_chance_is_splitmix64_and_fair():
    assert Chance(0).pick(range(1 << 32)) == 0xE220A8397B1DCDAF >> 32
    chance = Chance.seeded(7, "test")
    rolls = [chance.pick(DIE) for _ in range(6000)]
    assert all(900 < rolls.count(face) < 1100 for face in DIE)
