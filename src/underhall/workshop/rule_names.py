"""The entries of a box that rules name, read from plain data that may be unsound in any way."""

from collections.abc import Iterator
from functools import cache

from underhall.dungeon.script import vocabulary as v
from underhall.dungeon.script.verbs import TABLES, sorts_of
from underhall.engine.errors import tidy_id

ENTRIES = frozenset(("figure", "monster", "item", "spell", "trap", "die", "means"))
"""The sorts of name that must be an entry's, unless they are a quest's own."""
POSSIBLE_ENTRIES = ENTRIES | {"condition"}
"""A condition that the box lacks is only a label."""


def named_in(rules: object, sorts: frozenset[str] = POSSIBLE_ENTRIES) -> Iterator[str]:
    """Of a rule, a part of one or a list of either. A quest's own names come with them."""
    if isinstance(rules, list):
        for each in rules:
            yield from named_in(each, sorts)
    elif isinstance(rules, dict):
        for key, value in rules.items():
            yield from named_in(value, sorts)
            if key in _keys(sorts):
                values = value if isinstance(value, list) else [value]
                names = [tidy_id(each) for each in values if isinstance(each, str)]
                yield from (name for name in names if name not in _keys(sorts)[key])


@cache
def _keys(wanted: frozenset[str]) -> dict[str, set[str]]:
    """Each key that takes one of these sorts, with the vocabulary's own words for it."""
    found: dict[str, set[str]] = {}
    for kind, table in TABLES.items():
        for key in {key for verb, each in table.items() for key in (verb, *each.keys)}:
            sorts = sorts_of(kind, key)
            if not wanted.isdisjoint(sorts):
                found.setdefault(key, set()).update(*(v.WORDS.get(sort, ()) for sort in sorts))
    return found
