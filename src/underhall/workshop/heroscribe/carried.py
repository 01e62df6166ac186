"""The whole quest, carried in an instruction that HeroScribe ignores, and drops when it saves."""

import base64
import hashlib
import zlib
from typing import NamedTuple

from underhall.engine import content
from underhall.engine.words import _
from underhall.workshop.heroscribe.document import Document

_VERSION = "2"
_BEFORE_SEALS = "1"


class Unusable(Exception):
    """The carried quest cannot be used. The message is the warning for the import."""


def damaged() -> Unusable:
    return Unusable(
        _(
            "the quest that was exported with it is damaged, so it is read as drawn, "
            "on the printed board"
        )
    )


class Carried(NamedTuple):
    text: str
    same_words: bool
    """Nobody has edited the title, the speech or the notes."""
    knows_seals: bool
    """False if it was exported before a note could be sealed."""


def instruction(text: str, document: Document) -> str:
    packed = base64.encodebytes(zlib.compress(text.encode())).decode()
    return f"<?underhall {_VERSION} {' '.join(_digests(document))}\n{packed}?>\n"


def unpack(document: Document) -> Carried:
    """Raises Unusable."""
    map_now, words_now = _digests(document)
    try:
        version, map_then, words_then, packed = document.carried.split(maxsplit=3)
        if version not in (_BEFORE_SEALS, _VERSION):
            raise Unusable(
                _(
                    "it was exported by a newer Underhall, so it is read as drawn, "
                    "on the printed board"
                )
            )
        if map_then != map_now:
            raise Unusable(
                _(
                    "its map was edited after it was exported, so it is read as drawn, "
                    "on the printed board"
                )
            )
        stream = zlib.decompressobj()
        text = stream.decompress(base64.b64decode(packed), content.MAX_TOML_BYTES).decode()
    except (ValueError, zlib.error) as error:
        raise damaged() from error
    if not stream.eof:
        raise damaged()
    return Carried(text, words_then == words_now, version != _BEFORE_SEALS)


def _digests(document: Document) -> list[str]:
    """Of its map and of its words. Neither the layout of the file nor its encoding matters."""
    things = sorted((thing.id, thing.at, thing.turn) for thing in document.things)
    drawn = document.boards, things, sorted(document.dark), sorted(document.bridges)
    words = [text.split() for text in (document.title, document.speech, *document.notes)]
    return [hashlib.sha256(ascii(each).encode()).hexdigest()[:16] for each in (drawn, words)]
