"""What each attack that a hero could make is worth."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from underhall.dungeon.grid import Square
from underhall.engine.memo import remembered
from underhall.games.dnd.bot import care, worth
from underhall.games.dnd.bot.mind import Mind
from underhall.games.dnd.box import Attack
from underhall.games.dnd.rules import blows
from underhall.games.dnd.state import Hero, Monster

_SPELL_POINT = 0.25
_ARMOUR_POINT = 0.9
_LAST_WEAPON = 4.0
_QUARRY = 1.4


class Strike(NamedTuple):
    value: float
    """For each action that it takes."""
    option: str
    target: Monster
    item: str
    blow: blows.Blow
    slow: bool


def from_square(mind: Mind, start: Square, sneaked: Sequence[str] = ()) -> Iterator[Strike]:
    survey, hero = mind.survey, mind.hero
    for item, attack, cost in mind.world.kit(hero).attacks:
        if cost > hero.sp or not (attack.ranged or survey.floor.beside(start) & survey.monsters):
            continue
        for monster in mind.state.monsters.values():
            if survey.can_hit(attack, start, monster):
                melee = survey.next_to(start, monster.at)
                yield _weigh(mind, item, monster.id, melee, monster.id in sneaked)


def can_hurt(mind: Mind, hero: Hero, item: str, monster: Monster) -> bool:
    attack = mind.world.box.items[item].attack
    assert attack is not None
    blow = blows.aim(mind.world, mind.state, hero, monster, attack, item=item, melee=attack.melee)
    return blow.damage(blow.best) > 0


def is_armed(mind: Mind, hero: Hero) -> bool:
    """Whether the hero has anything in use that could hurt any foe."""
    attacks = mind.world.kit(hero).attacks
    usable = [name for name, _, cost in attacks if cost <= hero.sp]
    return any(can_hurt(mind, hero, name, monster) for name in usable for monster in mind.foes)


def price_of_spell(mind: Mind, cost: int) -> float:
    hero, world = mind.hero, mind.world
    armour_lost = world.armour(hero) - world.armour(hero, extra_sp=-cost)
    point = _SPELL_POINT * (4 if world.can(hero, "heal") else 1)
    return cost * point + armour_lost * _ARMOUR_POINT * (1 + mind.danger(hero.at))


@remembered(most=256)
def _weigh(mind: Mind, item: str, target: str, melee: bool, sneak: bool) -> Strike:
    """The better of the plain attack and the power attack. It is the same from many squares."""
    card, monster, sneaked = (
        mind.world.box.items[item],
        mind.state.monsters[target],
        [target] * sneak,
    )
    attack, cost = card.attack, mind.world.cost(mind.hero.id, card)
    assert attack is not None
    ways = []
    for power in (False, True) if attack.power else (False,):
        blow = blows.aim(
            mind.world, mind.state, mind.hero, monster, attack,
            item=item, power=power, melee=melee, sneaked=sneaked,
        )  # fmt: skip
        value = worth.of_blow(blow, monster.hp) * _urgency(mind, monster)
        value += _loss(mind, item, attack) if power else _star(mind, attack, monster) / 2
        # Of two equal blows, the one at the more wounded monster brings a kill nearer.
        value = (value - price_of_spell(mind, cost)) / (1 + attack.slow) - monster.hp / 100
        option = f"{'power' if power else 'attack'}:{monster.id}:{item}"
        ways.append(Strike(value, option, monster, item, blow, attack.slow))
    return max(ways, key=lambda strike: strike.value)


def _urgency(mind: Mind, monster: Monster) -> float:
    """Damage counts for more on what hits hardest, and on what would end the adventure."""
    world = mind.world
    ends_it = bool(world.goal.monster) and world.is_quarry(monster.kind, monster.id)
    return (0.75 + worth.of_monster(world, monster.kind) / 4) * (_QUARRY if ends_it else 1)


def _loss(mind: Mind, item: str, attack: Attack) -> float:
    lost = mind.gain(mind.hero, loses=item)
    if lost < -worth.NEEDED and item not in mind.world.goal.needs:
        lost += worth.NEEDED - _LAST_WEAPON
    # A weapon serves for many blows, so its loss counts several times.
    return (min(lost, -1) - 1.5) * (1 if attack.throws else 0.5)


def _star(mind: Mind, attack: Attack, monster: Monster) -> float:
    hero, undead = mind.hero, mind.world.is_undead(monster)
    match attack.star:
        case "spell-point" if hero.sp < mind.world.most_sp(hero):
            return 3.0 if care.short_of_a_revival(mind, hero) else 0.8
        case "backlash":
            return -1 if hero.hp > 1 else -20
        case "mend":
            return bool(mind.missing(hero))
        case "daze":
            return mind.menace(monster)
        case "freeze" | "turn" if undead == (attack.star == "turn"):
            return mind.menace(monster)
    return 0.0
