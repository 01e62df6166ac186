"""The fight with the dragon."""

from functools import cache

from msgspec.structs import replace

from underhall.games.shadow.box import SKILLS, Dragon
from underhall.games.shadow.events import DragonWoke, DragonWounded, Told
from underhall.games.shadow.questions import PASS, Drink
from underhall.games.shadow.rules import health, rewards, trials
from underhall.games.shadow.rules.trials import Trial
from underhall.games.shadow.state import Hero, State
from underhall.games.shadow.world import Play, World

MODIFIER = -3
PIECE = "dragon"

_RULE = "shadow.dragon"


def can_attack(world: World, state: State, hero: Hero) -> bool:
    return bool(world.magic_weapon(hero)) and sum(hero.cubes.values()) >= state.lair_gold


def blow(world: World, hero: Hero, skill: str, dragon: Dragon) -> Trial:
    return trials.skilled(world, hero, skill, MODIFIER + dragon.modifier)


def attack(play: Play, hero: Hero) -> bool:
    """To the death of one of them. True if it is the dragon's."""
    world, state = play.world, play.state
    for _ in range(state.lair_gold):
        rewards.lose_cube(play, hero)
    state.dragon = state.dragon or play.draw(sorted(world.box.dragons), by=hero.id, rule=_RULE)
    play.record(DragonWoke(state.dragon), rule=_RULE)
    dragon, skill = world.box.dragons[state.dragon], world.box.items[world.magic_weapon(hero)].skill
    wounds, spares = dragon.wounds, dragon.spares
    while wounds and hero.health:
        if not spares and hero.health + world.artificial_health(hero) <= dragon.damage:
            _offer_a_potion(play, hero)
        trial = blow(world, hero, skill, dragon)
        if trials.attempt(play, hero, trial, "strikes at the dragon", rule=_RULE, against=PIECE):
            wounds -= 1
            play.record(DragonWounded(wounds), rule=_RULE)
        elif spares:
            spares -= 1
            play.record(Told("The dragon is too slow to strike back."), rule=_RULE)
        else:
            for _ in range(dragon.damage):
                if hero.health:
                    health.wound(play, hero, rule=_RULE)
    return not wounds


def _offer_a_potion(play: Play, hero: Hero) -> None:
    helps = "healing-potion" in hero.items and hero.health < play.world.most_health(hero)
    if helps and play.ask(hero.id, Drink(), ["use:healing-potion", PASS]) != PASS:
        health.drink(play, hero)


def prospect(world: World, state: State, hero: Hero, skill: str) -> float:
    """The chance of slaying it, if the lair's gold is paid with other skills' cubes first."""
    owed = state.lair_gold - sum(hero.cubes[other] for other in SKILLS if other != skill)
    if owed > hero.cubes[skill]:
        return 0
    paid = replace(hero, cubes=hero.cubes | {skill: hero.cubes[skill] - max(0, owed)})
    potion = world.most_health(hero) * ("healing-potion" in hero.items)
    stamina = hero.health + world.artificial_health(hero)
    dragons = [
        world.box.dragons[name] for name in ([state.dragon] if state.dragon else world.box.dragons)
    ]
    total = 0.0
    for each in dragons:
        first, later = (
            blow(world, h, skill, each).chance for h in (paid, replace(paid, experience=0))
        )
        failures = failures_survived(each, stamina, potion)
        total += first * outlasts(later, each.wounds - 1, failures)
        total += (1 - first) * outlasts(later, each.wounds, failures - 1)
    return total / len(dragons)


def failures_survived(dragon: Dragon, stamina: int, after_a_potion: int = 0) -> int:
    """The potion is drunk once the next failure would kill."""
    lives = (stamina, after_a_potion or 1)
    return dragon.spares + sum((life - 1) // dragon.damage for life in lives)


@cache
def outlasts(chance: float, wounds: int, failures: int) -> float:
    """The chance of so many successes with no more than so many failures."""
    if failures < 0 or wounds == 0:
        return float(failures >= 0)
    hit, missed = outlasts(chance, wounds - 1, failures), outlasts(chance, wounds, failures - 1)
    return chance * hit + (1 - chance) * missed
