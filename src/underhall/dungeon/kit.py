"""All that a game tells the workshop about its quests, and the one way in which they are read."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePath
from typing import Annotated, Generic, NamedTuple, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from underhall.dungeon import cautions, checker, quest
from underhall.dungeon.findings import Finding, Locator
from underhall.dungeon.quest import Name, Prose, Quest
from underhall.dungeon.references import Kinds
from underhall.engine import content
from underhall.engine.content import Content
from underhall.engine.errors import BadFile, tidy_id
from underhall.engine.scene import Point

B = TypeVar("B")

_ERRORS_SHOWN = 10


class Part(Struct, frozen=True):
    """Something from the box that a quest can name, as the editor and a printed map show it."""

    id: str
    name: str
    icon: str
    size: Point = (1, 1)
    facts: str = ""
    """Its numbers, in a line."""


class Palette(Struct, frozen=True, kw_only=True):
    heroes: list[Part]
    monsters: list[Part]
    traps: list[Part]
    furniture: list[Part]
    items: list[Part]
    people: list[Part] = []
    spells: list[Part] = []
    board: str = ""
    """The map of a quest that draws none."""


class Chain(Content, frozen=True):
    """A campaign file."""

    format: int
    game: str
    title: Name
    quests: Annotated[tuple[str, ...], Meta(min_length=1, max_length=50)]
    """Each a bundled id, or a file in the same folder or under it."""
    summary: Prose = ""


class Review(NamedTuple):
    quest: Quest | None
    """With what it leaves to the box filled in. None if it cannot even be read."""
    findings: list[Finding]

    @property
    def errors(self) -> list[Finding]:
        return [each for each in self.findings if each.severity == "error"]

    @property
    def warnings(self) -> list[Finding]:
        return [each for each in self.findings if each.severity == "warning"]


@dataclass(frozen=True)
class Kit(Generic[B]):
    """A game's `GameInfo.kit`. `B` is its box, and None for one always means the standard box."""

    game: str
    folder: Path
    """Of the bundled quests."""
    standard: Callable[[], B]
    kinds: Callable[[B], Kinds]
    palette: Callable[[B], Palette]
    errors: Callable[[Quest, B], Iterable[str]]
    """The game's own, looked for once there are no others."""
    warnings: Callable[[Quest, B], Iterable[str]] = lambda _quest, _box: ()
    defaults: Mapping[str, object] = field(default_factory=dict)
    fill: Callable[[Quest, B], Quest] = lambda written, _: written
    """Puts in what the file leaves to the box, before it is checked."""
    finish: Callable[[Quest], Quest] = lambda checked: checked
    """Readies a checked quest for play."""

    @cached_property
    def files(self) -> dict[str, Path]:
        """The bundled quests by id, in the order of the campaign."""
        return {file.stem.partition("-")[2]: file for file in sorted(self.folder.glob("*.toml"))}

    @cached_property
    def bundled(self) -> dict[str, Quest]:
        return {name: self.read(file) for name, file in self.files.items()}

    def onward(self, played: Quest) -> tuple[tuple[str, ...], tuple[Quest, ...]]:
        """The titles that come before a bundled quest in the campaign, and the quests after it."""
        quests = list(self.bundled.values())
        if played not in quests:
            return (), ()
        place = quests.index(played)
        later = (replace(each, gear=(), purse=0) for each in quests[place + 1 :])
        return tuple(each.title for each in quests[:place]), tuple(later)

    def review(self, text: str, box: B | None = None, *, warn: bool = True) -> Review:
        """Warnings are looked for once there are no errors."""
        parts = box or self.standard()
        try:
            written = quest.parse(text, "", self.game, **self.defaults)
        except BadFile as error:
            cause = str(error).removeprefix(": ")
            return Review(None, [Locator(text, None).finding("error", cause)])
        filled, kinds = self.fill(written, parts), self.kinds(parts)
        errors = checker.errors(filled, kinds) or list(self.errors(filled, parts))
        warnings = []
        if warn and not errors:
            warnings = [*cautions.warnings(filled, kinds), *self.warnings(filled, parts)]
        if not (errors or warnings):
            return Review(filled, [])
        locate = Locator(text, filled).finding
        found = [locate("error", each) for each in errors]
        return Review(filled, found + [locate("warning", each) for each in warnings])

    def read(self, path: str | os.PathLike[str], box: B | None = None) -> Quest:
        review = self.review(content.read_text(path, content.MAX_TOML_BYTES), box, warn=False)
        if review.errors or review.quest is None:
            shown = review.errors[:_ERRORS_SHOWN]
            raise BadFile("\n".join(f"{path}: {error.message}" for error in shown))
        return self.finish(review.quest)

    def own(self, path: Path, box: B | None = None) -> tuple[str, list[Quest]]:
        """A user's quest or campaign file: the campaign's title if it is one, and the quests."""
        table = content.read_toml(path, ["game"])
        if "quests" not in table:
            return "", [self.read(path, box)]
        quest.check_header(table, path, self.game)
        chain = content.convert(table, Chain, path)
        first, *later = (self._link(path, n, name, box) for n, name in enumerate(chain.quests, 1))
        return chain.title, [first, *(replace(each, gear=(), purse=0) for each in later)]

    def _link(self, chain: Path, number: int, name: str, box: B | None) -> Quest:
        if tidy_id(name) in self.files:
            return self.read(self.files[tidy_id(name)], box)
        file = PurePath(name.replace("\\", "/"))
        if file.anchor or ".." in file.parts:
            raise BadFile(f"{chain}: quests #{number}: {name!r} is outside the campaign's folder")
        try:
            return self.read(chain.parent / file, box)
        except BadFile as error:
            raise BadFile(f"{chain}: quests #{number}: {error}") from error
