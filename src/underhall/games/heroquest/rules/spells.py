"""The heroes' spells, and the tests by which a figure shakes a spell off."""

from underhall.games.heroquest.box import SKULL, Spell
from underhall.games.heroquest.events import Attacked, Cast, Dodged, Tested
from underhall.games.heroquest.rules import combat, dice, doors, gear, harm, movement
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import Condition, Figure, Hero, Monster, Turn, without
from underhall.games.heroquest.world import Play, World

BOONS: dict[str, Condition] = {
    "swift": "swift",
    "through-rock": "through-rock",
    "rock-skin": "rock-skin",
    "courage": "courage",
    "mist": "mist",
}
_RULE = "heroquest.spell"


def known(world: World, hero: Hero) -> dict[str, Spell]:
    """By the id of the spell, or of the scroll that holds it."""
    spells = {name: world.box.spells[name] for name in hero.spells}
    scrolls = gear.kit(world, hero).scrolls
    return spells | {name: world.box.spells[item.spell] for name, item in scrolls.items()}


def options(survey: Survey, turn: Turn, hero: Hero) -> list[str]:
    if turn.acted and "spell" not in turn.spare:
        return []
    return [
        f"cast:{name}:{target}"
        for name, spell in known(survey.world, hero).items()
        if survey.world.eu or f"cast {name}" not in turn.once
        for target in targets(survey, hero, spell)
    ]


def targets(survey: Survey, hero: Hero, spell: Spell) -> list[str]:
    """Those on whom it would change something."""
    world, state = survey.world, survey.state
    figures: list[Figure] = []
    if spell.effect == "heal":
        figures += [each for each in state.present() if each.body < world.most_body(each)]
    elif spell.effect in BOONS:
        figures += [each for each in state.party() if spell.effect not in each.conditions]
        if spell.effect == "courage":
            figures = [each for each in figures if survey.monster_in_view(each.at)]
    else:
        figures += [each for each in state.monsters.values() if _would_tell(world, spell, each)]
    found = [each.id for each in figures if spell.anywhere or survey.sees(hero.at, each.at)]
    if spell.effect == "genie":
        found += [door.id for door in survey.explored.shut_doors]
    return found


def cast(play: Play, turn: Turn, hero: Hero, name: str, target: str) -> None:
    world, state = play.world, play.state
    spell, second = known(world, hero)[name], turn.acted
    if not movement.begin_action(play, turn, hero):
        return
    turn.spare = ("spell",) * (not second and bool(gear.having(world, hero, "second-spell")))
    turn.once += (f"cast {name}",)
    at_door = target in world.layout.doors
    play.record(Cast(hero.id, name, "" if at_door else target), rule=_RULE)
    if name in hero.spells:
        hero.spells = without(hero.spells, name)
    else:
        gear.remove(play, hero, name)
    if at_door:
        doors.open_door(play, hero, target)
        return
    figure = state.figure(target)
    match spell.effect:
        case "heal":
            harm.heal(play, figure, spell.amount, rule=_RULE)
        case "genie":
            rolled = dice.combat(play, hero, spell.amount, rule=_RULE, target=figure)
            play.record(Attacked(hero.id, target, name, True, rolled, ()), rule=_RULE)
            damage = combat.defend(play, figure, rolled.count(SKULL))
            harm.wound(play, figure, damage, rule=_RULE, by=hero)
            combat.rouse(play, figure)
        case "burn":
            burn(play, hero, figure, spell, rule=_RULE)
        case "daze":
            harm.afflict(play, figure, "dazed", rule=_RULE)
        case "sleep":
            _lull(play, figure, spell)
        case _:
            assert isinstance(figure, Hero)
            bestow(play, figure, BOONS[spell.effect], rule=_RULE)


def bestow(play: Play, hero: Hero, boon: Condition, *, rule: str) -> None:
    """A boon for the next move works in this turn, if the hero has yet to move in it."""
    harm.afflict(play, hero, boon, rule=rule)
    if turn := play.state.turn_of(hero):
        if turn.moved:
            turn.once += (f"kept {boon}",)
        elif boon == "swift" and turn.steps:
            movement.roll(play, turn, hero)


def burn(play: Play, caster: Figure, victim: Figure, spell: Spell, *, rule: str) -> None:
    """The victim rolls to take less: a shield on a combat die, or a 5 or a 6, saves a point."""
    rolled: tuple[str | int, ...]
    if spell.combat_dice:
        rolled = dice.combat(play, victim, spell.saves, rule=rule)
        saved = rolled.count(dice.shield_of(victim))
    else:
        rolled = dice.d6(play, victim, spell.saves, rule=rule)
        saved = rolled.count(5) + rolled.count(6)
    if rolled:
        play.record(Dodged(victim.id, rolled, spell.amount, min(saved, spell.amount)), rule=rule)
    harm.wound(play, victim, spell.amount - saved, rule=rule, by=caster)


def shake_off(play: Play, figure: Figure, condition: Condition, *, rule: str) -> None:
    """A die for each mind point, and any 6 ends it. A sleeping monster in EU has one die."""
    world = play.world
    number = 1 if isinstance(figure, Monster) and world.eu else max(1, world.mind(figure))
    rolled = dice.d6(play, figure, number, rule=rule)
    result = "It is broken." if 6 in rolled else "It holds."
    play.record(Tested(figure.id, "fights the spell", rolled, result), rule=rule)
    if 6 in rolled:
        figure.lose(condition)


def _would_tell(world: World, spell: Spell, monster: Monster) -> bool:
    if spell.effect == "sleep":
        return not monster.helpless and (spell.combat_dice or not world.is_undead(monster))
    return spell.effect != "daze" or "dazed" not in monster.conditions


def _lull(play: Play, monster: Figure, spell: Spell) -> None:
    if spell.combat_dice and (mind := play.world.mind(monster)):
        rolled = dice.combat(play, monster, mind, rule=_RULE)
        resists = dice.shield_of(monster) in rolled
        result = "It stays awake." * resists
        play.record(Tested(monster.id, "fights the spell", rolled, result), rule=_RULE)
        if resists:
            return
    harm.afflict(play, monster, "asleep", rule=_RULE)
    if not spell.combat_dice:
        shake_off(play, monster, "asleep", rule=_RULE)
