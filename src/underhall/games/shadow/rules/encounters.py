"""The green counters, and Flink's thieving."""

from collections.abc import Iterator

from underhall.games.shadow.box import SKILLS, Counter
from underhall.games.shadow.events import Did, Rolled
from underhall.games.shadow.land import ISLE, UNDERWORLD_GATE
from underhall.games.shadow.questions import GOLD
from underhall.games.shadow.rules import bag, counters, health, items, movement, rewards, trials
from underhall.games.shadow.rules.trials import HIGHEST_SKILL, Trial
from underhall.games.shadow.state import ENCOUNTER, Hero, Placed, State
from underhall.games.shadow.world import Play, World

HIGHEST_TRAINED = 9
THIEVING = 7
KINDS = ("trial", "craftsman", "trainer", "encounter")
WORKS_ON = {"healer": (2, 3, 4, 5, 6), "herbalist": (3, 4, 5, 6), "juggler": (1, 2, 3)}

_RULE = "shadow.encounters"


def price(world: World, hero: Hero, card: Counter) -> int:
    return card.price - (card.kind == "trainer" and world.has(hero, "nimble"))


def highest_taught(teacher: str) -> int:
    return HIGHEST_SKILL if teacher == "cerberos" else HIGHEST_TRAINED


def trial_of(world: World, hero: Hero, card: Counter) -> Trial:
    [(skill, modifier)] = card.spots.items()
    return trials.peaceful(world, hero, skill, modifier)


def refusal(world: World, hero: Hero, name: str) -> str:
    """Why this hero cannot deal with this counter, if there is a reason."""
    card, chain = world.box.counters[name], world.chains.get(name)
    if price(world, hero, card) > hero.gold:
        return f"It takes {price(world, hero, card)} gold."
    if chain and card.kind == "craftsman" and not {chain.scroll, chain.material} <= {*hero.items}:
        return "Bring the scroll and its material."
    if card.kind == "trial" and not items.may_hold(world, hero, card.item):
        return (
            "A hero follows only one scroll." if card.pa else "Only its scroll's holder meets it."
        )
    if name == "cerberos" and not (hero.health > 1 and any(hero.cubes.values())):
        return "It takes a cube, and a health point that is not the last."
    return "Once a visit." if card.kind == "trainer" and hero.trained and hero.at == card.at else ""


def options(world: World, state: State, hero: Hero, met: list[Placed]) -> Iterator[str]:
    for counter in met:
        name, card = counter.id, world.box.counters[counter.id]
        if card.kind not in KINDS or refusal(world, hero, name):
            continue
        if card.kind == "trainer" or name == "cerberos":
            most = highest_taught(name)
            yield from (f"meet:{name}:{skill}" for skill in SKILLS if hero.skills[skill] < most)
        elif name not in ("healer", "herbalist") or hero.health < world.most_health(hero):
            yield f"meet:{name}"
    rival = state.rival_of(hero)
    if world.has(hero, "thieving") and rival and rival.at == hero.at and not rival.toward:
        loot = [name for name in items.in_slots(world, rival) if items.may_hold(world, hero, name)]
        yield from (f"steal:{name}" for name in [GOLD] * bool(rival.gold) + loot)


def meet(play: Play, hero: Hero, name: str, skill: str = "") -> None:
    world, state, card = play.world, play.state, play.world.box.counters[name]
    state.now.stage, counter = ENCOUNTER, state.face_up(name)
    assert counter is not None
    if card.kind == "trial":
        words = f"takes the trial: {card.name}"
        if trials.attempt(play, hero, trial_of(world, hero, card), words, rule="shadow.weapons"):
            counters.flip(play, hero, counter)
        return
    rule = {"trainer": "shadow.trainers", "craftsman": "shadow.weapons"}.get(card.kind, _RULE)
    play.record(Did(hero.id, f"visits: {card.name}.", visited=name), rule=rule)
    rewards.pay(play, hero, price(world, hero, card), rule=rule)
    if card.kind == "craftsman":
        _forge(play, hero, name)
    elif card.kind == "trainer":
        _improve(play, hero, skill, rule)
        hero.trained = True
    elif name == "cerberos":
        health.hurt(play, hero, rule=rule)
        rewards.lose_cube(play, hero)
        _improve(play, hero, skill, rule)
        movement.carry(play, hero, UNDERWORLD_GATE, "is flung to", rule=rule)
    elif name == "orchan":
        movement.carry(play, hero, ISLE, "is ferried to", rule=rule)
    else:
        _take_a_chance(play, hero, name)


def thieving(world: World, hero: Hero) -> Trial:
    return Trial("thieving", THIEVING, world.box.dice_by_cubes[hero.cubes["ranged"]])


def steal(play: Play, hero: Hero, name: str) -> None:
    rival, rule = play.state.rival_of(hero), "shadow.powers"
    assert rival is not None
    play.state.now.stage = ENCOUNTER
    if not trials.attempt(play, hero, thieving(play.world, hero), "picks a pocket", rule=rule):
        health.hurt(play, hero, rule=rule)
    elif name == GOLD:
        rewards.pay(play, rival, 1, rule=rule)
        rewards.earn(play, hero, 1, rule=rule)
    else:
        hero.wear += (name,) * rival.wear.count(name)
        coin = name == "bag-of-gold" and rival.coin
        items.give_up(play, rival, name, "stolen", rule=rule)
        items.offer(play, hero, name, wanted=True)
        hero.coin |= coin
        rewards.earn(play, hero, int(coin), rule=rule)


def _improve(play: Play, hero: Hero, skill: str, rule: str) -> None:
    hero.skills[skill] += 1
    play.record(Did(hero.id, f"raises {skill} to {hero.skills[skill]}."), rule=rule)


def _forge(play: Play, hero: Hero, craftsman: str) -> None:
    chain = play.world.chains[craftsman]
    for name in (chain.material, chain.scroll):
        items.use_up(play, hero, name, "used up", rule="shadow.weapons")
    items.offer(play, hero, chain.weapon, wanted=True)
    bag.draw(play, hero)


def _take_a_chance(play: Play, hero: Hero, name: str) -> None:
    [face] = dice = trials.roll(play, hero, rule=_RULE)
    works = face in WORKS_ON[name]
    result = "It works." if works else "It does not work."
    play.record(Rolled(hero.id, "hopes for the best", dice, result), rule=_RULE)
    if works and name == "juggler":
        rewards.gain_cube(play, hero)
    elif works:
        health.heal(play, hero, rule=_RULE)
    elif name == "healer":
        health.hurt(play, hero, rule=_RULE)
    elif name == "juggler" and face == 6:
        rewards.pay(play, hero, min(1, hero.gold), rule=_RULE)
