"""The map as notes speak of it: what is in a room, and what is nearest to a letter."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from msgspec.structs import replace

from underhall.dungeon.points import around, distance
from underhall.dungeon.quest import BLOCK, ROCK, Door, Posted, Quest, covered
from underhall.engine.scene import Point

MADE_UP_DOOR = "door-at-"
"""How the id begins that a door is given for rules to know it by."""
NEAR = 3
"""How far along a corridor a letter counts, and how far from the floor it may be drawn."""


class Exit(NamedTuple):
    """A door or a stairway by which the heroes might leave, other than the way in."""

    at: Point
    doorway: bool


class Marks(NamedTuple):
    letters: Sequence[tuple[str, Point]]
    """Each letter, number or arrow, with its square."""
    exits: Sequence[Exit] = ()
    starts_away: bool = False
    """The heroes are put down in the dungeon, so the way in is no way out."""


class Site:
    """It holds the pieces that notes can change or add."""

    def __init__(self, quest: Quest, marks: Marks) -> None:
        self.quest, self.floor = quest, quest.floor
        self.monsters, self.people = list(quest.monsters), list(quest.people)
        self.doors, self.traps = list(quest.doors), list(quest.traps)
        self.links, self.rooms = list(quest.links), list(quest.rooms)
        self.tiles = list(quest.tiles)
        self._posts = {each.at: number for number, each in enumerate(self.monsters)}
        self._doorways = {each.between: number for number, each in enumerate(self.doors)}
        self.exits, self.starts_away = list(marks.exits), marks.starts_away
        self.corridors = {room.mark for room in quest.rooms if room.corridor}
        self._squares = defaultdict[str, set[Point]](set)
        for at, mark in self.floor.items():
            self._squares[mark].add(at)
        self.start = quest.stairs or quest.entrance or min(self._squares[quest.start])
        self.marks: dict[str, list[Point]] = {}
        for letter, at in dict.fromkeys(marks.letters):
            on_the_floor = nearest_floor(self.floor, at) or self.start
            self.marks.setdefault(letter, []).append(on_the_floor)

    def as_quest(self) -> Quest:
        width, height = len(self.quest.rows[0]), len(self.quest.rows)
        rows = ((self.floor.get((x, y), ROCK) for x in range(width)) for y in range(height))
        return replace(
            self.quest,
            map="\n".join(" ".join(row) for row in rows),
            rooms=tuple(self.rooms),
            monsters=tuple(self.monsters),
            people=tuple(self.people),
            doors=tuple(self.doors),
            traps=tuple(self.traps),
            links=tuple(self.links),
            tiles=tuple(self.tiles),
        )

    # Places

    def in_a_room(self, at: Point) -> bool:
        return self.floor[at] not in self.corridors

    def area(self, at: Point) -> set[Point]:
        """Its room, or the stretch of corridor round it."""
        squares = self._squares[self.floor[at]]
        if self.in_a_room(at):
            return squares
        return squares.intersection(covered((at[0] - NEAR, at[1] - NEAR), (2 * NEAR + 1,) * 2))

    def near(self, at: Point, points: Iterable[Point]) -> list[Point]:
        """Those in its area, the nearest first."""
        return sorted(self.area(at).intersection(points), key=lambda to: (distance(at, to), to))

    def free_square(self, at: Point) -> Point | None:
        taken = {
            *self._posts,
            *(p.at for p in self.people),
            *(t.at for t in self.traps),
            *self.fixed,
        }
        return next(iter(self.near(at, self.area(at) - taken)), None)

    @cached_property
    def fixed(self) -> set[Point]:
        """The squares of the furniture, the chests and the stairs."""
        quest = self.quest
        furnished = {at for piece in quest.furniture for at in piece.points}
        stairs = covered(quest.stairs) if quest.stairs else [self.start]
        return {*furnished, *stairs, *(chest.at for chest in quest.chests)}

    @cached_property
    def steps(self) -> dict[Point, int]:
        """From the start to each square that can be walked to."""
        return self.steps_from([self.start])

    def steps_from(self, starts: list[Point]) -> dict[Point, int]:
        quest, steps, queue = self.quest, dict.fromkeys(starts, 0), list(starts)
        walls = {frozenset(wall.between) for wall in quest.walls}
        doors = {frozenset(door.between) for door in self.doors if not door.blind}
        rubble = {at for piece in quest.furniture if piece.kind == BLOCK for at in piece.points}
        for at in queue:
            for to in around(at):
                pair = frozenset((at, to))
                is_open = self.floor.get(to) == self.floor[at] and pair not in walls
                if (is_open or pair in doors) and to not in steps and to not in rubble:
                    steps[to] = steps[at] + 1
                    queue.append(to)
        return steps

    # Pieces

    def chests(self, at: Point) -> list[Point]:
        return self.near(at, (chest.at for chest in self.quest.chests))

    def posts(self, kind: str = "") -> list[Point]:
        """The squares of the monsters of that kind, or of all."""
        return [each.at for each in self.monsters if kind in ("", each.kind)]

    def monster(self, at: Point) -> Posted | None:
        return self.monsters[self._posts[at]] if at in self._posts else None

    def post(self, monster: Posted) -> None:
        self._posts[monster.at] = len(self.monsters)
        self.monsters.append(monster)

    def change(self, at: Point, **changes: Any) -> None:
        """The monster or the person on that square."""
        if monster := self.monster(at):
            self.monsters[self._posts[at]] = replace(monster, **changes)
        else:
            self.people = [replace(p, **changes) if p.at == at else p for p in self.people]

    def called(self, at: Point) -> str | Point:
        """What a rule calls the figure on that square."""
        figure = self.monster(at) or next((each for each in self.people if each.at == at), None)
        return figure.id if figure and figure.id else at

    def named(self) -> Iterator[tuple[str, Point]]:
        yield from ((each.name, each.at) for each in self.monsters if each.name)
        yield from ((each.name, each.at) for each in self.people)

    def doors_of(self, at: Point, blind_too: bool = False) -> list[Door]:
        """Those of its area, the nearest first."""
        area = self.area(at)
        doors = [d for d in self.doors if not area.isdisjoint(d.between)]
        usable = (door for door in doors if blind_too or not door.blind)
        return sorted(usable, key=lambda door: sum(distance(at, side) for side in door.between))

    def ways_on(self, at: Point) -> list[Door]:
        """Its room's doors, but for the one that the heroes come to first."""
        doors = self.doors_of(at)
        way_in = min(doors, key=self._steps_to, default=None)
        return [door for door in doors if door is not way_in]

    def _steps_to(self, door: Door) -> int:
        return min(self.steps.get(side, len(self.floor)) for side in door.between)

    def change_door(self, door: Door, **changes: Any) -> None:
        number = self._doorways[door.between]
        self.doors[number] = replace(self.doors[number], **changes)

    def add_door(self, door: Door) -> None:
        self._doorways[door.between] = len(self.doors)
        self.doors.append(door)
        vars(self).pop("steps", None)

    def door_id(self, door: Door) -> str:
        """It is given one if it has none."""
        name = door.id or MADE_UP_DOOR + "-".join(map(str, (*door.between[0], *door.between[1])))
        self.change_door(door, id=name)
        return name


def nearest_floor(floor: Container[Point], at: Point) -> Point | None:
    """For a mark, which is often drawn on the rock beside a crowded room."""
    reach = covered((at[0] - NEAR, at[1] - NEAR), (2 * NEAR + 1,) * 2)
    near = [each for each in reach if each in floor]
    return min(near, key=lambda each: distance(at, each), default=None)
