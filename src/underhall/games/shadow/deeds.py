"""Who was harmed, where and by what, read from the events of one action."""

from collections.abc import Iterator, Sequence

from underhall.engine.deeds import Deed
from underhall.engine.events import Event
from underhall.engine.words import N_
from underhall.games.shadow import events as e
from underhall.games.shadow.state import State
from underhall.games.shadow.world import World

_CAUSES = {
    "shadow.spells": N_("Own spell"),
    "shadow.powers": N_("Caught thieving"),
    "shadow.desert": N_("Desert"),
    "shadow.referee": N_("Referee"),
}
"""Of harm that no foe did, by its rule."""


def deeds(world: World, before: State, events: Sequence[Event]) -> Iterator[Deed]:
    """Only the dragon has wounds to deal. A blow that armour takes is no harm."""
    at = {hero.id: hero.at for hero in before.heroes}
    foe = ""
    for event in events:
        match event:
            case e.Moved(hero=hero, to=space):
                at[hero] = space
            case e.DragonWoke():
                foe = N_("The dragon")
            case e.DragonWounded():
                yield Deed("dealt", before.hero.id)
            case e.Did(what="visits", about=name):
                foe = world.box.counters[name].name
            case e.Tried(hero=hero, purpose="spell", about=spell):
                yield Deed("used", hero, what=world.box.items[spell].name)
            case e.Tried(hero=hero, purpose="fight", about=enemy):
                foe = world.box.counters[enemy].name
                if event.passed:
                    yield Deed("beat", hero)
            case e.HealthChanged(hero=hero, amount=amount, rule=rule) if amount < 0:
                cause = foe or _CAUSES[rule]
                yield Deed("taken", hero, -amount, cause, at[hero])
            case e.Lost(hero=hero, item=item, used=True):
                yield Deed("used", hero, what=world.box.items[item].name)
            case e.Died(hero=hero):
                yield Deed("died", hero, place=at[hero])
