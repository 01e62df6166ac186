"""A quest in the making, which each step of the generator adds to."""

from collections import Counter
from dataclasses import dataclass, field

from underhall.dungeon.kit import Palette
from underhall.dungeon.quest import Chest, Furniture, Person, Posted, Trap
from underhall.dungeon.references import Kinds
from underhall.dungeon.script.vocabulary import Rule
from underhall.engine.scene import Point
from underhall.engine.words import translate
from underhall.workshop.generate.plan import Plan, Zone
from underhall.workshop.generate.recipe import Difficulty, Recipe, Size
from underhall.workshop.generate.space import Space
from underhall.workshop.generate.story import Story

KEY_CHEST = "strongbox"
LOCK = "lock"
"""The ids of the chest that holds the key, and of the door that it opens."""


@dataclass
class Draft:
    recipe: Recipe
    size: Size
    difficulty: Difficulty
    kinds: Kinds
    palette: Palette
    story: Story
    plan: Plan
    stairs: Point | None = None
    exit: Point | None = None
    has_keeper: bool = False
    """The key is carried by a monster."""
    furniture: list[Furniture] = field(default_factory=list)
    chests: list[Chest] = field(default_factory=list)
    traps: list[Trap] = field(default_factory=list)
    posted: list[Posted] = field(default_factory=list)
    people: list[Person] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)
    unplaced: dict[Zone, list[str]] = field(default_factory=dict)
    """The kinds of the monsters that have a room but no square."""
    used: Counter[str] = field(default_factory=Counter)
    """The pieces taken from the box."""

    def __post_init__(self) -> None:
        zones = self.plan.zones
        self.spaces = {zone: Space(zone) for zone in zones}
        self.themes = {zone: self.story.pick_room(zone.role) for zone in zones}
        self.notes = {zone: [translate(self.themes[zone].note)] for zone in zones}

    def in_stock(self, kind: str) -> bool:
        return kind not in self.kinds.pieces or self.used[kind] < self.kinds.pieces[kind]
