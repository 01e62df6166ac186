"""When a quest is over, and who is shut in for good."""

from msgspec.structs import replace

from underhall.dungeon.campaign import Verdict
from underhall.dungeon.grid import Mask, has, mask, only
from underhall.dungeon.layout import Layout
from underhall.dungeon.script.pursuit import link_toward
from underhall.engine.memo import remembered
from underhall.games.heroquest.events import Did
from underhall.games.heroquest.kinds import Doing
from underhall.games.heroquest.rules import gear, harm, spells, traps
from underhall.games.heroquest.state import Cause, Condition, Hero, State
from underhall.games.heroquest.survey import Survey
from underhall.games.heroquest.world import Play, World

_RULE = "heroquest.ending"
_LONGEST_WAIT = 100
"""The rounds in which nothing changes, before a door that a rule holds is taken to be for good."""


def verdict(world: World, state: State) -> Verdict | None:
    if state.plot.won is not None:
        return Verdict(state.plot.won, Cause.RULE)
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

    A lock holds nobody while another hero is free to look for its key. Nor is anyone lost
    who is shut in with a hero whose magic may yet get them out.
    """
    world, state, layout = play.world, play.state, play.world.layout
    if state.plot.upheavals and state.round - state.last_progress > _LONGEST_WAIT:
        _lose_the_stranded(play)
    if not (state.blocks or state.passed_through_rock):
        return
    exits = layout.exit | world.script.ways_out
    ground = ~mask(state.blocks) & ~layout.blocks
    loose = traps.loose_blocks(world, state)
    if loose and any(traps.can_disarm(world, hero) for hero in state.party()):
        ground |= loose
    if world.options["solid-furniture"]:
        ground &= ~layout.solid & ~layout.solid_chests
    doors = tuple(layout.doors)
    if state.passed_through_rock and not any(_can_cast(world, h, "genie") for h in state.party()):
        unlocked = tuple(
            name
            for name, door in layout.written.items()
            if name in state.doors or not door.locked or door.fitting(state.keys)
        )
        outside = _joined_to(layout, exits, unlocked, ground)
        if not any(has(outside, hero.at) for hero in state.party()):
            doors = unlocked
    free = _joined_to(layout, exits, doors, ground)
    for hero in state.party():
        if not has(free, hero.at) and _has_a_way_out(world, hero):
            free |= _joined_to(layout, only(hero.at), doors, ground)
    lost = tuple(hero.id for hero in state.present() if not has(free, hero.at))
    for name in play.peek(lost, tuple[str, ...], by=world.seats[0], rule=_RULE):
        play.record(Did(name, Doing.IS_SHUT_IN), rule=_RULE)
        harm.fall(play, state.heroes[name])


def _lose_the_stranded(play: Play) -> None:
    """Those whom rules have left with no way that they know of to the stairs.

    A square that once teleported a hero is no way, as it may never do so again.
    """
    survey, plot = Survey(play.world, play.state), play.state.plot
    links = replace(plot, ways={at: plot.ways[at] for at in plot.places("link") if at in plot.ways})
    slides = mask(at for at in plot.places("tile") if at in plot.ways)
    for hero in play.state.present():
        walks = survey.floor.flood(only(hero.at), survey.ground & ~slides)[-1] & survey.exit
        if not (walks or link_toward(survey.floor, survey.ground, links, hero.at, survey.exit)):
            play.record(Did(hero.id, Doing.IS_SHUT_IN), rule=_RULE)
            harm.fall(play, hero)


def _has_a_way_out(world: World, hero: Hero) -> bool:
    if Condition.THROUGH_ROCK in hero.conditions or _can_cast(world, hero, "through-rock"):
        return True
    return bool(gear.having(world, hero, "return")) and world.room(hero.at) != world.quest.start


def _can_cast(world: World, hero: Hero, effect: str) -> bool:
    return any(spell.effect == effect for spell in spells.known(world, hero).values())


@remembered(most=64)
def _joined_to(layout: Layout, start: Mask, doors: tuple[str, ...], ground: Mask) -> Mask:
    return layout.floor(layout.rooms, doors).flood(start, ground)[-1]
