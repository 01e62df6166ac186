"""What is in the box, and how one box is made up from the two editions."""

from functools import cache
from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from underhall.engine import content
from underhall.engine.content import Component, Content
from underhall.engine.scene import Point

DATA = Path(__file__).parent / "data"

SKULL, WHITE, BLACK = "skull", "white", "black"
D6, D12 = range(1, 7), range(1, 13)
COMBAT_DIE, RED_DIE, TABLE_DIE = "combat", "d6", "d12"
SOLD_OUT = "sold-out"

Deck = dict[str, int]
"""How many there are of each card."""
Reach = Literal["adjacent", "diagonal", "ranged", "second-rank"]
Gift = Literal["dexterity", "sees-magic", "racial-enemy", "holy", "stealth"]
ItemType = Literal[
    "weapon", "armour", "helmet", "shield", "bracers", "cloak",
    "tool", "torch", "ammunition", "potion", "scroll", "artifact",
]  # fmt: skip


class Character(Component, frozen=True):
    """A hero's card. From `range` on, the values are those of the house rules."""

    colour: str
    summary: str
    body: int
    mind: int
    defend: int = 2
    gear: tuple[str, ...] = ()
    spell_sets: int = 0
    spells: tuple[str, ...] = ()
    disarms: bool = False
    """Without a tool kit."""
    needs: str = ""
    range: tuple[int, int] = (2, 12)
    charges_above: int = 0
    weapons: int = 0
    daggers: int = 0
    sweeps_with: tuple[str, ...] = ()
    eyes: int = 1
    """How many squares away a search of a corridor finds things."""
    gifts: tuple[Gift, ...] = ()
    cannot_use: tuple[str, ...] = ()
    """Items, by id or by tag."""


class MonsterCard(Component, frozen=True):
    move: int
    attack: int
    defend: int
    body: int
    mind: int
    undead: bool = False
    shoots: int = 0
    """The dice that it rolls if a quest makes it an archer."""


class Item(Component, frozen=True):
    type: ItemType
    price: int = 0
    attack: int = 0
    reach: tuple[Reach, ...] = ("adjacent",)
    thrown: bool = False
    hands: int = 1
    against_undead: int = 0
    twice_against: str = ""
    defence: int = 0
    slow: bool = False
    mind: int = 0
    effect: Literal[
        "", "heal", "strength", "resilience", "swift", "second-attack", "holy-water", "clarity",
        "revive", "return", "second-spell", "spell-ring",
    ] = ""  # fmt: skip
    amount: int = 0
    """For a healing potion, 0 is a roll of one die."""
    spell: str = ""
    lasting: bool = False
    own: bool = False
    """It stands for the attack on a hero's card, and so is never lost or handed on."""
    tags: tuple[str, ...] = ()
    barred: tuple[str, ...] = ()
    only: tuple[str, ...] = ()
    needs: str = ""
    """The option without which it is neither sold nor found."""


class Spell(Component, frozen=True):
    effect: Literal[
        "genie", "swift", "daze", "heal", "through-rock", "rock-skin", "burn", "courage", "sleep",
        "mist", "cloud", "command", "escape", "fear", "firestorm", "bolt", "rust", "summon",
    ]  # fmt: skip
    element: str = ""
    amount: int = 0
    saves: int = 0
    """How many dice the victim rolls to lessen the damage."""
    combat_dice: bool = False
    """The victim resists with shields, and not with high numbers."""
    anywhere: bool = False
    lasting: bool = False
    summons: tuple[tuple[str, ...], ...] = ()
    """For each face of a die."""


class Find(Component, frozen=True):
    """A treasure or loot card that is not an item."""

    gold: int = 0
    times_a_die: bool = False
    costs_turn: bool = False
    damage: int = 0
    wanderer: bool = False


class TrapKind(Component, frozen=True):
    roll: int = 0
    """Its number on the D12 table."""
    floor: bool = False
    furniture: bool = False


class FurnitureKind(Component, frozen=True):
    size: Point
    colour: str


class Edition(Content, frozen=True):
    gear: dict[str, tuple[str, ...]]
    decks: dict[str, Deck]
    monsters: dict[str, MonsterCard]
    spells: dict[str, Spell]
    items: dict[str, Item]


class Box(Content, frozen=True):
    board: str
    combat_die: tuple[str, ...]
    tests: dict[str, tuple[str, ...]]
    decks: dict[str, Deck]
    heroes: dict[str, Character]
    people: dict[str, Character]
    monsters: dict[str, MonsterCard]
    furniture: dict[str, FurnitureKind]
    traps: dict[str, TrapKind]
    spells: dict[str, Spell]
    chaos_spells: dict[str, Spell]
    items: dict[str, Item]
    finds: dict[str, Find]
    pieces: Deck = {}
    """How many figures and tiles a real box holds."""


@cache
def standard(edition: str = "eu", monsters: str = "na", cards: str = "both") -> Box:
    """Every item is in it, so that a quest can name any. The decks hold only the chosen cards."""
    shared = content.read(DATA / "box.toml", Box)
    editions = {name: content.read(DATA / f"{name}.toml", Edition) for name in ("eu", "na")}
    chosen, other = (editions[name] for name in (("na", "eu") if cards == "na" else ("eu", "na")))
    decks = dict(chosen.decks)
    if cards == "both":
        decks = {name: deck | other.decks[name] | deck for name, deck in decks.items()}
        decks["treasure"] |= shared.decks["treasure"]
    gear = editions[edition].gear
    return replace(
        shared,
        decks=shared.decks | decks,
        heroes={n: replace(h, gear=gear.get(n, h.gear)) for n, h in shared.heroes.items()},
        monsters=editions[monsters].monsters | shared.monsters,
        spells=shared.spells | editions[edition].spells,
        items=other.items | chosen.items | shared.items,
    )


def cards_of(deck: Deck, less: tuple[str, ...] = ()) -> list[str]:
    return [card for card in sorted(deck) for _ in range(deck[card] - less.count(card))]
