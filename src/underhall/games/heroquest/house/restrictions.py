from underhall.engine.words import N_
from underhall.games.heroquest.hooks import HouseRule
from underhall.games.heroquest.state import Hero
from underhall.games.heroquest.world import World


class Restrictions(HouseRule):
    option = "restrictions"
    title = N_("Equipment restrictions")
    help = N_(
        "The Dwarf, Ranger, Cleric and Thief each have weapons or armour that they cannot use."
    )

    def may_use(self, world: World, hero: Hero, name: str) -> bool:
        return {name, *world.box.items[name].tags}.isdisjoint(world.character(hero).cannot_use)
