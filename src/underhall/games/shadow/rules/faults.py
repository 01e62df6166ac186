"""What must be true between any two actions. Loading a save checks it, and so do the tests."""

from collections.abc import Iterator

from underhall.engine.words import _
from underhall.games.shadow.rules import items, tasks
from underhall.games.shadow.state import Hero, State
from underhall.games.shadow.world import World


def faults(world: World, state: State) -> list[str]:
    if tuple(hero.id for hero in state.heroes) != world.seats:
        return [_("its heroes are not the party's")]
    return [*_piles(world, state), *(f for hero in state.heroes for f in _hero(world, hero))]


def _piles(world: World, state: State) -> Iterator[str]:
    counters = [*state.unmet, *state.bag, *(each.id for each in state.counters if each.id)]
    counters += [name for hero in state.heroes for name in (*hero.tasks, *hero.artifacts)]
    goods = [*state.market, *(name for _space, name in state.lying)]
    goods += [name for hero in state.heroes for name in hero.items]
    gone = set(state.gone)
    if sorted([*counters, *gone & world.box.counters.keys()]) != sorted(world.box.counters):
        yield _("a counter is lost, doubled or unknown")
    priced = {name for name, item in world.box.items.items() if item.price}
    if len(set(goods)) < len(goods) or priced - gone - set(goods) or gone & set(goods):
        yield _("an item is lost or doubled")
    if not set(state.face_down) <= {name for _space, name in state.lying}:
        yield _("a face-down item is not on the map")
    if state.rows and len(state.unmet) != sum(not each.id for each in state.counters):
        yield _("the face-down counters do not add up")
    for chain in world.box.chains:
        have = {*counters, *goods}
        parts = [{chain.source, chain.scroll}, {chain.guardian, chain.material}, {chain.craftsman}]
        if chain.weapon not in have and not all(part & have for part in parts):
            yield _("the {weapon} can never be made", weapon=chain.weapon)


def _hero(world: World, hero: Hero) -> Iterator[str]:
    if not 0 <= hero.health <= world.most_health(hero) or hero.gold < (1 if hero.coin else 0):
        yield _(
            "{hero} has {health} health and {gold} gold",
            hero=hero.id,
            health=hero.health,
            gold=hero.gold,
        )
    if len(items.in_slots(world, hero)) > items.SLOTS or len(hero.tasks) > tasks.MOST:
        yield _("{hero} carries too much", hero=hero.id)
    if not all(0 <= cubes <= world.most_cubes for cubes in hero.cubes.values()):
        yield _("{hero} has too many cubes, or too few", hero=hero.id)
