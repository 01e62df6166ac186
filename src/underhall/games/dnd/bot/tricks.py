"""A hero's bot spending potions and artifacts in a fight, and acting other than by attack."""

from collections.abc import Iterator

from underhall.dungeon.grid import Mask, squares
from underhall.engine.decision import Advice
from underhall.games.dnd.bot import strikes, worth
from underhall.games.dnd.bot.mind import Mind
from underhall.games.dnd.rules import blows, cleric
from underhall.games.dnd.state import Monster

_WORTH_A_POTION = 2.5
"""The harm that the monsters of a room must threaten before a potion is spent on them all."""


def hinder(mind: Mind) -> Advice | None:
    """Potions that stop or finish a monster."""
    monsters = mind.state.monsters
    dazes = mind.magic("daze")
    if "" in dazes:
        if sum(map(mind.menace, mind.survey.monsters_with(mind.hero))) >= _WORTH_A_POTION:
            return Advice(dazes[""], "to stop them all for a round")
        del dazes[""]
    if dazes:
        target = max(
            dazes, key=lambda name: mind.menace(monsters[name]) * min(monsters[name].hp, 4)
        )
        if monsters[target].hp > 2:
            return Advice(dazes[target], "to take the strongest foe out of a round")
    for target, option in mind.magic("smite").items():
        if monsters[target].hp <= mind.world.box.items[option.split(":")[1]].amount:
            return Advice(option, "to finish it off")
    if extra := mind.magic("attack"):
        for strike in strikes.from_square(mind, mind.hero.at):
            deadly = blows.chance_of(strike.blow, strike.target.hp) > 0.5
            if deadly and strike.target.id in extra and strike.value > worth.KILL:
                return Advice(extra[strike.target.id], "for one more blow")
    return None


def strengthen(mind: Mind, strike: strikes.Strike) -> Advice | None:
    """Any potion that the coming attack is big enough to deserve."""
    if strike.target.hp <= mind.nearly_dead:
        return None
    if blessing := mind.magic("bless").get(strike.item):
        return Advice(blessing, "for the coming blow")
    weakness, near = mind.magic("weaken"), mind.survey.monsters_with(mind.hero)
    option = weakness.get(strike.target.id) or (len(near) > 1 and weakness.get(""))
    return Advice(option, "for the coming blows") if option else None


def escape(mind: Mind) -> Advice | None:
    """Any free way to get a hero who is a blow from death out of reach."""
    hero, survey = mind.hero, mind.survey
    why = "to get out of harm's way"
    if hero.hp <= mind.nearly_dead:
        ways_out = [
            *mind.magic("shadow-step").values(),
            *mind.magic("free-move", ("use",)).values(),
        ]
        room, here = survey.free_in_room(hero.at) & ~survey.traps, mind.danger(hero.at)
        dangers = map(mind.danger, squares(room)) if room else [9.0]
        if ways_out and here and any(danger < here for danger in dangers):
            return Advice(ways_out[0], why)
        for monster, option in mind.magic("relocate").items():
            if survey.next_to(hero.at, mind.state.monsters[monster].at):
                return Advice(option, why)
    for name, option in mind.magic("summon").items():
        friend = mind.state.heroes[name]
        beside = squares(survey.floor.beside(hero.at) & survey.free & ~survey.traps)
        refuge = min((mind.danger(square, friend) for square in beside), default=9)
        if friend.hp <= mind.nearly_dead and refuge < mind.danger(friend.at, friend) / 2:
            return Advice(option, "to pull a friend out of harm's way")
    return None


def actions(mind: Mind) -> Iterator[tuple[float, Advice]]:
    """The actions other than attacks that blunt the monsters' turn, each with the harm it saves."""
    survey, world, hero = mind.survey, mind.world, mind.hero
    if mind.offered("turn-undead"):
        faces = world.box.dice["turn-undead"].faces
        saved = [
            mind.menace(m) * sum(f >= world.box.monsters[m.kind].undead for f in faces) / len(faces)
            for m in cleric.unturned(survey, hero)
        ]
        value = sum(saved) if world.turn_all_undead else max(saved)
        yield value, Advice("turn-undead", "to hold the undead back")
    for option in mind.magic("shield").values():
        value = sum(_shots(mind, monster) for monster in mind.foes)
        yield value - _price(mind, option), Advice(option, "against the archers")
    for name, option in mind.magic("shift").items():
        monster = mind.state.monsters[name]
        near = _striking_distance(mind, monster)
        if near >> monster.at & 1 and survey.reach(monster, world.speed(monster)).ends & ~near:
            value = mind.menace(monster) - _shots(mind, monster) - _price(mind, option)
            yield value, Advice(option, "to put it out of reach")
    for option in mind.magic("free-move", ("cast",)).values():
        frail = [each for each in mind.state.living() if each.hp <= mind.nearly_dead]
        value = sum(mind.danger(each.at, each) for each in frail)
        yield value - _price(mind, option), Advice(option, "so that the wounded can get away")


def _striking_distance(mind: Mind, monster: Monster) -> Mask:
    survey = mind.survey
    steps = mind.world.speed(monster) + 1
    return survey.floor.flood(survey.heroes, survey.crossable(monster), steps)[-1]


def _shots(mind: Mind, monster: Monster) -> float:
    """The harm that it would do by shooting, if it cannot get next to anyone."""
    if monster.misses_turn or _striking_distance(mind, monster) >> monster.at & 1:
        return 0.0
    attacks = mind.world.box.monsters[monster.kind].attacks
    return sum(worth.of_attack(mind.world, attack) for attack in attacks if attack.ranged)


def _price(mind: Mind, option: str) -> float:
    spell = mind.world.box.items[option.split(":")[1]]
    return strikes.price_of_spell(mind, mind.world.cost(mind.hero.id, spell))
