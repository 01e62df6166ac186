"""What everyday changes to the code do to a stored game of HeroQuest.

Each either just works, or fails the build with advice and then works with its migration. The rolled
traps are pinned in `tests/games/heroquest`.
"""

import dataclasses
import json

import msgspec
import pytest

import underhall
from tests.support import advance, in_mid_action, state_of, words
from tools import schemas
from underhall.dungeon.events import RoundBegan
from underhall.engine.events import Rewound
from underhall.engine.referee import Gold
from underhall.engine.rules import Option
from underhall.engine.storage import loading, saves
from underhall.engine.storage.migration import Migration
from underhall.games.heroquest import GAME
from underhall.games.heroquest.state import State

PIN = f"heroquest-{GAME.rules.schema}"


@pytest.fixture(scope="module")
def stored():
    """A game with 77 gold, stopped at a question after a line has been logged."""
    game, bot = underhall.new_game("heroquest", seed=2), underhall.bot("heuristic", 2)
    advance(game, bot, most=30)
    advance(game, bot, until=lambda now: not in_mid_action(now))
    game.edit(Gold("party", 77))
    game.use_real_dice(game.seats)
    advance(game, bot, until=lambda now: in_mid_action(now) and now.position.events)
    return game


def saved(game):
    return json.loads(saves.encode(GAME, game.position))


def opened(info, save):
    return loading.restore({info.id: info}, loading.parse(json.dumps(save), "old"), "old")


def with_rules(**changes):
    return dataclasses.replace(GAME, rules=dataclasses.replace(GAME.rules, **changes))


def with_migration(info, moment):
    migrations = (*info.rules.migrations, Migration(moment=moment))
    return dataclasses.replace(info, rules=dataclasses.replace(info.rules, migrations=migrations))


def plays_on(game):
    return advance(game, underhall.bot("heuristic", 1), most=150).view().title


def test_renaming_a_field_fails_the_build_and_loses_no_gold(stored):
    class Renamed(State, kw_only=True):
        gold: int = msgspec.field(name="coins", default=0)

    def rename(moment, _setup):
        moment.state["coins"] = moment.state.pop("gold", 0)

    edited = with_rules(state_type=Renamed)
    advice = schemas.advice(PIN, schemas.of_game(edited))
    assert "- state.gold" in advice
    assert "Append a migration to games/heroquest/migrations.py" in advice
    with pytest.raises(underhall.BadFile, match="gold"):
        opened(edited, saved(stored))

    game = opened(with_migration(edited, rename), saved(stored))
    assert state_of(game).gold == state_of(stored).gold >= 77
    game.undo(casual=True)
    assert state_of(game).gold >= 77


def test_renaming_an_event_fails_the_build_and_its_migration_keeps_the_log(stored):
    class NewRound(RoundBegan):
        pass

    def rename(moment, _setup):
        for event in moment.events:
            if event["type"] == "RoundBegan":
                event["type"] = "NewRound"

    def tell(world, event):
        old = RoundBegan(event.number) if isinstance(event, NewRound) else event
        return GAME.rules.tell(world, old)

    kinds = tuple(NewRound if kind is RoundBegan else kind for kind in GAME.rules.event_types)
    edited = with_rules(event_types=kinds, tell=tell)
    assert "- event RoundBegan" in schemas.advice(PIN, schemas.of_game(edited))
    assert opened(with_migration(edited, rename), saved(stored)).log() == stored.log()


def test_a_new_option_has_its_default_in_a_stored_game(stored):
    option = Option("weather", "Weather", "It rains.", (True, False), False)
    edited = dataclasses.replace(GAME, options={**GAME.options, option.id: option})
    game = opened(edited, saved(stored))
    assert game.position.setup.options == stored.position.setup.options | {"weather": False}
    assert game.log() == stored.log()
    assert plays_on(game)


def test_a_new_box_entry_is_filled_in_and_the_games_own_numbers_stay(stored):
    save, box = saved(stored), stored.position.setup.box
    save["setup"]["box"]["monsters"]["orc"]["attack"] = 6
    del save["setup"]["box"]["monsters"]["mummy"], save["setup"]["box"]["traps"]["pit"]
    game = opened(GAME, save)
    filled = game.position.setup.box
    assert (filled.monsters["mummy"], filled.traps) == (box.monsters["mummy"], box.traps)
    assert filled.monsters["orc"].attack == 6
    assert plays_on(game)


def test_a_new_box_field_fails_the_build(stored):
    class Box(type(stored.position.setup.box), frozen=True, kw_only=True):
        torch_rounds: int

    class Setup(GAME.rules.setup_type, frozen=True):
        box: Box

    advice = schemas.advice(PIN, schemas.of_game(with_rules(setup_type=Setup)))
    assert "+ setup.box.torch-rounds: int" in advice


def test_a_new_event_before_a_question_neither_doubles_a_line_nor_loses_one(stored):
    def act(play, action):
        play.record(Rewound(), rule="heroquest.undo")
        GAME.rules.act(play, action)

    game, original = opened(with_rules(act=act), saved(stored)), stored.copy()
    while in_mid_action(original):
        option = original.decision.options[0]
        original.choose(option)
        game.choose(option)
    assert sum(line.rule == "heroquest.undo" for line in game.log()) >= 1
    told = [line for line in game.log() if line.rule != "heroquest.undo"]
    assert words(told) == words(original.log())


def test_a_game_that_a_mended_fault_has_touched_opens_and_says_so(stored):
    def faults(_world, state):
        return ["the party has too much gold"] if state.gold > 50 else []

    edited, save = with_rules(faults=faults), saved(stored)
    game = opened(edited, save)
    assert "too much gold" in game.notice
    assert plays_on(game)

    save["present"]["state"]["gold"] = 9000
    with pytest.raises(underhall.BadFile, match="too much gold"):
        opened(edited, save)
