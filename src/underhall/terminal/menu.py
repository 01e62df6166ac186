"""A prompt's choices as a short numbered list. Walks are marked on the map instead."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from rich.console import RenderableType
from rich.text import Text

from underhall.engine.scene import Choice, Point
from underhall.engine.words import _, ngettext, pgettext
from underhall.terminal import styled
from underhall.terminal.boards.canvas import FAR, NEAR
from underhall.terminal.boards.tiles import shape
from underhall.terminal.lookup import Lookup

_SHORT = 9
"""In a longer list, the choices that have one target share one number."""
_FEW_PLACES = 3
"""With more places than this to do one thing in, they are marked on the map and not listed."""
_MOST_NAMED = 24
"""The most marked spaces whose names are given."""


@dataclass
class Entry:
    """One number. With several choices, it opens a list of them."""

    text: Text
    choices: list[Choice]


class Menu:
    def __init__(self, lookup: Lookup, choices: Iterable[Choice], narrowed: bool = False) -> None:
        """A `narrowed` menu is one that the player opened, so it leaves nothing out."""
        self._lookup, self.narrowed = lookup, narrowed
        offered = distinct(choices)
        self._placed = [
            choice
            for choice in offered
            if not choice.tile and (choice.target in lookup.cells or self._space(choice))
        ]
        self._walks = [] if narrowed else self._only_on_map(self._placed)
        walks = set(map(id, self._walks))
        rest = [choice for choice in offered if id(choice) not in walks]
        aside = [] if narrowed else [choice for choice in rest if self._is_minor(choice)]
        if len(aside) < 2 or len(aside) == len(rest):
            aside = []
        listed = [choice for choice in rest if choice not in aside]
        self.entries = self._entries(listed)
        if aside:
            self.entries.append(Entry(_opener(Text(_("Items and more")), aside), aside))

    @property
    def marks(self) -> dict[Point, str]:
        marks: dict[Point, str] = {}
        for choice in self._placed:
            at = self._lookup.point(choice.target)
            if at and choice.weight != "unmarked" and marks.get(at) != NEAR:
                marks[at] = _mark(choice)
        return marks

    def lines(self) -> Iterator[RenderableType]:
        rows: list[tuple[RenderableType, RenderableType]] = [
            (Text(f"{number:>3}", styled.ACCENT), entry.text)
            for number, entry in enumerate(self.entries, 1)
        ]
        if self._walks:
            head = pgettext("of a space", "label") if self._lookup.spaces else "x,y"
            rows.append((Text(head, styled.ACCENT), styled.Flow(self._walk_key())))
        yield styled.hanging(rows, right=True)

    def describe(self, choice: Choice) -> Text:
        lookup = self._lookup
        label = Text(choice.label or choice.option, "bold" if choice.weight == "main" else "")
        piece, card = lookup.pieces.get(choice.target), lookup.cards.get(choice.target)
        parts: list[Text | str] = [label, lookup.title(choice.target)]
        if space := self._space(choice):
            parts = [label, lookup.spaces[space].name]
        elif card:
            parts = [label] if card.name in label.plain else [card.name, label]
        elif piece and piece.card.name in label.plain:
            parts = [Text(lookup.named_at(label.plain, piece.at), label.style)]
        dice = [face for face in choice.dice if face.label != choice.label]
        notes = styled.joined([styled.dim(choice.detail), styled.dice(dice)], " · ")
        if choice.detail:
            notes = Text.assemble(("(", "dim"), notes, (")", "dim"))
        tile = Text(shape(choice.tile), "bold") if choice.tile else ""
        return styled.joined([tile, styled.joined(parts, ": "), notes])

    def _space(self, choice: Choice) -> Point | None:
        """The labelled space that it leads to, whichever piece there is its target."""
        at = self._lookup.point(choice.target)
        space = self._lookup.spaces.get(at) if at else None
        return at if space and choice.option.endswith(f":{space.label}") else None

    def _only_on_map(self, placed: list[Choice]) -> list[Choice]:
        kinds = Counter(self._kind(choice) for choice in placed)
        return [c for c in placed if c.weight == "unmarked" or kinds[self._kind(c)] > _FEW_PLACES]

    def _kind(self, choice: Choice) -> str:
        """Its label without the name of its place."""
        space = self._space(choice)
        return choice.label.replace(self._lookup.place(space), "...") if space else choice.label

    def _walk_key(self) -> list[Text]:
        """What each mark on the map means."""
        groups: dict[tuple[str, str], list[Choice]] = {}
        for choice in sorted(self._walks, key=lambda choice: choice.weight == "faint"):
            if choice.weight != "unmarked":
                groups.setdefault((_mark(choice), self._kind(choice)), []).append(choice)
        key = []
        for (mark, kind), choices in groups.items():
            details = {choice.detail for choice in choices}
            shared = details.pop() if len(details) == 1 else ""
            detail = styled.dim(f"({shared})") if shared else ""
            spaces = [self._lookup.spaces[at] for c in choices if (at := self._space(c))]
            key.append(styled.joined([Text(mark, styled.ACCENT), kind, detail]))
            if len(spaces) <= _MOST_NAMED:
                key += [Text.assemble((s.label, "bold"), (f" {s.name}", "dim")) for s in spaces]
        unmarked = [choice for choice in self._walks if choice.weight == "unmarked"]
        if not key:
            return [Text(self._kind(unmarked[0]))]
        return [*key, styled.dim(_("or a place farther off"))] if unmarked else key

    def _is_minor(self, choice: Choice) -> bool:
        on_card = choice.target in self._lookup.cards
        return choice.weight == "unmarked" or (choice.weight == "faint" and on_card)

    def _entries(self, choices: list[Choice]) -> list[Entry]:
        if not self.narrowed:  # so that the usual buttons keep their numbers from turn to turn
            choices = sorted(choices, key=lambda c: (bool(c.target), c.weight != "main"))
        several = len({choice.target for choice in choices}) > 1
        if len(choices) <= _SHORT or not several:
            return [self._entry([choice]) for choice in choices]
        groups: dict[object, list[Choice]] = {}
        for index, choice in enumerate(choices):
            groups.setdefault(choice.target or index, []).append(choice)
        return [self._entry(group) for group in groups.values()]

    def _entry(self, group: list[Choice]) -> Entry:
        if len(group) == 1:
            return Entry(self.describe(group[0]), group)
        return Entry(_opener(self._lookup.title(group[0].target), group), group)


def distinct(choices: Iterable[Choice]) -> list[Choice]:
    """A game may offer one option in several places. The first stands for all."""
    found: dict[tuple[str, str], Choice] = {}
    for choice in choices:
        found.setdefault((choice.option, choice.follow_up), choice)
    return list(found.values())


def _mark(choice: Choice) -> str:
    return FAR if choice.weight == "faint" else NEAR


def _opener(title: Text, choices: Sequence[Choice]) -> Text:
    """The text of an entry that opens a list."""
    how_many = ngettext("{n} choice", "{n} choices", len(choices))
    return Text.assemble(title, "...", (f" ({how_many})", "dim"))
