"""The components: heroes, counters, items, dragons and map tiles."""

from functools import cache
from pathlib import Path
from typing import Literal

from underhall.engine import content
from underhall.engine.content import Component, Content
from underhall.engine.scene import Point

DATA = Path(__file__).parent / "data"
D6 = (1, 2, 3, 4, 5, 6)
SKILLS = ("melee", "ranged", "magic")
GRAY = "gray"
"""The spot of an enemy that must be fought with the skill that has the fewest cubes."""

Power = Literal[
    "healing", "nimble", "greedy", "stubborn", "charming", "hoofed",
    "thieving", "pure", "versatile", "pathfinding", "spirits",
]  # fmt: skip
Place = Literal[
    "", "home", "smithy", "city", "dump", "teleporter", "corner", "maze",
    "lair", "gate", "refuge", "isle",
]  # fmt: skip


class HeroCard(Component, frozen=True):
    colour: str
    skills: dict[str, int]
    move: int
    health: int
    gold: int
    power: Power


class Counter(Component, frozen=True):
    kind: Literal[
        "enemy", "trial", "encounter", "trainer", "craftsman",
        "event", "task", "artifact", "fixture",
    ]  # fmt: skip
    pa: bool = False
    """It starts face down on the map, and not in the bag."""
    at: str = ""
    spots: dict[str, int] = {}
    """Each skill that may be used against it, with its modifier."""
    ordinary: bool = False
    unaided: bool = False
    """Only a hero's printed skills count against it."""
    penalty: Literal["health", "cube", "led"] = "health"
    cubes: int = 0
    gold: int = 0
    item: str = ""
    """What is on its back."""
    price: int = 0
    find: str = ""
    """The artifact that is the first part of a task."""
    to: str = ""


class Item(Component, frozen=True):
    type: Literal[
        "weapon", "armour", "shield", "helmet", "ring", "spell", "potion", "experience",
        "gear", "strength", "scroll", "material", "magic-weapon",
    ]  # fmt: skip
    price: int = 0
    """Only the goods of the City of the Mages have one."""
    skill: str = ""
    points: int = 0
    """Of artificial health."""
    dice: int = 0
    move: int = 0


class Chain(Content, frozen=True):
    """The steps to one magic weapon."""

    source: str
    scroll: str
    guardian: str
    material: str
    craftsman: str
    weapon: str


class Dragon(Component, frozen=True):
    wounds: int
    modifier: int = 0
    damage: int = 1
    spares: int = 0
    """The hero's first failures, which cost nothing."""


class TileSpace(Content, frozen=True):
    at: Point
    name: str = ""
    colour: Literal["tan", "red", "green", "yellow", "blue"] = "tan"
    place: Place = ""


class Picture(Content, frozen=True):
    icon: str
    at: Point = (0, 0)
    size: int = 0


class Tile(Content, frozen=True):
    name: str
    ground: str
    paths: str
    spaces: tuple[TileSpace, ...]
    """Numbered from 1."""
    scenery: tuple[Picture, ...]
    pictures: tuple[Picture, ...]
    desert: bool = False
    lake: tuple[int, int, int, int] | None = None
    """Its centre, and half its width and height."""


class Box(Content, frozen=True):
    dice_by_cubes: tuple[int, ...]
    """Its last place is the most cubes that a skill can have."""
    hidden: dict[str, int]
    """The highest roll that enters a space of each colour."""
    heroes: dict[str, HeroCard]
    counters: dict[str, Counter]
    items: dict[str, Item]
    chains: tuple[Chain, ...]
    dragons: dict[str, Dragon]
    tiles: dict[str, Tile]


class Tale(Content, frozen=True):
    title: str
    heroes: int
    summary: str
    goal: str
    story: str


@cache
def tales() -> dict[str, Tale]:
    return content.read(DATA / "tales.toml", dict[str, Tale])


@cache
def standard() -> Box:
    tiles = {name.upper(): tile for name, tile in content.read_toml(DATA / "tiles.toml").items()}
    return content.convert(content.read_toml(DATA / "box.toml") | {"tiles": tiles}, Box, DATA)
