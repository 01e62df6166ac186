"""Gaining, carrying and losing items."""

from underhall.engine.actions import PASS, Action
from underhall.games.shadow import actions as a
from underhall.games.shadow.events import Appeared, Gained, Loss, Lost
from underhall.games.shadow.land import ISLE, SHORE
from underhall.games.shadow.questions import Take
from underhall.games.shadow.rules import rewards
from underhall.games.shadow.state import Hero, Placed, sorted_in, without
from underhall.games.shadow.world import Play, World

SLOTS = 4

_RULE = "shadow.items"
_WITHOUT_A_SLOT = ("scroll", "material", "strength")
_ONE_OF = ("armour", "shield", "helmet")


def may_hold(world: World, hero: Hero, name: str) -> bool:
    """Whether the rules allow this hero this item, given a free slot."""
    kind, chain = world.box.items[name].type, world.chains.get(name)
    if chain:
        return chain.scroll in hero.items if kind == "material" else not world.chain_of(hero)
    if world.has(hero, "hoofed") and (kind == "armour" or name == "sandals"):
        return False
    return kind not in _ONE_OF or all(world.box.items[each].type != kind for each in hero.items)


def in_slots(world: World, hero: Hero) -> list[str]:
    return [name for name in hero.items if world.box.items[name].type not in _WITHOUT_A_SLOT]


def has_room(world: World, hero: Hero, name: str) -> bool:
    return world.box.items[name].type in _WITHOUT_A_SLOT or len(in_slots(world, hero)) < SLOTS


def droppable(world: World, hero: Hero) -> list[str]:
    """Those that can be dropped, or lost to the dragon."""
    cards, chains = world.box.items, world.chains
    return [n for n in hero.items if cards[n].type not in _WITHOUT_A_SLOT and n not in chains]


def offer(play: Play, hero: Hero, name: str, *, wanted: bool = False) -> None:
    """Put an item into a hero's hands. A scroll binds the hero, so it may be declined."""
    answer: Action = PASS
    if may_hold(play.world, hero, name):
        answer = play.ask(hero.id, Take(name), _ways_to_take(play.world, hero, name, wanted))
    if answer == PASS:
        play.record(Lost(hero.id, name, "dropped"), rule=_RULE)
        _put_down(play, hero, name)
        return
    if isinstance(answer, a.Drop):
        drop(play, hero, answer.card)
    _gain(play, hero, name)


def _ways_to_take(world: World, hero: Hero, name: str, wanted: bool) -> list[Action]:
    full = not has_room(world, hero, name)
    options: list[Action] = [*map(a.Drop, droppable(world, hero))] if full else [a.Take(name)]
    if not wanted and (full or world.box.items[name].type == "scroll"):
        options.append(PASS)
    return options


def pick_up(play: Play, hero: Hero, name: str) -> None:
    play.state.lying.remove((hero.at, name))
    offer(play, hero, name, wanted=True)


def give_up(
    play: Play, hero: Hero, name: str, how: Loss, *, rule: str = _RULE, used: bool = False
) -> None:
    """Take it from the hero. The caller says where it goes."""
    hero.items, hero.wear = without(hero.items, name), without(hero.wear, name)
    hero.health = min(hero.health, play.world.most_health(hero))
    play.record(Lost(hero.id, name, how, used), rule=rule)
    if name == "bag-of-gold" and hero.coin:
        rewards.pay(play, hero, 1, rule=rule)


def drop(play: Play, hero: Hero, name: str) -> None:
    give_up(play, hero, name, "dropped")
    _put_down(play, hero, name)


def use_up(play: Play, hero: Hero, name: str, how: Loss, *, rule: str = _RULE) -> None:
    give_up(play, hero, name, how, rule=rule, used=True)
    _put_away(play, name)


def forfeit(play: Play, hero: Hero, name: str, how: Loss, *, rule: str) -> None:
    give_up(play, hero, name, how, rule=rule)
    _put_away(play, name)


def _put_away(play: Play, name: str) -> None:
    """Goods go back to the market, and anything else leaves the game."""
    if play.world.box.items[name].price:
        play.state.market = sorted_in(play.state.market, name)


def usable_experience(world: World, hero: Hero) -> list[str]:
    """The Experience counters that could be spent now."""
    return [name for name in hero.items if world.box.items[name].dice and not hero.experience]


def use_experience(play: Play, hero: Hero, name: str) -> None:
    hero.experience = play.world.box.items[name].dice
    use_up(play, hero, name, "studied")


def _put_down(play: Play, hero: Hero, name: str) -> None:
    """What a chain needs never stays on the isle, since the ferry may be gone."""
    state = play.state
    if play.world.box.items[name].price:
        state.market = sorted_in(state.market, name)
    elif hero.at == ISLE and name in play.world.chains:
        state.lying.append((SHORE, name))
    else:
        state.lying.append((hero.at, name))


def _gain(play: Play, hero: Hero, name: str) -> None:
    world, state = play.world, play.state
    hero.items += (name,)
    play.record(Gained(hero.id, name), rule=_RULE)
    if name == "strength":
        hero.health += 1
    elif world.box.items[name].type == "scroll":
        chain = world.chains[name]
        for counter in (each for each in (chain.guardian, chain.craftsman) if each in state.bag):
            state.bag = without(state.bag, counter)
            state.counters.append(Placed(counter, world.box.counters[counter].at))
            play.record(Appeared(counter), rule="shadow.weapons")
