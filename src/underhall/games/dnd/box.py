"""What is in the box: dice, hero boards and cards."""

from functools import cache
from pathlib import Path
from typing import Literal

from underhall.engine import content
from underhall.engine.content import Component, Content

DATA = Path(__file__).parent / "data"

SPECIAL = "special"
STOP_SEARCHING = -1

Ability = Literal["might", "sneak", "search", "disable", "heal", "turn-undead"]
ItemType = Literal["weapon", "spell", "potion", "artifact", "booby-trap"]
Star = Literal["", "pierce", "backlash", "spell-point", "daze", "paralyse", "lose"]
Effect = Literal[
    "",
    # Used by choice
    "heal", "restore", "revive", "bless", "daze", "free-move", "weaken", "relocate",
    "swap-initiative", "shift", "healing-circle", "shadow-step", "summon",
    # Offered when the moment comes, or always at work
    "hindsight", "absorb", "redraw", "search", "freedom",
    # Booby traps
    "raise-monster", "mist", "blind", "betray",
]  # fmt: skip
NOT_BY_CHOICE = ("hindsight", "absorb", "redraw", "search", "freedom")


class Die(Component, frozen=True):
    colour: str
    faces: tuple[int, ...]


class Attack(Content, frozen=True):
    dice: tuple[str, ...]
    melee: bool = False
    ranged: bool = False
    star: Star = ""
    reroll: bool = False
    power: tuple[str, ...] = ()
    bane: str = ""
    """The kind of monster against which it adds 1."""


class HeroBoard(Component, frozen=True):
    calling: str
    summary: str
    colour: str
    hit_points: tuple[int, ...]
    spell_points: tuple[int, ...]
    armour: tuple[int, ...]
    move: int
    max_items: int
    slots: dict[str, int]
    basic_items: tuple[tuple[str, ...], ...]
    abilities: tuple[Ability, ...] = ()
    caster: str = ""


class MonsterCard(Component, frozen=True):
    armour: int
    hit_points: int
    move: int
    attacks: tuple[Attack, ...]
    undead: int = 0


class TrapKey(Component, frozen=True):
    damage: int


class Item(Component, frozen=True):
    type: ItemType
    level: int
    attack: Attack | None = None
    effect: Effect = ""
    amount: int = 0
    cost: dict[str, int] = {}
    """Spell points, for each kind of caster who may use it."""
    once: bool = False
    """Once an adventure."""
    fragile: bool = False
    """Lost if the special die shows a star after it is used."""


class Box(Content, frozen=True):
    dice: dict[str, Die]
    heroes: dict[str, HeroBoard]
    monsters: dict[str, MonsterCard]
    traps: dict[str, TrapKey]
    furniture: dict[str, Component]
    items: dict[str, Item]


@cache
def standard() -> Box:
    return content.read(DATA / "box.toml", Box)
