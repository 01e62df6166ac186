"""What happened, as typed data. The log, the animation and the statistics all derive from it."""

from underhall.engine.reasons import Reason
from underhall.engine.stored import Stored


class Event(Stored, kw_only=True, tag=True, omit_defaults=True, gc=False):
    """It holds ids, numbers and a quest's own words, and never a text of ours."""

    rule: str = ""
    """The id of the rule behind it, on the game's rules page."""
    audience: tuple[str, ...] | None = None
    """The seats that may know of it; None is everyone."""
    why: Reason | str = ""
    """A bot's reason for the choice that led to it, or the words that a script gave for it."""
    chapter: int = 0
    """In a campaign, the adventure in which it happened, from 0."""

    def known_to(self, seat: str | None) -> bool:
        return self.audience is None or seat in self.audience


class Rewound(Event):
    """Play was taken back past a roll, a draw, a peek or someone else's move."""


def defined_in(module: str) -> tuple[type[Event], ...]:
    """Every kind of event that a module has, so that none can be left out of the save format."""
    return tuple(kind for kind in Event.__subclasses__() if kind.__module__ == module)
