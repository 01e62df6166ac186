"""From a save's parts to a position: decode, migrate, then convert strictly."""

import copy
import zlib
from collections.abc import Iterator
from typing import Any

import msgspec

from underhall.engine import history
from underhall.engine.errors import UnderhallError
from underhall.engine.history import Step
from underhall.engine.play import Entry
from underhall.engine.position import Position
from underhall.engine.rules import GameInfo
from underhall.engine.storage import saves
from underhall.engine.storage.defaults import with_todays_defaults
from underhall.engine.storage.migration import Migration, Moment, Plain
from underhall.engine.storage.migrations import MIGRATIONS
from underhall.engine.storage.saves import Past, Present, Save
from underhall.engine.words import _


class _PackedStep(msgspec.Struct):
    delta: bytes


def unpack(info: GameInfo, save: Save) -> Position:
    due = [*MIGRATIONS[save.version - 1 :], *info.rules.migrations[save.schema - 1 :]]
    return _migrated(info, save, due) if due else _as_it_is(info, save)


def check_history(save: Save) -> None:
    """Reads through a file's history and keeps none of it, so refusing one costs no memory."""
    size = 0
    for number, checkpoint in enumerate(_checkpoints(save), 1):
        size += len(checkpoint)
        if size > saves.MAX_HISTORY_BYTES:
            raise UnderhallError(
                _(
                    "its history unpacks to more than the limit of {limit} MiB",
                    limit=saves.MAX_HISTORY_BYTES >> 20,
                )
            )
        try:
            msgspec.msgpack.decode(checkpoint, type=dict[str, msgspec.Raw])
        except msgspec.DecodeError:
            raise UnderhallError(_("move {n} of its history is damaged", n=number)) from None


def _as_it_is(info: GameInfo, save: Save) -> Position:
    rules = info.rules
    state_type: Any = rules.state_type
    event = saves.event_type(rules)
    setup = msgspec.json.decode(save.setup, type=rules.setup_type)
    present = msgspec.json.decode(save.present, type=Present[state_type, event])  # type: ignore[valid-type]
    decode, past = msgspec.json.Decoder(Past[event]).decode, None  # type: ignore[valid-type]
    for packed, checkpoint in zip(save.history, _checkpoints(save), strict=True):
        step = decode(packed)
        past = history.follow(past, checkpoint, step.journal, step.events)
    return _position(info, setup, present, past)


def _migrated(info: GameInfo, save: Save, due: list[Migration]) -> Position:
    """The history goes a step at a time, as all of it in plain data could fill the memory."""
    rules = info.rules
    state_type: Any = rules.state_type
    event = saves.event_type(rules)
    setups = [msgspec.json.decode(save.setup, type=Plain)]
    for migration in due:
        setups.append(copy.deepcopy(setups[-1]))
        migration.setup(setups[-1])

    def migrate(state: Plain, part: Plain) -> Moment:
        moment = Moment(state, part["journal"], part["events"])
        for migration, setup in zip(due, setups[1:], strict=True):
            migration.moment(moment, setup)
        return moment

    past = None
    for packed, checkpoint in zip(save.history, _checkpoints(save), strict=True):
        state = msgspec.to_builtins(msgspec.msgpack.decode(checkpoint), str_keys=True)
        moment = migrate(state, msgspec.json.decode(packed))
        past = history.follow(
            past,
            msgspec.msgpack.encode(_strictly(moment.state, state_type)),
            _strictly(moment.journal, list[Entry]),
            _strictly(moment.events, list[event]),  # type: ignore[valid-type]
        )
    present = msgspec.json.decode(save.present, type=Plain)
    present |= vars(migrate(present["state"], present))
    setup = _strictly(setups[-1], rules.setup_type)
    return _position(info, setup, _strictly(present, Present[state_type, event]), past)  # type: ignore[valid-type]


def _strictly(plain: object, shape: Any) -> Any:
    return msgspec.convert(plain, shape, str_keys=True)


def _position(
    info: GameInfo, setup: msgspec.Struct, present: Present[Any, Any], past: Step | None
) -> Position:
    setup = with_todays_defaults(info, setup)
    info.rules.reorder(info.rules.world(setup, present.state), present.state)
    checkpoint = msgspec.msgpack.encode(present.state)
    return Position(
        setup, present.chance, checkpoint, present.journal, present.events, past, present.real_dice
    )


def _checkpoints(save: Save) -> Iterator[bytes]:
    decode, checkpoint = msgspec.json.Decoder(_PackedStep).decode, b""
    for number, packed in enumerate(save.history, 1):
        inflate = zlib.decompressobj(zdict=checkpoint)
        checkpoint = inflate.decompress(decode(packed).delta, saves.MAX_CHECKPOINT_BYTES)
        if not inflate.eof:
            raise UnderhallError(
                _(
                    "move {n} of its history is cut off, or larger than the limit of {limit} MiB",
                    n=number,
                    limit=saves.MAX_CHECKPOINT_BYTES >> 20,
                )
            )
        yield checkpoint
