"""The names, colours and ids under which every game on squares shows things."""

from collections.abc import Mapping
from typing import Protocol

from underhall.dungeon.grid import Grid, Square
from underhall.engine.content import Component
from underhall.engine.rules import DM
from underhall.engine.words import _, translate

FOE_COLOUR = "#9a2f28"
VILLAIN_COLOUR = "#5a1240"


class Figures(Protocol):
    """The part of a box that names figures."""

    @property
    def heroes(self) -> Mapping[str, Component]: ...
    @property
    def monsters(self) -> Mapping[str, Component]: ...


def kind_of(box: Figures, figure: str) -> str:
    """Of a numbered monster, such as `orc-2`. Empty for any other figure."""
    kind, _hyphen, number = figure.rpartition("-")
    return kind if number.isdigit() and kind in box.monsters else ""


def number_of(figure: str) -> str:
    """Of a numbered monster."""
    return figure.rpartition("-")[2]


def name(box: Figures, figure: str, own_name: str = "") -> str:
    """For a seat or a figure, living or not. `own_name` is the one that the quest gives it."""
    if figure == DM:
        return _("The dungeon master")
    if figure in box.heroes:
        return translate(box.heroes[figure].name)
    if own_name:
        return translate(own_name)
    if kind := kind_of(box, figure):
        return f"{translate(box.monsters[kind].name)} {number_of(figure)}"
    return figure.replace("-", " ").title()


def chest_id(grid: Grid, square: Square) -> str:
    return f"chest:{grid.names[square]}"


def trap_id(grid: Grid, square: Square) -> str:
    return f"trap:{grid.names[square]}"
