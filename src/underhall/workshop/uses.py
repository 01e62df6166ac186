"""What a file takes from others: a campaign its quests, and a quest entries of the box."""

from collections.abc import Iterator
from pathlib import PurePosixPath, PureWindowsPath
from typing import Any

from underhall.engine.errors import tidy_id
from underhall.workshop import checking, kits

_PIECES = ("monsters", "traps", "furniture", "people")
_BOX_KEYS = {"hero", "item", "items", "monsters", "spells", "wandering", "weapon"}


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


def box_ids(quest: dict[str, Any]) -> set[str]:
    """Of the box's entries that a quest names. The quest may be unsound in any way."""
    found = set(_named(quest, is_id=False))
    for section in _PIECES:
        pieces = quest.get(section)
        if isinstance(pieces, list):
            found |= {str(each.get("kind", "")) for each in pieces if isinstance(each, dict)}
    return found - {""}


def _named(value: object, *, is_id: bool) -> Iterator[str]:
    if isinstance(value, dict):
        for key, each in value.items():
            yield from _named(each, is_id=key in _BOX_KEYS)
    elif isinstance(value, list):
        for each in value:
            yield from _named(each, is_id=is_id)
    elif is_id and isinstance(value, str):
        yield value
