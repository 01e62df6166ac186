"""The whole quest, carried in an instruction that HeroScribe ignores, and drops when it saves."""

import base64
import hashlib
import zlib
from typing import NamedTuple

from underhall.dungeon.quest import Quest
from underhall.engine import content
from underhall.engine.errors import BadFile
from underhall.workshop import kits
from underhall.workshop.heroscribe.document import Document

_VERSION = "1"


class Carried(NamedTuple):
    text: str
    quest: Quest
    same_words: bool
    """Nobody has edited the title, the speech or the notes."""


def instruction(text: str, document: Document) -> str:
    packed = base64.encodebytes(zlib.compress(text.encode())).decode()
    return f"<?underhall {_VERSION} {' '.join(_digests(document))}\n{packed}?>\n"


def unpack(document: Document) -> Carried | str:
    """Or why it cannot be trusted."""
    try:
        version, things, words, packed = document.carried.split(maxsplit=3)
        if version != _VERSION:
            return "it was exported by a newer Underhall"
        if things != _digests(document)[0]:
            return "its map was edited after it was exported"
        stream = zlib.decompressobj()
        text = stream.decompress(base64.b64decode(packed), content.MAX_TOML_BYTES).decode()
        review = kits.kit_for(text, "").review(text, warn=False) if stream.eof else None
    except (ValueError, zlib.error, BadFile):
        review = None
    if review is None or review.quest is None or review.errors:
        return "the quest that was exported with it is damaged, or needs another box"
    return Carried(text, review.quest, words == _digests(document)[1])


def _digests(document: Document) -> list[str]:
    """Of what the file means, so that neither its layout nor its encoding matters."""
    things = sorted(thing[:3] for thing in document.things)
    drawn = document.boards, things, sorted(document.dark), sorted(document.bridges)
    words = [text.split() for text in (document.title, document.speech, *document.notes)]
    return [hashlib.sha256(ascii(each).encode()).hexdigest()[:16] for each in (drawn, words)]
