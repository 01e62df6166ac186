"""What a hero should do next on the way to the dragon, from what everyone knows."""

from collections.abc import Iterator
from typing import NamedTuple

from underhall.engine.scene import count, percent
from underhall.games.shadow.box import Chain
from underhall.games.shadow.land import LAIR
from underhall.games.shadow.rules import dragon
from underhall.games.shadow.state import Hero, State
from underhall.games.shadow.world import World


class Step(NamedTuple):
    space: str
    """Empty if no place is known."""
    text: str


def next_step(world: World, state: State, hero: Hero) -> Step:
    chain = world.chain_of(hero)
    if chain is None:
        return _to_a_scroll(world, state, hero)
    if chain.weapon in hero.items:
        return _to_the_dragon(world, state, hero, chain)
    material = world.box.items[chain.material].name
    if chain.material in hero.items:
        craftsman = world.box.counters[chain.craftsman]
        return Step(craftsman.at, f"take the {material} to {craftsman.name} at {craftsman.at}")
    guardian = _win(world, chain.guardian, world.box.counters[chain.guardian].at)
    return next(_lying(world, state, [chain.material]), guardian)


def scroll_is_hidden(world: World, state: State) -> bool:
    """Whether the keeper of one is among the counters that have not been shown to everyone."""
    shown = {*state.bag, *state.gone, *(each.known_to(None) for each in state.counters)}
    return any(chain.source not in shown for chain in world.box.chains)


def _to_a_scroll(world: World, state: State, hero: Hero) -> Step:
    """A dead hero's weapon saves the most time. Otherwise it is the nearest scroll in view."""
    chains, spaces = world.box.chains, world.land(state).spaces
    sources = [chain.source for chain in chains]
    weapons = list(_lying(world, state, [chain.weapon for chain in chains]))
    scrolls = list(_lying(world, state, [chain.scroll for chain in chains]))
    scrolls += [_win(world, c.id, c.at) for c in state.counters if c.known_to(None) in sources]

    def distance(step: Step) -> int:
        (x, y), (to_x, to_y) = spaces[hero.at].at, spaces[step.space].at
        return abs(to_x - x) + abs(to_y - y)

    if weapons or scrolls:
        return min(weapons or scrolls, key=distance)
    if scroll_is_hidden(world, state):
        return Step("", "find a scroll under a face-down counter")
    if any(source in state.bag for source in sources):
        return Step("", "draw from the bag until the keeper of a scroll comes out")
    return Step("", "wait for a scroll or a magic weapon to come free")


def _to_the_dragon(world: World, state: State, hero: Hero, chain: Chain) -> Step:
    if not dragon.can_attack(world, state, hero):
        short = count(state.lair_gold - sum(hero.cubes.values()), "more cube")
        return Step("", f"earn {short}, to pay for the gold in the lair")
    chance = dragon.prospect(world, state, hero, world.box.items[chain.weapon].skill)
    return Step(LAIR, f"slay the dragon at {LAIR} ({percent(chance)} now)")


def _lying(world: World, state: State, wanted: list[str]) -> Iterator[Step]:
    for space, name in state.lying:
        if name in wanted:
            yield Step(space, f"pick up the {world.box.items[name].name} at {space}")


def _win(world: World, keeper: str, space: str) -> Step:
    card = world.box.counters[keeper]
    return Step(space, f"win the {world.box.items[card.item].name} from the {card.name} at {space}")
