"""Laying the dungeon out as it comes into sight, opening doors, and bringing in monsters."""

from collections import Counter
from collections.abc import Iterable

from underhall.dungeon import seals
from underhall.dungeon.corridors import passage
from underhall.dungeon.events import Told
from underhall.dungeon.grid import Mask, Square, first, has, mask, only, pack, squares, unpack
from underhall.dungeon.quest import Posted
from underhall.dungeon.script import running
from underhall.engine.scene import Point
from underhall.games.heroquest.events import Appeared, Did
from underhall.games.heroquest.hooks import HouseRule
from underhall.games.heroquest.kinds import Doing
from underhall.games.heroquest.rules import track
from underhall.games.heroquest.rules.dice import seat_of
from underhall.games.heroquest.state import Hero, Monster
from underhall.games.heroquest.survey import Survey
from underhall.games.heroquest.world import Play, World

_RULE = "heroquest.reveal"
_Refuges = tuple[tuple[str, Square], ...]


def look(play: Play, hero: Hero) -> list[Monster]:
    """From a corridor, the whole passage is seen. Gives the monsters that come into sight.

    A hero also peers over a known trap on the next square, or one on a corner could not be jumped.
    """
    world = play.world
    if not world.lookouts & world.grid.bits[hero.at]:
        return []
    explored = world.explored(play.state)
    within_a_step = explored.floor.beside(hero.at) | only(hero.at)
    if not (explored.frontier and within_a_step & world.layout.corridors):
        return []
    traps = mask(at for trap in play.state.traps if trap.status != "gone" for at in trap.squares)
    posts = (only(hero.at) | (explored.floor.beside(hero.at) & traps)) & world.layout.corridors
    seen = 0
    for post in squares(posts):
        seen |= in_sight_of(world, post)
    return lay_out(play, hero, seen) if seen else []


def in_sight_of(world: World, square: Square) -> Mask:
    layout = world.layout
    if world.in_corridor(square):
        return passage(layout.shut, layout.corridors & ~layout.blocks, square)
    return layout.room_of(square)


def swing_open(play: Play, hero: Hero, door: str) -> None:
    """A room is laid out whole, and a corridor as far as it runs straight on from the door."""
    world, state, layout = play.world, play.state, play.world.layout
    a, b = layout.doors[door].squares
    seen = 0
    for side, step in ((a, a - b), (b, b - a)):
        ahead = layout.shut.line(side, step, layout.corridors & ~layout.blocks)
        seen |= mask([side, *ahead]) if world.in_corridor(side) else layout.room_of(side)
    state.doors = tuple(sorted({*state.doors, door}))
    state.plot.forget_door(door)
    if layout.written[door].secret and door not in state.secret_doors:
        state.secret_doors += (door,)
    state.alert()
    lay_out(play, hero, seen)


def lay_out(play: Play, hero: Hero, seen: Mask) -> list[Monster]:
    world, state, layout = play.world, play.state, play.world.layout
    known, seat = unpack(state.known), seat_of(play, hero)
    seen |= layout.shut.step(seen & layout.corridors) & layout.blocks
    new = mask(play.peek(tuple(squares(seen & ~known)), tuple[int, ...], by=seat, rule=_RULE))
    if not new:
        return []
    state.known, state.last_progress = pack(known | new), state.round
    for mark in dict.fromkeys(world.room(square) for square in squares(new & ~layout.corridors)):
        room, corner = layout.rooms[mark], world.grid.points[first(layout.room_squares[mark] & new)]
        play.record(Told(seals.aloud(room), room.name), rule=_RULE)
        seals.announce(play, seals.of_room(world.quest, room, corner), rule="heroquest.notes")
    return furnish(play, hero, new)


def furnish(play: Play, hero: Hero, new: Mask) -> list[Monster]:
    """Put on these squares whatever the quest has there."""
    world, state, seat = play.world, play.state, seat_of(play, hero)
    for rule in world.at[HouseRule.laid_out]:
        rule.laid_out(play, hero, new)
    running.later(play, "seen", where=new)
    for person in world.people.values():
        if not person.hidden and has(new, world.grid.square(person.at)):
            introduce(play, person.id)
    posted = arrivals(play, hero, new)
    appeared = _announce(play, _stand(play, [(each, each.at) for each in posted], hero.at, True))
    for name, at in play.peek(_fled_to(play, new), _Refuges, by=seat, rule=_RULE):
        monster = next(each for each in state.fled if each.id == name)
        state.fled.remove(monster)
        appeared += enter(play, [monster], at, hero.at)
    shut = {door.id: world.layout.written[door.id] for door in world.explored(state).shut_doors}
    doors = [
        name
        for name, door in shut.items()
        if door.ajar and not door.locked and name not in state.plot.secret.barred
    ]
    for door in play.peek(tuple(doors), tuple[str, ...], by=seat, rule=_RULE):
        if door not in state.doors:
            swing_open(play, hero, door)
    return appeared


def introduce(play: Play, name: str) -> None:
    """A person who comes late stands as near to their square as they can."""
    world, state, person = play.world, play.state, play.world.people[name]
    square: Square | None = world.grid.square(person.at)
    if person.hidden:
        square = Survey(world, state).nearest_free(world.grid.square(person.at))
    if square is not None:
        state.people[name] = square
        state.alert()
        running.later(play, "seen", Hero(name, person.kind, square, 1))
        if not person.answers:
            follow(play, name)


def arrivals(play: Play, hero: Hero, where: Mask) -> list[Monster]:
    """The quest's monsters that stand on these squares, and now come into play."""
    state, square = play.state, play.world.grid.square
    where &= ~mask(state.met)
    there = tuple(
        each for each in play.world.quest.monsters if has(where, square(each.at)) and not each.waits
    )
    found = play.peek(there, tuple[Posted, ...], by=seat_of(play, hero), rule=_RULE)
    state.met += tuple(square(posted.at) for posted in found)
    return [from_card(play.world, posted) for posted in found]


def from_card(world: World, posted: Posted) -> Monster:
    card = world.box.monsters[posted.kind]

    def stat(name: str) -> int:
        given: int | None = getattr(posted, name)
        return getattr(card, name) if given is None else given

    return Monster(
        posted.id,
        posted.kind,
        world.grid.square(posted.at),
        stat("body"),
        posted.spells or card.spells,
        name=posted.name,
        move=stat("move"),
        attack=stat("attack"),
        defend=stat("defend"),
        most_body=stat("body"),
        mind=stat("mind"),
        shoots=card.shoots if posted.archer or card.archer else 0,
        loot=posted.loot or not card.undead,
        tracked=card.tracked and posted.body is None,
    )


def new_monster(world: World, kind: str) -> Monster:
    return from_card(world, Posted(kind, (0, 0)))


def summon(play: Play, kinds: Iterable[str], near: Square, facing: Square) -> list[Monster]:
    return enter(play, [new_monster(play.world, kind) for kind in kinds], near, facing)


def enter(
    play: Play, monsters: list[Monster], near: Square, facing: Square, posted: bool = False
) -> list[Monster]:
    """Each takes the nearest free square. One that finds none stays away."""
    return _announce(play, _stand(play, [(each, near) for each in monsters], facing, posted))


def follow(play: Play, name: str) -> None:
    person = play.world.people[name]
    body = person.body or play.world.box.people[person.kind].body
    play.state.heroes[name] = Hero(name, person.kind, play.state.people.pop(name), body)
    play.record(Did(name, Doing.JOINS_PARTY), rule="heroquest.people")


def toward(world: World, start: Square, goal: Square) -> Point:
    """The nearest of the four directions."""
    across, down = world.grid.apart(start, goal)
    if abs(across) > abs(down):
        return (1 if across > 0 else -1), 0
    return 0, (1 if down >= 0 else -1)


def start_square(world: World) -> Square:
    return first(world.layout.stairs or world.layout.room_squares[world.quest.start])


def _stand(
    play: Play, comers: list[tuple[Monster, Square]], facing: Square, posted: bool
) -> list[Monster]:
    """Each stands as near to its square as it can. Gives those that found room.

    Monsters are numbered as they appear, so a number tells nothing of those still hidden.
    """
    if not comers:
        return []
    state, survey, stood = play.state, Survey(play.world, play.state), []
    last: Counter[str] = Counter()
    for name in (*state.monsters, *state.slain, *(each.id for each in state.withdrawn)):
        _note_number(last, name)
    for monster, near in comers:
        square = survey.nearest_free(near)
        if square is None:
            continue
        monster.id = monster.id or f"{monster.kind}-{last[monster.kind] + 1}"
        _note_number(last, monster.id)
        monster.at, monster.facing = square, toward(play.world, square, facing)
        if monster.tracked:
            track.join(play.world, state, monster)
        state.monsters[monster.id] = monster
        survey.free &= ~only(square)
        stood.append(monster)
        running.monster_appears(play, monster, near if posted else None)
    return stood


def _note_number(last: Counter[str], name: str) -> None:
    """`last` has the highest number that each kind has been given."""
    kind, _, number = name.rpartition("-")
    if number.isdecimal():
        last[kind] = max(last[kind], int(number))


def _announce(play: Play, monsters: list[Monster]) -> list[Monster]:
    if monsters:
        play.state.alert()
        play.record(Appeared(tuple(monster.id for monster in monsters)), rule=_RULE)
    return monsters


def _fled_to(play: Play, where: Mask) -> _Refuges:
    fled, square = [monster.id for monster in play.state.fled], play.world.grid.square
    refuges = [(m.id, square(m.escape)) for m in play.world.quest.monsters if m.escape]
    return tuple((name, at) for name, at in refuges if name in fled and has(where, at))
