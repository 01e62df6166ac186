"""The one way to and from the terminal, so that no text can reach it unfiltered."""

import contextlib
import io
import sys
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from rich.console import Console, ConsoleOptions, RenderableType
from rich.segment import Segment, Segments
from rich.text import Text

from underhall.engine.text import printable

_NARROWEST, _WIDEST = 20, 132
_CLEAR = "\x1b[H\x1b[2J\x1b[3J"
# One character for one, because the layout is already done.
_ASCII = str.maketrans(
    "─│┌┐└┘├┤┬┴┼╴╵╶╷┄┆·•▪●○■□▒♣▶✓×−–—…’‘“”",  # noqa: RUF001
    "-|+++++++++++++.:..-*o#-%&>+x---.''\"\"",
)


class PlainConsole(Console):
    """Shows text as text: it obeys no markup or escape, and replaces what it cannot encode."""

    def __init__(self, *, stderr: bool = False) -> None:
        super().__init__(stderr=stderr, markup=False, emoji=False, highlight=False)

    def render(
        self, renderable: RenderableType, options: ConsoleOptions | None = None
    ) -> Iterable[Segment]:
        encoding = self.encoding
        for segment in super().render(renderable, options):
            # Only Rich makes control segments, to move its progress bar.
            yield segment if segment.control else _shown(segment, encoding)


class Screen:
    def __init__(self, console: Console) -> None:
        self._console = console

    @property
    def width(self) -> int:
        return max(_NARROWEST, min(self._console.width, _WIDEST))

    @property
    def height(self) -> int:
        return self._console.height

    def show(self, *parts: RenderableType) -> None:
        console, encoding = self._console, self._console.encoding
        options = console.options.update_width(self.width)
        segments = [
            _shown(segment, encoding)
            for part in parts
            for segment in console.render(Text(part) if isinstance(part, str) else part, options)
            if not segment.control
        ]
        console.print(Segments(segments), end="", crop=False)

    def read(self, prompt: str = "> ") -> str:
        """A line of input. Raises EOFError when there is no more."""
        if sys.stdin is None:
            raise EOFError
        line = input(prompt)
        if not sys.stdin.isatty():  # nothing has echoed it
            self.show(line)
        return line.strip()

    def clear(self) -> None:
        """Clear the screen and what has scrolled off it."""
        if self._console.is_terminal and not self._console.is_dumb_terminal:
            self._console.file.write(_CLEAR)
            self._console.file.flush()


def prepare_input() -> None:
    """Forgive bytes that are no text, and give a person line editing where Python has it."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
        if sys.stdin.isatty():
            with contextlib.suppress(ImportError):
                import readline  # noqa: F401


def _shown(segment: Segment, encoding: str) -> Segment:
    return Segment(_encodable(printable(segment.text), encoding), segment.style)


def _encodable(text: str, encoding: str) -> str:
    if encoding.startswith("utf") or text.isascii():
        return text
    return "".join(_nearest(character, encoding) for character in text.translate(_ASCII))


@lru_cache(maxsize=512)
def _nearest(character: str, encoding: str) -> str:
    for candidate in (character, unicodedata.normalize("NFKD", character)[0]):
        with contextlib.suppress(UnicodeError):
            candidate.encode(encoding)
            return candidate
    return "?"
