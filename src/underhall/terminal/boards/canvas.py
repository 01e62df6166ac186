"""A grid of styled characters, and what the boards share in drawing on it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise, product
from math import ceil

from rich.cells import cell_len
from rich.text import Text

from underhall.engine.scene import Point

NEAR, FAR = "●", "○"
LIT = "bold #ffd75f"
FLOOR = "#9a9484"
_GROUNDS = {
    "grass": "#22361f",
    "forest": "#1b3320",
    "moss": "#22361f",
    "earth": "#382c20",
    "wood": "#40301c",
    "sand": "#453c22",
    "meadow": "#2f4022",
    "heath": "#3a3326",
    "moor": "#28332c",
    "snow": "#36414d",
    "gloom": "#2c2438",
    "ash": "#2e2a2a",
    "corridor": "#262626",
}
_JOINTS = dict(zip(product((False, True), repeat=4), " ╵╶└╷│┌├╴┘─┴┐┤┬┼", strict=True))
"""By whether it has an arm to the west, the south, the east and the north."""


def ground(name: str) -> str:
    return f"on {_GROUNDS.get(name, '#33333a')}"


def joint(north: bool, east: bool, south: bool, west: bool) -> str:
    return _JOINTS[west, south, east, north]


def window(whole: range, wanted: Collection[int], size: int) -> range:
    """So many of a board's rows or columns, around those that are wanted."""
    size = min(size, len(whole))
    first = (min(wanted) + max(wanted) + 1 - size) // 2 if wanted else whole.start
    first = max(whole.start, min(first, whole.stop - size))
    return range(first, first + size)


@dataclass
class Drawing:
    rows: list[Text]
    key: list[Text] = field(default_factory=list)
    """What its signs mean, other than the pieces."""
    shown: Collection[Point] | None = None
    """The places that it holds, if it is only a part of the board."""

    @property
    def width(self) -> int:
        return max((row.cell_len for row in self.rows), default=0)


class Canvas:
    def __init__(self) -> None:
        self._cells: dict[Point, tuple[str, str]] = {}
        self._grounds: dict[Point, str] = {}

    def put(self, column: int, row: int, text: str, style: object = "") -> None:
        for offset, character in enumerate(text):
            narrow = character.isascii() or cell_len(character) == 1
            self._cells[column + offset, row] = (character if narrow else "?", str(style))

    def erase(self, column: int, row: int, characters: str) -> None:
        if self._cells.get((column, row), (" ", ""))[0] in characters:
            del self._cells[column, row]

    def paint(self, column: int, row: int, width: int, style: str) -> None:
        for offset in range(width):
            self._grounds[column + offset, row] = style

    def ruler(self, row: int, labels: Mapping[int, str]) -> None:
        """Labels by the column of their last character."""
        for column, label in labels.items():
            self.put(column - len(label) + 1, row, label, "dim")

    def rows(
        self, width: int, cuts: Sequence[int], rows: Sequence[int], margin: Mapping[int, str]
    ) -> list[Text]:
        """The picture, with a label in the `margin` of some rows. `cuts` are the columns at which
        it begins, may be split and ends. What is too wide goes on in strips below."""
        gutter = max((len(label) + 1 for label in margin.values()), default=0)
        stretches = len(cuts) - 1
        fitting = max(1, (width - gutter - 1) // max(b - a for a, b in pairwise(cuts)))
        strips = 1 if cuts[-1] - cuts[0] < width - gutter else ceil(stretches / fitting)
        ends = [cuts[stretches * strip // strips] for strip in range(strips + 1)]
        lines: list[Text] = []
        for start, end in pairwise(ends):
            if lines:
                lines.append(Text())
            for row in rows:
                cells = [self._cell(column, row) for column in range(start, end + 1)]
                if all(cell == (" ", "") for cell in cells):
                    continue
                line = Text(no_wrap=True, overflow="crop")
                line.append(f"{margin.get(row, '')} ".rjust(gutter) if gutter else "", "dim")
                for style, run in groupby(cells, key=lambda cell: cell[1]):
                    line.append("".join(character for character, _ in run), style)
                lines.append(line)
        return lines

    def _cell(self, column: int, row: int) -> tuple[str, str]:
        character, style = self._cells.get((column, row), (" ", ""))
        return character, f"{self._grounds.get((column, row), '')} {style}".strip()
