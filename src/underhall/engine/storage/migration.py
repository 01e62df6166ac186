"""A step from one version of what is stored to the next. It works on plain data, as JSON has it.

A migration is the only code that knows an old format. It uses none of today's classes or texts, so
that it does the same for ever.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

Plain = dict[str, Any]
"""Bytes are in base64, keys are strings, and a field that has its default may be left out."""


@dataclass
class Moment:
    """The present, or one step of the history."""

    state: Plain
    """Before the action."""
    journal: list[list[Any]]
    """Each entry is its kind, seat, rule, value and audience."""
    events: list[Plain]
    """Each has its class's name under `type`."""


@dataclass(frozen=True)
class Migration:
    """Both functions change what they are given. With neither, it serves for a new field that has
    a default, or a new kind of event."""

    setup: Callable[[Plain], None] = lambda _setup: None
    moment: Callable[[Moment, Plain], None] = lambda _moment, _setup: None
    """It is also given the set-up, once that has been migrated."""
