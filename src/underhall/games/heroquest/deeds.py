"""Who harmed whom, where and with what, read from the events of one action."""

from collections.abc import Iterator, Sequence

from underhall.dungeon import events as common
from underhall.dungeon.names import kind_of
from underhall.engine.deeds import Deed
from underhall.engine.events import Event
from underhall.engine.words import N_, translate
from underhall.games.heroquest import events as e
from underhall.games.heroquest.kinds import Doing
from underhall.games.heroquest.state import State
from underhall.games.heroquest.view import names
from underhall.games.heroquest.world import World

_MAGIC = ("heroquest.spell", "heroquest.chaos-spell", "heroquest.potion")
_UNWOUNDED = {Doing.IS_LOST_IN_ROCK: N_("Solid rock"), Doing.IS_SHUT_IN: N_("Shut in")}
"""The ways to die with no wound."""
_BY_RULE = {
    "heroquest.pit": N_("Pit"),
    "heroquest.disarm": N_("Disarm"),
    "heroquest.referee": N_("Referee"),
}
"""The wounds that follow no attack, spell, trap or card."""


def deeds(world: World, before: State, events: Sequence[Event]) -> Iterator[Deed]:
    reader = _Reader(world, before)
    for event in events:
        reader.note(event)
        if deed := reader.deed(event):
            yield deed


class _Reader:
    """A wound's event does not say where it came from, so that is kept from the events before."""

    def __init__(self, world: World, before: State) -> None:
        self.world = world
        self.at = {hero: before.heroes[hero].at for hero in world.setup.party}
        self.attacker = self.user = ""
        self.hazard = ""
        """The name of the last trap or card."""
        self.harmer = ""
        """The figure that dealt the last wound, if one did."""
        self.cause_of_death = ""
        self.used: set[str] = set()

    def note(self, event: Event) -> None:
        match event:
            case common.Moved(figure=hero, path=path) if hero in self.at and path:
                self.at[hero] = path[-1]
            case common.Transported(figure=hero, to=square) if hero in self.at:
                self.at[hero] = square
            case common.TrapSprung(trap=kind):
                self.cause_of_death = self.hazard = names.trap(self.world, kind)
            case e.Rolling():
                self.cause_of_death = self.hazard = names.trap(self.world, "giant-boulder")
            case e.CardDrawn(card=card):
                self.hazard = names.thing(self.world, card)
            case e.Did(what=what) if what in _UNWOUNDED:
                self.cause_of_death = translate(_UNWOUNDED[what])
            case common.Hurt(rule="heroquest.defence"):
                self.harmer = self.attacker
            case common.Hurt(rule=rule):
                self.harmer = self.user if rule in _MAGIC else ""

    def deed(self, event: Event) -> Deed | None:
        world = self.world
        match event:
            case common.Used(hero=user, item=item) | e.Cast(caster=user, spell=item):
                self.user = user
                return self._use(user, item)
            case e.Attacked(attacker=attacker, item=item):
                self.attacker = attacker
                if attacker in self.at and item in world.box.items and item not in self.used:
                    return self._use(attacker, item)  # once, however many it strikes
            case common.Hurt(figure=hero, amount=amount) if hero in self.at:
                self.cause_of_death = self._source(event)
                return Deed("taken", hero, amount, self.cause_of_death, self._place(hero))
            case common.Hurt(figure=figure, amount=amount) if (
                self.harmer and figure not in world.people
            ):
                return Deed("dealt", self.harmer, amount)
            case common.Died(figure=hero) if hero in self.at:
                return Deed("died", hero, what=self.cause_of_death, place=self._place(hero))
            case common.Died(figure=figure) if self.harmer and figure not in world.people:
                return Deed("beat", self.harmer)
        return None

    def _use(self, user: str, item: str) -> Deed:
        self.used.add(item)
        return Deed("used", user, what=names.thing(self.world, item))

    def _place(self, hero: str) -> str:
        return self.world.grid.names[self.at[hero]]

    def _source(self, wound: common.Hurt) -> str:
        if self.harmer:
            kind = kind_of(self.world.box, self.harmer)
            return names.monster(self.world, kind) if kind else names.name(self.world, self.harmer)
        return self.hazard or translate(_BY_RULE.get(wound.rule, ""))
