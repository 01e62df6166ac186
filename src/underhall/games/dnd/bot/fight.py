"""A hero's turn with monsters to fight."""

from functools import reduce
from operator import or_

from underhall.dungeon.grid import MAX_SIDE, Mask, Square, mask, squares
from underhall.engine.decision import Advice
from underhall.games.dnd.bot import care, explore, packing, strikes, tricks
from underhall.games.dnd.bot.mind import Mind
from underhall.games.dnd.bot.strikes import Strike
from underhall.games.dnd.box import Attack
from underhall.games.dnd.rules import blows
from underhall.games.dnd.state import ACTIONS, Monster, Turn

_NOTHING = -9.0
_INERTIA = 0.05
"""What a move must gain to be worth making."""


def targets(mind: Mind) -> list[Monster]:
    """Even a monster that nothing can harm is worth a shot that may pay for a revival."""
    if care.short_of_a_revival(mind, mind.hero) and _recharges(mind):
        return [
            monster for monster in mind.state.monsters.values() if mind.region >> monster.at & 1
        ]
    return mind.foes


def advise(mind: Mind, turn: Turn) -> Advice | None:
    return (
        care.revive(mind)
        or care.drink(mind)
        or tricks.hinder(mind)
        or care.heal(mind, at_or_below=mind.nearly_dead)
        or care.go_to_the_fallen(mind)
        or _rearm(mind)
        or _attack(mind, turn)
        or (None if turn.actions else tricks.escape(mind))
        or _close_in(mind, turn)
    )


def _recharges(mind: Mind) -> bool:
    return any(attack.star == "spell-point" for _, attack, _ in mind.world.kit(mind.hero).attacks)


def _rearm(mind: Mind) -> Advice | None:
    """Changing an item is worth an action only with no weapon in use, or not the one needed."""
    hero, items = mind.hero, mind.world.box.items
    armed = any(items[name].type == "weapon" for name in hero.in_use)
    return packing.equip(mind) if not armed or mind.world.goal.weapon in hero.knapsack else None


def _attack(mind: Mind, turn: Turn) -> Advice | None:
    """Weigh striking from here against walking somewhere first, or doing something else."""
    hero, repeat = mind.hero, mind.world.repeat_actions
    if not turn.actions:
        return None
    if not mind.world.allows(turn, "combat"):
        return step_back(mind, 0.0)

    def total(strike: Strike, square: Square, actions: int) -> float:
        return strike.value * (actions if repeat or strike.slow else 1) - mind.danger(square)

    now = _best(mind, hero.at, turn.actions)
    best = total(now, hero.at, turn.actions) + _INERTIA if now else _NOTHING
    best_square = hero.at
    sneaky = mind.world.can(hero, "sneak")
    near = mind.reach.within(turn.actions - 1)
    why, value = "", now.value if now else 0.0
    for square in squares(near & mind.survey.free & ~mind.survey.traps):
        sneaked = _sneaked(mind, square) if sneaky else []
        actions = turn.actions - (mind.reach.cost(square) or 0)
        if (strike := _best(mind, square, actions, sneaked)) and (
            (score := total(strike, square, actions) - mind.toil(square)) > best
        ):
            best, best_square, value = score, square, strike.value
            why = "to strike from behind" if strike.target.id in sneaked else "to get at a foe"
    saved, trick = max(tricks.actions(mind), default=(0.0, None))
    if trick and saved > max(value, 0.3):
        return trick
    if "combat" in turn.taken and (retreat := step_back(mind, value)):
        return retreat
    if best_square != hero.at:
        return Advice(mind.move_to(best_square), why)
    return _press(mind, now) if now else None


def _best(
    mind: Mind, start: Square, actions: int, sneaked: list[str] | None = None
) -> Strike | None:
    best = None
    for strike in strikes.from_square(mind, start, sneaked or ()):
        possible = actions == ACTIONS or not strike.slow
        if possible and strike.value > (best.value if best else -strike.target.hp / 100):
            best = strike
    return best


def step_back(mind: Mind, forgone: float) -> Advice | None:
    """Having struck, give up the second blow if that saves more than it would do."""
    here = mind.danger(mind.hero.at)
    if here > forgone and (ends := mind.reach.ends & ~mind.survey.traps):
        safest = min(squares(ends), key=lambda square: mind.danger(square) + mind.toil(square))
        if here - mind.danger(safest) > forgone + _INERTIA:
            return Advice(mind.move_to(safest), "to get out of reach")
    return None


def _sneaked(mind: Mind, square: Square) -> list[str]:
    way = [step for leg in mind.reach.route(square) for step in leg]
    return [monster.id for monster in mind.state.monsters.values() if monster.at in way]


def _press(mind: Mind, strike: Strike) -> Advice:
    deadly = blows.chance_of(strike.blow, strike.target.hp) > 0.25
    why = "to finish it off" if deadly else "as the best target in reach"
    return tricks.strengthen(mind, strike) or Advice(strike.option, why)


def _close_in(mind: Mind, turn: Turn) -> Advice | None:
    """With no attack to be had, make for a square that would give one."""
    survey, hero, world = mind.survey, mind.hero, mind.world
    # Squares that are left after striking and stepping back would only undo the retreat.
    if not turn.actions and (not turn.steps or "combat" in turn.taken):
        return None
    needy = care.short_of_a_revival(mind, hero)
    attacks = [
        (attack, monster)
        for name, attack, cost in world.kit(hero).attacks
        for monster in targets(mind)
        if cost <= hero.sp
        and (
            strikes.can_hurt(mind, hero, name, monster) or (needy and attack.star == "spell-point")
        )
    ]
    if not attacks:
        return _make_do(mind, turn)
    if any(survey.can_hit(attack, hero.at, monster) for attack, monster in attacks):
        return None
    # An Ooze is slow, so a hero can stop short of it and have the first blow.
    corrosive = reduce(or_, (struck for struck, _, disarms in mind.threats if disarms), 0)
    move = mind.toward(_posts(mind, attacks) or survey.monsters, shunned=corrosive)
    return Advice(move, "to join the fight") if move else None


def _posts(mind: Mind, attacks: list[tuple[Attack, Monster]]) -> Mask:
    """The safe squares from which any of these attacks could be made."""
    survey, grid = mind.survey, mind.world.grid
    places = survey.free & ~survey.traps & _around(mind)
    posts = places & survey.floor.step(mask(foe.at for attack, foe in attacks if attack.melee))
    shots = [(attack, foe) for attack, foe in attacks if attack.ranged]
    # Nearly every square sees a foe close by, and then need not be tried against all the others.
    for distance in (2, 6, MAX_SIDE):
        for attack, foe in shots:
            for square in squares(places & ~posts & grid.near(foe.at, distance)):
                if survey.can_hit(attack, square, foe):
                    posts |= grid.bits[square]
    return posts


def _around(mind: Mind) -> Mask:
    """Further off than this, a square is seldom in sight of a monster and never the nearest."""
    survey = mind.survey
    return survey.floor.flood(survey.monsters, survey.floor.squares, 9)[-1]


def _make_do(mind: Mind, turn: Turn) -> Advice | None:
    """A hero who can hurt nothing tends the others, or looks for a weapon."""
    hurt = mind.nearly_dead + 2 * _recharges(mind)  # such a weapon wins the points back
    tending = care.heal(mind, at_or_below=hurt) or care.go_to_the_hurt(mind, at_or_below=hurt)
    if help_ := tending or packing.equip(mind):
        return help_
    for [chest] in mind.offered("chest"):
        return Advice(f"chest:{chest}", "in the hope of a weapon")
    beside = mind.survey.floor.step(mind.survey.chests & mind.region)
    if beside:
        move = mind.toward(beside)
        return Advice(move, "to look for a weapon") if move else None
    if any(strikes.is_armed(mind, hero) for hero in mind.state.living()):
        return step_back(mind, 0.0)
    move = mind.toward(mind.survey.monsters)
    return explore.press_on(mind, turn) or (Advice(move, "to make an end of it") if move else None)
