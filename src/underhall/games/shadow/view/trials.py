"""Each trial beside its odds, for the table of how the dice fell."""

from collections.abc import Iterator

from underhall.engine.events import Event
from underhall.engine.luck import Trial
from underhall.engine.words import _
from underhall.games.shadow.events import Tried
from underhall.games.shadow.rules.trials import BLOWS, chance
from underhall.games.shadow.world import World


def trials(_world: World, event: Event) -> Iterator[Trial]:
    if isinstance(event, Tried):
        what = _("Blows landed in fights") if event.purpose in BLOWS else _("Other trials passed")
        odds = chance(len(event.dice), event.target)
        yield Trial(event.hero, what, event.passed, odds, odds * (1 - odds))
