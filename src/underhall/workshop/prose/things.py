"""A list of things that are found, such as "60 gold coins and two Potions of Healing"."""

from dataclasses import dataclass

from underhall.workshop.prose import sentences
from underhall.workshop.prose.language import Language, group, language_of
from underhall.workshop.prose.stock import Stock

MOST_GOLD, _MOST_OF_ONE = 100_000, 8


@dataclass
class Thing:
    """One that is no gold, item or key was not understood."""

    words: str
    count: int = 1
    gold: int = 0
    item: str = ""
    key: str = ""

    @property
    def is_known(self) -> bool:
        return bool(self.gold or self.item or self.key)


def listed(language: Language, stock: Stock, text: str) -> list[Thing]:
    """Nothing for words that only point back to an earlier find, or say that there is none."""
    text = language.without("whereabouts", language.without("aside", text))
    if language.find("choice", text) or language.find("remark", text):
        return [Thing(text)]
    return [
        _one(language, stock, part)
        for part in language.parts(text)
        if not language.find("no-thing", part)
    ]


def is_a_plain_find(text: str, stock: Stock) -> bool:
    """Whether it tells what a chest or the like holds, and nothing else."""
    language, said = language_of(text), sentences.split(text)
    match = language and len(said) == 1 and language.find("holds", said[0][: sentences.LONGEST])
    if not (language and match and match[0] == said[0]):
        return False
    return all(each.is_known for each in listed(language, stock, match["things"]))


def _one(language: Language, stock: Stock, words: str) -> Thing:
    if coins := language.find("coins", words):
        return _gold(words, language.number(coins["sum"]))
    counted = language.find("counted", words)
    count = language.number(counted["n"]) if counted else 1
    if worth := language.find("worth", words):
        return _gold(words, language.number(worth["sum"]) * (count if group(worth, "each") else 1))
    name = words[counted.end() :] if counted else words
    if not 0 < count <= _MOST_OF_ONE:
        return Thing(words)
    plain = language.without("dressing", name)
    if item := stock.items.called(plain):
        return Thing(words, count, item=item)
    # A magical staff is not the one that the armoury sells.
    item = stock.items.called(language.without("magical", plain))
    if item and stock.is_magical(item):
        return Thing(words, count, item=item)
    if (scroll := language.find("scroll", plain)) and (item := stock.scroll_of(scroll["spell"])):
        return Thing(words, count, item=item)
    if language.find("key", plain):
        return Thing(words, key=plain[:120])
    return Thing(words, count)


def _gold(words: str, gold: int) -> Thing:
    return Thing(words, gold=gold if gold <= MOST_GOLD else 0)
