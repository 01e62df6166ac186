"""Who harmed whom, where and with what, read from the events of one action."""

from collections.abc import Iterator, Sequence

from underhall.dungeon import events as common
from underhall.engine.deeds import Deed
from underhall.engine.events import Event
from underhall.engine.words import N_, _
from underhall.games.dnd import events as e
from underhall.games.dnd.state import State
from underhall.games.dnd.view import names
from underhall.games.dnd.world import World

_BY_AN_ITEM = ("dnd.spell", "dnd.potion", "dnd.artifact")
_BACKLASH = N_("Backlash of {about}")


def deeds(world: World, before: State, events: Sequence[Event]) -> Iterator[Deed]:
    reader = _Reader(world, before)
    for event in events:
        yield from reader.causes(event)
        yield from reader.results(event)


class _Reader:
    """An event of harm does not say what did it, so this keeps track of what came before."""

    def __init__(self, world: World, before: State) -> None:
        self.world = world
        self.heroes = {hero.id: hero.at for hero in before.heroes.values()}
        """Where each stands."""
        self.attacker = self.user = self.wounder = ""
        """The last figure to attack, to use an item, and to wound a monster."""
        self.card = self.source = ""
        """The names of the last card drawn, and of what would be harming a hero now."""
        self.weapon = ""
        """The name of the last that a hero attacked with."""
        self.used: set[str] = set()

    def causes(self, event: Event) -> Iterator[Deed]:
        world, heroes = self.world, self.heroes
        match event:
            case common.Moved(figure=hero, path=path) if hero in heroes:
                heroes[hero] = path[-1]
            case common.Transported(figure=hero, to=at) | e.Revived(hero=hero, at=at) if (
                hero in heroes
            ):
                heroes[hero] = at
            case common.TrapSprung(trap=kind):
                self.source = names.trap_name(world, kind)
            case e.CardDrawn(item=item):
                self.source = self.card = names.item_name(world, item)
            case common.Used(hero=hero, item=item):
                self.user = hero
                self.used.add(item)
                yield Deed("used", hero, what=names.item_name(world, item))
            case e.Attacked(attacker=monster) if monster not in heroes:
                self.attacker, self.source = monster, names.without_number(world, monster)
            case e.Attacked(attacker=hero, target=target, item=item):
                self.attacker, self.weapon = hero, names.item_name(world, item)
                # Only a booby trap turns a hero on a friend, and only backlash on themselves.
                self.source = self.card if target in heroes else _BACKLASH
                if item not in self.used:
                    self.used.add(item)
                    yield Deed("used", hero, what=self.weapon)

    def results(self, event: Event) -> Iterator[Deed]:
        heroes, places = self.heroes, self.world.grid.names
        match event:
            case common.Hurt(figure=hero, amount=amount, rule=rule) if hero in heroes:
                source = _("Referee") if rule == "dnd.referee" else self.source
                about = self.weapon if source == _BACKLASH else ""
                yield Deed("taken", hero, amount, source, places[heroes[hero]], about)
            case common.Hurt(amount=amount, rule=rule):
                self.wounder = self._behind(rule)
                if self.wounder in heroes:
                    yield Deed("dealt", self.wounder, amount)
            case common.Died(figure=hero) if hero in heroes:
                yield Deed("died", hero, place=places[heroes[hero]])
            case common.Died() if self.wounder in heroes:
                yield Deed("beat", self.wounder)

    def _behind(self, rule: str) -> str:
        if rule == "dnd.damage":
            return self.attacker
        return self.user if rule in _BY_AN_ITEM else ""
