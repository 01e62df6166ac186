"""A quest in the making, which each step of the generator adds to."""

from collections import Counter
from dataclasses import dataclass, field

from underhall.dungeon.kit import Palette
from underhall.dungeon.quest import Chest, Effect, Furniture, Person, Posted, Trap, Trigger
from underhall.dungeon.references import Kinds
from underhall.engine.scene import Point
from underhall.workshop.generate.plan import Plan, Zone
from underhall.workshop.generate.recipe import Difficulty, Recipe, Size
from underhall.workshop.generate.space import Space
from underhall.workshop.generate.tale import Tale

KEY_CHEST = "strongbox"
LOCK = "lock"


@dataclass
class Draft:
    recipe: Recipe
    size: Size
    difficulty: Difficulty
    kinds: Kinds
    palette: Palette
    tale: Tale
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
    triggers: list[Trigger] = field(default_factory=list)
    treasure: dict[Zone, Effect] = field(default_factory=dict)
    unplaced: dict[Zone, list[str]] = field(default_factory=dict)
    used: Counter[str] = field(default_factory=Counter)
    """The pieces taken from the box."""

    def __post_init__(self) -> None:
        zones = self.plan.zones
        self.spaces = {zone: Space(zone) for zone in zones}
        self.chambers = {zone: self.tale.chamber(zone.role) for zone in zones}
        self.notes = {zone: [self.chambers[zone].note] for zone in zones}
        for word, zone in (("hiding", self.plan.key_room), ("sanctum", self.plan.sanctum)):
            self.tale.words[word] = self.chambers[zone].name.replace("The ", "the ", 1)

    def in_stock(self, kind: str) -> bool:
        return kind not in self.kinds.pieces or self.used[kind] < self.kinds.pieces[kind]
