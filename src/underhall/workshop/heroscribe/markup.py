"""Bytes to a tree of elements, within limits. Nothing is fetched, and no entity is expanded."""

import codecs
import contextlib
import re
import unicodedata
from dataclasses import dataclass, field
from typing import Any
from xml.parsers import expat

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser, ParseError

from underhall.engine import content
from underhall.engine.errors import BadFile

MAX_BYTES = 2 << 20
MAX_ELEMENTS = 30_000

_DECLARATION = re.compile(r"\s*<\?xml\s[^>]*>")
_DECLARED = re.compile(rb"""\s*<\?xml\s[^>]*?encoding\s*=\s*["']([\w.:-]{1,40})["']""")
_WIDE = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    b"<\0": "utf-16-le",
    b"\0<": "utf-16-be",
}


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
    if len(data) > MAX_BYTES:
        raise BadFile(f"{name}: it is larger than the limit of {MAX_BYTES >> 20} MiB")
    text = unicodedata.normalize("NFC", _decode(data, name))
    if not text.strip():
        raise BadFile(f"{name}: it is empty")
    if declared := _DECLARATION.match(text):  # its lines stay, so that places are right
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
    tree = _Tree(name)
    try:
        tree.parser.feed(text)
        tree.parser.close()
    except DefusedXmlException as error:
        raise tree.refusal("it declares an entity, and those are never expanded") from error
    except ParseError as error:
        line, cause = error.position[0], expat.ErrorString(error.code)
        raise BadFile(f"{name}: line {line}: it is not well-formed XML: {cause}") from error
    except UnicodeError as error:
        raise BadFile(f"{name}: it is not text; save it as UTF-8") from error
    return tree.open[0].children[0], tree.instructions


def _decode(data: bytes, name: str) -> str:
    """Editors often save in one encoding and leave the declaration of another."""
    for start, encoding in _WIDE.items():
        if data.startswith(start):
            try:
                return data.decode(encoding)
            except UnicodeError as error:
                raise BadFile(f"{name}: it begins as {encoding} text, but is not") from error
    if not data.isascii():
        with contextlib.suppress(UnicodeError):
            return data.decode("utf-8-sig")
    data = data.removeprefix(codecs.BOM_UTF8)
    if declared := _DECLARED.match(data):
        encoding = declared[1].decode()
        try:
            latin = codecs.lookup(encoding).name == "iso8859-1"  # Windows means its own by that
            if not latin and declared[0].decode(encoding) == declared[0].decode():
                return data.decode(encoding)
        except LookupError as error:
            if not data.isascii():
                raise BadFile(f"{name}: line 1: unknown encoding {encoding!r}") from error
        except UnicodeError:
            pass
    try:
        return data.decode("cp1252")
    except UnicodeError:
        return data.decode("latin-1")


class _Tree:
    """The parser's target."""

    def __init__(self, name: str) -> None:
        self.open, self.instructions = [Element("", {}, 0)], dict[str, str]()
        self._name, self._elements, self._size = name, 0, 0
        self.parser: Any = DefusedXMLParser(target=self)

    def refusal(self, cause: str) -> BadFile:
        return BadFile(f"{self._name}: line {self.parser.parser.CurrentLineNumber}: {cause}")

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        # A DOCTYPE can give every element a long attribute by default.
        self._size += sum(len(key) + len(value) for key, value in attributes.items())
        if len(self.open) > content.MAX_NESTING:
            raise self.refusal(f"it nests deeper than the limit of {content.MAX_NESTING}")
        if self._elements > MAX_ELEMENTS or self._size > MAX_BYTES:
            raise self.refusal(f"it is beyond the limit of {MAX_ELEMENTS:,} short elements")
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
