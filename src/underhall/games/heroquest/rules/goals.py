"""When a quest is over, and who is shut in for good."""

from underhall.dungeon.campaign import Verdict
from underhall.dungeon.grid import Mask, has, mask
from underhall.dungeon.layout import Layout
from underhall.engine.memo import remembered
from underhall.games.heroquest.events import Did
from underhall.games.heroquest.kinds import Doing
from underhall.games.heroquest.rules import harm, traps
from underhall.games.heroquest.state import Cause, State
from underhall.games.heroquest.world import Play, World

_RULE = "heroquest.ending"


def verdict(world: World, state: State) -> Verdict | None:
    ward = state.heroes.get(world.goal.person)
    if ward and not ward.body:
        return Verdict(False, Cause.WARD_DEAD)
    for name in world.setup.party:
        hero = state.heroes[name]
        if hero.body and not hero.gone:
            return None
    if not any(state.heroes[name].gone for name in world.setup.party):
        return Verdict(False, Cause.PARTY_DEAD)
    if state.achieved:
        return Verdict(True, Cause.GOAL_MET)
    return Verdict(False, Cause.GOAL_ABANDONED)


def lose_the_shut_in(play: Play) -> None:
    """A hero whom fallen rock or a lock has cut off from the stairs for good is lost.

    A lock holds nobody while another hero is free to look for its key.
    """
    world, state, layout = play.world, play.state, play.world.layout
    if not (state.blocks or state.passed_through_rock):
        return
    ground = ~mask(state.blocks) & ~layout.blocks
    loose = traps.loose_blocks(world, state)
    if loose and any(traps.can_disarm(world, hero) for hero in state.party()):
        ground |= loose
    if world.options["solid-furniture"]:
        ground &= ~layout.solid & ~layout.solid_chests
    free = _from_the_exit(layout, tuple(layout.doors), ground)
    if state.passed_through_rock:
        unlocked = tuple(
            name
            for name, door in layout.written.items()
            if name in state.doors or not door.locked or door.fitting(state.keys)
        )
        outside = _from_the_exit(layout, unlocked, ground)
        if not any(has(outside, hero.at) for hero in state.party()):
            free = outside
    lost = tuple(hero.id for hero in state.present() if not has(free, hero.at))
    for name in play.peek(lost, tuple[str, ...], by=world.seats[0], rule=_RULE):
        play.record(Did(name, Doing.IS_SHUT_IN), rule=_RULE)
        harm.fall(play, state.heroes[name])


@remembered(most=64)
def _from_the_exit(layout: Layout, doors: tuple[str, ...], ground: Mask) -> Mask:
    return layout.floor(layout.rooms, doors).flood(layout.exit, ground)[-1]
