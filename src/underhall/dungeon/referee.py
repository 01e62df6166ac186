"""The parts of a referee's toolbox that every dungeon has."""

from collections import Counter
from collections.abc import Mapping

from underhall.dungeon.campaign import RULED, Verdict
from underhall.dungeon.drawing import door_target
from underhall.dungeon.grid import Grid, Mask, has, squares
from underhall.dungeon.layout import Doorway, Explored, Layout
from underhall.engine.content import Component
from underhall.engine.referee import Named
from underhall.engine.scene import Point
from underhall.engine.words import N_, _, translate

_SIDES = {
    "north": N_("{room}: north door"),
    "east": N_("{room}: east door"),
    "south": N_("{room}: south door"),
    "west": N_("{room}: west door"),
}


def endings() -> list[Named]:
    return [Named("won", _("The heroes win")), Named("lost", _("The dungeon master wins"))]


def verdict(ending: str) -> Verdict:
    return Verdict(ending == "won", RULED)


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


def door_of(target: str) -> str:
    return target.removeprefix(door_target(""))


def _name(layout: Layout, explored: Explored, door: Doorway) -> str:
    """From a side that has been laid out, since the other may be a secret."""
    a, b = door.squares
    sides = ("south", "north") if b - a == layout.grid.width else ("east", "west")
    near, side = (a, sides[0]) if has(explored.floor.squares, a) else (b, sides[1])
    room = layout.rooms[layout.room_at[near]]
    return translate(_SIDES[side], room=_("Corridor") if room.corridor else translate(room.name))
