"""A quest's map worked out for play, and the part of it that the heroes have explored."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from underhall.dungeon.floor import Floor
from underhall.dungeon.grid import Grid, Mask, Square, mask
from underhall.dungeon.quest import ROCK, Posted, Quest, Trigger
from underhall.dungeon.sight import Sight


class Doorway(NamedTuple):
    id: str
    squares: tuple[Square, Square]
    sides: Mask


class Layout:
    """The whole dungeon, secrets and all. Views and bots read `Explored` instead."""

    def __init__(self, quest: Quest) -> None:
        self.quest = quest
        rows = quest.rows
        self.grid = grid = Grid(len(rows[0]), len(rows))
        self.room_at = "".join(rows)
        self.rooms = {room.mark: room for room in quest.rooms}
        self.room_squares = dict.fromkeys([*self.rooms, ROCK], 0)
        for square, mark in enumerate(self.room_at):
            self.room_squares[mark] |= 1 << square
        self.doors: dict[str, Doorway] = {}
        self.ids = {c.id: grid.names[grid.square(c.at)] for c in quest.chests if c.id}
        """The quest's own ids for chests and doors, each to the squares that name it in play."""
        self.locked: list[str] = []
        self.locking: list[str] = []
        """The doors that lock behind the party."""
        for door in quest.doors:
            a, b = sorted(map(grid.square, door.between))
            name = f"{grid.names[a]}-{grid.names[b]}"
            self.doors[name] = Doorway(name, (a, b), 1 << a | 1 << b)
            self.ids |= {door.id: name} if door.id else {}
            self.locked += [name] * door.locked
            self.locking += [name] * door.locks_behind
        self.furniture = {grid.square(piece.at): piece.kind for piece in quest.furniture}
        self.chests = mask(grid.square(chest.at) for chest in quest.chests)
        self.special_chests = {grid.square(c.at): c for c in quest.chests if c.item or c.key}
        self.traps = {grid.square(trap.at): trap.kind for trap in quest.traps}
        self.triggers = [
            replace(
                trigger, opened=self._resolved(trigger.opened), open=self._resolved(trigger.open)
            )
            for trigger in quest.triggers
        ]
        self.explored = lru_cache(maxsize=256)(self._explored)

    def _resolved(self, ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(self.ids[name] for name in ids)

    def _explored(self, opened: tuple[str, ...], sealed: tuple[str, ...]) -> "Explored":
        return Explored(self, opened, sealed)

    def set_off(self, doors: Collection[str], chests: Iterable[Square]) -> list[Trigger]:
        """The triggers that have gone off, once these doors and chests are open."""
        opened = {*doors, *(self.grid.names[square] for square in chests)}
        return [trigger for trigger in self.triggers if not opened.isdisjoint(trigger.opened)]

    def ground(self, kind: str) -> Mask:
        return sum(self.room_squares[room.mark] for room in self.quest.rooms if room.ground == kind)

    def room_of(self, square: Square) -> Mask:
        return self.room_squares[self.room_at[square]]

    def posted(self, room: str) -> list[Posted]:
        return [m for m in self.quest.monsters if self.room_at[self.grid.square(m.at)] == room]

    def floor(self, rooms: Iterable[str], open_doors: Iterable[str]) -> Floor:
        width, squares, east, south = self.grid.width, 0, 0, 0
        last_column = mask(range(width - 1, len(self.room_at), width))
        for room in map(self.room_squares.__getitem__, rooms):
            squares |= room
            east |= room & room >> 1 & ~last_column
            south |= room & room >> width
        for door in open_doors:
            a, b = self.doors[door].squares
            if b - a == width:
                south |= 1 << a
            else:
                east |= 1 << a
        return Floor(self.grid, squares, east, south)


class Explored:
    """The rooms laid out so far. Nothing in it depends on what lies behind a shut door."""

    def __init__(self, layout: Layout, opened: tuple[str, ...], sealed: tuple[str, ...]) -> None:
        """The `sealed` doors are those of the `opened` that have since shut for good."""
        beyond = [layout.room_at[s] for door in opened for s in layout.doors[door].squares]
        self.rooms = tuple(dict.fromkeys([layout.quest.start, *beyond]))
        self.floor = layout.floor(self.rooms, [door for door in opened if door not in sealed])
        known = self.floor.squares
        self.doors = sorted(door for door in layout.doors.values() if door.sides & known)
        self.shut_doors = [door for door in self.doors if door.id not in opened]
        """Those that have never been opened."""
        self.sealed = sealed
        self.grass = layout.ground("grass") & known
        self.thresholds = mask(s for door in self.doors for s in door.squares) & known
        """The squares in front of doors."""
        self.furniture = {s: kind for s, kind in sorted(layout.furniture.items()) if known >> s & 1}
        self.chests = layout.chests & known
        self.walkable = known & ~mask(self.furniture)
        self.sight = Sight(self.floor, mask(self.furniture))
