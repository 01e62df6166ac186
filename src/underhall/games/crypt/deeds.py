"""Who harmed whom, where and with what, read from the events of one action."""

from collections.abc import Iterator, Sequence

from underhall.engine.deeds import Deed, named_for
from underhall.engine.events import Event
from underhall.games.crypt import cells
from underhall.games.crypt import events as e
from underhall.games.crypt.state import State
from underhall.games.crypt.world import World


def deeds(world: World, before: State, events: Sequence[Event]) -> Iterator[Deed]:
    """A blow counts for no more than the Health that it takes."""
    at = {champion.id: champion.at for champion in before.champions}
    health, foe = before.active.health, before.fight.health if before.fight else 0
    found = ""
    for event in events:
        match event:
            case e.Moved(champion=hero, path=path):
                at[hero] = path[-1]
            case e.Searched(treasure=treasure):
                found = world.box.treasures[treasure].name
            case e.Hurt(champion=hero, amount=amount, rule=rule):
                yield Deed("taken", hero, amount, found or named_for(rule), cells.name(at[hero]))
            case e.FightBegan(bout=bout):
                foe = bout.monster_health
            case e.Blasted(bout=bout) | e.ChampionStruck(bout=bout):
                if isinstance(event, e.Blasted):
                    yield Deed("used", bout.champion, what="Blast")
                yield Deed("dealt", bout.champion, foe - bout.monster_health)
                health, foe = bout.health, bout.monster_health
            case e.MonsterStruck(bout=bout) if bout.health < health:
                hero, monster = bout.champion, world.box.monsters[bout.monster].name
                yield Deed("taken", hero, health - bout.health, monster, cells.name(at[hero]))
            case e.Slain(champion=hero):
                yield Deed("beat", hero)
            case e.Drank(champion=hero, potion=potion):
                yield Deed("used", hero, what=world.box.treasures[potion].name)
            case e.Died(champion=hero):
                yield Deed("died", hero, place=cells.name(at[hero]))
