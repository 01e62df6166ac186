"""The choices that more than one kind of prompt has."""

from underhall.engine.scene import Choice, count, percent
from underhall.games.heroquest.points import Attack
from underhall.games.heroquest.rules import combat, gear
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import Hero, State
from underhall.games.heroquest.view import cards, names
from underhall.games.heroquest.world import World


def attack(survey: Survey, attack: Attack) -> Choice:
    world, target = survey.world, attack.target
    pool, odds = combat.attack_pool(survey, attack), combat.odds(survey, attack)
    details = [f"{percent(1 - odds.get(0, 0))} to wound"]
    if target.body > 1 and (slay := sum(p for damage, p in odds.items() if damage >= target.body)):
        details.append(f"{percent(slay)} to slay")
    details += [f"{number:+} {why}" for why, number in pool.modifiers]
    if sure := combat.free_skulls(survey, attack):
        details.append(count(sure, "sure skull"))
    weapon = world.box.items.get(attack.item)
    label = f"Attack with {weapon.name}" if weapon else "Attack"
    if weapon and weapon.thrown and attack.ranged:
        label, details = f"Throw {weapon.name}", [*details, "it is then lost"]
    elif not weapon and isinstance(attack.attacker, Hero):
        label = "Attack bare-handed"
    return Choice(
        option=combat.option_of(attack),
        label=label,
        detail=" · ".join(details),
        target=target.id,
        dice=cards.unrolled(pool.dice),
        sight=[survey.grid.points[square] for square in (attack.start, target.at) if attack.ranged],
    )


def gift(world: World, state: State, giver: Hero, item: str, taker: str) -> Choice:
    return Choice(
        option=f"give:{item}:{taker}",
        label=f"Give it to {names.name(world, taker)}",
        detail="" if gear.may_use(world, state.heroes[taker], item) else "Who cannot use it",
        target=names.card_id(giver.id, item),
        weight="faint",
    )
