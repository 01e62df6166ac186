"""QuestDown's events as moments."""

from typing import NamedTuple

from msgspec.structs import asdict

from underhall.dungeon.script import vocabulary as v
from underhall.dungeon.script.vocabulary import If, Moment, When
from underhall.engine.scene import Point
from underhall.engine.words import _
from underhall.workshop.hqb.pieces import NeverFires, Pieces, Unreadable, cells
from underhall.workshop.hqb.questdown import Event

STARTS, EXITS = ("START", "ON_START"), ("EXIT", "ON_EXIT", "FINISH")
SET_UP = ("MONSTER_ON", "HIDE_ON")
_MOST_DEATHS = 20
_ANYWHERE = {
    **dict.fromkeys(STARTS, Moment(start=True)),
    "ON_END": Moment(left=v.HERO),
    "ON_END_FIRSTHERO": Moment(left=v.HERO),
    "ON_END_ALLHEROES": Moment(left=v.HERO, all=True),
    "ON_SINGLE_HERO_DEATH": Moment(slain=v.HERO),
    "ON_ALL_HERO_DEATH": Moment(slain=v.HERO, all=True),
    "ON_NEW_TURN": Moment(every=1),
}
_EVERY_TIME = ("ON_END", "ON_NEW_TURN", "ON_TRAP_TRIGGER")


class Trigger(NamedTuple):
    moments: tuple[Moment, ...]
    gate: tuple[If, ...] = ()
    """Until these hold, the event has not happened."""
    repeats: bool = False

    @property
    def when(self) -> When:
        return When(any=self.moments) if self.moments[1:] else When(**asdict(self.moments[0]))


def trigger(event: Event, marked: list[Point], pieces: Pieces) -> Trigger:
    """`marked` has the squares of the script's marker, for an event that names none."""
    name, places = event.name, cells(event.arguments) or marked
    repeats = event.repeats or name in _EVERY_TIME
    if name in _ANYWHERE:
        return Trigger((_ANYWHERE[name],), repeats=repeats)
    if name in EXITS:
        there = (If(in_=pieces.room(places[0])),) if len(places) == 1 else ()
        return Trigger((Moment(left=v.HERO, all=event.last),), there, repeats)
    if name == "ON_DEATH":
        dead = [at for at in places if at in pieces.monsters]
        if not 0 < len(dead) <= _MOST_DEATHS:
            raise Unreadable(_("it must name from 1 to {most} monsters", most=_MOST_DEATHS))
        gate = tuple(If(alive=at, not_=True) for at in dead) if dead[1:] else ()
        return Trigger(tuple(Moment(slain=at) for at in dead), gate, repeats)
    moments = [moment for at in places for moment in _moments(event, at, pieces)]
    if not moments:
        raise NeverFires(_("no door or trap is there for it, so it never fires"))
    return Trigger(tuple(dict.fromkeys(moments)), repeats=repeats)


def _moments(event: Event, at: Point, pieces: Pieces) -> list[Moment]:
    match event.name:
        case "ON_SEARCH_TREASURE" | "ON_SEARCH_TREASURES":
            room, chests = pieces.room(at), pieces.chests_by(at)
            return [Moment(searched=room), *(Moment(looted=chest) for chest in chests)]
        case "ON_SEARCH_TRAP" | "ON_SEARCH_TRAPS":
            return [Moment(searched=pieces.room(at), for_="traps")]
        case "ON_SEARCH_SECRETDOOR" | "ON_SEARCH_SECRETDOORS":
            return [Moment(searched=pieces.room(at), for_="doors")]
        case "ON_ENTER_ROOM":
            return [Moment(entered=pieces.room(at), all=event.last)]
        case "ON_SHOW":
            return [Moment(seen=pieces.square(at))]
        case "ON_STEP":
            return [Moment(entered=pieces.square(at), all=event.last)]
        case "ON_OPEN":
            return [Moment(tried=door) for door in pieces.door_ids(at)]
        case "ON_TRAP_TRIGGER":
            return [Moment(sprung=at)] if at in pieces.traps else []
    raise Unreadable(_("there is no such event"))
