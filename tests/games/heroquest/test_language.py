"""In the made-up language, no English is left."""

import pytest

import underhall
from tests import made_up
from tests.games.heroquest.position import Board
from tests.support import player
from underhall.engine import history, replay, words
from underhall.engine.chance import Chance
from underhall.engine.referee import Add, End, Give, Gold, Health
from underhall.games.heroquest import GAME, events, quests, trap_roller
from underhall.games.heroquest.kinds import Check, Doing, Factor, Loss, Modifier
from underhall.games.heroquest.view import cards, wording


@pytest.fixture(autouse=True)
def _speak(made_up_language):
    with words.speaking(made_up_language):
        yield


def shown(game):
    seat = game.decision and game.decision.seat
    tools = game.toolbox() if game.decision and not game.position.journal else None
    return [game.view(seat), tools]


def deeds(game):
    rules = GAME.rules
    world = rules.world(game.position.setup)
    for step in history.backwards(game.position.past):
        yield from rules.deeds(world, rules.restore(step.checkpoint), step.events)


@pytest.mark.parametrize(
    ("scenario", "party", "preset", "bot"),
    [
        ("millers-cellars", None, "house", "heuristic"),
        ("abbey-undercroft", ["ranger", "cleric", "thief", "wizard"], "house", "curious"),
        ("sunken-gaol", None, "eu", "curious"),
        ("dusk", None, "na", "heuristic"),
    ],
)
def test_a_game(scenario, party, preset, bot):
    game = underhall.new_game("heroquest", scenario, party, {"preset": preset}, seed=2)
    chooser, asked = player(bot, 2), set()
    for move in range(400):
        if game.decision is None:
            break
        if move % 20 == 0 or type(game.decision.question) not in asked:
            asked.add(type(game.decision.question))
            assert not made_up.unmarked([shown(game), game.view("dm")])
        option, why = chooser.advise(game) if bot == "heuristic" else (chooser.choose(game), "")
        game.choose(option, why=why)
    assert not made_up.unmarked([shown(game), game.log("dm"), replay.luck_of(game)])
    assert not made_up.plain_words(" ".join(deed.what for deed in deeds(game)))
    # No translated text is stored: the letters of the made-up language are not ASCII.
    assert all(repr(step.events).isascii() for step in history.backwards(game.position.past))


def test_a_campaign_that_the_referee_hurries_through():
    game, bot = underhall.new_game("heroquest", "campaign", seed=1), player("heuristic", 1)
    for gold, ending in enumerate(["lost", *["won"] * 8], 900):
        while game.decision and (game.position.journal or not game.toolbox().places):
            game.choose(bot.choose(game))
        if game.decision is None:
            break
        tools = game.toolbox()
        edits = Gold("party", gold), Give("elf", "helmet"), Add("orc", tools.places[0])
        for edit in (*edits, Health("wizard", 0), End(ending)):
            game.edit(edit)
        assert not made_up.unmarked(shown(game))
    assert not made_up.unmarked([shown(game), game.log()])
    assert not made_up.plain_words(game.outcome.reason)


def test_the_listing_the_odds_the_trap_table_and_every_reason():
    throws = [trap_roller.roll("any", Chance(seed)) for seed in range(100)]
    assert not made_up.unmarked([GAME.listing(), GAME.odds(3), throws])
    assert GAME.scenarios["campaign"].summary.startswith(f"{len(quests.KIT.bundled)} quests")
    texts = [words.translate(why.value, about="") for why in GAME.rules.reasons]
    assert not made_up.plain_words(" ".join(texts))


@pytest.mark.parametrize("edition", ["eu", "na"])
def test_every_card(edition):
    world = Board(edition=edition, options={"cards": "both"}).world
    names = [*world.box.items, *world.box.spells, *world.box.finds]
    assert not made_up.unmarked([cards.any_card(world, "elf", name) for name in names])
    texts = [wording.of_spell(spell).text for spell in world.box.chaos_spells.values()]
    assert not made_up.plain_words(" ".join(texts))


def test_every_kind_of_small_event_has_its_words():
    board = Board()
    happened = [
        *(events.Did("elf", doing, element="air") for doing in Doing),
        *(events.Tested("elf", check, (1,), "passed") for check in Check),
        *(events.Lost("elf", "helmet", loss) for loss in Loss),
        *(events.Defended("elf", 1, ("white",), (Modifier(each, 1),), 0) for each in Factor),
    ]
    lines = board.game.tell(happened)
    assert all(line.text for line in lines)
    assert not made_up.unmarked(lines)
