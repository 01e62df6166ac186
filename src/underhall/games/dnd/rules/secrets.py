"""What stands in for the secrets when a seat imagines the game."""

from msgspec.structs import replace

from underhall.dungeon.grid import mask
from underhall.dungeon.guess import Dangers, guess
from underhall.engine.chance import Chance
from underhall.engine.rules import DM
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import State
from underhall.games.dnd.world import Setup, World


def imagine(world: World, before: State, shown: State, seat: str | None, chance: Chance) -> Setup:
    """The state holds no secret, and the dungeon master knows the dungeon."""
    if seat == DM:
        return world.setup
    survey = Survey(world, shown)
    safe = mask([*shown.traps, *shown.looted, *(hero.at for hero in before.heroes.values())])
    safe |= sum(world.layout.room_squares[room] for room in shown.cleared)
    monster = world.quest.goal.monster or next(iter(world.box.monsters))
    dangers = Dangers(monster, next(iter(world.box.traps)), survey.free & ~safe)
    return replace(world.setup, quest=guess(world.layout, survey.explored, dangers, chance))
