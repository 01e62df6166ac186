"""The whole quest, carried in an instruction that HeroScribe ignores, and drops when it saves."""

import base64
import hashlib
import zlib
from typing import NamedTuple

from underhall.engine import content
from underhall.workshop.heroscribe.document import Document

DAMAGED = "the quest that was exported with it is damaged"

_VERSION = "2"
_BEFORE_SEALS = "1"


class Carried(NamedTuple):
    text: str
    same_words: bool
    """Nobody has edited the title, the speech or the notes."""
    knows_seals: bool
    """False if it was exported before a note could be sealed."""


def instruction(text: str, document: Document) -> str:
    packed = base64.encodebytes(zlib.compress(text.encode())).decode()
    return f"<?underhall {_VERSION} {' '.join(_digests(document))}\n{packed}?>\n"


def unpack(document: Document) -> Carried | str:
    """Or why it cannot be trusted."""
    try:
        version, things, words, packed = document.carried.split(maxsplit=3)
        if version not in (_BEFORE_SEALS, _VERSION):
            return "it was exported by a newer Underhall"
        if things != _digests(document)[0]:
            return "its map was edited after it was exported"
        stream = zlib.decompressobj()
        text = stream.decompress(base64.b64decode(packed), content.MAX_TOML_BYTES).decode()
    except (ValueError, zlib.error):
        return DAMAGED
    if not stream.eof:
        return DAMAGED
    return Carried(text, words == _digests(document)[1], version != _BEFORE_SEALS)


def _digests(document: Document) -> list[str]:
    """Of what the file means, so that neither its layout nor its encoding matters."""
    things = sorted(thing[:3] for thing in document.things)
    drawn = document.boards, things, sorted(document.dark), sorted(document.bridges)
    words = [text.split() for text in (document.title, document.speech, *document.notes)]
    return [hashlib.sha256(ascii(each).encode()).hexdigest()[:16] for each in (drawn, words)]
