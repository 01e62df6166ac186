"""A hero's turn with monsters on the board."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from underhall.dungeon.grid import Square, squares
from underhall.engine.decision import Advice
from underhall.games.dnd.bot import care, worth
from underhall.games.dnd.bot.mind import Mind
from underhall.games.dnd.box import Attack
from underhall.games.dnd.rules import blows
from underhall.games.dnd.state import Monster, Turn

_SPELL_POINT = 0.2
_ARMOUR_POINT = 0.9
_LOSING_THE_WEAPON = 2.5


class _Strike(NamedTuple):
    value: float
    option: str
    target: Monster
    item: str
    blow: blows.Blow


def advise(mind: Mind, turn: Turn) -> Advice | None:
    return (
        care.revive(mind)
        or care.drink(mind)
        or _hinder(mind)
        or care.heal(mind, at_or_below=care.NEARLY_DEAD)
        or care.go_to_the_fallen(mind)
        or _rearm(mind)
        or _attack(mind, turn)
        or _slip_away(mind, turn)
        or _close_in(mind)
    )


def _hinder(mind: Mind) -> Advice | None:
    if laughter := mind.magic("daze"):
        target = max(laughter, key=lambda name: mind.state.monsters[name].hp)
        if mind.state.monsters[target].hp > care.NEARLY_DEAD:
            return Advice(laughter[target], "to take the strongest foe out of a round")
    return None


def _slip_away(mind: Mind, turn: Turn) -> Advice | None:
    """With the actions spent and a blow from death, take any free way out of reach."""
    hero = mind.hero
    if turn.actions or hero.hp > care.NEARLY_DEAD:
        return None
    ways_out = [*mind.magic("shadow-step").values(), *mind.magic("free-move").values()]
    room = squares(mind.survey.free_in_room(hero.at) & ~mind.survey.traps)
    if ways_out and min(map(mind.danger, room), default=9) < mind.danger(hero.at):
        return Advice(ways_out[0], "to get out of harm's way")
    for monster, option in mind.magic("relocate").items():
        if mind.survey.next_to(hero.at, mind.state.monsters[monster].at):
            return Advice(option, "to get out of harm's way")
    return None


def _rearm(mind: Mind) -> Advice | None:
    return None if mind.world.kit(mind.hero).attacks else care.equip(mind)


def _attack(mind: Mind, turn: Turn) -> Advice | None:
    """Weigh striking from here against walking somewhere first."""
    hero, repeat = mind.hero, mind.world.repeat_actions
    if not mind.world.allows(turn, "combat"):
        return None

    def total(strike: _Strike, square: Square, actions: int) -> float:
        return strike.value * (actions if repeat else 1) - mind.danger(square)

    now = max(_strikes(mind, hero.at), default=None, key=_value)
    best, best_square = (total(now, hero.at, turn.actions) if now else -9.0), hero.at
    sneaky = mind.world.can(hero, "sneak")
    near = mind.reach.within(turn.actions - 1)
    why = ""
    for square in squares(near & mind.survey.free & ~mind.survey.traps):
        sneaked = _sneaked(mind, square) if sneaky else []
        if strike := max(_strikes(mind, square, sneaked), default=None, key=_value):
            score = total(strike, square, turn.actions - (mind.reach.cost(square) or 0))
            if score > best + 0.05:
                best, best_square = score, square
                why = "to strike from behind" if strike.target.id in sneaked else "to get at a foe"
    if best_square != hero.at:
        return Advice(mind.move_to(best_square), why)
    return _press(mind, now) if now else None


def _value(strike: _Strike) -> float:
    return strike.value


def _sneaked(mind: Mind, square: Square) -> list[str]:
    way = [step for leg in mind.reach.route(square) for step in leg]
    return [monster.id for monster in mind.state.monsters.values() if monster.at in way]


def _strikes(mind: Mind, start: Square, sneaked: Sequence[str] = ()) -> Iterator[_Strike]:
    for item, attack, cost in mind.world.kit(mind.hero).attacks:
        for monster in mind.state.monsters.values() if cost <= mind.hero.sp else ():
            if mind.survey.can_hit(attack, start, monster):
                melee = mind.survey.next_to(start, monster.at)
                for power in (False, True) if attack.power else (False,):
                    blow = blows.aim(
                        mind.world, mind.state, mind.hero, monster, attack,
                        item=item, power=power, melee=melee, sneaked=sneaked,
                    )  # fmt: skip
                    value = worth.of_blow(blow, monster.hp) - _price(mind, attack, cost, power)
                    option = f"{'power' if power else 'attack'}:{monster.id}:{item}"
                    # Of two equal blows, the one at the more wounded monster brings a kill nearer.
                    yield _Strike(value - monster.hp / 100, option, monster, item, blow)


def _price(mind: Mind, attack: Attack, cost: int, power: bool) -> float:
    hero, world = mind.hero, mind.world
    armour_lost = world.armour(hero) - world.armour(hero, extra_sp=-cost)
    price = cost * _SPELL_POINT + armour_lost * _ARMOUR_POINT * (1 + mind.danger(hero.at))
    if attack.star == "backlash" and not power:
        price += 0.5 if hero.hp > 1 else 9
    return price + power * _LOSING_THE_WEAPON


def _press(mind: Mind, strike: _Strike) -> Advice:
    """Make the attack, after any potion that it is big enough to deserve."""
    if strike.target.hp > care.NEARLY_DEAD:
        if blessing := mind.magic("bless").get(strike.item):
            return Advice(blessing, "for the coming blow")
        if weakness := mind.magic("weaken").get(strike.target.id):
            return Advice(weakness, "for the coming blows")
    deadly = blows.chance_of(strike.blow, strike.target.hp) > 0.25
    return Advice(strike.option, "to finish it off" if deadly else "as the best target in reach")


def _close_in(mind: Mind) -> Advice | None:
    """With no attack to be had, make for a square that would give one."""
    survey, hero = mind.survey, mind.hero
    attacks = [attack for _, attack, cost in mind.world.kit(hero).attacks if cost <= hero.sp]
    monsters = list(mind.state.monsters.values())
    if not attacks:
        return _loot(mind)
    if any(survey.can_hit(attack, hero.at, m) for attack in attacks for m in monsters):
        return None
    posts = 0
    for square in squares(survey.free & ~survey.traps):
        if any(survey.can_hit(attack, square, m) for attack in attacks for m in monsters):
            posts |= 1 << square
    move = mind.toward(posts or survey.monsters)
    return Advice(move, "to join the fight") if move else None


def _loot(mind: Mind) -> Advice | None:
    for [chest] in mind.offered("chest"):
        return Advice(f"chest:{chest}", "in the hope of a weapon")
    move = mind.toward(mind.survey.floor.step(mind.survey.chests))
    return Advice(move, "to look for a weapon") if move else None
