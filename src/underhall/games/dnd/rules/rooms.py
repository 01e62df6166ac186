"""Taking places in the start room, opening doors, and laying out what lies behind them."""

from itertools import chain

from underhall.dungeon.grid import Mask, Square, first, squares
from underhall.engine.decision import Decision
from underhall.engine.rules import DM
from underhall.games.dnd.events import DoorOpened, Placed, RoomLaidOut
from underhall.games.dnd.questions import FirstDoor, Muster, PlaceMonster
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import Arrival, Hero, Monster, State
from underhall.games.dnd.world import Play, World


def start(world: World) -> State:
    """The heroes stand by the first door with their basic items, the first of them in front."""
    explored, level = world.layout.explored(()), world.quest.level - 1
    floor = explored.walkable & ~explored.chests
    rings = explored.floor.rings(1 << first(explored.thresholds), explored.floor.squares)
    places = chain(*(squares(ring & floor) for ring in rings), squares(floor))
    heroes = {}
    for name, at in zip(world.setup.party, dict.fromkeys(places), strict=False):
        board = world.box.heroes[name]
        hp, sp = board.hit_points[level], board.spell_points[level]
        heroes[name] = Hero(name, at, hp, sp, board.basic_items[level])
    return State(heroes, mustering=world.setup.party, cleared=(world.quest.start,))


def muster(survey: Survey) -> Decision:
    """If nobody else stands in front of a door, the last hero must."""
    state, thresholds = survey.state, survey.explored.thresholds
    hero = state.heroes[state.mustering[0]]
    here = 1 << hero.at
    places = survey.free | here
    if len(state.mustering) == 1 and not survey.heroes & ~here & thresholds:
        places &= thresholds
    options = ["stay"] * bool(places & here) + survey.world.grid.options("stand", places & ~here)
    return Decision(hero.id, tuple(options), Muster(), options[0])


def stand(play: Play, square: str = "") -> None:
    state = play.state
    hero = state.heroes[state.mustering[0]]
    state.mustering = state.mustering[1:]
    if square:
        hero.at = play.world.grid.named[square]
        play.record(Placed(hero.id, hero.at), rule="dnd.setup")


def first_door(survey: Survey) -> Decision:
    hero = next(h for h in survey.state.living() if survey.explored.thresholds >> h.at & 1)
    doors = [door for door in survey.explored.shut_doors if hero.at in door.squares]
    return Decision(hero.id, tuple(f"open:{door.id}" for door in doors), FirstDoor())


def open_door(play: Play, hero: Hero, door: str) -> None:
    """Every turn of this round is lost: the initiative is dealt again once the room is laid out."""
    world, state = play.world, play.state
    known = world.layout.explored(state.doors).rooms
    state.doors = tuple(sorted((*state.doors, door)))
    state.turn, state.initiative = None, ()
    state.halt_walks()
    state.rouse()
    play.record(DoorOpened(hero.id, door), rule="dnd.door")
    new = tuple(room for room in world.layout.explored(state.doors).rooms if room not in known)
    for room in play.peek(new, tuple[str, ...], by=hero.id, rule="dnd.door"):
        play.record(RoomLaidOut(room), rule="dnd.room")
        for kind, square in world.layout.fixed_monsters(room):
            _put(play, Arrival(_next_id(state, kind), kind, room), square)
        for kind in world.layout.rooms[room].monsters:
            state.arriving.append(Arrival(_next_id(state, kind), kind, room))


def places(survey: Survey, room: str) -> Mask:
    """Where a monster may be placed: anywhere free in the room but in front of a door."""
    return survey.free & survey.world.layout.room_squares[room] & ~survey.explored.thresholds


def placement(survey: Survey) -> Decision:
    options = survey.world.grid.options("place", places(survey, survey.state.arriving[0].room))
    return Decision(DM, tuple(options), PlaceMonster())


def place(play: Play, square: str) -> None:
    _put(play, play.state.arriving.pop(0), play.world.grid.named[square])


def _put(play: Play, arrival: Arrival, square: Square) -> None:
    hp = play.world.box.monsters[arrival.kind].hit_points
    play.state.monsters[arrival.id] = Monster(arrival.id, arrival.kind, square, hp)
    play.state.halt_walks()
    play.state.rouse()
    play.record(Placed(arrival.id, square), rule="dnd.place-monsters")


def _next_id(state: State, kind: str) -> str:
    """Monsters are numbered as they appear, so a number tells nothing of those still hidden."""
    kinds = [m.kind for m in (*state.monsters.values(), *state.slain)]
    return f"{kind}-{(kinds + [a.kind for a in state.arriving]).count(kind) + 1}"
