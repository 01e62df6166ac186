"""In the made-up language, no English is left."""

from typing import get_args

import pytest

import underhall
from tests import made_up
from tests.games.shadow.position import Board, facing
from tests.refereeing import between_actions
from tests.support import player
from underhall.engine import history, replay, words
from underhall.engine.referee import Add, End, Give, Health, Move
from underhall.games.shadow import GAME, events
from underhall.games.shadow.state import Cause
from underhall.games.shadow.view import cards, log


@pytest.fixture(autouse=True)
def _speak(made_up_language):
    with words.speaking(made_up_language):
        yield


def shown(game):
    """But for the board, which stays the same."""
    view = game.view(game.decision and game.decision.seat)
    view.board = None
    return [view, game.toolbox() if game.decision and between_actions(game) else None]


def deeds(game):
    rules = GAME.rules
    world = rules.world(game.position.setup)
    for step in history.backwards(game.position.past):
        yield from rules.deeds(world, rules.restore(step.checkpoint), step.events)


@pytest.mark.parametrize(
    ("mode", "party", "layout", "bot"),
    [
        ("solo", ["paladin"], "first-game", "heuristic"),
        ("duel", ["flink", "orc"], "shuffled", "curious"),
        ("duel", ["halfling", "amazon"], "any-shape", "curious"),
    ],
)
def test_a_game(mode, party, layout, bot):
    game = underhall.new_game("shadow", mode, party, {"layout": layout}, seed=2)
    chooser, asked = player(bot, 2), set()
    while game.decision:
        kinds = type(game.decision.question), frozenset(map(type, game.decision.actions))
        if kinds not in asked:
            asked.add(kinds)
            assert not made_up.unmarked([shown(game), game.view().prompt])
        option, why = chooser.advise(game) if bot == "heuristic" else (chooser.choose(game), "")
        game.choose(option, why=why)
    assert not made_up.unmarked([game.view(), game.log(), replay.luck_of(game)])
    labels = [game.outcome.reason, *(words.translate(deed.what) for deed in deeds(game))]
    assert not made_up.plain_words(" ".join(labels))
    # No translated text is stored: the letters of the made-up language are not ASCII.
    assert all(repr(step.events).isascii() for step in history.backwards(game.position.past))


def test_the_board_follows_the_language():
    game = Board().game
    assert not made_up.unmarked(game.view().board)
    with words.speaking(words.ENGLISH):
        assert "Smithy" in made_up.unmarked(game.view().board)


def test_the_listing_the_odds_and_every_reason():
    assert not made_up.unmarked([GAME.listing(), GAME.odds()])
    reasons = (words.translate(why.value, about="") for why in GAME.rules.reasons)
    assert not made_up.plain_words(" ".join(reasons))


def test_every_card():
    world = Board().world
    assert not made_up.unmarked([cards.item(world, name) for name in world.box.items])
    assert not made_up.unmarked([cards.counter(world, name) for name in world.box.counters])


def test_every_kind_of_event():
    happened = [
        *(events.Did("orc", what, "ring") for what in get_args(events.Doing)),
        *(events.Moved("orc", how, "T2", ()) for how in get_args(events.Arrival)),
        *(events.Lost("orc", "ring", how) for how in get_args(events.Loss)),
        *(events.Ended(cause) for cause in get_args(Cause)),
    ]
    for good in (True, False):
        happened += [events.Rolled("orc", each, (1,), good) for each in get_args(events.RollFor)]
        happened += [
            events.Tried("orc", each, "magic", (1, 2, 3), 6, good, "yeti")
            for each in get_args(events.TrialOf)
        ]
    world = Board().world
    assert not made_up.unmarked([log.tell(world, event) for event in happened])


def test_a_hero_with_every_status_and_rare_choices():
    statuses = {"led": True, "turns_to_miss": 2, "experience": 4, "toward": "T4", "at": "T3"}
    items = ("boots", "pegasus", "lightning", "vision")
    board = facing("wolves harpy", "flink", items=items, down={"TW": "phoenix"}, rival=statuses)
    assert not made_up.unmarked(shown(board.game))


def test_the_question_of_fleeing():
    board = Board(at="V9", items=("axe",), state={"lying": [("T3", "map")], "face_down": ("map",)})
    board.do("attack", "red", 6, 6)
    assert not made_up.unmarked(board.game.view("paladin"))


@pytest.mark.parametrize("ending", ["orc", "dragon"])
def test_the_referee(ending):
    board = Board(bag=["healer", "wolves"])
    spaces = board.world.land(board.state).spaces
    refused = [Add("healer", spaces["S1"].at), Add("wolves", spaces["R3"].at)]
    refused.append(Move("paladin", spaces["T3"].at))
    assert not made_up.plain_words(" ".join(map(board.refuses, refused)))
    for edit in (Give("orc", "sword"), Move("orc", spaces["S1"].at), Health("orc", 2), End(ending)):
        board.edit(edit)
    assert not made_up.unmarked([shown(board.game), board.game.log()])
    assert not made_up.plain_words(board.game.outcome.reason)
