"""Carrying an adventure that was won alone on into its campaign."""

import msgspec

from underhall.engine.chance import Chance
from underhall.engine.game import Game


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
