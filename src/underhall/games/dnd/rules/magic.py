"""When a spell can be cast, and when a potion or an artifact can be used."""

from collections.abc import Collection

from underhall.dungeon.actions import Use
from underhall.dungeon.events import Used
from underhall.dungeon.script import running
from underhall.engine.actions import PASS
from underhall.games.dnd.actions import AttackAll, AttackHero, Cast
from underhall.games.dnd.box import Attack
from underhall.games.dnd.events import TurnCutShort, TurnMissed
from underhall.games.dnd.questions import Ambush, BeforeAttack, BeforeRoomAttack, Called
from underhall.games.dnd.rules import blows, combat, dice, gear, goals, harm
from underhall.games.dnd.rules.effects import EFFECTS, ItemUse
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import Hero, Monster
from underhall.games.dnd.world import Play

# The effects that a hero is asked about before the monsters move: hindrances in any round, and
# all defences if the monsters go before the hero straight after a deal.
_HINDRANCES = ("daze", "relocate", "attack", "smite")
_DEFENCES = (*_HINDRANCES, "free-move", "shadow-step", "summon", "revive")


def casts(survey: Survey, hero: Hero) -> list[Cast]:
    """The spells in use that are not attacks."""
    world, options = survey.world, []
    for name in world.kit(hero).spells:
        affordable = world.cost(hero.id, world.box.items[name]) <= hero.sp
        if affordable and name not in survey.state.cast_once:
            options += [Cast(name, target) for target in _targets(survey, hero, name)]
    return options


def cast(play: Play, hero: Hero, name: str, target: str = "") -> None:
    spell = play.world.box.items[name]
    play.record(Used(hero.id, name), rule="dnd.spell")
    harm.change_spell_points(play, hero, -play.world.cost(hero.id, spell), rule="dnd.spell")
    if spell.once:
        play.state.cast_once += (name,)
    _apply(play, hero, name, target)


def uses(survey: Survey, hero: Hero, effects: Collection[str] = EFFECTS) -> list[Use]:
    """The potions and artifacts that this hero could use now, for no action."""
    options = []
    for name in survey.world.kit(hero).any_time:
        effect = survey.world.box.items[name].effect
        if effect in effects and name not in survey.state.used_this_turn:
            options += [Use(name, target) for target in _targets(survey, hero, name)]
    return options


def use(play: Play, hero: Hero, name: str, target: str = "") -> None:
    item = play.world.box.items[name]
    if item.type == "artifact":
        play.state.used_this_turn += (name,)
    gear.expend(play, hero, name)
    _apply(play, hero, name, target)
    if name in hero.items:
        dice.roll_for_loss(play, hero, name)


def _apply(play: Play, hero: Hero, name: str, target: str) -> None:
    running.later(play, "used", hero, play.state.monsters.get(target), thing=name)
    EFFECTS[play.world.box.items[name].effect].apply(ItemUse(play, hero, name, target))
    running.settle(play)


def before_the_monsters(play: Play) -> None:
    """Give each hero a moment for an item, except one who has just played a turn out."""
    state = play.state
    denied = [event.figure for event in play.events if isinstance(event, TurnMissed)]
    denied += [event.hero for event in play.events if isinstance(event, TurnCutShort)]
    for hero in state.living():
        had_the_chance = (hero.id,) == state.acted[-1:] and hero.id not in denied
        if play.world.kit(hero).any_time and not had_the_chance:
            effects: tuple[str, ...] = _HINDRANCES
            if hero.id not in state.acted:
                effects = (*(_DEFENCES if state.just_dealt else _HINDRANCES), "swap-initiative")
            invite(play, hero, Ambush(), effects)


def before_an_attack(play: Play, monster: Monster, attack: AttackHero | AttackAll) -> bool:
    """Give a moment to each hero whose items could change what comes of it. True if any is used."""
    world, state, used = play.world, play.state, False
    question: Called = BeforeRoomAttack(monster.id)
    if isinstance(attack, AttackHero):
        question = BeforeAttack(monster.id, attack.hero)
    for hero in state.living():
        while hero.hp and world.kit(hero).any_time and not (used and goals.verdict(world, state)):
            survey = Survey(world, state)
            options, strikes = uses(survey, hero), combat.monster_strikes(survey, monster, attack)
            if not any(_could_matter(survey, hero, each, monster, strikes) for each in options):
                break
            answer = play.ask(hero.id, question, [*options, PASS], PASS)
            if not isinstance(answer, Use):
                break
            use(play, hero, answer.item, answer.target)
            used = True
    return used


def _could_matter(
    survey: Survey, hero: Hero, option: Use, monster: Monster, strikes: list[tuple[Hero, Attack]]
) -> bool:
    """Whether this use gains by coming before the attack. Healing is offered after the roll."""
    world, state = survey.world, survey.state
    item = world.box.items[option.item]
    if not strikes or (item.effect in ("heal", "restore", "reveal") and not item.scope):
        return False
    for victim, attack in strikes:
        if victim is hero:
            blow = blows.aim(world, state, monster, hero, attack)
            if blow.damage(blow.best) >= hero.hp:  # it may be the last chance to use anything
                return True
    match item.effect:
        case "daze" if option.target:
            return not state.monsters[option.target].tapped
        case "daze":
            return any(not each.tapped for each in survey.monsters_with(hero))
        case "relocate" | "attack" | "smite":
            return option.target == monster.id
        case "shadow-step" | "summon":
            return any(victim.id == option.target for victim, _attack in strikes)
        case "free-move":
            movers = state.living() if item.scope else survey.heroes_with(hero)
            return any(victim in movers for victim, _attack in strikes)
    return False


def invite(play: Play, hero: Hero, question: Called, effects: Collection[str] = EFFECTS) -> None:
    """Let a hero use items out of turn, until they pass or the adventure is decided."""
    while hero.hp and not goals.verdict(play.world, play.state):
        options = uses(Survey(play.world, play.state), hero, effects)
        answer = play.ask(hero.id, question, [*options, PASS], PASS)
        if not isinstance(answer, Use):
            return
        use(play, hero, answer.item, answer.target)


def _targets(survey: Survey, hero: Hero, name: str) -> list[str]:
    item = survey.world.box.items[name]
    return EFFECTS[item.effect].targets(survey, hero, item)
