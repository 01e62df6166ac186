"""Who harmed whom, where and with what, read from the events of one action."""

from collections.abc import Iterator, Sequence

from underhall.engine.deeds import Deed, named_for
from underhall.engine.events import Event
from underhall.games.dnd import events as e
from underhall.games.dnd.state import State
from underhall.games.dnd.view import names
from underhall.games.dnd.world import World

_BY_AN_ITEM = ("dnd.spell", "dnd.potion", "dnd.artifact")


def deeds(world: World, before: State, events: Sequence[Event]) -> Iterator[Deed]:
    at = {hero.id: hero.at for hero in before.heroes.values()}
    attacker = user = by = card = source = ""
    used: set[str] = set()
    for event in events:
        match event:
            case e.Moved(figure=hero, path=path) if hero in at and path:
                at[hero] = path[-1]
            case e.Transported(figure=hero, to=square) | e.Revived(hero=hero, at=square):
                if hero in at:
                    at[hero] = square
            case e.TrapSprung(trap=kind):
                source = world.box.traps[kind].name
            case e.CardDrawn(item=item):
                source = card = names.item_name(world, item)
            case e.Used(hero=user, item=item):
                used.add(item)
                yield Deed("used", user, what=names.item_name(world, item))
            case e.Attacked(attacker=attacker) if attacker not in at:
                source = _kind(world, attacker)
            case e.Attacked(attacker=attacker, target=target, item=item):
                weapon = names.item_name(world, item)
                # Only a booby trap turns a hero on a friend, and only backlash on themselves.
                source = card if target in at else f"Backlash of {weapon}"
                if item not in used:  # once, however many it strikes
                    used.add(item)
                    yield Deed("used", attacker, what=weapon)
            case e.Hurt(figure=hero, amount=amount, rule=rule) if hero in at:
                cause = source or named_for(rule)
                yield Deed("taken", hero, amount, cause, world.grid.names[at[hero]])
            case e.Hurt(amount=amount, rule=rule):
                by = attacker if rule == "dnd.damage" else user if rule in _BY_AN_ITEM else ""
                if by in at:
                    yield Deed("dealt", by, amount)
            case e.Died(figure=hero) if hero in at:
                yield Deed("died", hero, place=world.grid.names[at[hero]])
            case e.Died() if by in at:
                yield Deed("beat", by)


def _kind(world: World, figure: str) -> str:
    if figure in world.villains:
        return names.name(world, figure)
    return world.box.monsters[figure.rpartition("-")[0]].name
