"""A prompt's choices as a short numbered list. Walks are marked on the map instead."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from rich.console import RenderableType
from rich.text import Text

from underhall.engine.scene import Choice, Point, count
from underhall.terminal import ink
from underhall.terminal.atlas import Atlas
from underhall.terminal.boards.canvas import FAR, NEAR
from underhall.terminal.boards.tiles import shape

_SHORT = 9
_FEW_PLACES = 3
_MOST_NAMED = 24


@dataclass
class Entry:
    """One number. With several choices, it opens a list of them."""

    text: Text
    choices: list[Choice]


class Menu:
    def __init__(self, atlas: Atlas, choices: Iterable[Choice], narrowed: bool = False) -> None:
        """A `narrowed` menu is one that the player opened, so it leaves nothing out."""
        self._atlas, self.narrowed = atlas, narrowed
        offered = distinct(choices)
        self._placed = [
            choice
            for choice in offered
            if not choice.tile and (choice.target in atlas.cells or self._space(choice))
        ]
        self._walks = [] if narrowed else self._too_many(self._placed)
        walks = set(map(id, self._walks))
        rest = [choice for choice in offered if id(choice) not in walks]
        aside = [] if narrowed else [choice for choice in rest if self._is_minor(choice)]
        if len(aside) < 2 or len(aside) == len(rest):
            aside = []
        listed = [choice for choice in rest if choice not in aside]
        self.entries = self._entries(listed)
        if aside:
            self.entries.append(Entry(_opener(Text("Items and more"), aside), aside))

    @property
    def marks(self) -> dict[Point, str]:
        marks: dict[Point, str] = {}
        for choice in self._placed:
            at = self._atlas.point(choice.target)
            if at and choice.weight != "unmarked" and marks.get(at) != NEAR:
                marks[at] = _mark(choice)
        return marks

    def lines(self) -> Iterator[RenderableType]:
        rows: list[tuple[RenderableType, RenderableType]] = [
            (Text(f"{number:>3}", ink.ACCENT), entry.text)
            for number, entry in enumerate(self.entries, 1)
        ]
        if self._walks:
            head = "label" if self._atlas.spaces else "x,y"
            rows.append((Text(head, ink.ACCENT), ink.Flow(self._walk_key())))
        yield ink.hanging(rows, right=True)

    def describe(self, choice: Choice) -> Text:
        atlas = self._atlas
        label = Text(choice.label or choice.option, "bold" if choice.weight == "main" else "")
        piece, card = atlas.pieces.get(choice.target), atlas.cards.get(choice.target)
        parts: list[Text | str] = [label, atlas.title(choice.target)]
        if space := self._space(choice):
            parts = [label, atlas.spaces[space].name]
        elif card:
            parts = [label] if card.name in label.plain else [card.name, label]
        elif piece and piece.card.name in label.plain:
            parts = [ink.joined([label, f"at {atlas.place(piece.at)}"])]
        dice = [face for face in choice.dice if face.label != choice.label]
        notes = ink.joined([ink.dim(choice.detail), ink.dice(dice)], " · ")
        return ink.joined(
            [
                Text(shape(choice.tile), "bold") if choice.tile else "",
                ink.joined(parts, ": "),
                ink.joined([ink.dim("("), notes, ink.dim(")")], "") if choice.detail else notes,
            ]
        )

    def _space(self, choice: Choice) -> Point | None:
        """The labelled space that it leads to, whichever piece there is its target."""
        at = self._atlas.point(choice.target)
        space = self._atlas.spaces.get(at) if at else None
        return at if space and choice.option.endswith(f":{space.label}") else None

    def _too_many(self, placed: list[Choice]) -> list[Choice]:
        kinds = Counter(self._kind(choice) for choice in placed)
        return [c for c in placed if c.weight == "unmarked" or kinds[self._kind(c)] > _FEW_PLACES]

    def _kind(self, choice: Choice) -> str:
        """Its label without the name of its place."""
        space = self._space(choice)
        return choice.label.replace(self._atlas.place(space), "...") if space else choice.label

    def _walk_key(self) -> list[Text]:
        groups: dict[tuple[str, str], list[Choice]] = {}
        for choice in sorted(self._walks, key=lambda choice: choice.weight == "faint"):
            if choice.weight != "unmarked":
                groups.setdefault((_mark(choice), self._kind(choice)), []).append(choice)
        key = []
        for (mark, kind), choices in groups.items():
            details = {choice.detail for choice in choices}
            detail = details.pop() if len(details) == 1 else ""
            spaces = [self._atlas.spaces[at] for c in choices if (at := self._space(c))]
            key.append(
                ink.joined([Text(mark, ink.ACCENT), kind, ink.dim(detail and f"({detail})")])
            )
            if len(spaces) <= _MOST_NAMED:
                key += [Text.assemble((s.label, "bold"), (f" {s.name}", "dim")) for s in spaces]
        unmarked = [choice for choice in self._walks if choice.weight == "unmarked"]
        if unmarked and key:
            key.append(ink.dim("or a place farther off"))
        return key or [Text(self._kind(unmarked[0]))]

    def _is_minor(self, choice: Choice) -> bool:
        on_card = choice.target in self._atlas.cards
        return choice.weight == "unmarked" or (choice.weight == "faint" and on_card)

    def _entries(self, choices: list[Choice]) -> list[Entry]:
        if not self.narrowed:  # so that the usual buttons keep their numbers from turn to turn
            choices = sorted(choices, key=lambda c: (bool(c.target), c.weight != "main"))
        several = len({choice.target for choice in choices}) > 1
        if len(choices) <= _SHORT or not several:
            return [Entry(self.describe(choice), [choice]) for choice in choices]
        groups: dict[object, list[Choice]] = {}
        for index, choice in enumerate(choices):
            groups.setdefault(choice.target or index, []).append(choice)
        return [
            Entry(self.describe(group[0]), group)
            if len(group) == 1
            else Entry(_opener(self._atlas.title(group[0].target), group), group)
            for group in groups.values()
        ]


def distinct(choices: Iterable[Choice]) -> list[Choice]:
    """A game may offer one option in several places. The first stands for all."""
    found: dict[tuple[str, str], Choice] = {}
    for choice in choices:
        found.setdefault((choice.option, choice.follow_up), choice)
    return list(found.values())


def _mark(choice: Choice) -> str:
    return FAR if choice.weight == "faint" else NEAR


def _opener(title: Text, choices: Sequence[Choice]) -> Text:
    return Text.assemble(title, "...", (f" ({count(len(choices), 'choice')})", "dim"))
