"""Attack and defence."""

from typing import NamedTuple

from underhall.dungeon.grid import Square
from underhall.games.heroquest.box import SKULL, Item
from underhall.games.heroquest.events import Attacked, Defended, Did, Modifiers, Used
from underhall.games.heroquest.points import Attack, HouseRule, Modifier
from underhall.games.heroquest.questions import PASS, Guard
from underhall.games.heroquest.rules import dice, gear, harm, reveal
from underhall.games.heroquest.rules.survey import ARMS_LENGTH, Survey
from underhall.games.heroquest.state import Figure, Hero, Monster, Turn
from underhall.games.heroquest.world import Play, World

BARE_HANDS = "hands"

_IN_SHOCK = 1, 2


class Pool(NamedTuple):
    """The dice for one roll, and what has changed their number."""

    dice: int
    modifiers: Modifiers


def hero_attacks(survey: Survey, hero: Hero, start: Square, moved: bool = False) -> list[Attack]:
    """Bare hands count only where no weapon would reach."""
    kit, commanded = gear.kit(survey.world, hero), "commanded" in hero.conditions
    weapons, far = kit.weapons, kit.far
    near = survey.grid.near(start, ARMS_LENGTH) if kit.long else survey.floor.beside(start)
    attacks: list[Attack] = []
    if not (far or commanded or near & survey.monsters):
        return attacks
    for foe in survey.state.present() if commanded else survey.state.monsters.values():
        if foe is hero or not (near >> foe.at & 1 or (far and survey.sees(start, foe.at))):
            continue
        ways = survey.ways_to_hit(start, foe, far)
        armed = False
        for name, item in weapons.items() if ways else ():
            close = any(way in item.reach for way in ways if way != "ranged")
            if close or ("ranged" in ways and (item.thrown or "ranged" in item.reach)):
                attacks.append(Attack(hero, foe, name, start, not close, moved))
                armed = True
        if "adjacent" in ways and not armed:
            attacks.append(Attack(hero, foe, "", start, False, moved))
    return attacks


def monster_attacks(survey: Survey, monster: Monster, start: Square) -> list[Attack]:
    attacks: list[Attack] = []
    if not (monster.shoots or survey.floor.beside(start) & survey.heroes):
        return attacks
    for hero in survey.state.present():
        if survey.next_to(start, hero.at):
            attacks.append(Attack(monster, hero, "", start, False))
        elif monster.shoots and "ranged" in survey.ways_to_hit(start, hero):
            attacks.append(Attack(monster, hero, "", start, True))
    return attacks


def attacks_from(
    survey: Survey, figure: Figure, start: Square, moved: bool = False
) -> list[Attack]:
    if type(figure) is Monster:
        return monster_attacks(survey, figure, start)
    return hero_attacks(survey, figure, start, moved)


def is_a_throw(world: World, attack: Attack) -> bool:
    return attack.ranged and bool(attack.item) and world.box.items[attack.item].thrown


def attacks_now(survey: Survey, turn: Turn, figure: Figure) -> dict[str, Attack]:
    """By their options."""
    found = {}
    if turn.spare or not turn.acted:
        for attack in attacks_from(survey, figure, figure.at, turn.moved):
            if not turn.acted or _spare_for(survey.world, turn, attack):
                found[option_of(attack)] = attack
    return found


def option_of(attack: Attack) -> str:
    if type(attack.attacker) is Monster:
        return f"attack:{attack.target.id}"
    return f"attack:{attack.target.id}:{attack.item or BARE_HANDS}"


def attack_pool(survey: Survey, attack: Attack) -> Pool:
    world, attacker = survey.world, attack.attacker
    modifiers = list(attack.modifiers)
    if isinstance(attacker, Monster):
        base = attacker.shoots if attack.ranged else attacker.attack
    else:
        weapon = world.box.items.get(attack.item)
        base = weapon.attack if weapon else 1
        if "shocked" in attacker.conditions:
            return _fixed(base, _IN_SHOCK[0], "in shock")
        if "afraid" in attacker.conditions:
            return _fixed(base, _IN_SHOCK[0], "afraid")
        modifiers += _hero_modifiers(world, attacker, weapon, attack.target)
    if survey.holes >> attack.start & 1:
        modifiers.append(("in a pit", -1))
    for rule in world.at[HouseRule.attack_dice]:
        modifiers += rule.attack_dice(survey, attack)
    return _pool(base, modifiers, least=not attack.modifiers)


def defence_pool(survey: Survey, figure: Figure, more: Modifiers = (), trap: bool = False) -> Pool:
    """What a hero has in hand is a hindrance against an attacker, but not against a `trap`."""
    world, modifiers = survey.world, list(more)
    if figure.helpless:
        return Pool(0, ())
    if survey.holes >> figure.at & 1:
        modifiers.append(("in a pit", -1))
    if isinstance(figure, Monster):
        return _pool(figure.defend, modifiers, least=bool(figure.defend))
    base = world.character(figure).defend + sum(item.defence for item in gear.worn(world, figure))
    if "shocked" in figure.conditions:
        return _fixed(base, _IN_SHOCK[1], "in shock")
    if "rock-skin" in figure.conditions:
        modifiers.append(("Rock Skin", world.box.spells["rock-skin"].amount))
    if "resilience" in figure.conditions:
        modifiers.append(("Resilience", world.box.items["potion-of-resilience"].amount))
    for rule in () if trap else world.at[HouseRule.defence_dice]:
        modifiers += rule.defence_dice(world, figure)
    return _pool(base, modifiers, least=True)


def free_skulls(survey: Survey, attack: Attack) -> int:
    return sum(rule.free_skulls(survey, attack) for rule in survey.world.at[HouseRule.free_skulls])


def odds(survey: Survey, attack: Attack) -> dict[int, float]:
    return dice.odds(
        survey.world.box.combat_die,
        attack_pool(survey, attack).dice,
        defence_pool(survey, attack.target, attack.defence_modifiers).dice,
        dice.shield_of(attack.target),
        free_skulls(survey, attack),
    )


def take_attack(play: Play, turn: Turn, attack: Attack) -> None:
    """As a turn's action, or as the second attack that a brew or a weapon allows."""
    weapon = play.world.box.items.get(attack.item)
    if turn.acted:
        used = _spare_for(play.world, turn, attack)
        turn.spare = tuple(each for each in turn.spare if each != used)
    elif weapon and weapon.twice_against == attack.target.kind:
        turn.spare += (attack.item,)
    turn.acted = True
    strike(play, attack)
    turn.struck = True


def strike(play: Play, attack: Attack, *, rule: str = "heroquest.attack") -> None:
    world, attacker, target = play.world, attack.attacker, attack.target
    if isinstance(attacker, Monster):
        attacker.facing = reveal.toward(world, attacker.at, target.at)
    if any(each.stops_attack(play, attack) for each in world.at[HouseRule.stops_attack]):
        return
    survey = Survey(world, play.state)
    pool, free = attack_pool(survey, attack), free_skulls(survey, attack)
    rolled = dice.combat(play, attacker, pool.dice, rule=rule, target=target)
    play.record(
        Attacked(attacker.id, target.id, attack.item, attack.ranged, rolled, pool.modifiers, free),
        rule=rule,
    )
    if isinstance(attacker, Hero):
        _after_a_swing(play, attacker, attack)
    for each in world.at[HouseRule.attacked]:
        each.attacked(play, attack)
    damage = defend(play, target, rolled.count(SKULL) + free, attack.defence_modifiers)
    for each in world.at[HouseRule.damage]:
        damage = each.damage(play, attack, damage)
    harm.wound(play, target, damage, rule="heroquest.defence", by=attacker)
    rouse(play, target)


def rouse(play: Play, target: Figure) -> None:
    """In EU an attack wakes a sleeping monster."""
    if play.world.eu and isinstance(target, Monster) and target.body and target.lose("asleep"):
        play.record(Did(target.id, "wakes."), rule="heroquest.spell")


def defend(
    play: Play, figure: Figure, skulls: int, more: Modifiers = (), trap: bool = False
) -> int:
    """Gives the damage that gets through. With no skulls there is nothing to roll against."""
    rule = "heroquest.defence"
    if not skulls:
        play.record(Defended(figure.id, 0, (), (), 0), rule=rule)
        return 0
    if isinstance(figure, Hero) and not (figure.helpless or "shocked" in figure.conditions):
        _offer_resilience(play, figure, skulls)
    pool = defence_pool(Survey(play.world, play.state), figure, more, trap)
    rolled = dice.combat(play, figure, pool.dice, rule=rule)
    figure.lose("resilience")
    damage = max(0, skulls - rolled.count(dice.shield_of(figure)))
    play.record(Defended(figure.id, skulls, rolled, pool.modifiers, damage), rule=rule)
    return damage


def _pool(base: int, modifiers: list[Modifier], least: int) -> Pool:
    total = base + sum(dice for _, dice in modifiers)
    if least and total < 1:
        return Pool(1, (*modifiers, ("to leave one die", 1 - total)))
    return Pool(max(0, total), tuple(modifiers))


def _fixed(base: int, number: int, why: str) -> Pool:
    """So many dice, whatever else would count."""
    return Pool(number, ((why, number - base),) if number != base else ())


def _hero_modifiers(world: World, hero: Hero, weapon: Item | None, foe: Figure) -> list[Modifier]:
    strength = world.box.items["potion-of-strength"].amount
    modifiers = [("Strength", strength)] * ("strength" in hero.conditions)
    if "courage" in hero.conditions:
        modifiers.append(("Courage", world.box.spells["courage"].amount))
    if weapon and weapon.against_undead and world.is_undead(foe):
        modifiers.append((weapon.name, weapon.against_undead))
    return modifiers


def _spare_for(world: World, turn: Turn, attack: Attack) -> str:
    if (
        attack.item in turn.spare
        and world.box.items[attack.item].twice_against == attack.target.kind
    ):
        return attack.item
    return "attack" if "attack" in turn.spare and turn.struck else ""


def _after_a_swing(play: Play, hero: Hero, attack: Attack) -> None:
    hero.lose("strength")
    if not play.world.box.spells["courage"].lasting:
        hero.lose("courage")
    if weapon := play.world.box.items.get(attack.item):
        if weapon.hands > 1 and "bow" not in weapon.tags:
            hero.get("unshielded")
        if attack.ranged and weapon.thrown:
            gear.lose(play, hero, attack.item, "thrown, and lost", rule="heroquest.weapons")


def _offer_resilience(play: Play, hero: Hero, skulls: int) -> None:
    potions = [] if "resilience" in hero.conditions else gear.having(play.world, hero, "resilience")
    for name in potions[:1]:
        if play.ask(hero.id, Guard(skulls), [f"use:{name}", PASS], PASS) != PASS:
            play.record(Used(hero.id, name), rule="heroquest.potion")
            gear.remove(play, hero, name)
            hero.get("resilience")
