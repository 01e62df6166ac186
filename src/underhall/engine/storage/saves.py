"""The save format: versioned JSON that holds the set-up, the present and the history."""

import zlib
from collections.abc import Mapping
from functools import reduce
from operator import or_
from typing import Any, Generic, TypeVar

import msgspec

from underhall.engine import history
from underhall.engine.chance import Chance
from underhall.engine.dice import Entered
from underhall.engine.events import Rewound
from underhall.engine.history import Step
from underhall.engine.play import Entry
from underhall.engine.position import Position
from underhall.engine.referee import Refereed
from underhall.engine.rules import GameInfo, Rules
from underhall.engine.storage.migrations import MIGRATIONS
from underhall.engine.stored import Stored

FORMAT = "underhall-save"
VERSION = 1 + len(MIGRATIONS)
MAX_BYTES = 64 << 20
MAX_CHECKPOINT_BYTES = 1 << 20
MAX_HISTORY_BYTES = 256 << 20
"""Unpacked. A whole campaign is a file of about 3 MiB, whose history unpacks to 12 MiB."""

ENGINE_EVENTS = (Rewound, Entered, Refereed)

S = TypeVar("S")
E = TypeVar("E")


class Header(msgspec.Struct):
    """What every version of the format begins with."""

    format: str
    version: int


class Save(Header, omit_defaults=True, forbid_unknown_fields=True):
    """The parts stay undecoded until the game, and so their types, are known."""

    game: str
    setup: msgspec.Raw
    present: msgspec.Raw
    history: list[msgspec.Raw]
    schema: int = 1
    """The version of that game's own stored types."""
    players: dict[str, str] = {}
    """For each seat `person`, `friend` or a bot's name. Empty if that is not known."""
    checksum: int | None = None
    """Of the set-up and the present. It tells a file that was changed from one that we wrote."""


class Present(Stored, Generic[S, E], omit_defaults=True):
    chance: Chance
    state: S
    journal: list[Entry]
    events: list[E]
    real_dice: tuple[str, ...] = ()


class Past(Stored, Generic[E]):
    delta: bytes
    """The checkpoint, deflated with the one before it as the dictionary."""
    journal: list[Entry]
    events: list[E]


def event_type(rules: Rules[Any, Any]) -> Any:
    return reduce(or_, (*ENGINE_EVENTS, *rules.event_types))


def pack_present(info: GameInfo, position: Position) -> bytes:
    state = info.rules.restore(position.checkpoint)
    journal, events = list(position.journal), list(position.events)
    return msgspec.json.encode(Present(position.chance, state, journal, events, position.real_dice))


def pack_step(step: Step) -> bytes:
    # A checkpoint is small, and setting up the usual amount of memory would be most of the work.
    deflate = zlib.compressobj(memLevel=4, zdict=step.previous.checkpoint if step.previous else b"")
    delta = deflate.compress(step.checkpoint) + deflate.flush()
    return msgspec.json.encode(Past(delta, list(step.journal), list(step.events)))


def checksum(setup: bytes | msgspec.Raw, present: bytes | msgspec.Raw) -> int:
    """It is the same however an editor has laid the JSON out."""
    parts = [msgspec.json.decode(setup), msgspec.json.decode(present)]
    return zlib.crc32(msgspec.json.encode(parts, order="sorted"))


def encode(
    info: GameInfo,
    position: Position,
    players: Mapping[str, str] | None = None,
    packed: dict[Step, bytes] | None = None,
) -> bytes:
    """`packed` keeps the steps from one save of a game to the next, which then costs little."""
    packed = {} if packed is None else packed
    steps = list(history.backwards(position.past))[::-1]
    packed.update({step: pack_step(step) for step in steps if step not in packed})
    setup, present = msgspec.json.encode(position.setup), pack_present(info, position)
    save = Save(
        FORMAT,
        VERSION,
        info.id,
        msgspec.Raw(setup),
        msgspec.Raw(present),
        [msgspec.Raw(packed[step]) for step in steps],
        info.rules.schema,
        dict(players or {}),
        checksum(setup, present),
    )
    return msgspec.json.encode(save)
