"""Who, where and why: the choices that make a quest's words hang together."""

import re

from underhall.workshop.generate import lore
from underhall.workshop.generate.lore import Chamber, Lines
from underhall.workshop.generate.luck import Luck
from underhall.workshop.generate.recipe import Recipe

_SENTENCE_START = re.compile(r'(?:^"?|[.!?] "?|\n)[a-z]')


class Tale:
    def __init__(self, luck: Luck, recipe: Recipe, level: int, items: dict[str, str]) -> None:
        """`items` has the name of each id."""
        self._luck, self._lore, self._used = luck, lore.read(), set[object]()
        self.site, self.band = luck.pick(self._lore.sites), luck.pick(recipe.bands)
        self.villain = luck.pick([each for each in self.band.villains if level in each.levels])
        self.goal, self.prize = luck.pick(recipe.goals), luck.pick(recipe.prizes)
        self.errand = self._lore.errands[self.goal]
        name, keeper = luck.shuffled(self.band.names)[:2]
        self.words = {word: luck.pick(choice) for word, choice in self._lore.words.items()} | {
            "place": luck.pick(self.site.names),
            "key": luck.pick(self.site.keys),
            "name": name,
            "villain": f"{name} {luck.pick(self.band.epithets)}",
            "what": self.villain.what,
            "keeper": f"{keeper} the Turnkey",
            "prize": items[self.prize],
        }

    def say(self, lines: Lines, **words: str) -> str:
        """One of these that has not been said, or nothing once all have."""
        fresh = [line for line in lines if line not in self._used]
        if not fresh:
            return ""
        line = self._luck.pick(fresh)
        self._used.add(line)
        return self.fill(line, **words)

    def phrase(self, topic: str, **words: str) -> str:
        return self.say(self._lore.phrases[topic], **words)

    def fill(self, line: str, **words: str) -> str:
        return _SENTENCE_START.sub(lambda m: m[0].upper(), line.format_map(self.words | words))

    def chamber(self, role: str) -> Chamber:
        """Mostly one of the site's own."""
        own, common = (
            [each for each in source.get(role, ()) if each not in self._used]
            for source in (self.site.chambers, self._lore.chambers)
        )
        chamber = self._luck.pick(common if common and (not own or self._luck.one_in(5)) else own)
        self._used.add(chamber)
        return chamber

    def story(self) -> str:
        scene = [self.say(self.site.pasts), self.phrase("arrival"), self.say(self.band.deeds)]
        errand = [self.say(self.errand.hooks), self.phrase("lock")]
        return f"{' '.join(scene)}\n\n{' '.join(errand)}"
