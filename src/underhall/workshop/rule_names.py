"""The entries of a box that rules name, read from plain data that may be unsound in any way."""

from collections.abc import Iterator
from functools import cache

from underhall.dungeon.script import vocabulary as v
from underhall.dungeon.script.verbs import TABLES, sorts_of
from underhall.engine.errors import tidy_id

_IN_A_BOX = {"figure", "monster", "item", "trap", "die", "means"}
"""The sorts of name that can be an entry's."""


def named_in(rules: object) -> Iterator[str]:
    """Of a rule, a part of one or a list of either. A quest's own names come with them."""
    if isinstance(rules, list):
        for each in rules:
            yield from named_in(each)
    elif isinstance(rules, dict):
        for key, value in rules.items():
            yield from named_in(value)
            if key in _keys():
                values = value if isinstance(value, list) else [value]
                names = [tidy_id(each) for each in values if isinstance(each, str)]
                yield from (name for name in names if name not in _keys()[key])


@cache
def _keys() -> dict[str, set[str]]:
    """Each key that can name an entry, with the vocabulary's own words for it."""
    found: dict[str, set[str]] = {}
    for kind, table in TABLES.items():
        for key in {key for verb, each in table.items() for key in (verb, *each.keys)}:
            sorts = sorts_of(kind, key)
            if not _IN_A_BOX.isdisjoint(sorts):
                found.setdefault(key, set()).update(*(v.WORDS.get(sort, ()) for sort in sorts))
    return found
