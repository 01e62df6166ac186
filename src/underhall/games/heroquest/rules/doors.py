"""Opening doors, and finding secret ones."""

from underhall.dungeon.events import DoorOpened
from underhall.dungeon.grid import Mask, pack, unpack
from underhall.dungeon.layout import Doorway
from underhall.dungeon.script import running
from underhall.games.heroquest.events import Did, SecretDoorFound
from underhall.games.heroquest.hooks import HouseRule
from underhall.games.heroquest.kinds import Doing
from underhall.games.heroquest.rules import reveal, rewards
from underhall.games.heroquest.state import Hero
from underhall.games.heroquest.survey import Survey
from underhall.games.heroquest.world import Play

_RULE = "heroquest.door"


def openable(survey: Survey) -> list[Doorway]:
    state = survey.state
    return [
        door
        for door in survey.explored.shut_doors
        if door.id not in state.keyless and door.id not in state.plot.barred
    ]


def try_door(play: Play, hero: Hero, door: str) -> None:
    here, tried = hero.at, running.now(play, "tried", hero, thing=door)
    if tried and (tried.refused or door in play.state.doors or hero.at != here or not hero.body):
        return
    if not _stays_shut(play, hero, door, unlocked=bool(tried and tried.unlocked)):
        open_door(play, hero, door)


def _stays_shut(play: Play, hero: Hero, door: str, unlocked: bool) -> bool:
    """A quest's lock holds under any rules. A jam holds only by a house rule."""
    state, written = play.state, play.world.layout.written[door]
    rules = play.world.at[HouseRule.holds_door]
    if not (written.locked or rules):
        return False
    secret = written.locked, written.fitting(state.keys), written.jammed
    locked, key, jammed = play.peek(
        secret, tuple[bool, str, bool], by=hero.id, rule="heroquest.stuck-doors"
    )
    if locked and not unlocked:
        _find_locked(play, door)
        if not key:
            state.keyless += (door,)
            play.record(Did(hero.id, Doing.FINDS_LOCK), rule=_RULE)
            return True
        play.record(Did(hero.id, Doing.UNLOCKS, key=key), rule=_RULE)
    return jammed and any(rule.holds_door(play, hero, door) for rule in rules)


def _find_locked(play: Play, door: str) -> None:
    if door not in play.state.locked:
        play.state.locked += (door,)


def open_door(play: Play, hero: Hero, door: str) -> None:
    play.record(DoorOpened(hero.id, door), rule=_RULE)
    reveal.swing_open(play, hero, door)
    rewards.after_opening(play, hero, door)


def find(play: Play, hero: Hero, where: Mask, *, rule: str) -> bool:
    """From either side. In EU a secret door opens as it is found, unless it is locked."""
    world, state, layout = play.world, play.state, play.world.layout
    state.searched_for_doors = pack(unpack(state.searched_for_doors) | where)
    there = tuple(
        name
        for name, door in layout.doors.items()
        if door.sides & where and name not in state.secret_doors
        if layout.written[name].secret and not layout.written[name].hidden
    )
    found = play.peek(there, tuple[str, ...], by=hero.id, rule=rule)
    for door in found:
        state.secret_doors += (door,)
        state.alert()
        play.record(SecretDoorFound(door), rule="heroquest.secret-door")
        running.later(play, "seen", thing=door)
        if layout.written[door].locked:
            _find_locked(play, door)
        elif (
            world.secret_doors_open
            and play.glimpse(_is_guarded(play, door), door, bool, by=hero.id, rule=rule) is None
        ):
            reveal.swing_open(play, hero, door)
            rewards.after_opening(play, hero, door)
    return bool(found)


def _is_guarded(play: Play, door: str) -> bool | None:
    """True if a rule has a say in its opening, so that it has to be tried like any other."""
    written = play.world.layout.written[door]
    barred = play.state.plot.secret.barred.get(door, written.barred)
    return True if barred or door in play.world.script.guarded_doors else None
