"""Who harmed whom, where and with what, read from the events of one action."""

from collections.abc import Iterator, Sequence

from underhall.engine.deeds import Deed
from underhall.engine.events import Event
from underhall.engine.words import N_
from underhall.games.crypt import cells
from underhall.games.crypt import events as e
from underhall.games.crypt.state import State
from underhall.games.crypt.world import World

_HARM_BY_RULE = {"crypt.obstruction": N_("Obstruction"), "crypt.referee": N_("Referee")}


def deeds(world: World, before: State, events: Sequence[Event]) -> Iterator[Deed]:
    """A blow counts for no more than the Health that it takes. Names are left untranslated."""
    at = {champion.id: champion.at for champion in before.champions}
    health = before.active.health
    monster_health = before.fight.health if before.fight else 0
    found = ""
    for event in events:
        match event:
            case e.Moved(champion=hero, path=path):
                at[hero] = path[-1]
            case e.Searched(treasure=treasure):
                found = world.box.treasures[treasure].name
            case e.Hurt(champion=hero, amount=amount, rule=rule):
                yield Deed(
                    "taken", hero, amount, found or _HARM_BY_RULE[rule], cells.name(at[hero])
                )
            case e.FightBegan(bout=bout):
                monster_health = bout.monster_health
            case e.Blasted(bout=bout) | e.ChampionStruck(bout=bout):
                if isinstance(event, e.Blasted):
                    yield Deed("used", bout.champion, what=N_("Blast"))
                yield Deed("dealt", bout.champion, monster_health - bout.monster_health)
                health, monster_health = bout.health, bout.monster_health
            case e.MonsterStruck(bout=bout) if bout.health < health:
                hero, monster = bout.champion, world.box.monsters[bout.monster].name
                yield Deed("taken", hero, health - bout.health, monster, cells.name(at[hero]))
            case e.Slain(champion=hero):
                yield Deed("beat", hero)
            case e.Drank(champion=hero, potion=potion):
                yield Deed("used", hero, what=world.box.treasures[potion].name)
            case e.Died(champion=hero):
                yield Deed("died", hero, place=cells.name(at[hero]))
