"""Who was harmed, where and by what, read from the events of one action."""

from collections.abc import Iterator, Sequence

from underhall.engine.deeds import Deed, named_for
from underhall.engine.events import Event
from underhall.games.shadow import events as e
from underhall.games.shadow.state import State
from underhall.games.shadow.world import World

_CAUSES = {"shadow.spells": "Own spell", "shadow.powers": "Caught thieving"}


def deeds(world: World, before: State, events: Sequence[Event]) -> Iterator[Deed]:
    """Only the dragon has wounds to deal. A blow that armour takes is no harm."""
    at = {hero.id: hero.at for hero in before.heroes}
    foe = ""
    for event in events:
        match event:
            case e.Moved(hero=hero, to=space):
                at[hero] = space
            case e.DragonWoke():
                foe = "The dragon"
            case e.DragonWounded():
                yield Deed("dealt", before.hero.id)
            case e.Did(visited=name) if name:
                foe = world.box.counters[name].name
            case e.Tried(hero=hero, spell=spell) if spell:
                yield Deed("used", hero, what=world.box.items[spell].name)
            case e.Tried(hero=hero, against=enemy) if enemy in world.box.counters:
                foe = world.box.counters[enemy].name
                if event.passed:
                    yield Deed("beat", hero)
            case e.HealthChanged(hero=hero, amount=amount, rule=rule) if amount < 0:
                cause = foe or _CAUSES.get(rule) or named_for(rule)
                yield Deed("taken", hero, -amount, cause, at[hero])
            case e.Lost(hero=hero, item=item, used=True):
                yield Deed("used", hero, what=world.box.items[item].name)
            case e.Died(hero=hero):
                yield Deed("died", hero, place=at[hero])
