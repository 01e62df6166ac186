"""What stands in for the secrets when a seat imagines the game."""

from msgspec.structs import replace

from underhall.dungeon.guess import guess
from underhall.engine.chance import Chance
from underhall.engine.rules import DM
from underhall.games.dnd.state import State
from underhall.games.dnd.world import Setup, World


def imagine(
    world: World, _checkpoint: State, shown: State, seat: str | None, chance: Chance
) -> Setup:
    """The state holds no secret, and the dungeon master knows the dungeon."""
    if seat == DM:
        return world.setup
    explored = world.layout.explored(shown.doors)
    monster = world.quest.goal.monster or next(iter(world.box.monsters))
    return replace(world.setup, quest=guess(world.layout, explored, monster, chance))
