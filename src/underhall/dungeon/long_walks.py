"""A walk that takes more than one turn. The hero keeps a heading, and goes on unasked."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from underhall.dungeon.grid import Mask, Square, has


class Walker(Protocol):
    heading: Square | None


H = TypeVar("H", bound=Walker)


def next_stop(hero: H, way: Callable[[H, Square], list[Square]], free: Mask) -> Square | None:
    """Takes the hero's heading, and gives the square to make for now.

    That is short of it if someone has taken its square, and None if the way is barred.
    """
    to, hero.heading = hero.heading, None
    assert to is not None
    return furthest(way(hero, to), free)


def furthest(way: list[Square], among: Mask) -> Square | None:
    for square in reversed(way):
        if has(among, square):
            return square
    return None
