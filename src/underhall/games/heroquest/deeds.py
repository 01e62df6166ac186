"""Who harmed whom, where and with what, read from the events of one action."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from underhall.engine.deeds import Deed, named_for
from underhall.engine.events import Event
from underhall.games.heroquest import events as e
from underhall.games.heroquest.state import State
from underhall.games.heroquest.view import names
from underhall.games.heroquest.world import World

_MAGIC = ("heroquest.spell", "heroquest.chaos-spell", "heroquest.potion")
_UNWOUNDED = {"heroquest.spell": "Solid rock", "heroquest.ending": "Shut in"}
"""Deaths with no wound, by the rule of the `Did` that comes just before."""


def deeds(world: World, before: State, events: Sequence[Event]) -> Iterator[Deed]:
    at = {hero: before.heroes[hero].at for hero in world.setup.party}
    attacker = user = hazard = by = fate = ""
    used: set[str] = set()
    for last, event in pairwise([Event(), *events]):
        match event:
            case e.Moved(figure=hero, path=path) if hero in at and path:
                at[hero] = path[-1]
            case e.Transported(figure=hero, to=square) if hero in at:
                at[hero] = square
            case e.TrapSprung(trap=kind):
                fate = hazard = world.box.traps[kind].name
            case e.Rolling():
                fate = hazard = _boulder(world, event.rule)
            case e.CardDrawn(card=card):
                hazard = names.thing(world, card)
            case e.Used(hero=user, item=item) | e.Cast(caster=user, spell=item):
                used.add(item)
                yield Deed("used", user, what=names.thing(world, item))
            case e.Attacked(attacker=attacker, item=item):
                if attacker in at and item in world.box.items and item not in used:
                    used.add(item)  # once, however many it strikes
                    yield Deed("used", attacker, what=names.thing(world, item))
            case e.Hurt(figure=figure, amount=amount, rule=rule):
                by = attacker if rule == "heroquest.defence" else user if rule in _MAGIC else ""
                if figure in at:
                    fate = _kind(world, by) if by else hazard or named_for(rule)
                    yield Deed("taken", figure, amount, fate, world.grid.names[at[figure]])
                elif by and figure not in world.people:
                    yield Deed("dealt", by, amount)
            case e.Died(figure=hero) if hero in at:
                if isinstance(last, e.Did) and last.figure == hero:
                    fate = _UNWOUNDED.get(last.rule, fate)
                yield Deed("died", hero, what=fate, place=world.grid.names[at[hero]])
            case e.Died(figure=figure) if by and figure not in world.people:
                yield Deed("beat", by)


def _boulder(world: World, rule: str) -> str:
    trap = world.box.traps.get(rule.rpartition(".")[2])
    return trap.name if trap else named_for(rule)


def _kind(world: World, figure: str) -> str:
    card = world.box.monsters.get(names.kind_of(world, figure))
    return card.name if card else names.name(world, figure)
