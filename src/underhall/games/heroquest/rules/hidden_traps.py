"""The traps that nobody has found yet.

They are not stored. Each time that a game is opened they are worked out again from its quest, its
options and one secret roll, the salt. So any change to this file, to `house/trap_table.py`, to a
house rule's `when_off` or to `setup.start_places` can move the traps of games that are under way,
and then needs a migration. `tests/games/heroquest/test_hidden_traps.py` pins the results.
"""

from typing import NamedTuple

from underhall.dungeon import quest
from underhall.dungeon.grid import Mask, Square, mask
from underhall.engine.memo import remembered
from underhall.games.heroquest.hooks import HouseRule
from underhall.games.heroquest.state import Trap
from underhall.games.heroquest.world import World

SALTS = range(1, 2**31)


class HiddenTraps(NamedTuple):
    by_square: dict[Square, Trap]
    """Each trap under every square that sets it off."""
    squares: Mask


@remembered(most=64)
def hidden_traps(world: World, salt: int) -> HiddenTraps:
    traps = [_as_written(world, written) for written in world.quest.traps]
    for rule in world.at[HouseRule.hidden_traps]:
        traps = rule.hidden_traps(world, traps, salt)
    by_square = {square: trap for trap in traps for square in trap.squares or [trap.at]}
    return HiddenTraps(by_square, mask(by_square))


def _as_written(world: World, written: quest.Trap) -> Trap:
    at = world.grid.square(written.at)
    arrow = world.grid.square(written.arrow) if written.arrow else None
    trap = Trap(written.kind, at, magical=written.magical, arrow=arrow, damage=written.damage)
    if at in world.layout.furniture or at in world.chests:
        trap.kind = written.kind or "spear"
    else:
        trap.kind, trap.squares = written.kind or "pit", (at,)
    kind = world.box.traps[trap.kind]
    trap.fixed = kind.fixed or kind.hidden
    return trap
