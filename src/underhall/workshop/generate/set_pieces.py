"""What sets one quest apart: linked squares, a gate, a riddle and a further goal.

The set pieces that are made of monsters are in `ambushes.py`.
"""

from typing import TypeVar

from underhall.dungeon import quest
from underhall.dungeon.quest import Door, FurtherGoal, Lever
from underhall.dungeon.script.vocabulary import If, Moment, Rule, Then, When
from underhall.engine.errors import tidy_id
from underhall.engine.scene import Point
from underhall.engine.words import translate
from underhall.workshop.generate.draft import Draft
from underhall.workshop.generate.plan import DoesNotFit, Link, Zone
from underhall.workshop.generate.randomness import Randomness

T = TypeVar("T")

ALL = ("link", "gate", "riddle", "wards", "help", "statue")

_WARDS = 2


def place(draft: Draft, rng: Randomness) -> None:
    """The link comes first, as it takes away a door that the way to a lever might need."""
    builders = {"link": _link, "gate": _gate, "riddle": _riddle, "wards": _wards}
    for name, build in builders.items():
        if name in draft.set_pieces:
            build(draft, rng)


def _link(draft: Draft, rng: Randomness) -> None:
    """A dead end loses its door, and is reached from a square in another room."""
    dead_ends = [
        each
        for each in draft.plan.links
        if each.near.role == "room"
        and each.far.role in ("room", "nook")
        and len(each.far.neighbours) == 1
    ]
    door = _one_of(rng, dead_ends)
    draft.plan.links.remove(door)
    way_in = _one_of(rng, [zone for zone in _outer_rooms(draft) if zone is not door.near])
    device = draft.story.device("link")
    ends = _by_a_wall(draft, rng, way_in), door.between[1]
    draft.links.append(quest.Link(ends, "link", device.name))
    draft.notes[way_in].append(device.note)
    draft.rules.append(Rule(when=When(travelled="link"), then=(Then(say=device.effect),)))


def _gate(draft: Draft, rng: Randomness) -> None:
    """A door with no way round it is barred, and its lever is in another room."""
    needed = [each for each in _plain_doors(draft) if each.far not in _reached(draft, each)]
    door = _one_of(rng, needed)
    room = _one_of(rng, [zone for zone in _outer_rooms(draft, door) if zone is not door.near])
    device = draft.story.device("gate")
    draft.doors[door] = Door(door.between, "gate", barred=True)
    draft.levers.append(Lever(_by_a_wall(draft, rng, room), "lever", device.name))
    draft.notes[room].append(device.note)
    draft.notes[door.near].append(draft.story.phrase("gate"))
    then = Then(say=device.effect), Then(unlock="gate")
    draft.rules.append(Rule(when=When(pulled="lever"), then=then))


def _riddle(draft: Draft, rng: Randomness) -> None:
    door, story = _one_of(rng, _plain_doors(draft)), draft.story
    question, answer, *wrong = map(translate, story.riddle)
    draft.doors[door] = Door(door.between, "riddle")
    draft.notes[door.near].append(story.phrase("riddle"))
    draft.rules.append(
        Rule(
            when=When(tried="riddle"),
            if_=(If(ask=question, choices=tuple(rng.shuffled([answer, *wrong])), answer=answer),),
            then=(Then(say=story.phrase("riddle-right")), Then(open="riddle")),
            else_=(Then(say=story.phrase("riddle-wrong")), Then(refuse=True), Then(wound=1)),
        )
    )


def _wards(draft: Draft, rng: Randomness) -> None:
    """An optional goal in the outer rooms, which weakens the villain."""
    rooms = rng.shuffled(_outer_rooms(draft))[:_WARDS]
    if len(rooms) < _WARDS:
        raise DoesNotFit
    story, villain = draft.story, tidy_id(draft.story.names["villain"])
    device = story.device("ward")
    wards = [
        Lever(_by_a_wall(draft, rng, room), f"ward-{number}", device.name)
        for number, room in enumerate(rooms, 1)
    ]
    draft.levers += wards
    draft.notes[rooms[0]].append(device.note)
    when = When(any=tuple(Moment(pulled=ward.id) for ward in wards))
    text = story.phrase("wards")
    draft.goals.append(FurtherGoal(id="wards", text=text, when=when, count=_WARDS, optional=True))
    weakened = Then(say=story.phrase("weakened")), Then(attack=-1, on=villain, lasts="quest")
    draft.rules += [
        Rule(when=When(met="wards"), then=(Then(say=device.effect),)),
        Rule(when=When(attacking=villain), if_=(If(met="wards"),), then=weakened),
    ]


def _plain_doors(draft: Draft) -> list[Link]:
    """Those of a room, with no part to play yet. The first that the heroes open stays plain."""
    return [
        door
        for door in draft.plan.links
        if door not in draft.doors
        and not (draft.is_locked(door) or draft.is_secret(door) or door.closes_loop)
        and door.near.role not in ("start", "passage")
    ]


def _reached(draft: Draft, *shut: Link | None) -> list[Zone]:
    """From the start, by doors that are neither secret nor among these."""
    doors = [each for each in draft.plan.links if each not in shut and not draft.is_secret(each)]
    found = [draft.plan.start]
    for zone in found:  # it grows as the doors are followed
        for door in doors:
            if zone in (door.near, door.far):
                found += [side for side in (door.near, door.far) if side not in found]
    return found


def _outer_rooms(draft: Draft, shut: Link | None = None) -> list[Zone]:
    return [zone for zone in _reached(draft, draft.plan.lock, shut) if zone.role == "room"]


def _by_a_wall(draft: Draft, rng: Randomness, zone: Zone) -> Point:
    space = draft.spaces[zone]
    squares = [at for at in space.free if space.walls(at) and space.depth(at) > 1]
    return space.take(_one_of(rng, squares))


def _one_of(rng: Randomness, choices: list[T]) -> T:
    if not choices:
        raise DoesNotFit
    return rng.pick(choices)
