"""Reads plain finds of gold and equipment out of notes. Anything with a catch is left alone.

The patterns are what authors write in their files, in English and German. None is translated.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from underhall.dungeon.kit import Part

_FINDING = re.compile(
    r"\b(finds?|found|discovers?|contai?ns?|containing|holds?|inside|hidden|lies|hangs"
    r"|there (is|are)|enth[äa]lt|finde[nt]|liegt|liegen|hängt|befinde[nt])\b"
)
_CATCH = re.compile(
    r"\b(no|not|nothing|never|cannot|unless|pays?|costs?|loses?|sells?|buys?|rewards?|rolls?|each"
    r"|every|per|defeated|killed|slain|dies|broken|rusted|rusty|useless|fake|illusion"
    r"|kein\w*|nicht\w*|zahl\w*|würf\w*|besiegt)\b|n't\b|\bd\d|\dd\d|\d ?[x×]"
)
_GOLD = re.compile(r"(?<![\d.,])(\d{1,3}(?:[,.' ]\d{3})+|\d{1,6}) ?(?:gold|gp\b|gc\b|coins|münzen)")
_COUNTS = {"two": 2, "three": 3, "four": 4, "2": 2, "3": 3, "4": 4, "zwei": 2, "drei": 3}
_ALSO_CALLED = {
    "healing-potion": "potions? of healing|heiltr[aä]nke?",
    "wand": "wand of (magic|recall)",
    "potion-of-resilience": "potions? of defen[cs]e",
    "borins-armour": "borins rüstung",
    "crossbow": "armbrust",
    "broadsword": "breitschwert",
    "battle-axe": "streitaxt",
    "chain-mail": "kettenhemd",
    "plate-armour": "plate ?mail",
    "tool-kit": "werkzeug",
}
# The only sentences that are known to hold no secret. Each find in them is an underscore.
_CHEST = r"(?:this|the) (?:treasure )?chest"
_HOLDER = rf"(?:{_CHEST}|(?:this|the|a) (?:cupboard|bookcase|weapons rack|sack|bag|jar|box))"
_SEARCHER = r"(?:the first hero (?:who|to)|(?:any|a) hero who|whoever)"
_SEARCHES = r"search(?:es)? (?:(?:this|the) room )?for treasure(?: in this room)?"
_THINGS = r"_(?:(?:,|,? and|,? und) _)*"
_PLAIN = re.compile(
    rf"(?:{_HOLDER} (?:contains|holds) {_THINGS}"
    rf"|{_SEARCHER} {_SEARCHES} (?:will )?(?:find|discover)s? {_THINGS}(?: in(?:side)? {_HOLDER})?"
    rf"|{_CHEST} is empty"
    rf"|(?:die|diese) (?:schatz)?(?:kiste|truhe) enthält {_THINGS})[.!]?"
)
_WHOLE_SUM = r"\b(?:\d{1,2},\d{3}|\d{1,5}) (?:gold(?: coins| pieces)?|goldmünzen|goldstücke)\b"
_MOST_GOLD = 100_000
_MOST_ITEMS = 8


class Finds(NamedTuple):
    gold: int
    items: list[str]


NOTHING = Finds(0, [])


def sentences(text: str) -> list[str]:
    """In lower case, for the patterns to search."""
    return re.split(r"(?<=[.!?]) ", " ".join(text.lower().replace("\u2019", "'").split()))


def read(text: str, items: Iterable[Part]) -> Finds:
    gold, found, names = 0, list[str](), _names(items)
    for sentence in sentences(text):
        # "which restores up to...", "that he may give...": what follows is about the find.
        clause = re.split(r"\b(?:which|that (?:he|she|they|may|can|will|restores?))\b", sentence)[0]
        if not _FINDING.search(clause) or _CATCH.search(clause):
            continue
        named = []
        for name, pattern in names:
            if match := re.search(rf"(?:\b(\w+) )?\b(?:{pattern})\b(?! (?:trap|rack))", clause):
                named += [name] * _COUNTS.get(match[1], 1)
                clause = clause.replace(match[0], f"{match[1] or ''} _")
        sums = [int(re.sub(r"\D", "", amount)) for amount in _GOLD.findall(clause)]
        if len(set(named)) + len(sums) > 1 and re.search(r"\b(or|oder)\b", clause):
            continue
        gold = gold or sum(sums)  # a later sentence most often repeats it
        found += [name for name in named if name not in found]
    return Finds(min(gold, _MOST_GOLD), found[:_MOST_ITEMS])


def is_plain(text: str, items: Iterable[Part]) -> bool:
    """Whether it tells what is found and nothing else, so that the heroes may hear it."""
    first, *others = sentences(text)
    if others or "_" in first:
        return False
    rest = re.sub(_WHOLE_SUM, "_", first)
    for _, pattern in _names(items):
        rest = re.sub(rf"\b(?:an?|the|eine?n?|{'|'.join(_COUNTS)}) (?:{pattern})\b", "_", rest)
    return bool(_PLAIN.fullmatch(rest))


def _names(items: Iterable[Part]) -> list[tuple[str, str]]:
    """Each item's id and a pattern. The longest first, so that a Wizard's Staff is no staff."""
    found = []
    for part in sorted(items, key=lambda each: -len(each.name)):
        words = [re.escape(word) + "s?" for word in part.name.lower().split()]
        pattern = " ?".join(words).replace("'", "'?").replace("armour", "armou?r")
        if part.id in _ALSO_CALLED:
            pattern += f"|{_ALSO_CALLED[part.id]}"
        found.append((part.id, pattern))
    return found
