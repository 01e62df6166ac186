"""In the made-up language, no English is left."""

import pytest

import underhall
from tests import made_up
from tests.games.crypt.position import Crypt
from tests.support import player
from underhall.engine import history, replay, words
from underhall.engine.referee import Add, End, Give, Health, Move, Remove
from underhall.games.crypt import GAME


@pytest.fixture(autouse=True)
def _speak(made_up_language):
    with words.speaking(made_up_language):
        yield


def shown(game):
    seat = game.decision and game.decision.seat
    tools = game.toolbox() if game.decision and not game.position.journal else None
    return [game.view(seat), game.view().prompt, tools]


def deeds(game):
    rules = GAME.rules
    world = rules.world(game.position.setup)
    for step in history.backwards(game.position.past):
        yield from rules.deeds(world, rules.restore(step.checkpoint), step.events)


@pytest.mark.parametrize(
    ("mode", "party", "bot"),
    [
        ("solo", ["wolfhowl"], "heuristic"),
        ("solo", ["evenelith"], "curious"),
        ("co-op", ["archmagana", "vixenblade"], "heuristic"),
        ("co-op", ["chryanthia", "baelbload"], "curious"),
        ("chaos", ["archmagana"], "curious"),
    ],
)
def test_a_whole_game(mode, party, bot):
    game, chooser = underhall.new_game("crypt", mode, party, seed=2), player(bot, 2)
    while game.decision:
        assert not made_up.unmarked(shown(game))
        option, why = chooser.advise(game) if bot == "heuristic" else (chooser.choose(game), "")
        game.choose(option, why=why)
    assert not made_up.unmarked([shown(game), game.log(), replay.luck_of(game)])
    labels = [game.outcome.reason, *(words.translate(deed.what) for deed in deeds(game))]
    assert not made_up.plain_words(" ".join(labels))
    # No translated text is stored: the letters of the made-up language are not ASCII.
    assert all(repr(step.events).isascii() for step in history.backwards(game.position.past))


def test_the_listing_the_odds_and_every_reason():
    assert not made_up.unmarked([GAME.listing(), GAME.odds()])
    assert not made_up.plain_words(" ".join(words.translate(w.value) for w in GAME.rules.reasons))


@pytest.mark.parametrize("ending", ["won", "lost"])
def test_the_referee(ending):
    crypt = Crypt("1,0 ew goblin-guard", "0,1 ns hole", party=("wolfhowl", "vixenblade"))
    crypt.edit(Remove("monster:1,0"))
    refused = [Move("wolfhowl", (0, 0)), Move("wolfhowl", (0, 1)), Add("goblin-guard", (0, 0))]
    assert not made_up.plain_words(" ".join(map(crypt.refuses, refused)))
    for edit in (Give("vixenblade", "lost-sword"), Health("vixenblade", 0), End(ending)):
        assert not made_up.unmarked(shown(crypt.game))
        crypt.edit(edit)
    assert not made_up.unmarked([shown(crypt.game), crypt.game.log()])
    assert not made_up.plain_words(crypt.game.outcome.reason)
