"""What stands in for the secrets when a seat imagines the game."""

from underhall.engine.chance import Chance
from underhall.games.shadow.state import State, sorted_in
from underhall.games.shadow.world import Setup, World


def imagine(world: World, before: State, _shown: State, seat: str | None, _chance: Chance) -> Setup:
    """A counter that only the rival has peeked at goes back among those yet to be drawn."""
    for counter in before.counters:
        if counter.id and not counter.known_to(seat):
            before.unmet, counter.id = sorted_in(before.unmet, counter.id), ""
    return world.setup
