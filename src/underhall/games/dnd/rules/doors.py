"""Opening, unlocking and sealing doors, and what a quest's triggers then set off."""

from collections.abc import Sequence

from underhall.dungeon import seals
from underhall.dungeon.events import DoorOpened
from underhall.dungeon.grid import has, mask
from underhall.dungeon.layout import Doorway
from underhall.dungeon.quest import Trigger
from underhall.games.dnd.events import DoorSealed, DoorTried, Triggered
from underhall.games.dnd.rules import notes, rooms
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import Figure, Hero
from underhall.games.dnd.world import Play


def openable(survey: Survey) -> list[Doorway]:
    """The shut doors, less those known to need a key that the party lacks."""
    state, shut = survey.state, survey.explored.shut_doors
    return shut if state.keys else [door for door in shut if door.id not in state.locks]


def try_door(play: Play, hero: Hero, door: str) -> None:
    """Finding a door locked costs no action."""
    state, layout = play.state, play.world.layout
    if door in layout.locked:
        if door not in state.locks:
            state.locks += (play.peek(door, str, by=hero.id, rule="dnd.locked-door"),)
        key = state.keys[0] if state.keys else ""
        play.record(DoorTried(hero.id, door, key), rule="dnd.locked-door")
        if not key:
            return
    play.record(DoorOpened(hero.id, door), rule="dnd.door")
    swing_open(play, hero, door)


def swing_open(play: Play, hero: Hero, door: str) -> None:
    gone_off = play.world.layout.set_off(play.state.doors, play.state.looted)
    _open(play, hero, [door])
    follow_triggers(play, hero, gone_off)


def follow_triggers(play: Play, hero: Hero, gone_off: list[Trigger]) -> None:
    """Carry out the triggers that are set off now and were not before. One may set off another."""
    world, state = play.world, play.state
    while world.layout.triggers:
        now = world.layout.set_off(state.doors, state.looted)
        fresh = [trigger for trigger in now if not any(trigger is old for old in gone_off)]
        if not fresh:
            return
        gone_off = now
        for trigger in fresh:
            shut = [door for door in dict.fromkeys(trigger.open) if door not in state.doors]
            told = Triggered(seals.aloud(trigger), len(shut), len(trigger.monsters))
            play.record(told, rule="dnd.trigger")
            notes.seal(play, trigger, hero.at)
            if shut:
                _open(play, hero, shut)
            rooms.summon(play, trigger.monsters, world.quest.start)


def lock_behind(play: Play) -> None:
    """A door that locks behind the party waits for every living hero, and for the goal's foes."""
    world, state = play.world, play.state
    quarry = [m for m in state.monsters.values() if world.is_quarry(m.kind, m.id)]
    awaited: list[Figure] = [*state.living(), *quarry]
    for door in world.layout.locking:
        if door in state.doors and door not in state.sealed and state.living():
            shut = world.layout.explored(state.doors, (*state.sealed, door))
            start = world.layout.room_squares[world.quest.start]
            near = start | mask(s for old in state.sealed for s in world.layout.doors[old].squares)
            near_side = shut.floor.flood(near, shut.floor.squares)[-1]
            if not any(has(near_side, figure.at) for figure in awaited):
                state.sealed += (door,)
                state.halt_walks()
                play.record(DoorSealed(door), rule="dnd.sealed-door")


def _open(play: Play, hero: Hero, doors: Sequence[str]) -> None:
    """Every turn of this round is lost: initiative is dealt again once the rooms are laid out."""
    world, state = play.world, play.state
    known = world.explored(state).rooms
    state.doors = tuple(sorted((*state.doors, *doors)))
    state.turn, state.initiative, state.last_progress = None, (), state.round
    state.halt_walks()
    state.stop_waiting()
    new = tuple(room for room in world.explored(state).rooms if room not in known)
    for room in play.peek(new, tuple[str, ...], by=hero.id, rule="dnd.door"):
        rooms.lay_out(play, room)
