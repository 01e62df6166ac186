"""Small pieces of styled text: colours, dice, meters and lists that wrap between their items."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from math import ceil

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from underhall.engine.scene import Face, Fact, Meter, Span

ACCENT = "bold #c8922a"
_TONES = {"plain": "", "harm": "#d9534f", "heal": "#4a9e5c", "magic": "#8a7be0"}
_LONGEST_BAR = 10
_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")


@lru_cache(maxsize=256)
def chip(colour: str) -> str:
    """Letters on this colour, which read the same on a dark terminal and a light one."""
    if not _COLOUR.fullmatch(colour):
        return "bold"
    return f"bold {'#000000' if _is_light(colour) else '#ffffff'} on {colour}"


def tint(colour: str) -> str:
    """Quieter than a chip: letters of this colour on a dark ground, if it is light enough."""
    return (
        f"{colour} on #26262a" if _COLOUR.fullmatch(colour) and _is_light(colour) else chip(colour)
    )


def coloured(colour: str) -> str:
    """Letters of this colour."""
    return colour if _COLOUR.fullmatch(colour) else "bold"


def _is_light(colour: str) -> bool:
    red, green, blue = bytes.fromhex(colour[1:])
    return 0.3 * red + 0.59 * green + 0.11 * blue > 135


def spans(words: Iterable[Span], strong: str = "bold") -> Text:
    return Text.assemble(*((span.text, strong if span.strong else "") for span in words))


def joined(parts: Iterable[Text | str], between: str = " ") -> Text:
    return Text(between).join(Text(p) if isinstance(p, str) else p for p in parts if p)


def dim(words: str) -> Text:
    return Text(words, "dim")


def heading(title: str) -> Rule:
    return Rule(Text(title, ACCENT), align="left", style="dim")


def dice(faces: Sequence[Face]) -> Text:
    """Each kind of die is named, because its colour may not show.

    A label of the form "kind: side" has its kind said once for a run. Any other is said whole.
    """
    runs = []
    for kind, run in groupby(faces, key=lambda face: face.label.partition(": ")[0]):
        same = list(run)
        shown = [
            Text(f"[{side}]", chip(face.colour))
            for face in same
            if (side := face.label.partition(": ")[2] or face.text)
        ]
        runs.append(joined([dim(kind), *shown]) if shown else dim(f"{len(same)}× {kind}"))
    return joined(runs)


def meter(gauge: Meter) -> Text:
    size = min(gauge.most, _LONGEST_BAR)
    full = max(0, min(size, ceil(gauge.value * size / max(gauge.most, 1))))
    return Text.assemble(
        (f"{gauge.label} ", "dim"),
        (f"{gauge.value}/{gauge.most} ", "bold"),
        ("■" * full, _TONES[gauge.tone]),
        ("□" * (size - full), "dim"),
    )


def fact(known: Fact) -> Text:
    if not known.value:
        return Text(known.label)
    colon = "" if known.value[0].isdigit() else ":"
    return Text.assemble((f"{known.label}{colon} ", "dim"), known.value)


def hanging(rows: Iterable[tuple[RenderableType, RenderableType]], right: bool = False) -> Table:
    """Short heads in one column, and beside each whatever wraps."""
    table = Table.grid(padding=(0, 1))
    table.add_column(justify="right" if right else "left", no_wrap=True)
    table.add_column(overflow="fold")
    for row in rows:
        table.add_row(*row)
    return table


@dataclass
class Flow:
    """Items in a row that breaks between them rather than inside one."""

    items: Sequence[Text]
    between: str = "  "

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        row: list[Text] = []
        used = 0
        for item in filter(None, self.items):
            if row and used + item.cell_len > options.max_width:
                yield joined(row, self.between)
                row, used = [], 0
            row.append(item)
            used += item.cell_len + len(self.between)
        if row:
            yield joined(row, self.between)
