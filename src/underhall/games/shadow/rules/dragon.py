"""The fight with the dragon."""

from functools import lru_cache

from msgspec.structs import replace

from underhall.engine.actions import PASS
from underhall.games.shadow.actions import DRINK, FLEE
from underhall.games.shadow.box import SKILLS, Dragon
from underhall.games.shadow.events import Did, DragonMissed, DragonWoke, DragonWounded
from underhall.games.shadow.land import CAVE_MOUTH
from underhall.games.shadow.questions import Drink, Flee
from underhall.games.shadow.rules import health, items, movement, rewards, trials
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
    """Until one of them is dead, or the hero flees. True if the dragon is slain."""
    world, state = play.world, play.state
    for _ in range(state.lair_gold):
        rewards.lose_cube(play, hero)
    state.dragon = state.dragon or play.draw(sorted(world.box.dragons), by=hero.id, rule=_RULE)
    play.record(DragonWoke(state.dragon), rule=_RULE)
    dragon, skill = world.box.dragons[state.dragon], world.box.items[world.magic_weapon(hero)].skill
    wounds, spares, just_hurt = dragon.wounds, dragon.spares, False
    while wounds and hero.health:
        if not spares and not _survives_a_blow(world, hero, dragon):
            _offer_a_potion(play, hero)
        if just_hurt and _flees(play, hero, skill, replace(dragon, wounds=wounds, spares=0)):
            return False
        if not hero.experience and (helpful := _helpful_experience(world, hero, skill, dragon)):
            items.use_experience(play, hero, helpful[0])
        trial, just_hurt = blow(world, hero, skill, dragon), False
        if trials.attempt(play, hero, trial, "dragon", PIECE, rule=_RULE):
            wounds -= 1
            play.record(DragonWounded(wounds), rule=_RULE)
        elif spares:
            spares -= 1
            play.record(DragonMissed(), rule=_RULE)
        else:
            _strike(play, hero, dragon)
            just_hurt = True
    return not wounds


def _survives_a_blow(world: World, hero: Hero, dragon: Dragon) -> bool:
    return hero.health + world.artificial_health(hero) > dragon.damage


def _strike(play: Play, hero: Hero, dragon: Dragon) -> None:
    for _ in range(dragon.damage):
        if hero.health:
            health.wound(play, hero, rule=_RULE)


def _flees(play: Play, hero: Hero, skill: str, dragon: Dragon) -> bool:
    """It costs one more blow, so only a hero who would live through that is asked."""
    if not _survives_a_blow(play.world, hero, dragon):
        return False
    question = Flee(dragon.wounds, _chance_against(play.world, hero, skill, dragon))
    if play.ask(hero.id, question, [PASS, FLEE], PASS) == PASS:
        return False
    play.record(Did(hero.id, "flees"), rule=_RULE)
    _strike(play, hero, dragon)
    turn = play.state.now
    turn.has_fought, turn.over = True, True
    movement.put_at(play, hero, CAVE_MOUTH, "flight", rule=_RULE)
    return True


def _helpful_experience(world: World, hero: Hero, skill: str, dragon: Dragon) -> list[str]:
    """The Experience that adds dice, best first. It has no better use, so nobody is asked."""
    dice = {name: world.box.items[name].dice for name in hero.items}
    if not any(dice.values()):
        return []
    usual = blow(world, replace(hero, experience=0), skill, dragon).dice
    return sorted((name for name in dice if dice[name] > usual), key=lambda name: -dice[name])


def _offer_a_potion(play: Play, hero: Hero) -> None:
    helps = "healing-potion" in hero.items and hero.health < play.world.most_health(hero)
    if helps and play.ask(hero.id, Drink(), [DRINK, PASS]) != PASS:
        health.drink(play, hero)


def chance_to_slay(world: World, state: State, hero: Hero, skill: str) -> float:
    """If the lair's gold is paid with other skills' cubes first."""
    owed = state.lair_gold - sum(hero.cubes[other] for other in SKILLS if other != skill)
    if owed > hero.cubes[skill]:
        return 0
    cubes = hero.cubes | {skill: hero.cubes[skill] - max(0, owed)}
    paid = replace(hero, cubes=cubes)
    dragons = [world.box.dragons[state.dragon]] if state.dragon else world.box.dragons.values()
    return sum(_chance_against(world, paid, skill, each) for each in dragons) / len(dragons)


def _chance_against(world: World, hero: Hero, skill: str, dragon: Dragon) -> float:
    """For a hero who does not flee."""
    usual = blow(world, replace(hero, experience=0), skill, dragon)
    dice = [hero.experience] if hero.experience else []
    dice += [world.box.items[name].dice for name in _helpful_experience(world, hero, skill, dragon)]
    first = tuple([trials.chance(number, usual.target) for number in dice])
    potion = world.most_health(hero) if "healing-potion" in hero.items else 0
    failures = failures_survived(dragon, hero.health + world.artificial_health(hero), potion)
    return outlasts(usual.chance, dragon.wounds, failures, first)


def failures_survived(dragon: Dragon, stamina: int, after_a_potion: int = 0) -> int:
    """The potion is drunk once the next failure would kill."""
    failures = dragon.spares + (stamina - 1) // dragon.damage
    if after_a_potion:
        failures += (after_a_potion - 1) // dragon.damage
    return failures


@lru_cache(maxsize=16_384)
def outlasts(chance: float, wounds: int, failures: int, first: tuple[float, ...] = ()) -> float:
    """The chance of so many successes with no more than so many failures.

    `first` has the chances of any opening blows that differ from the rest.
    """
    if failures < 0 or wounds == 0:
        return 1.0 if failures >= 0 else 0.0
    now, rest = first[0] if first else chance, first[1:]
    hit = outlasts(chance, wounds - 1, failures, rest)
    return now * hit + (1 - now) * outlasts(chance, wounds, failures - 1, rest)
