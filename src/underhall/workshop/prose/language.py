"""The phrases of one language, from its file in `languages/`. `en.toml` explains the file."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import msgspec

FOLDER = Path(__file__).with_name("languages")
_WORD_LIST = re.compile(r"\{([A-Za-z][A-Za-z-]{1,30})\}")
_LEAST_COMMON = 0.15
"""The share of a text's words that must be a language's commonest, for it to be in that one."""

Names = dict[str, list[str]]


class _File(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    common: str
    fillers: str
    numbers: dict[str, int]
    monsters: Names
    items: Names
    spells: Names
    words: dict[str, str]
    phrases: dict[str, list[str]]
    heroes: Names = {}


class Language:
    def __init__(self, path: Path) -> None:
        self.file = msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8")), _File)
        self.common = frozenset(self.file.common.split())
        self._fillers = self.common | frozenset(self.file.fillers.split())
        self._compiled: dict[str, list[re.Pattern[str]]] = {}

    def patterns(self, phrase: str) -> list[re.Pattern[str]]:
        """None for a phrase that the language has not been given yet."""
        if phrase not in self._compiled:
            written = map(self._spelled_out, self.file.phrases.get(phrase, ()))
            self._compiled[phrase] = [re.compile(each, re.IGNORECASE) for each in written]
        return self._compiled[phrase]

    def find(self, phrase: str, text: str) -> re.Match[str] | None:
        """By the first of its patterns that matches."""
        return next(filter(None, (each.search(text) for each in self.patterns(phrase))), None)

    def find_all(self, phrase: str, text: str) -> Iterator[re.Match[str]]:
        for pattern in self.patterns(phrase):
            yield from pattern.finditer(text)

    def without(self, phrase: str, text: str) -> str:
        for pattern in self.patterns(phrase):
            text = pattern.sub(" ", text).strip()
        return " ".join(text.split())

    def parts(self, text: str) -> list[str]:
        """Of a list such as "a, b and c"."""
        parts = [text]
        for pattern in self.patterns("and"):
            parts = [piece for part in parts for piece in pattern.split(part)]
        return list(filter(None, (part.strip(' .,!:;"') for part in parts)))

    def number(self, written: str) -> int:
        """In digits or in a word that the language's `numbers` has."""
        digits = re.sub(r"\D", "", written)
        return int(digits) if digits else self.file.numbers[written.lower()]

    def telling_words(self, text: str) -> set[str]:
        """Those by which a thing can be known again, without their plural endings."""
        return {word.removesuffix("s") for word in words_of(text) if word not in self._fillers}

    def _spelled_out(self, pattern: str) -> str:
        def alternatives(found: re.Match[str]) -> str:
            if found[1] == "number":
                return rf"(?:\d{{1,2}}|{'|'.join(self.file.numbers)})"
            return f"(?:{self._spelled_out(self.file.words[found[1]])})"

        return _WORD_LIST.sub(alternatives, pattern)


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower().replace("'s", "").replace("'", ""))


def group(match: re.Match[str], name: str) -> str:
    """Empty if the pattern that matched has no such group."""
    return match.groupdict().get(name) or ""


@cache
def languages() -> dict[str, Language]:
    return {path.stem: Language(path) for path in sorted(FOLDER.glob("*.toml"))}


def language_of(text: str) -> Language | None:
    words = words_of(text)

    def hits(language: Language) -> int:
        return sum(word in language.common for word in words)

    best = max(languages().values(), key=hits)
    return best if words and hits(best) >= _LEAST_COMMON * len(words) else None
