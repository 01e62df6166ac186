"""Gaining, carrying and losing items."""

from underhall.games.shadow.events import Gained, Lost, Told
from underhall.games.shadow.land import ISLE, SHORE
from underhall.games.shadow.questions import PASS, Take
from underhall.games.shadow.rules import rewards
from underhall.games.shadow.state import Hero, Placed, sorted_in, without
from underhall.games.shadow.world import Play, World

SLOTS = 4

_RULE = "shadow.items"
_WITHOUT_A_SLOT = ("scroll", "material", "strength")
_ONE_OF = ("armour", "shield", "helmet")


def may_hold(world: World, hero: Hero, name: str) -> bool:
    """Whether or not there is a free slot."""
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


def loose(world: World, hero: Hero) -> list[str]:
    """Those that can be dropped, or lost to the dragon."""
    return [name for name in in_slots(world, hero) if name not in world.chains]


def offer(play: Play, hero: Hero, name: str, *, wanted: bool = False) -> None:
    """Put an item into a hero's hands. A scroll binds the hero, so it may be declined."""
    world = play.world
    options = [f"take:{name}"]
    if not has_room(world, hero, name):
        options = [f"drop:{other}" for other in loose(world, hero)]
    if not wanted and (options[0].startswith("drop") or world.box.items[name].type == "scroll"):
        options.append(PASS)
    answer = play.ask(hero.id, Take(name), options) if may_hold(world, hero, name) else PASS
    if answer == PASS:
        play.record(Lost(hero.id, name, "left behind"), rule=_RULE)
        _put_down(play, hero, name)
        return
    if answer.startswith("drop:"):
        drop(play, hero, answer.removeprefix("drop:"))
    _gain(play, hero, name)


def pick_up(play: Play, hero: Hero, name: str) -> None:
    play.state.lying.remove((hero.at, name))
    offer(play, hero, name, wanted=True)


def give_up(
    play: Play, hero: Hero, name: str, how: str, *, rule: str = _RULE, used: bool = False
) -> None:
    """Out of the hero's hands, and nowhere yet."""
    hero.items, hero.wear = without(hero.items, name), without(hero.wear, name)
    hero.health = min(hero.health, play.world.most_health(hero))
    play.record(Lost(hero.id, name, how, used), rule=rule)
    if name == "bag-of-gold":
        rewards.pay(play, hero, int(hero.coin), rule=rule)


def drop(play: Play, hero: Hero, name: str) -> None:
    give_up(play, hero, name, "left behind")
    _put_down(play, hero, name)


def use_up(play: Play, hero: Hero, name: str, how: str, *, rule: str = _RULE) -> None:
    give_up(play, hero, name, how, rule=rule, used=True)
    _put_away(play, name)


def forfeit(play: Play, hero: Hero, name: str, how: str, *, rule: str) -> None:
    give_up(play, hero, name, how, rule=rule)
    _put_away(play, name)


def _put_away(play: Play, name: str) -> None:
    """Goods go back to the market, and anything else leaves the game."""
    if play.world.box.items[name].price:
        play.state.market = sorted_in(play.state.market, name)


def lessons(world: World, hero: Hero) -> list[str]:
    """The Experience counters that could be spent now."""
    return [name for name in hero.items if world.box.items[name].dice and not hero.experience]


def study(play: Play, hero: Hero, name: str) -> None:
    hero.experience = play.world.box.items[name].dice
    use_up(play, hero, name, "studied for the next trial")


def _put_down(play: Play, hero: Hero, name: str) -> None:
    """What a chain needs never stays on the isle, since the ferry may be gone."""
    state = play.state
    if play.world.box.items[name].price:
        state.market = sorted_in(state.market, name)
    else:
        state.lying.append(
            (SHORE if hero.at == ISLE and name in play.world.chains else hero.at, name)
        )


def _gain(play: Play, hero: Hero, name: str) -> None:
    world, state = play.world, play.state
    hero.items += (name,)
    play.record(Gained(hero.id, name), rule=_RULE)
    if name == "strength":
        hero.health += 1
    elif world.box.items[name].type == "scroll":
        chain = world.chains[name]
        for counter in (each for each in (chain.guardian, chain.craftsman) if each in state.bag):
            card = world.box.counters[counter]
            state.bag = without(state.bag, counter)
            state.counters.append(Placed(counter, card.at))
            play.record(Told(f"{card.name} is at {card.at}."), rule="shadow.weapons")
