"""HeroScribe's ids, and what each is here."""

import re
from typing import Literal, NamedTuple, TypeVar

from underhall.dungeon.kit import Kit, Palette
from underhall.dungeon.quest import BLOCK
from underhall.engine.words import ENGLISH, speaking

GAME = "heroquest"

B = TypeVar("B")

Role = Literal[
    "monster", "trap", "door", "secret-door", "furniture", "chest", "stairs", "hero", "mark",
    "scenery",
]  # fmt: skip

MONSTERS = {
    "Goblin": "goblin", "Orc": "orc", "Fimir": "fimir", "Skeleton": "skeleton", "Zombie": "zombie",
    "Mummy": "mummy", "ChaosWarrior": "chaos-warrior", "Gargoyle": "gargoyle",
}  # fmt: skip
FURNITURE = {
    "Table": "table", "AlchemistsBench": "alchemists-bench", "SorcerersTable": "altar",
    "Tomb": "tomb", "Rack": "rack", "Bookcase": "bookcase", "Cupboard": "cupboard",
    "Fireplace": "fireplace", "WeaponsRack": "weapons-rack", "Throne": "throne",
    "SingleBlockedSquare": BLOCK, "DoubleBlockedSquare": BLOCK,
}  # fmt: skip
BASE_TRAPS = {"PitTrap": "pit", "SpearTrap": "spear", "FallingRock": "falling-block"}
TRAPS = BASE_TRAPS | {
    "LongPitTrap": "long-pit", "SwingingBladeTrap": "swinging-blade", "Quicksand": "quicksand",
    "GiantStoneBoulder": "giant-boulder", "WanderingMonster": "wandering-monster",
}  # fmt: skip
LETTERS = {f"Letter{letter}": letter for letter in "ABCDEFGHIJKLMX"}
LETTERS |= {f"Number{number}": number for number in (*map(str, range(1, 12)), "1-2", "2-12")}
ARROWS = {"downward": "↓", "rightward": "→", "upward": "↑", "leftward": "←"}
HEROES = ("Barbarian", "Dwarf", "Elf", "Wizard")
WAYS_IN = ("DoorIn", "DoubleArrowDoor")


class Meaning(NamedTuple):
    role: Role
    kind: str = ""
    exact: bool = True
    """False for a stand-in."""


_KNOWN = {
    **{name: Meaning("monster", kind) for name, kind in MONSTERS.items()},
    **{name: Meaning("furniture", kind) for name, kind in FURNITURE.items()},
    **{name: Meaning("trap", kind) for name, kind in TRAPS.items()},
    **{name: Meaning("mark", letter) for name, letter in LETTERS.items()},
    **dict.fromkeys(("Door", "OpenDoor", "DoorOut", *WAYS_IN), Meaning("door")),
    **dict.fromkeys(("SecretDoor", "SecretDoorAlternate"), Meaning("secret-door")),
    **dict.fromkeys(("TreasureChest", "TreasureChestTrap"), Meaning("chest")),
    **dict.fromkeys(("Arrow", "DarkArrow"), Meaning("mark")),
    **dict.fromkeys(HEROES, Meaning("hero")),
    "Stairway": Meaning("stairs"),
}
_SPELLED = {name.lower(): name for name in _KNOWN}

# Icon packs add ids without end, so the rest go by their words. The first that fits is taken.
_MONSTER_WORDS = {
    "sorcerer": r"\bmage\b|archmage|shaman|necromancer|sorcer(er|ess)\b|warlock|witch|storm master"
    r"|hexe|magier",
    "gargoyle": r"gargoyle|horror|ogre (lord|chief|champ)|dragon|d[ae]+mon|troll|wendigo|minotaur",
    "goblin": r"goblin|gremlin|kobold|\brats?\b|skaven|spider|\bbats?\b",
    "skeleton": r"skelet|ghost|spectre|specter|wraith",
    "zombie": r"zombie|ghoul",
    "mummy": r"mumm(y|ies)|mumie|momie|vampire",
    "fimir": r"fimir|abomination|wol(f|ves)|yeti|beastm[ae]n",
    "chaos-warrior": r"(chaos|dark|dread|doom) ?(warrior|guard|knight)|chaos-?krieger|\bog(re|er)"
    r"|bear\b|bär",
    "orc": r"\bor[ck]s?\b|warrior|archer|bowman|halberdier|swordsman|scout|guard|mercenary|soldier",
}
_OTHER_WORDS: tuple[tuple[str, Role, str], ...] = (
    (r"trap ?door|room\b|corridor|cave\b|chamber", "scenery", ""),
    (r"secret door", "secret-door", ""),
    (r"pit trap", "trap", "pit"),
    (r"swinging", "trap", "swinging-blade"),
    (r"stalactite", "trap", "falling-block"),
    (r"\btrap\b", "trap", ""),
    (r"\bdoor|portcullis|\bgate\b", "door", ""),
    (r"stair", "stairs", ""),
    (r"\bchest\b", "chest", ""),
    (r"throne|seat of power", "furniture", "throne"),
    (r"blocked square", "furniture", BLOCK),
)
_SORTS = {
    "monster": Meaning("monster", "orc", exact=False),
    "trap": Meaning("trap", "", exact=False),
    "door": Meaning("door", "", exact=False),
}


def english_palette(kit: Kit[B], box: B) -> Palette:
    """Notes are searched for the box's own names, whatever language is being spoken."""
    with speaking(ENGLISH):
        return kit.palette(box)


def spelled(name: str) -> str:
    """With the capitals that HeroScribe gives it."""
    return _SPELLED.get(name.lower(), name)


def words(name: str) -> str:
    """`CaveBear` becomes `Cave Bear`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z\d])|_", " ", name)


def as_kind(name: str) -> str:
    """The id that a box would give it."""
    return "-".join(words(name).lower().split())


def meaning(name: str, sort: str = "") -> Meaning:
    """`sort` is what some editors write as the object's `kind`."""
    if name in _KNOWN:
        return _KNOWN[name]
    if lettered := re.fullmatch(r"(?:Letter|Number)([A-Z]|\d\d?)", name):
        return Meaning("mark", lettered[1])
    plain = words(name).lower()
    if sort != "monster":
        for pattern, role, kind in _OTHER_WORDS:
            if re.search(pattern, plain):
                return Meaning(role, kind, exact=False)
    if sort not in ("furniture", "room", "trap", "door", "mark") and (
        kind := similar_monster(name)
    ):
        return Meaning("monster", kind, exact=False)
    return _SORTS.get(sort, Meaning("scenery", "", exact=False))


def similar_monster(name: str) -> str:
    """The kind of monster that is most like it, if any is."""
    plain = words(name).lower()
    return next((kind for kind, pattern in _MONSTER_WORDS.items() if re.search(pattern, plain)), "")
