"""The parts of a referee's toolbox that every dungeon has."""

from collections import Counter
from collections.abc import Mapping

from underhall.dungeon.campaign import Verdict
from underhall.dungeon.drawing import door_target
from underhall.dungeon.grid import Grid, Mask, squares
from underhall.dungeon.layout import Doorway, Explored, Layout
from underhall.engine.content import Component
from underhall.engine.referee import Named
from underhall.engine.scene import Point

_ENDINGS = {"won": "the heroes win", "lost": "the dungeon master wins"}


def endings() -> list[Named]:
    return [Named(*each) for each in _ENDINGS.items()]


def verdict(ending: str) -> Verdict:
    return Verdict(ending == "won", f"The referee has ruled that {_ENDINGS[ending]}.")


def kinds(cards: Mapping[str, Component]) -> list[Named]:
    """The monsters that can be added, each named as in "The referee adds an Orc"."""
    return [
        Named(kind, f"{'an' if card.name[:1] in 'AEIOU' else 'a'} {card.name}")
        for kind, card in cards.items()
    ]


def places(grid: Grid, free: Mask) -> list[Point]:
    return [grid.points[square] for square in squares(free)]


def shut_doors(layout: Layout, explored: Explored) -> list[Named]:
    """Those that the heroes can see. Two of one name are numbered in reading order."""
    names = {door.id: _name(layout, explored, door) for door in explored.shut_doors}
    alike, seen, doors = Counter(names.values()), Counter[str](), []
    for door, name in names.items():
        seen[name] += 1
        doors.append(Named(door_target(door), name + f" ({seen[name]})" * (alike[name] > 1)))
    return doors


def door_of(target: str) -> str:
    return target.removeprefix(door_target(""))


def _name(layout: Layout, explored: Explored, door: Doorway) -> str:
    """From a side that has been laid out, since the other may be a secret."""
    a, b = door.squares
    sides = ("south", "north") if b - a == layout.grid.width else ("east", "west")
    near, side = (a, sides[0]) if explored.floor.squares >> a & 1 else (b, sides[1])
    room = layout.rooms[layout.room_at[near]]
    return f"the {side} door of {'the corridor' if room.corridor else room.name}"
