"""What the names in a quest's rules stand for on its map."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple, Protocol

from underhall.dungeon.drawing import from_the_middle
from underhall.dungeon.grid import EVERYWHERE, Mask, Square, first, has, only, squares, union
from underhall.dungeon.layout import Layout
from underhall.dungeon.quest import Person, Posted
from underhall.dungeon.script.plot import Fixture
from underhall.dungeon.script.vocabulary import ANYWHERE, MONSTER, MONSTERS, START
from underhall.engine.errors import tidy_id
from underhall.engine.scene import Point

Target = str | Point


class Look(Protocol):
    """Of a kind of tile."""

    @property
    def size(self) -> Point: ...
    @property
    def solid(self) -> bool: ...
    @property
    def hidden(self) -> bool: ...
    @property
    def whole(self) -> bool: ...


class Prop(NamedTuple):
    """A lever, a link or a tile, as the quest places it."""

    fixtures: tuple[Fixture, ...]
    """A link has one at each end from which it can be taken."""
    hidden: bool
    kind: str = ""
    whole: bool = False
    exits: tuple[Square, ...] = ()
    """As the quest lists them."""
    concealed: bool = False
    """Its kind is hidden, so it is there although nobody sees it."""


class Names:
    """A quest's own name comes before a word of the vocabulary, and an id before a room."""

    def __init__(self, layout: Layout, looks: Mapping[str, Look] | None = None) -> None:
        """A tile of a kind that is not among the `looks` is furniture."""
        quest, square, looks = layout.quest, layout.grid.square, looks or {}
        self.layout, self.grid = layout, layout.grid
        self.rooms = {tidy_id(room.name): room.mark for room in reversed(quest.rooms)}
        self.rooms |= {room.mark: room.mark for room in quest.rooms}
        self.doors = {door.id: name for name, door in layout.written.items() if door.id}
        self.chests = {chest.id: square(chest.at) for chest in quest.chests if chest.id}
        self.people = {person.id: person for person in quest.people}
        self.monsters: dict[Target, Posted] = {each.at: each for each in quest.monsters}
        self.monsters |= {each.id: each for each in quest.monsters if each.id}
        self.props: dict[str, Prop] = {}
        """One with no id is given a name that no rule could have written."""
        self.ways: dict[Square, Square] = {}
        """Where each link leads."""
        for lever in quest.levers:
            fixture = Fixture("lever", square(lever.at), name=lever.name)
            self.props[lever.id] = Prop((fixture,), lever.hidden)
        for number, link in enumerate(quest.links):
            a, b = map(square, link.between)
            ways = {a: b} if link.one_way else {a: b, b: a}
            self.ways |= ways
            ends = tuple(Fixture("link", end, link.kind, link.name) for end in ways)
            concealed = link.kind in looks and looks[link.kind].hidden
            prop = Prop(ends, link.hidden or concealed, link.kind, concealed=concealed)
            self.props[link.id or f"link {number}"] = prop
        for number, tile in enumerate(quest.tiles):
            look = looks.get(tile.kind)
            size = tile.size or (look.size if look else (1, 1))
            fixture = Fixture("tile", square(tile.at), tile.kind, "", size, not look or look.solid)
            concealed = bool(look and look.hidden)
            whole, exits = bool(look and look.whole), tuple(map(square, tile.exits))
            prop = Prop((fixture,), tile.hidden or concealed, tile.kind, whole, exits, concealed)
            self.props[tile.id or f"tile {number}"] = prop

    def squares(self, target: Target) -> Mask:
        """As the quest is laid out at first. None for a name that is no place's."""
        if not isinstance(target, str):
            return self.grid.cover([target])
        if target in self.props:
            return union(each.squares(self.grid) for each in self.props[target].fixtures)
        if target in self.doors:
            return self.layout.doors[self.doors[target]].sides
        if target in self.chests:
            return only(self.chests[target])
        if room := self.room(target):
            return self.layout.room_squares[room]
        return EVERYWHERE if target == ANYWHERE else 0

    def room(self, target: Target | None) -> str:
        """Its mark, if the name is a room's."""
        if not isinstance(target, str) or target in self._ids:
            return ""
        return self.rooms.get(target, self.layout.quest.start if target == START else "")

    def resident(self, target: Target) -> Posted | Person | None:
        """The monster or the person whom the quest places."""
        if isinstance(target, str) and target not in self.monsters:
            return self.people.get(target)
        return self.monsters.get(target)

    def landing(self, target: Target) -> Square | None:
        """The square on which something that is sent there comes down."""
        if target == START and self.layout.stairs:
            return first(self.layout.stairs)
        if resident := self.resident(target):
            return self.grid.square(resident.at)
        return self.middle(self.squares(target))

    def exits(self, prop: str, here: Square) -> tuple[Square, ...]:
        """A link's far end, or the squares that the quest lists for a tile.

        Failing those, a tile in a room has the squares beyond the room's plain doors, and one in a
        corridor the end of the longest straight run.
        """
        layout, fixture = self.layout, self.props[prop].fixtures[0]
        if fixture.sort == "link":
            return (self.ways[here if has(self.squares(prop), here) else fixture.at],)
        if self.props[prop].exits:
            return self.props[prop].exits
        if has(layout.corridors, fixture.at):
            steps, open_floor = (1, -1, self.grid.width, -self.grid.width), ~layout.solid
            runs = (layout.shut.line(fixture.at, s, layout.corridors & open_floor) for s in steps)
            return tuple(max(runs, key=len)[-1:])
        room, found = layout.room_of(fixture.at), 0
        for name, door in layout.written.items():
            if layout.doors[name].sides & room and not (door.secret or door.locked or door.barred):
                found |= layout.doors[name].sides & ~room
        return tuple(squares(found))[:6]

    def may_be_a_hero(self, target: Target | None) -> bool:
        """False for the name of a monster, a kind of monster or a tile."""
        return target not in self._not_heroes

    def middle(self, place: Mask) -> Square | None:
        place &= self.layout.shut.squares
        if not place:
            return None
        clear = place & ~self.layout.solid & ~self.layout.chests
        return from_the_middle(self.grid, clear or place)[0]

    @cached_property
    def _not_heroes(self) -> set[Target]:
        quest = self.layout.quest
        return {MONSTER, MONSTERS, quest.wandering, *quest.roster, *self.monsters, *self.props}

    @cached_property
    def _ids(self) -> set[Target]:
        return {*self.props, *self.doors, *self.chests, *self.people, *self.monsters}
