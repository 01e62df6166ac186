"""What is in the box, and how one box is made up from the editions and the packs."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec.structs import asdict, replace

from underhall.dungeon.script.parts import Described, DoorKinds, HouseRules, TileKind
from underhall.dungeon.script.vocabulary import Rules
from underhall.engine import content
from underhall.engine.content import Colour, Component, Content, Word, between, naming, sized, words
from underhall.engine.words import N_

DATA = Path(__file__).parent / "data"

SKULL, WHITE, BLACK = "skull", "white", "black"
D6, D12 = range(1, 7), range(1, 13)
COMBAT_DIE, RED_DIE, TABLE_DIE = "combat", "d6", "d12"
SOLD_OUT = "sold-out"
REISSUE = "2021"

DECKS = ("treasure", "loot", "armoury", "town", "city")
TESTS = (
    "slip", "turn-undead", "torch-burns", "jammed-door", "room-with-chest",
    "room-with-chest-monster", "close-pit", "find-merchant",
)  # fmt: skip
CODED_TRAPS = (
    "pit", "falling-block", "spear", "poison-dart", "crossfire", "long-pit", "poisonous-gas",
    "swinging-blade", "exploding-lock", "wandering-monster", "giant-boulder", "quicksand", "needle",
    "projectile",
)  # fmt: skip
"""Those of the base game and the house rules, each of which is a rule of its own."""

_Dice = Annotated[int, between(0, 12)]
_Score = Annotated[int, between(0, 20)]
_Body = Annotated[int, between(1, 40)]
_Gold = Annotated[int, between(0, 10000)]
_Side = Annotated[int, between(1, 10)]
_Steps = Annotated[int, between(1, 24)]
_Face = Annotated[str, naming("face", also=(SKULL, WHITE, BLACK))]
_Monster = Annotated[str, naming("monster", "monsters")]
_ChaosSpell = Annotated[str, naming("spell", "chaos-spells")]
_Items = Annotated[tuple[Annotated[str, naming("item", "items")], ...], sized(0, 12)]
_Heroes = Annotated[tuple[Annotated[str, naming("hero", "heroes")], ...], sized(0, 30)]
_Faces = Annotated[tuple[_Face, ...], sized(0, 3)]
_Words = Annotated[tuple[Word, ...], sized(0, 20)]
_Card = Annotated[str, naming("card", "items", "finds", also=[SOLD_OUT])]
_Piece = Annotated[str, naming("piece", "monsters", "furniture", "traps", also=("chest", "door"))]

Deck = dict[_Card, Annotated[int, between(0, 50)]]
"""How many there are of each card."""
Reach = Literal["adjacent", "diagonal", "ranged", "second-rank"]
Gift = Literal["dexterity", "sees-magic", "racial-enemy", "holy", "stealth"]
ItemType = Literal[
    "weapon", "armour", "helmet", "shield", "bracers", "cloak",
    "tool", "torch", "ammunition", "potion", "scroll", "artifact",
]  # fmt: skip


class Character(Component, frozen=True):
    """A hero's card. From `range` on, the values are those of the house rules."""

    colour: Colour
    summary: Annotated[str, words(200, N_("From your own box"))]
    body: _Body
    mind: _Dice
    defend: _Dice = 2
    gear: _Items = ()
    spell_sets: Annotated[int, between(0, 4)] = 0
    spells: Annotated[tuple[Annotated[str, naming("spell", "spells")], ...], sized(0, 12)] = ()
    disarms: bool = False
    """Without a tool kit."""
    needs: Word = ""
    range: tuple[_Steps, _Steps] = (2, 12)
    charges_above: Annotated[int, between(0, 12)] = 0
    weapons: Annotated[int, between(0, 6)] = 0
    daggers: Annotated[int, between(0, 6)] = 0
    sweeps_with: _Items = ()
    eyes: Annotated[int, between(1, 6)] = 1
    """How many squares away a search of a corridor finds things."""
    gifts: Annotated[tuple[Gift, ...], sized(0, 5)] = ()
    cannot_use: _Words = ()
    """Items, by id or by tag."""
    rules: Rules = ()


class MonsterCard(Described, frozen=True):
    move: _Score
    attack: _Dice
    """With none, it never attacks the next square."""
    defend: _Dice
    body: _Body
    mind: _Dice
    undead: bool = False
    shoots: _Dice = 0
    """The dice that it rolls if a quest makes it an archer."""
    archer: bool = False
    """It is one in every quest."""
    diagonal: bool = False
    """It attacks diagonally too."""
    bulky: bool = False
    """Nobody can pass through its square."""
    parries: bool = False
    """One black shield stops a whole attack."""
    tracked: bool = False
    """It shares the quest's `track`. In a quest that has none, each life is its `body`."""
    spells: Annotated[tuple[_ChaosSpell, ...], sized(0, 12)] = ()
    """Unless a quest gives it others."""
    rules: Rules = ()


class Item(Described, frozen=True):
    type: ItemType
    brief: Annotated[str, sized(0, 30)] = ""
    """A few words for the face of its card, in place of the usual ones."""
    price: _Gold = 0
    attack: _Dice = 0
    reach: Annotated[tuple[Reach, ...], sized(1, 4)] = ("adjacent",)
    thrown: bool = False
    hands: Annotated[int, between(1, 2)] = 1
    against_undead: Annotated[int, between(0, 6)] = 0
    twice_against: Annotated[str, naming("monster", "monsters", also=[""])] = ""
    defence: Annotated[int, between(0, 6)] = 0
    slow: bool = False
    mind: Annotated[int, between(0, 6)] = 0
    effect: Literal[
        "", "heal", "strength", "resilience", "swift", "second-attack", "holy-water", "clarity",
        "revive", "return", "second-spell", "spell-ring", "rules",
    ] = ""  # fmt: skip
    amount: _Score = 0
    """For a healing potion, 0 is a roll of one die."""
    spell: Annotated[str, naming("spell", "spells", also=[""])] = ""
    lasting: bool = False
    action: bool = False
    """Using it by its rules takes the hero's action."""
    once_a_quest: bool = False
    """A healing artifact is not used up, but rests until the next quest."""
    jump: _Faces = ()
    """The faces on which a jump succeeds with it: one in a turn, or for a potion the next."""
    own: bool = False
    """It stands for the attack on a hero's card, so it is never handed on, nor lost for good."""
    tags: _Words = ()
    barred: _Heroes = ()
    only: _Heroes = ()
    needs: Word = ""
    """The option without which it is neither sold nor found."""
    rules: Rules = ()

    @property
    def is_artifact(self) -> bool:
        """A quest treasure: no store sells it, and it is no potion of the treasure deck."""
        return not (self.price or self.own) and (self.type != "potion" or self.effect == "revive")


class Spell(Component, frozen=True):
    effect: Literal[
        "genie", "swift", "daze", "heal", "through-rock", "rock-skin", "burn", "courage", "sleep",
        "mist", "cloud", "command", "escape", "fear", "firestorm", "bolt", "rust", "summon",
    ]  # fmt: skip
    element: Word = ""
    amount: _Dice = 0
    saves: _Dice = 0
    """How many dice the victim rolls to lessen the damage."""
    combat_dice: bool = False
    """The victim resists with shields, and not with high numbers."""
    anywhere: bool = False
    lasting: bool = False
    summons: Annotated[tuple[Annotated[tuple[_Monster, ...], sized(1, 8)], ...], sized(0, 6)] = ()
    """For each face of a die."""


class Find(Component, frozen=True):
    """A treasure or loot card that is not an item."""

    gold: _Gold = 0
    times_a_die: bool = False
    costs_turn: bool = False
    damage: _Score = 0
    wanderer: bool = False


class TrapKind(Described, frozen=True):
    """One that is not among `CODED_TRAPS` does what its keys and its rules say, and no more."""

    roll: Annotated[int, between(0, 12)] = 0
    """Its number on the D12 table."""
    floor: bool = False
    furniture: bool = False
    poison: bool = False
    hidden: bool = False
    """No search finds it."""
    fixed: bool = False
    """It cannot be disarmed."""
    pit: bool = False
    """It ends the turn, and stays open."""
    again: bool = False
    """It springs each time, until it is disarmed."""
    rules: Rules = ()


class Tile(TileKind, frozen=True):
    harmful: bool = False
    """Walks go round it where they can, and bots keep off it."""
    gap: bool = False
    """Nobody walks onto it. A hero who fails to jump it lands in it."""
    jump: _Faces = ()
    """The faces on which a jump over it succeeds."""
    no_monsters: bool = False


class ConditionKind(Described, frozen=True):
    """One that rules can set. In its own rules `self` is the figure that has it."""

    defenceless: bool = False
    rules: Rules = ()


class FurnitureKind(Component, frozen=True):
    size: tuple[_Side, _Side]
    colour: Colour
    pack: Word = ""


class Packs(Content, frozen=True):
    monsters: dict[str, MonsterCard]
    furniture: dict[str, FurnitureKind]
    traps: dict[str, TrapKind]
    items: dict[str, Item]
    tiles: dict[str, Tile]
    doors: DoorKinds
    conditions: dict[str, ConditionKind]


class Edition(Content, frozen=True):
    gear: dict[str, tuple[str, ...]]
    decks: dict[str, Deck]
    monsters: dict[str, MonsterCard]
    spells: dict[str, Spell]
    items: dict[str, Item]


class Box(Content, frozen=True):
    board: str
    combat_die: Annotated[tuple[_Face, ...], sized(3, 20)]
    tests: dict[
        Annotated[str, naming("test", also=TESTS)], Annotated[tuple[_Face, ...], sized(1, 3)]
    ]
    decks: dict[Annotated[str, naming("deck", also=DECKS)], Deck]
    heroes: Annotated[dict[str, Character], sized(0, 24)]
    people: Annotated[dict[str, Character], sized(0, 40)]
    monsters: Annotated[dict[str, MonsterCard], sized(0, 150)]
    furniture: Annotated[dict[str, FurnitureKind], sized(0, 70)]
    traps: Annotated[dict[str, TrapKind], sized(0, 60)]
    spells: Annotated[dict[str, Spell], sized(0, 60)]
    chaos_spells: Annotated[dict[str, Spell], sized(0, 60)]
    items: Annotated[dict[str, Item], sized(0, 220)]
    finds: Annotated[dict[str, Find], sized(0, 100)]
    pieces: dict[_Piece, Annotated[int, between(0, 999)]] = {}
    """How many figures and tiles a real box holds."""
    tiles: Annotated[dict[str, Tile], sized(0, 150)] = {}
    doors: DoorKinds = {}
    conditions: Annotated[dict[str, ConditionKind], sized(0, 40)] = {}
    house_rules: HouseRules = {}


@cache
def _files() -> tuple[Box, dict[str, Edition]]:
    editions = {name: content.read(DATA / f"{name}.toml", Edition) for name in ("eu", "na")}
    shared, packs = content.read(DATA / "box.toml", Box), content.read(DATA / "packs.toml", Packs)
    tables = {name: getattr(shared, name) | table for name, table in asdict(packs).items()}
    return replace(shared, **tables), editions


@lru_cache(maxsize=32)
def standard(edition: str = "eu", monsters: str = "na", cards: str = "both") -> Box:
    """Every item is in it, so that a quest can name any. The decks hold only the chosen cards."""
    if monsters == REISSUE:
        return _reissued(standard(edition, "na", cards))
    shared, editions = _files()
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


def _reissued(parts: Box) -> Box:
    changes = content.read(DATA / f"{REISSUE}.toml", dict[str, dict[str, dict[str, Any]]])
    monsters, spells = dict(parts.monsters), dict(parts.chaos_spells)
    for name, changed in changes["monsters"].items():
        monsters[name] = replace(monsters[name], **changed)
    for name, changed in changes["chaos-spells"].items():
        spells[name] = replace(spells[name], **changed)
    return replace(parts, monsters=monsters, chaos_spells=spells)


def cards_of(deck: Deck, less: tuple[str, ...] = ()) -> list[str]:
    """Each copy of each card, but for those that have been taken out."""
    return [card for card in sorted(deck) for _ in range(deck[card] - less.count(card))]
