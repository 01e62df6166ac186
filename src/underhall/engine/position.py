"""A game at rest: all that it takes to play on."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from underhall.engine.chance import Chance
from underhall.engine.events import Event
from underhall.engine.history import Step
from underhall.engine.play import Entry


class Position(NamedTuple):
    setup: msgspec.Struct
    chance: Chance
    checkpoint: bytes
    """The state before the action under way."""
    journal: Sequence[Entry] = ()
    events: Sequence[Event] = ()
    past: Step | None = None
    real_dice: tuple[str, ...] = ()
