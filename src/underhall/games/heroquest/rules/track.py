"""The row of boxes that a quest's ogres share in place of body points.

Wounds to any of them tick boxes off, and the last box of a life kills the one that was hit.
"""

from underhall.games.heroquest.state import Monster, State
from underhall.games.heroquest.world import World


def _life(world: World, state: State, monster: Monster) -> tuple[int, int]:
    """What is left of the present one, and its length. A track that runs out begins again."""
    lives = world.quest.track or (world.box.monsters[monster.kind].body,)
    ticked, number = state.ticked % sum(lives), 0
    while ticked >= lives[number]:
        ticked -= lives[number]
        number += 1
    return lives[number] - ticked, lives[number]


def join(world: World, state: State, monster: Monster) -> None:
    monster.body, monster.most_body = _life(world, state, monster)


def tick(world: World, state: State, wounded: Monster) -> None:
    state.ticked += _life(world, state, wounded)[0] - wounded.body
    for other in state.monsters.values():
        if other.tracked and other is not wounded:
            join(world, state, other)
