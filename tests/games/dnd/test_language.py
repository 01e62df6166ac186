"""In a made-up language, nothing that people read has a plain word in it."""

import pytest

import underhall
from tests import made_up
from tests.games.dnd.position import Board
from tests.support import Curious, in_mid_action
from underhall.engine import history, replay, words
from underhall.engine.referee import End, Move
from underhall.games.dnd import GAME
from underhall.games.dnd.bot.reasons import Why
from underhall.games.dnd.view import cards

MOVES = 350


@pytest.fixture(autouse=True)
def _speak_it(made_up_language):
    with words.speaking(made_up_language):
        yield


def everything_shown(game):
    """Each kind of question is looked at the first time that it comes, and now and then after."""
    curious, heuristic, asked = Curious(1), underhall.bot("heuristic", 1), set()
    for move in range(MOVES):
        if (decision := game.decision) is None:
            break
        if move % 25 == 0 or type(decision.question) not in asked:
            asked.add(type(decision.question))
            yield game.view(decision.seat), game.view("dm")
        if move % 100 == 0 and not in_mid_action(game):
            yield game.toolbox()
        game.choose(curious.choose(game), why=heuristic.advise(game).why)
    yield game.view(), game.log("dm"), replay.luck_of(game)
    rules = GAME.rules
    for step in history.backwards(game.position.past):
        before = rules.restore(step.checkpoint)
        deeds = rules.deeds(rules.world(game.position.setup, before), before, step.events)
        yield [{"what": words.translate(deed.what, about=deed.about)} for deed in deeds]


@pytest.mark.parametrize(
    ("scenario", "options"),
    [
        ("key-of-kallictakus", {"difficulty": "easy"}),
        ("lair-of-the-troll", {"preset": "strict"}),
        ("assault-on-castle-borash", {}),
        ("spiral-of-doom", {"difficulty": "hard"}),
    ],
)
def test_a_game(scenario, options):
    game = underhall.new_game("dnd", scenario, options=options, seed=1)
    assert made_up.unmarked(list(everything_shown(game))) == set()


def test_real_dice_the_referee_and_a_campaign_to_its_end():
    game, shown = underhall.new_game("dnd", "campaign", options={"tries": "3"}, seed=1), []
    for ending in ["won"] * 4 + ["lost"] * 3:
        while game.view().campaign.interlude:
            shown.append(game.view(game.decision.seat))
            game.choose(game.decision.options[-1])
        game.edit(End(ending))
    board = Board(regdar=(4, 3), goblins=[(5, 3)])
    board.edit(Move("goblin-1", (4, 4)))
    board.game.use_real_dice(["regdar"])
    board.do("attack:goblin-1:single-handed-broadsword")
    shown += [board.game.view("regdar").prompt, board.game.log()[0], game.view(), game.log()]
    assert made_up.unmarked([*shown, {"text": game.outcome.reason}]) == set()


def test_every_card_and_reason():
    world = Board().world
    shown = [cards.item_card(world, item) for item in world.box.items]
    shown += [cards.trap_card(world, "", kind, armed=True) for kind in world.box.traps]
    shown += [{"why": words.translate(why.value, about="")} for why in Why]
    crowd = [(kind, (3 + n % 6, n // 6)) for n, kind in enumerate(world.box.monsters)]
    assert made_up.unmarked([*shown, Board(monsters=crowd).game.view().pieces]) == set()


def test_the_listing_and_the_odds():
    assert made_up.unmarked([GAME.listing(), GAME.odds("red,purple")]) == set()


def test_a_monsters_card_follows_the_language_of_each_view():
    game = Board(monsters=[("troll", (5, 3))]).game
    foreign = game.view().pieces[0].card.text
    with words.speaking(words.ENGLISH):
        assert foreign == made_up.foreign(game.view().pieces[0].card.text) != ""
