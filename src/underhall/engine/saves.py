"""The save format: versioned JSON that holds the set-up, the present and the history."""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from operator import or_
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from underhall.engine import history
from underhall.engine.chance import Chance
from underhall.engine.dice import Entered
from underhall.engine.errors import UnderhallError
from underhall.engine.events import Event, Rewound
from underhall.engine.history import Step
from underhall.engine.play import Entry
from underhall.engine.referee import Refereed
from underhall.engine.rules import GameInfo

FORMAT = "underhall-save"
VERSION = 1
MAX_BYTES = 64 << 20
MAX_CHECKPOINT_BYTES = 1 << 20
MAX_HISTORY_BYTES = 256 << 20
"""Unpacked. A whole campaign is a file of about 3 MiB, whose history unpacks to 12 MiB."""

FRIEND = "friend"
"""Among a save's players, a person who was someone else than the host."""

S = TypeVar("S")
E = TypeVar("E")


class Position(NamedTuple):
    """A game at rest."""

    setup: msgspec.Struct
    chance: Chance
    checkpoint: bytes
    journal: Sequence[Entry] = ()
    events: Sequence[Event] = ()
    past: Step | None = None
    real_dice: tuple[str, ...] = ()


class Header(msgspec.Struct):
    """What every version of the format begins with."""

    format: str
    version: int


class Save(Header, omit_defaults=True):
    """The parts stay undecoded until the game, and so their types, are known."""

    game: str
    setup: msgspec.Raw
    present: msgspec.Raw
    history: list[msgspec.Raw]
    players: dict[str, str] = {}
    """For each seat `person`, `friend` or a bot's name. Empty if that is not known."""


class _Present(msgspec.Struct, Generic[S, E], omit_defaults=True):
    chance: Chance
    state: S
    journal: list[Entry]
    events: list[E]
    real_dice: tuple[str, ...] = ()


class _Past(msgspec.Struct, Generic[E]):
    delta: bytes
    """The checkpoint, deflated with the one before it as the dictionary."""
    journal: list[Entry]
    events: list[E]


def pack_present(info: GameInfo, position: Position) -> bytes:
    state = info.rules.restore(position.checkpoint)
    journal, events = list(position.journal), list(position.events)
    return msgspec.json.encode(
        _Present(position.chance, state, journal, events, position.real_dice)
    )


def pack_step(step: Step) -> bytes:
    # A checkpoint is small, and setting up the usual amount of memory would be most of the work.
    deflate = zlib.compressobj(memLevel=4, zdict=step.previous.checkpoint if step.previous else b"")
    delta = deflate.compress(step.checkpoint) + deflate.flush()
    return msgspec.json.encode(_Past(delta, list(step.journal), list(step.events)))


def unpack(info: GameInfo, save: Save) -> Position:
    """Decode a save's parts, and refuse a state that the rules could not have reached."""
    rules = info.rules
    present_type, past_type = _stored_types(rules.state_type, rules.event_types)
    setup = msgspec.json.decode(save.setup, type=rules.setup_type)
    present = msgspec.json.decode(save.present, type=present_type)
    world = rules.world(setup, present.state)
    rules.reorder(world, present.state)
    if faults := rules.faults(world, present.state):
        raise UnderhallError(faults[0])
    past = None
    for record, before in _steps(past_type, save):
        past = history.follow(past, before, record.journal, record.events)
    checkpoint = msgspec.msgpack.encode(present.state)
    return Position(
        setup, present.chance, checkpoint, present.journal, present.events, past, present.real_dice
    )


def check_history(info: GameInfo, save: Save) -> None:
    """Reads through a file's history and keeps none of it, so refusing one costs no memory."""
    _, past_type = _stored_types(info.rules.state_type, info.rules.event_types)
    size = 0
    for number, (_, checkpoint) in enumerate(_steps(past_type, save), 1):
        size += len(checkpoint)
        if size > MAX_HISTORY_BYTES:
            raise UnderhallError(
                f"its history unpacks to more than the limit of {MAX_HISTORY_BYTES >> 20} MiB"
            )
        try:
            info.rules.restore(checkpoint)
        except msgspec.DecodeError:
            raise UnderhallError(f"move {number} of its history is damaged") from None


def parse(data: bytes) -> Save:
    header = msgspec.json.decode(data, type=Header)
    check(header)
    return msgspec.json.decode(data, type=Save)


def check(header: Header) -> None:
    if header.format != FORMAT:
        raise UnderhallError("it is not an Underhall save")
    if header.version > VERSION:
        raise UnderhallError(
            f"a newer Underhall saved it (format {header.version}; this one reads {VERSION})"
        )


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
    save = Save(
        FORMAT,
        VERSION,
        info.id,
        msgspec.Raw(msgspec.json.encode(position.setup)),
        msgspec.Raw(pack_present(info, position)),
        [msgspec.Raw(packed[step]) for step in steps],
        dict(players or {}),
    )
    return msgspec.json.encode(save)


def _stored_types(state_type: Any, event_types: tuple[Any, ...]) -> tuple[Any, Any]:
    event: Any = reduce(or_, event_types, Rewound | Entered | Refereed)
    return _Present[state_type, event], _Past[event]


def _steps(past_type: Any, save: Save) -> Iterator[tuple[_Past[Event], bytes]]:
    """Each step of the history, with its checkpoint."""
    decode, checkpoint = msgspec.json.Decoder(past_type).decode, b""
    for number, packed in enumerate(save.history, 1):
        record = decode(packed)
        inflate = zlib.decompressobj(zdict=checkpoint)
        checkpoint = inflate.decompress(record.delta, MAX_CHECKPOINT_BYTES)
        if not inflate.eof:
            raise UnderhallError(
                f"move {number} of its history is cut off,"
                f" or larger than the limit of {MAX_CHECKPOINT_BYTES >> 20} MiB"
            )
        yield record, checkpoint
