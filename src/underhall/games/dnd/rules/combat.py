"""Attacking with a weapon, a spell or a monster's claws."""

from underhall.engine.rules import DM
from underhall.games.dnd.box import Attack
from underhall.games.dnd.events import Attacked, Rerolled, Rolled, Struck, Weakened
from underhall.games.dnd.questions import PASS, LastMoment, Reroll
from underhall.games.dnd.rules import blows, gear, harm
from underhall.games.dnd.rules.blows import Blow
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import Figure, Hero, Monster
from underhall.games.dnd.world import Play


def hero_attacks(survey: Survey, hero: Hero) -> list[str]:
    options = []
    for name, attack, cost in survey.world.kit(hero).attacks:
        if cost <= hero.sp:
            for monster in survey.state.monsters.values():
                if survey.can_hit(attack, hero.at, monster):
                    options.append(f"attack:{monster.id}:{name}")
                    if attack.power:
                        options.append(f"power:{monster.id}:{name}")
    return options


def monster_attack(survey: Survey, monster: Monster, start: int, hero: Hero) -> Attack | None:
    """The attack on the monster's card that reaches this hero from `start`."""
    for attack in survey.world.box.monsters[monster.kind].attacks:
        if survey.can_hit(attack, start, hero):
            return attack
    return None


def attack_with(play: Play, hero: Hero, target: Figure, name: str, *, power: bool = False) -> None:
    item = play.world.box.items[name]
    assert item.attack is not None
    strike(play, hero, target, item.attack, item=name, power=power)


def strike(
    play: Play,
    attacker: Figure,
    target: Figure,
    attack: Attack,
    item: str = "",
    power: bool = False,
) -> None:
    world, state = play.world, play.state
    beside = world.layout.explored(state.doors).floor.beside(attacker.at) >> target.at & 1
    melee = attack.melee and bool(beside or not attack.ranged)
    blow = blows.aim(world, state, attacker, target, attack, item=item, power=power, melee=melee)
    if blow.doubled:
        state.blessed = ""
    seat = attacker.id if isinstance(attacker, Hero) else DM
    rolled = [play.roll(faces, by=seat, rule="dnd.attack") for faces in blow.faces]
    play.record(
        Attacked(attacker.id, target.id, item, not melee, _shown(blow, rolled)),
        rule="dnd.power-attack" if power else "dnd.attack",
    )
    if isinstance(attacker, Hero):
        cost = world.cost(attacker.id, world.box.items[item])
        harm.change_spell_points(play, attacker, -cost, rule="dnd.spell")
        if blow.reroll and isinstance(target, Monster):
            _reroll(play, attacker, target, blow, rolled)
    blow = _last_moment(play, target, blow, rolled)
    damage, armour = blow.damage(rolled), blow.armour_against(rolled)
    play.record(
        Struck(target.id, blow.swords(rolled), blow.doubled, blow.bonuses, armour, damage),
        rule="dnd.damage",
    )
    harm.wound(play, target, damage, rule="dnd.damage", by=attacker)
    if blow.starred(rolled):
        _star(play, attacker, target, blow, item)


def weaken(play: Play, monster: Monster) -> None:
    monster.weakened = True
    play.record(Weakened(monster.id), rule="dnd.potion")


def _shown(blow: Blow, rolled: list[int]) -> Rolled:
    return tuple(zip(blow.dice, rolled, strict=True))


def _reroll(play: Play, hero: Hero, target: Monster, blow: Blow, rolled: list[int]) -> None:
    """Offer each die that could do better. A blow that already slays needs no more swords."""
    damage = blow.damage(rolled)
    star_helps = blow.star != "spell-point" or hero.sp < play.world.most_sp(hero)
    special = len(rolled) - 1 if blow.star else None
    dice = [
        die
        for die, face in enumerate(rolled)
        if face < max(blow.faces[die]) and (star_helps if die == special else damage < target.hp)
    ]
    best = blow.best_reroll(rolled)
    if best not in dice:
        best = special if special in dice else None
    answer = play.ask(
        hero.id,
        Reroll(_shown(blow, rolled), damage),
        [*(f"reroll:{die}" for die in dice), "keep"],
        "keep" if best is None else f"reroll:{best}",
    )
    if answer != "keep":
        die = int(answer.removeprefix("reroll:"))
        rolled[die] = play.roll(blow.faces[die], by=hero.id, rule="dnd.reroll")
        play.record(Rerolled(hero.id, _shown(blow, rolled)), rule="dnd.reroll")


def _last_moment(play: Play, target: Figure, blow: Blow, rolled: list[int]) -> Blow:
    """With the dice on the table, offer a potion that changes armour, if that would tell."""
    world, damage = play.world, blow.damage(rolled)

    def drinks(hero: Hero, potion: str, after: int) -> bool:
        question = LastMoment(target.id, damage, after)
        if play.ask(hero.id, question, [f"use:{potion}", PASS], PASS) == PASS:
            return False
        gear.expend(play, hero, potion)
        return True

    if isinstance(target, Monster):
        after = blow._replace(armour=0).damage(rolled)
        for hero in play.state.living() if damage < target.hp <= after else ():
            potion = world.kit(hero).effects.get("weaken")
            if potion and drinks(hero, potion, after):
                weaken(play, target)
                return blow._replace(armour=0)
    elif potion := world.kit(target).effects.get("restore"):
        amount = world.box.items[potion].amount
        braced = blow._replace(armour=world.armour(target, extra_sp=amount))
        if braced.damage(rolled) < damage and drinks(target, potion, braced.damage(rolled)):
            harm.change_spell_points(play, target, amount, rule="dnd.potion")
            return braced
    return blow


def _star(play: Play, attacker: Figure, target: Figure, blow: Blow, item: str) -> None:
    rule = "dnd.special-die"
    match blow.star, attacker:
        case "lose", Hero() as hero:
            gear.discard(play, hero, item, rule="dnd.power-attack")
        case "spell-point", Hero() as hero:
            harm.change_spell_points(play, hero, 1, rule=rule)
        case "backlash", _:
            harm.wound(play, attacker, 1, rule=rule)
        case "daze" | "paralyse", _ if target.hp:
            immune = isinstance(target, Hero) and "freedom" in play.world.kit(target).effects
            if not (immune and blow.star == "paralyse"):
                harm.daze(play, target, rule=rule)
