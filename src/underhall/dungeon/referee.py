"""The parts of a referee's toolbox and edits that every game on squares has."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from underhall.dungeon.campaign import RULED, Verdict
from underhall.dungeon.drawing import door_target
from underhall.dungeon.grid import Grid, Mask, Square, has, squares
from underhall.dungeon.layout import Doorway, Explored, Layout
from underhall.engine import referee as tools
from underhall.engine.content import Component
from underhall.engine.errors import IllegalMove
from underhall.engine.play import Play
from underhall.engine.referee import Edit, Named
from underhall.engine.scene import Point
from underhall.engine.words import N_, _, translate

_SIDES = {
    "north": N_("{room}: north door"),
    "east": N_("{room}: east door"),
    "south": N_("{room}: south door"),
    "west": N_("{room}: west door"),
}


_Play = Play[Any, Any]


@dataclass(frozen=True)
class Edits:
    """How one game carries out each edit. Pieces, kinds, items and doors are given by their ids."""

    move: Callable[[_Play, str, Square], None]
    add: Callable[[_Play, str, Square], None]
    remove: Callable[[_Play, str], None]
    set_health: Callable[[_Play, str, int], None]
    give: Callable[[_Play, str, str], None]
    take: Callable[[_Play, str, str], None]
    open: Callable[[_Play, str], None]
    conclude: Callable[[_Play, Verdict], None]

    def carry_out(self, play: _Play, edit: Edit) -> None:
        grid: Grid = play.world.grid
        match edit:
            case tools.Move(piece, to):
                self.move(play, piece, grid.square(to))
            case tools.Add(kind, at):
                self.add(play, kind, grid.square(at))
            case tools.Remove(piece):
                self.remove(play, piece)
            case tools.Health(piece, value):
                self.set_health(play, piece, value)
            case tools.Give(hero, item):
                self.give(play, hero, item)
            case tools.Take(hero, item):
                self.take(play, hero, item)
            case tools.Open(target):
                self.open(play, target.removeprefix(door_target("")))
            case tools.End(ending):
                self.conclude(play, Verdict(ending == "won", RULED))


def square_to_revive_on(nearest_free: Square | None) -> Square:
    if nearest_free is None:
        raise IllegalMove(_("there is no free square for the hero to stand on"))
    return nearest_free


def endings() -> list[Named]:
    return [Named("won", _("The heroes win")), Named("lost", _("The dungeon master wins"))]


def kinds(cards: Mapping[str, Component]) -> list[Named]:
    """The monsters that can be added."""
    return [Named(kind, translate(card.name)) for kind, card in cards.items()]


def places(grid: Grid, free: Mask) -> list[Point]:
    return [grid.points[square] for square in squares(free)]


def shut_doors(layout: Layout, explored: Explored) -> list[Named]:
    """Those that the heroes can see. Two of one name are numbered in reading order."""
    names = {door.id: _name(layout, explored, door) for door in explored.shut_doors}
    alike, seen, doors = Counter(names.values()), Counter[str](), []
    for door, name in names.items():
        seen[name] += 1
        label = f"{name} ({seen[name]})" if alike[name] > 1 else name
        doors.append(Named(door_target(door), label))
    return doors


def _name(layout: Layout, explored: Explored, door: Doorway) -> str:
    """From a side that has been laid out, since the other may be a secret."""
    a, b = door.squares
    sides = ("south", "north") if b - a == layout.grid.width else ("east", "west")
    near, side = (a, sides[0]) if has(explored.floor.squares, a) else (b, sides[1])
    room = layout.rooms[layout.room_at[near]]
    return translate(_SIDES[side], room=_("Corridor") if room.corridor else translate(room.name))
