"""`rules`: searching a game's rules page."""

from pathlib import Path

from rich.console import RenderableType
from rich.markdown import Markdown
from rich.text import Text

from underhall.engine import rulebook
from underhall.engine.errors import UnderhallError
from underhall.terminal import ink

_MOST_SHOWN = 2


def search(page: Path, typed: str) -> list[RenderableType]:
    """The best sections in full and the titles of the rest. With no words, every title."""
    sections = [section for section in rulebook.sections(page) if section.markdown]
    wanted = typed.lower()
    words = wanted.split()
    if not words:
        titles = [Text(section.title) for section in sections]
        return [ink.Flow(titles, " · "), ink.dim("Type rules and a word to read about it.")]
    found = [s for s in sections if wanted in (s.rule, s.title.lower())] or sorted(
        (s for s in sections if all(w in f"{s.title} {s.markdown}".lower() for w in words)),
        key=lambda s: (
            -sum(word in s.title.lower() for word in words),
            -sum(map(s.markdown.lower().count, words)),
        ),
    )
    if not found:
        raise UnderhallError("the rules do not mention that; rules alone lists their titles")
    parts: list[RenderableType] = []
    for section in found[:_MOST_SHOWN]:
        parts += [ink.heading(section.title), Markdown(section.markdown, hyperlinks=False), Text()]
    if others := [Text(section.title) for section in found[_MOST_SHOWN:]]:
        parts += [ink.dim("Also under:"), ink.Flow(others, " · ")]
    return parts
