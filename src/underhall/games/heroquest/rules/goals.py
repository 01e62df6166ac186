"""When a quest is over, and who is shut in for good."""

from underhall.dungeon.campaign import Verdict
from underhall.dungeon.grid import Mask, mask
from underhall.dungeon.layout import Layout
from underhall.engine.memo import remembered
from underhall.games.heroquest.events import Did
from underhall.games.heroquest.rules import harm, traps
from underhall.games.heroquest.state import State
from underhall.games.heroquest.world import Play, World

_RULE = "heroquest.ending"


def verdict(world: World, state: State) -> Verdict | None:
    if world.goal.person in state.heroes and not state.heroes[world.goal.person].body:
        return Verdict(False, f"{world.names[world.goal.person]} is dead.")
    for hero in state.heroes.values():
        if hero.body and not hero.gone and hero.id == hero.kind:
            return None
    if not any(state.heroes[name].gone for name in world.setup.party):
        return Verdict(False, "Every hero has fallen.")
    if state.achieved:
        return Verdict(True, "The heroes have met their objective and come out alive.")
    return Verdict(False, "The heroes have left with the quest undone.")


def entomb(play: Play) -> None:
    """A hero whom fallen rock or a lock has cut off from the stairs for good is lost.

    A lock holds nobody while another hero is free to look for its key.
    """
    world, state, layout = play.world, play.state, play.world.layout
    if not (state.blocks or state.strayed):
        return
    ground = ~mask(state.blocks) & ~layout.blocks
    loose = traps.loose_blocks(world, state)
    if loose and any(traps.can_disarm(world, hero) for hero in state.party()):
        ground |= loose
    if world.options["solid-furniture"]:
        ground &= ~layout.solid & ~layout.solid_chests
    free = _from_the_exit(layout, tuple(layout.doors), ground)
    if state.strayed:
        unlocked = tuple(
            name
            for name, door in layout.written.items()
            if name in state.doors or not door.locked or door.fitting(state.keys)
        )
        outside = _from_the_exit(layout, unlocked, ground)
        free = free if any(outside >> hero.at & 1 for hero in state.party()) else outside
    lost = tuple(hero.id for hero in state.present() if not free >> hero.at & 1)
    for name in play.peek(lost, tuple[str, ...], by=world.seats[0], rule=_RULE):
        play.record(Did(name, "is shut in for good."), rule=_RULE)
        harm.fall(play, state.heroes[name])


@remembered(most=64)
def _from_the_exit(layout: Layout, doors: tuple[str, ...], ground: Mask) -> Mask:
    return layout.floor(layout.rooms, doors).flood(layout.exit, ground)[-1]
