"""HeroScribe's icon ids, and what each is here. `icons.toml` lists them."""

import re
import tomllib
from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Literal, TypeVar

import msgspec
from msgspec.structs import replace

from underhall.dungeon.kit import Kit, Palette
from underhall.engine.scene import Point
from underhall.engine.words import ENGLISH, speaking

GAME = "heroquest"

B = TypeVar("B")

Role = Literal[
    "monster", "trap", "door", "secret-door", "furniture", "chest", "stairs", "hero", "mark",
    "link", "tile", "sign", "scenery",
]  # fmt: skip

BASE_TRAPS = ("pit", "spear", "falling-block")
LETTERS = {f"Letter{letter}": letter for letter in "ABCDEFGHIJKLMX"}
LETTERS |= {f"Number{number}": number for number in (*map(str, range(1, 12)), "1-2", "2-12")}
"""Those that every version of the editor has."""
ARROWS = {"downward": "↓", "rightward": "→", "upward": "↑", "leftward": "←"}


class Meaning(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    role: Role = "scenery"
    kind: str = ""
    trapped: bool = False
    ajar: bool = False
    way: Literal["", "in", "out", "both"] = ""
    size: Point = (1, 1)
    room: bool = False
    inner: Point | None = None
    leads: Literal["", "starburst", "numbers", "doors", "sign", "foot"] = ""


class _Variant(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    kind: str
    beside: frozenset[str]
    unless: frozenset[str]


class _Table(msgspec.Struct, frozen=True, rename="kebab", forbid_unknown_fields=True):
    heroes: list[str]
    stairs: list[str]
    secret_doors: list[str]
    chests: list[str]
    trapped_chests: list[str]
    signs: list[str]
    monsters: dict[str, str]
    variants: dict[str, _Variant]
    stand_ins: dict[str, str]
    traps: dict[str, str]
    furniture: dict[str, str]
    marks: dict[str, str]
    doors: dict[str, Meaning]
    links: dict[str, str]
    tiles: dict[str, Meaning]


@cache
def table() -> _Table:
    text = Path(__file__).with_name("icons.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text), _Table)


@cache
def known() -> dict[str, Meaning]:
    icons = table()
    return {
        **{name: Meaning("hero", name.lower()) for name in icons.heroes},
        **dict.fromkeys(icons.stairs, Meaning("stairs")),
        **dict.fromkeys(icons.secret_doors, Meaning("secret-door")),
        **dict.fromkeys(icons.chests, Meaning("chest")),
        **dict.fromkeys(icons.trapped_chests, Meaning("chest", trapped=True)),
        **dict.fromkeys(icons.signs, Meaning("sign")),
        **{name: Meaning("monster", kind) for name, kind in icons.monsters.items()},
        **{name: Meaning("trap", kind) for name, kind in icons.traps.items()},
        **{name: Meaning("furniture", kind) for name, kind in icons.furniture.items()},
        **{name: Meaning("mark", letter) for name, letter in (LETTERS | icons.marks).items()},
        **{name: Meaning("link", kind) for name, kind in icons.links.items()},
        **{name: replace(door, role="door") for name, door in icons.doors.items()},
        **{name: replace(tile, role="tile") for name, tile in icons.tiles.items()},
    }


@cache
def _spellings() -> dict[str, str]:
    return {name.lower(): name for name in known()}


def english_palette(kit: Kit[B], box: B) -> Palette:
    with speaking(ENGLISH):
        return kit.palette(box)


def spelled(name: str) -> str:
    """With the capitals that HeroScribe gives it."""
    return _spellings().get(name.lower(), name)


def words(name: str) -> str:
    """`CaveBear` becomes `Cave Bear`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z\d])|_", " ", name)


def as_kind(name: str) -> str:
    """The id that a box would give it."""
    return "-".join(words(name).lower().split())


def meaning(name: str, sort: str = "") -> Meaning:
    """`sort` is what some editors write as the object's `kind`."""
    if name in known():
        return known()[name]
    if lettered := re.fullmatch(r"(?:Letter|Number)([A-Z]|\d\d?)", name):
        return Meaning("mark", lettered[1])
    return Meaning("door" if sort.endswith("door") else "scenery")


def monster_kind(name: str, on_the_map: Collection[str]) -> str:
    variant = table().variants.get(name)
    if variant and variant.unless.isdisjoint(on_the_map) and variant.beside & set(on_the_map):
        return variant.kind
    return table().monsters[name]


def icon_of(role: Role, kind: str) -> str:
    """Empty if HeroScribe has none."""
    alike = (name for name, each in known().items() if (each.role, each.kind) == (role, kind))
    return next(alike, "")
