"""Opening, unlocking and sealing doors."""

from collections.abc import Sequence

from msgspec.structs import replace

from underhall.dungeon.events import DoorOpened
from underhall.dungeon.grid import has, mask
from underhall.dungeon.layout import Doorway
from underhall.dungeon.script import running
from underhall.games.dnd.events import DoorSealed, DoorTried
from underhall.games.dnd.rules import rooms
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import Figure, Hero
from underhall.games.dnd.world import Play


def openable(survey: Survey) -> list[Doorway]:
    """The shut doors, less those known to need a key that the party lacks."""
    state, shut = survey.state, survey.explored.shut_doors
    if state.plot.barred:
        shut = [door for door in shut if door.id not in state.plot.barred]
    return shut if state.keys else [door for door in shut if door.id not in state.locks]


def try_door(play: Play, hero: Hero, door: str) -> None:
    """Finding a door locked costs no action."""
    state, layout = play.state, play.world.layout
    here, tried = hero.at, running.now(play, "tried", hero, thing=door)
    if tried and (tried.refused or door in state.doors or hero.at != here or not hero.hp):
        if not state.has_begun:  # the adventure begins all the same, or nobody could do more
            reveal(play, hero, layout.quest.start)
        return
    if door in layout.locked and not (tried and tried.unlocked):
        if door not in state.locks:
            state.locks += (play.peek(door, str, by=hero.id, rule="dnd.locked-door"),)
        key = state.keys[0] if state.keys else ""
        play.record(DoorTried(hero.id, door, key), rule="dnd.locked-door")
        if not key:
            return
    play.record(DoorOpened(hero.id, door), rule="dnd.door")
    swing_open(play, hero, door)


def swing_open(play: Play, hero: Hero, *doors: str) -> None:
    state, known = play.state, play.world.explored(play.state).rooms
    state.doors = tuple(sorted((*state.doors, *doors)))
    for door in doors:
        state.plot.forget_door(door)
        if play.world.layout.written[door].secret and door not in state.secret_doors:
            state.secret_doors += (door,)
    _lay_out_what_is_new(play, hero, known)
    for door in doors:
        running.later(play, "opened", hero, thing=door)


def reveal(play: Play, hero: Hero, room: str) -> None:
    """A room to which no open door leads."""
    known = play.world.explored(play.state).rooms
    play.state.revealed += (room,)
    _lay_out_what_is_new(play, hero, known)


def lock_behind(play: Play) -> None:
    """A door that locks behind the party waits for every living hero, and for the goal's foes."""
    world, state = play.world, play.state
    quarry = [m for m in state.monsters.values() if world.is_quarry(m.kind, m.id)]
    awaited: list[Figure] = [*state.living(), *quarry]
    for door in world.layout.locking:
        if door in state.doors and door not in state.sealed and state.living():
            shut = world.explored(replace(state, sealed=(*state.sealed, door)))
            start = world.layout.room_squares[world.quest.start]
            near = start | mask(s for old in state.sealed for s in world.layout.doors[old].squares)
            near_side = shut.floor.flood(near, shut.floor.squares)[-1]
            if not any(has(near_side, figure.at) for figure in awaited):
                state.sealed += (door,)
                state.halt_walks()
                play.record(DoorSealed(door), rule="dnd.sealed-door")


def _lay_out_what_is_new(play: Play, hero: Hero, known: Sequence[str]) -> None:
    """Every turn of this round is lost: initiative is dealt again once the rooms are laid out."""
    world, state = play.world, play.state
    state.mustering = ()
    for monster in state.monsters.values():
        monster.tapped = False
    state.turn, state.initiative, state.last_progress = None, (), state.round
    state.halt_walks()
    state.stop_waiting()
    new = tuple(room for room in world.explored(state).rooms if room not in known)
    for room in play.peek(new, tuple[str, ...], by=hero.id, rule="dnd.door"):
        rooms.lay_out(play, room)
