"""Carrying an adventure that was won alone on into its campaign."""

import msgspec

from underhall.engine.chance import Chance
from underhall.engine.game import Game
from underhall.engine.rules import Scenario


def carry_on(game: Game, chance: Chance) -> Game | None:
    """A new game: the rest of the campaign, as if this adventure had just been won in it.

    It has this game's history behind it. None unless a bundled adventure with a sequel is won.
    """
    if game.outcome is None:
        return None
    rules, position = game.info.rules, game.position
    state = rules.restore(position.checkpoint)
    setup = rules.sequel(rules.world(position.setup, state), state)
    if setup is None:
        return None
    checkpoint = msgspec.msgpack.encode(state)
    return Game(game.info, position._replace(setup=setup, chance=chance, checkpoint=checkpoint))


def next_scenario(game: Game, played: Scenario) -> str | None:
    """The id of the one that `carry_on` leads to. A campaign's rules may pass over some."""
    following = carry_on(game, Chance(0))
    if following is None:
        return None
    following.use_real_dice(())  # or it might wait for a roll, short of the next chapter
    if following.outcome is not None:
        return None
    rules, scenario = game.info.rules, played
    for _chapter in range(rules.chapter(rules.restore(following.position.checkpoint))):
        scenario = game.info.scenarios[scenario.sequel]
    return scenario.id
