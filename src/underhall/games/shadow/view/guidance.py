"""What a hero should do next on the way to the dragon, from what everyone knows."""

from collections.abc import Iterator
from typing import NamedTuple

from underhall.engine.scene import percent
from underhall.engine.words import _, ngettext
from underhall.games.shadow.box import Chain
from underhall.games.shadow.land import LAIR
from underhall.games.shadow.rules import dragon
from underhall.games.shadow.state import Hero, State
from underhall.games.shadow.view.names import name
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
    if chain.material not in hero.items and (lying := [*_lying(world, state, [chain.material])]):
        return lying[0]
    awaited = chain.craftsman if chain.material in hero.items else chain.guardian
    if awaited in state.bag:
        text = _("fight and run tasks until a draw brings: {name}", name=name(world, awaited))
        return Step("", text)
    counter = state.face_up(awaited)
    if counter is None:
        return Step("", _("wait for the {item} to come free", item=name(world, chain.material)))
    if awaited == chain.guardian:
        return _win(world, awaited, counter.at)
    text = _(
        "take the {material} to {craftsman} at {space}",
        material=name(world, chain.material),
        craftsman=name(world, awaited),
        space=counter.at,
    )
    return Step(counter.at, text)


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
        return Step("", _("find a scroll under a face-down counter"))
    if any(source in state.bag for source in sources):
        return Step("", _("draw from the bag until the keeper of a scroll comes out"))
    return Step("", _("wait for a scroll or a magic weapon to come free"))


def _to_the_dragon(world: World, state: State, hero: Hero, chain: Chain) -> Step:
    if not dragon.can_attack(world, state, hero):
        text = ngettext(
            "earn {n} more cube, to pay for the gold in the lair",
            "earn {n} more cubes, to pay for the gold in the lair",
            state.lair_gold - sum(hero.cubes.values()),
        )
        return Step("", text)
    chance = dragon.chance_to_slay(world, state, hero, world.box.items[chain.weapon].skill)
    text = _("slay the dragon at {space} ({chance} now)", space=LAIR, chance=percent(chance))
    return Step(LAIR, text)


def _lying(world: World, state: State, wanted: list[str]) -> Iterator[Step]:
    for at, item in state.lying:
        if item in wanted:
            yield Step(at, _("pick up the {item} at {space}", item=name(world, item), space=at))


def _win(world: World, keeper: str, space: str) -> Step:
    text = _(
        "win the {item} from the {keeper} at {space}",
        item=name(world, world.box.counters[keeper].item),
        keeper=name(world, keeper),
        space=space,
    )
    return Step(space, text)
