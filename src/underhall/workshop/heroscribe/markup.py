"""Bytes to a tree of elements, within limits. Nothing is fetched, and no entity is expanded."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any
from xml.parsers import expat

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from underhall.engine import content
from underhall.engine.errors import BadFile
from underhall.engine.words import _

MAX_BYTES = 2 << 20
MAX_ELEMENTS = 30_000

_DECLARATION = re.compile(r"\s*<\?xml\s[^>]*>")
_DECLARED = re.compile(rb"""\s*<\?xml\s[^>]*?encoding\s*=\s*["']([\w.:-]{1,40})["']""")
_UNMARKED_UTF_16 = {b"<\0": "utf_16_le", b"\0<": "utf_16_be"}
_MEANS_WINDOWS = re.compile(r"utf.*|(us-)?ascii|iso[-_]?8859[-_]1|latin[-_]?1", re.IGNORECASE)
"""Editors leave these labels on a file that they save in Windows-1252."""


@dataclass
class Element:
    tag: str
    attributes: dict[str, str]
    line: int
    children: "list[Element]" = field(default_factory=list)
    chunks: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        """Without that of its children."""
        return "".join(self.chunks)

    def all(self, tag: str) -> "list[Element]":
        return [child for child in self.children if child.tag == tag]


def parse(data: bytes, name: str) -> tuple[Element, dict[str, str]]:
    """The root, and the processing instructions by their targets."""
    text = unicodedata.normalize("NFC", content.decode(data, name, MAX_BYTES, _encodings(data)))
    if not text.strip():
        raise BadFile(_("{file}: it is empty", file=name))
    if declared := _DECLARATION.match(text):  # its lines stay, so that places are right
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
    tree = _Tree(name)
    try:
        tree.parser.feed(text)
        tree.parser.close()
    except DefusedXmlException as error:
        raise tree.refusal(_("it declares an entity, and those are never expanded")) from error
    except ParseError as error:
        cause = _("it is not well-formed XML: {cause}", cause=expat.ErrorString(error.code))
        raise tree.refusal(cause, line=error.position[0]) from error
    except UnicodeError as error:
        raise BadFile(_("{file}: it is not text; save it as UTF-8", file=name)) from error
    return tree.open[0].children[0], tree.instructions


def _encodings(data: bytes) -> Sequence[str]:
    """The usual ones, unless the file names another in one of the two ways that XML has."""
    if data[:2] in _UNMARKED_UTF_16:
        return [_UNMARKED_UTF_16[data[:2]]]
    declared = _DECLARED.match(data)
    if declared and not _MEANS_WINDOWS.fullmatch(declared[1].decode()):
        return ["utf_8", declared[1].decode()]
    return content.ENCODINGS


class _Tree:
    """Builds the elements as the parser calls it. `open` holds those that have not ended."""

    def __init__(self, name: str) -> None:
        self.open, self.instructions = [Element("", {}, 0)], dict[str, str]()
        self._name, self._elements, self._size = name, 0, 0
        self.parser: Any = DefusedXMLParser(target=self)

    def refusal(self, cause: str, line: int = 0) -> BadFile:
        """At the line that is being read, unless another is given."""
        line = line or self.parser.parser.CurrentLineNumber
        return BadFile(_("{file}: line {line}: {cause}", file=self._name, line=line, cause=cause))

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        # A DOCTYPE can give every element a long attribute by default.
        self._size += sum(len(key) + len(value) for key, value in attributes.items())
        if len(self.open) > content.MAX_NESTING:
            cause = _("it nests deeper than the limit of {most}", most=content.MAX_NESTING)
            raise self.refusal(cause)
        if self._elements > MAX_ELEMENTS or self._size > MAX_BYTES:
            cause = _("it is beyond the limit of {most:,} short elements", most=MAX_ELEMENTS)
            raise self.refusal(cause)
        tidy = {key.lower(): value.strip() for key, value in attributes.items()}
        line = self.parser.parser.CurrentLineNumber
        element = Element(tag.rpartition("}")[2].lower(), tidy, line)
        self.open[-1].children.append(element)
        self.open.append(element)

    def end(self, _tag: str) -> None:
        element = self.open.pop()
        if self.open[-1].tag in ("note", "mark", "speech", "questtext"):  # markup within prose
            self.open[-1].chunks.append(element.text or "\n")

    def data(self, text: str) -> None:
        self.open[-1].chunks.append(text)

    def pi(self, target: str, text: str) -> None:
        self.instructions[target] = text

    def close(self) -> None:
        pass
