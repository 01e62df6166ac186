"""What a file takes from others: a campaign its quests, and a quest entries of the box."""

from collections.abc import Iterator
from functools import cache
from pathlib import PurePosixPath, PureWindowsPath
from typing import Any

from underhall.engine.errors import tidy_id
from underhall.workshop import box_parts, checking, kits, rule_names

_PIECES = ("monsters", "traps", "furniture", "people", "tiles", "links", "doors")
_BOX_KEYS = {"hero", "item", "items", "monsters", "spells", "wandering", "weapon"}
_WITH_RULES = ("rules", "goals", "people")
_WITH_NAMES = ("rooms", "doors", "chests", "monsters", "people", "levers", "links", "tiles")


def quest_files(campaign: dict[str, Any]) -> dict[str, str]:
    """Each name in a campaign that is no bundled quest's, with its path from the campaign."""
    kit, names = kits.kits().get(checking.game_of(campaign)), campaign.get("quests")
    if kit is None or not isinstance(names, list):
        return {}
    own = (name for name in names if isinstance(name, str) and tidy_id(name) not in kit.files)
    return {name: str(PurePosixPath(name.replace("\\", "/"))) for name in own if stays_inside(name)}


def stays_inside(path: str) -> bool:
    """Whether it leads nowhere above its folder, on any system."""
    parsed = PureWindowsPath(path)
    return not parsed.anchor and ".." not in parsed.parts


def box_ids(quest: dict[str, Any], *, possible: bool = False) -> set[str]:
    """Of the box's entries that a quest names. The quest may be unsound in any way.

    With `possible`, also the names that need be no entry's.
    """
    sorts = rule_names.POSSIBLE_ENTRIES if possible else rule_names.ENTRIES
    found = set(_named(quest, _BOX_KEYS))
    found |= {str(each.get("kind", "")) for each in _entries(quest, *_PIECES)}
    in_rules = set(rule_names.named_in(list(_entries(quest, *_WITH_RULES)), sorts))
    if in_rules:
        found |= in_rules - _own_names(quest) - _without_entries(checking.game_of(quest))
    return found - {""}


def _entries(quest: dict[str, Any], *sections: str) -> Iterator[dict[str, Any]]:
    for section in sections:
        if isinstance(entries := quest.get(section), list):
            yield from (each for each in entries if isinstance(each, dict))


def _own_names(quest: dict[str, Any]) -> set[str]:
    pieces = _entries(quest, *_WITH_NAMES)
    names = [each.get(key, "") for each in pieces for key in ("id", "name", "mark")]
    return {tidy_id(name) for name in (*names, *_named(quest, {"key"}))}


@cache
def _without_entries(game: str) -> set[str]:
    """The names that the game gives to rules but that are no entry's, such as `fire`."""
    if not (kit := kits.kits().get(game)):
        return set()
    known = kit.kinds(kit.standard()).vocabulary.known
    return set[str]().union(*known.values()) - box_parts.ids(box_parts.standard(game))


def _named(value: object, keys: set[str], *, is_id: bool = False) -> Iterator[str]:
    """The texts under these keys, at any depth."""
    if isinstance(value, dict):
        for key, each in value.items():
            yield from _named(each, keys, is_id=key in keys)
    elif isinstance(value, list):
        for each in value:
            yield from _named(each, keys, is_id=is_id)
    elif is_id and isinstance(value, str):
        yield value
