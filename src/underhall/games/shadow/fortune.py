"""How well each trial went."""

from collections.abc import Iterator

from underhall.engine.events import Event
from underhall.engine.luck import Trial
from underhall.games.shadow.events import Tried
from underhall.games.shadow.rules.trials import chance
from underhall.games.shadow.world import World


def trials(_world: World, event: Event) -> Iterator[Trial]:
    if isinstance(event, Tried):
        what = "Blows landed in fights" if event.against else "Other trials passed"
        odds = chance(len(event.dice), event.target)
        yield Trial(event.hero, what, event.passed, odds, odds * (1 - odds))
