"""The green counters, and Flink's thieving."""

from collections.abc import Iterator
from typing import Literal

from underhall.engine.actions import Action
from underhall.games.shadow import actions as a
from underhall.games.shadow.box import SKILLS, Counter
from underhall.games.shadow.events import Did, Rolled, SkillRaised
from underhall.games.shadow.land import ISLE, UNDERWORLD_GATE
from underhall.games.shadow.rules import bag, counters, health, items, movement, rewards, trials
from underhall.games.shadow.rules.trials import HIGHEST_SKILL, Trial
from underhall.games.shadow.state import ENCOUNTER, Hero, Placed, State
from underhall.games.shadow.world import Play, World

HIGHEST_TRAINED = 9
BASIC_SKILL = 5
"""Up to here a lesson has no surcharge."""
THIEVING = 7
KINDS = ("trial", "craftsman", "trainer", "encounter")
WORKS_ON = {"healer": (2, 3, 4, 5, 6), "herbalist": (3, 4, 5, 6), "juggler": (1, 2, 3)}
"""The faces of the die on which a visit succeeds."""

Refusal = Literal["gold", "material", "cube-and-health", "trained"]

_RULE = "shadow.encounters"


def price(world: World, hero: Hero, card: Counter, level: int = 0) -> int:
    """`level` is that of the skill which a trainer is to raise."""
    if card.kind != "trainer":
        return card.price
    full = card.price + card.surcharge * max(0, level - BASIC_SKILL)
    return full - 1 if world.has(hero, "nimble") else full


def least_price(world: World, hero: Hero, card: Counter) -> int:
    return price(world, hero, card, min(hero.skills.values()))


def highest_taught(teacher: str) -> int:
    return HIGHEST_SKILL if teacher == "cerberos" else HIGHEST_TRAINED


def trial_of(world: World, hero: Hero, card: Counter) -> Trial:
    [(skill, modifier)] = card.spots.items()
    return trials.outside_a_fight(world, hero, skill, modifier)


def refusal(world: World, hero: Hero, name: str) -> Refusal | None:
    """Why this hero cannot deal with this counter, if there is a reason."""
    card, chain = world.box.counters[name], world.chains.get(name)
    if least_price(world, hero, card) > hero.gold:
        return "gold"
    if chain and card.kind == "craftsman" and not {chain.scroll, chain.material} <= {*hero.items}:
        return "material"
    if name == "cerberos" and not (hero.health > 1 and any(hero.cubes.values())):
        return "cube-and-health"
    if card.kind == "trainer" and hero.trained and hero.at == card.at:
        return "trained"
    return None


def options(world: World, state: State, hero: Hero, met: list[Placed]) -> Iterator[Action]:
    for counter in met:
        name, card = counter.id, world.box.counters[counter.id]
        if card.kind not in KINDS or refusal(world, hero, name):
            continue
        if card.kind == "trainer" or name == "cerberos":
            yield from _lessons(world, hero, name)
        elif name not in ("healer", "herbalist") or hero.health < world.most_health(hero):
            yield a.Meet(name)
    rival = state.rival_of(hero)
    if world.has(hero, "thieving") and rival and rival.at == hero.at and not rival.toward:
        if rival.gold:
            yield a.STEAL_GOLD
        yield from map(a.Steal, rival.items)


def _lessons(world: World, hero: Hero, teacher: str) -> Iterator[Action]:
    card = world.box.counters[teacher]
    for skill in SKILLS:
        level = hero.skills[skill]
        if level < highest_taught(teacher) and price(world, hero, card, level) <= hero.gold:
            yield a.Meet(teacher, skill)


def meet(play: Play, hero: Hero, name: str, skill: str) -> None:
    world, state, card = play.world, play.state, play.world.box.counters[name]
    state.now.stage, counter = ENCOUNTER, state.face_up(name)
    assert counter is not None
    if card.kind == "trial":
        trial = trial_of(world, hero, card)
        rule = "shadow.weapons" if card.item else "shadow.clues"
        if trials.attempt(play, hero, trial, "counter", name, rule=rule):
            counters.claim(play, hero, counter)
        return
    rule = {"trainer": "shadow.trainers", "craftsman": "shadow.weapons"}.get(card.kind, _RULE)
    play.record(Did(hero.id, "visits", name), rule=rule)
    rewards.pay(play, hero, price(world, hero, card, hero.skills.get(skill, 0)), rule=rule)
    if card.kind == "craftsman":
        _forge(play, hero, name)
    elif card.kind == "trainer":
        _improve(play, hero, skill, rule)
        hero.trained = True
    elif name == "cerberos":
        health.hurt(play, hero, rule=rule)
        rewards.lose_cube(play, hero)
        _improve(play, hero, skill, rule)
        movement.put_at(play, hero, UNDERWORLD_GATE, "cerberos", rule=rule)
    elif name == "orchan":
        movement.put_at(play, hero, ISLE, "ferry", rule=rule)
    else:
        _take_a_chance(play, hero, name)


def thieving(world: World, hero: Hero) -> Trial:
    dice = world.box.dice_by_cubes[hero.cubes["ranged"]]
    return trials.with_experience(hero, Trial("thieving", THIEVING, dice))


def steal(play: Play, hero: Hero, action: a.Steal) -> None:
    rival, rule = play.state.rival_of(hero), "shadow.powers"
    assert rival is not None
    play.state.now.stage = ENCOUNTER
    if not trials.attempt(play, hero, thieving(play.world, hero), "steal", rule=rule):
        health.hurt(play, hero, rule=rule)
    elif action == a.STEAL_GOLD:
        rewards.pay(play, rival, 1, rule=rule)
        rewards.earn(play, hero, 1, rule=rule)
    else:
        name = action.loot
        hero.wear += (name,) * rival.wear.count(name)
        coin = name == "bag-of-gold" and rival.coin
        items.give_up(play, rival, name, "stolen", rule=rule)
        items.offer(play, hero, name, wanted=True)
        if coin:
            hero.coin = True
            rewards.earn(play, hero, 1, rule=rule)


def _improve(play: Play, hero: Hero, skill: str, rule: str) -> None:
    hero.skills[skill] += 1
    play.record(SkillRaised(hero.id, skill, hero.skills[skill]), rule=rule)


def _forge(play: Play, hero: Hero, craftsman: str) -> None:
    chain = play.world.chains[craftsman]
    for name in (chain.material, chain.scroll):
        items.use_up(play, hero, name, "forged", rule="shadow.weapons")
    items.offer(play, hero, chain.weapon, wanted=True)
    bag.draw(play, hero)


def _take_a_chance(play: Play, hero: Hero, name: str) -> None:
    [face] = dice = trials.roll(play, hero, rule=_RULE)
    works = face in WORKS_ON[name]
    play.record(Rolled(hero.id, "visit", dice, works), rule=_RULE)
    if works and name == "juggler":
        rewards.gain_cube(play, hero)
    elif works:
        health.heal(play, hero, rule=_RULE)
    elif name == "healer":
        health.hurt(play, hero, rule=_RULE)
    elif name == "juggler" and face == 6:
        rewards.pay(play, hero, min(1, hero.gold), rule=_RULE)
