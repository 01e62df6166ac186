"""When a hero's bot casts a spell. Each works once, so it is kept for a foe that deserves it."""

from typing import NamedTuple

from underhall.dungeon.grid import squares
from underhall.engine.decision import Advice
from underhall.games.heroquest.bot import worth
from underhall.games.heroquest.bot.mind import Mind
from underhall.games.heroquest.box import BLACK, Spell
from underhall.games.heroquest.rules import dice, spells
from underhall.games.heroquest.state import Figure, Hero, Monster

_PRICE = 1.3
"""What a spell would be worth if it were kept."""


class Casting(NamedTuple):
    value: float
    advice: Advice


def best(mind: Mind) -> Casting | None:
    known, found = spells.known(mind.world, mind.hero), None
    for name, target in mind.offered("cast"):
        if target in mind.state.monsters or target in mind.state.heroes:
            value, why = _weigh(mind, known[name], mind.state.figure(target))
            if value > (found.value if found else 0):
                found = Casting(value, Advice(f"cast:{name}:{target}", why))
    return found


def step_into_sight(mind: Mind) -> Advice | None:
    """To the safest square from which a spell that is worth casting could be cast."""
    wanted = [
        (value, monster.at)
        for spell in spells.known(mind.world, mind.hero).values()
        for monster in mind.state.monsters.values()
        if spell.effect in ("genie", "burn") and (value := _weigh(mind, spell, monster)[0]) > 0
    ]
    if not wanted or mind.turn.moved:
        return None
    value, at = max(wanted)
    for square in sorted(squares(mind.ends), key=mind.danger):
        if mind.danger(square) < value and mind.survey.sees(square, at):
            return Advice(mind.move_to(square), "to get a foe in sight")
    return None


def _weigh(mind: Mind, spell: Spell, target: Figure) -> tuple[float, str]:
    world, left = mind.world, sum(hero.body for hero in mind.state.party())
    price = _PRICE * min(1, left / 16) * (0.3 if mind.faces_a_villain else 1)
    if isinstance(target, Hero):
        return _for_a_friend(mind, spell, target) - price, "where it is needed most"
    value = 0.0
    if spell.effect == "genie":
        odds = dice.odds(
            world.box.combat_die, spell.amount, target.defend * (not target.helpless), BLACK
        )
        value = worth.of_damage(world, target, odds)
        if target.body == 1 and target.defend < 3:  # any sword would do as well
            price *= 2
    elif spell.effect == "burn":
        die = world.box.combat_die if spell.combat_dice else ("", "", BLACK)
        value = worth.of_damage(world, target, dice.odds(die, 0, spell.saves, BLACK, spell.amount))
    elif spell.effect == "sleep":
        value = (5 / 6) ** target.mind * (2 * worth.menace(world, target) + 0.3 * target.body)
    elif spell.effect == "daze" and not target.helpless:
        value = worth.menace(world, target)
    return value - price, "on the most dangerous foe"


def _for_a_friend(mind: Mind, spell: Spell, friend: Hero) -> float:
    missing = mind.world.most_body(friend) - friend.body
    beside = (
        mind.survey.floor.flood(1 << friend.at, mind.survey.ground, 3)[-1] & mind.survey.monsters
    )
    champion = friend is max(mind.state.party(), key=lambda hero: hero.body) and bool(beside)
    match spell.effect:
        case "heal":
            return min(missing, spell.amount) * (1.2 if friend.body <= 2 else 0.35 * (missing >= 4))
        case "rock-skin":
            return champion * mind.pressure * 0.25 * spell.amount
        case "courage":
            tough: list[Monster] = [m for m in mind.state.monsters.values() if m.defend >= 4]
            return champion * (0.6 + 0.7 * len(tough))
    return 0.0
