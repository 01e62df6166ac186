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
Star = Literal[
    "",
    # Change the sum
    "pierce", "double", "miss", "again", "chill",
    # Befall the attacker
    "backlash", "mend", "spell-point", "lose",
    # Befall the target
    "daze", "paralyse", "freeze", "turn", "disarm",
]  # fmt: skip
Effect = Literal[
    "",
    # Used by choice
    "heal", "restore", "revive", "bless", "daze", "free-move", "weaken", "relocate",
    "swap-initiative", "shift", "healing-circle", "shadow-step", "summon", "attack", "smite",
    "shield", "reveal",
    # Offered when the moment comes, or always at work
    "hindsight", "second-chance", "absorb", "deflect", "reflect", "brace", "redraw", "fortune",
    "search", "freedom",
    # Booby traps
    "raise-monster", "mist", "blind", "betray", "sacrifice", "flames", "drain",
]  # fmt: skip
NOT_BY_CHOICE = (
    "hindsight", "second-chance", "absorb", "deflect", "reflect", "brace", "redraw", "fortune",
    "search", "freedom",
)  # fmt: skip
Curse = Literal["", "burden", "vulnerability", "hoards"]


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
    pierce: bool = False
    slow: bool = False
    """It takes both actions."""
    throws: int = 0
    """If set, its power attack is that many rolls, and always loses the weapon."""
    drain: bool = False
    """The attacker gains the hit points that it takes."""
    room: bool = False
    """It is rolled against each hero in the room."""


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
    always_carries: tuple[str, ...] = ()
    """At the start of every adventure."""


class MonsterCard(Component, frozen=True):
    armour: int
    hit_points: int
    move: int
    attacks: tuple[Attack, ...]
    undead: int = 0
    regenerates: int = 0
    ghostly: bool = False
    """It passes through heroes, and cannot go onto grass."""
    figures: int = 0


class TrapKey(Component, frozen=True):
    damage: int = 0
    die: str = ""
    """Rolled for the damage."""
    effect: Literal["", "blast", "hold", "resurrect", "slide"] = ""
    curse: Curse = ""


class Item(Component, frozen=True):
    type: ItemType
    level: int
    """0 for a Special Item."""
    attack: Attack | None = None
    effect: Effect = ""
    amount: int = 0
    scope: Literal["", "room", "party"] = ""
    """Widens the effect to every monster in the room, or to every hero."""
    keep: int = 0
    """How many of the cards that it draws are kept."""
    to_another: int = 0
    """The damage that may go to another hero in place of the amount."""
    cost: dict[str, int] = {}
    """Spell points, for each kind of caster who may use it."""
    once: bool = False
    """Once an adventure."""
    fragile: bool = False
    """Lost if the special die shows a star after it is used."""
    single_use: bool = False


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
