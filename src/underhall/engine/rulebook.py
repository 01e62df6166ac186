"""A game's rules page: Markdown in which each rule's heading ends in its id."""

import re
from pathlib import Path

import msgspec

_HEADING = re.compile(r"^(#+) (.+?)(?: \(`([\w.-]+)`\))?$", re.MULTILINE)


class Section(msgspec.Struct, frozen=True):
    level: int
    title: str
    rule: str
    """Empty on a heading that only groups rules."""
    markdown: str


def bundled(game: str) -> Path:
    """The page of one of our own games: in the package once built, in `docs/` in a checkout."""
    package = Path(__file__).parents[1]
    built = package / "rules" / f"{game}.md"
    return built if built.exists() else package.parents[1] / "docs" / "rules" / f"{game}.md"


def sections(page: Path) -> list[Section]:
    _, *parts = _HEADING.split(page.read_text(encoding="utf-8"))
    return [
        Section(len(parts[i]), parts[i + 1], parts[i + 2] or "", parts[i + 3].strip())
        for i in range(0, len(parts), 4)
    ]
