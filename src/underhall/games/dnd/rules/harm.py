"""Hit points, spell points, lost turns and death."""

from underhall.dungeon.actions import Use
from underhall.dungeon.events import Died, Healed, Hurt
from underhall.dungeon.script import running
from underhall.dungeon.script.plot import expire
from underhall.engine.actions import PASS
from underhall.games.dnd.box import Item
from underhall.games.dnd.events import (
    ArmourChanged,
    Dazed,
    Raised,
    Redirected,
    SpellPointsChanged,
    TurnCutShort,
    Unharmed,
)
from underhall.games.dnd.questions import Harm
from underhall.games.dnd.rules import dice, gear
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import Arrival, Figure, Hero, Monster, State
from underhall.games.dnd.world import Play, World


def is_in_play(state: State, figure: Figure) -> bool:
    """A rule may take a figure off the board at almost any moment."""
    return bool(figure.hp) and (isinstance(figure, Hero) or figure.id in state.monsters)


def wound(
    play: Play,
    figure: Figure,
    damage: int,
    *,
    rule: str,
    by: Figure | None = None,
    item: str = "",
    means: tuple[str, ...] = ("trap",),
) -> int:
    """Gives the hit points that heroes lose by it. `by` is the attacker, and `item` the weapon."""
    if not damage or not is_in_play(play.state, figure):
        return 0
    if running.shrugs_off(play, figure, means, rule=rule):
        return 0
    if changed := running.now(play, "wounding", figure, by, amount=damage, means=means):
        damage = changed.amount if is_in_play(play.state, figure) else 0
    return _suffer(play, figure, damage, rule, by, item, means)


def _suffer(
    play: Play,
    figure: Figure,
    damage: int,
    rule: str,
    by: Figure | None,
    item: str,
    means: tuple[str, ...],
) -> int:
    passed_on = False
    while damage and isinstance(figure, Hero):
        sufferer = _ward_off(play, figure, damage, None if passed_on else by, passed_on)
        if sufferer is None:
            return 0
        if sufferer is figure:
            break
        play.record(Redirected(sufferer.id), rule="dnd.artifact")
        by, figure = figure, sufferer
        item, rule, passed_on = "", "dnd.artifact", True
    if not (damage and is_in_play(play.state, figure)):
        return 0
    if not play.world.can_harm(figure, item):
        play.record(Unharmed(figure.id), rule="dnd.goal")
        return 0
    lost = min(damage, figure.hp)
    figure.hp -= lost
    expire(figure, "wound")
    running.later(play, "wounded", figure, by, amount=lost, means=means)
    play.record(Hurt(figure.id, lost), rule=rule)
    if isinstance(figure, Hero):
        figure.suffered += lost
    elif isinstance(by, Hero):
        by.dealt += lost
        if not figure.hp:
            by.kills += 1
    if not figure.hp:
        die(play, figure, by, means)
    return lost if isinstance(figure, Hero) else 0


def wound_the_living(play: Play, survey: Survey, hero: Hero, damage: int, *, rule: str) -> None:
    """Everything in this hero's room but the undead."""
    victims: list[Figure] = [*survey.heroes_with(hero), *survey.monsters_with(hero)]
    for victim in victims:
        if victim.hp and not play.world.is_undead(victim):
            wound(play, victim, damage, rule=rule)


def heal(play: Play, figure: Figure, amount: int, *, rule: str) -> None:
    gained = min(amount, play.world.most_hp(figure) - figure.hp)
    if figure.hp and gained:
        figure.hp += gained
        play.record(Healed(figure.id, gained), rule=rule)


def cure(play: Play, hero: Hero, potion: Item) -> None:
    for patient in play.state.living() if potion.scope == "party" else [hero]:
        heal(play, patient, potion.amount, rule="dnd.potion")


def change_spell_points(play: Play, hero: Hero, change: int, *, rule: str) -> None:
    change = max(-hero.sp, min(change, play.world.most_sp(hero) - hero.sp))
    if change:
        armour = play.world.armour(hero)
        hero.sp += change
        play.record(SpellPointsChanged(hero.id, change), rule=rule)
        if play.world.armour(hero) != armour:
            play.record(ArmourChanged(hero.id, play.world.armour(hero)), rule="dnd.mage-armour")


def daze(play: Play, figure: Figure, *, rule: str) -> None:
    figure.misses_turn = True
    play.record(Dazed(figure.id), rule=rule)


def cut_turn_short(play: Play, hero: Hero, *, rule: str) -> None:
    if play.state.end_turn_of(hero):
        play.record(TurnCutShort(hero.id), rule=rule)


def raise_last_slain(play: Play, room: str = "", *, rule: str) -> None:
    """It is to be placed in this room, or else in the one where it first appeared."""
    state, risen = play.state, ""
    if state.slain:
        monster = state.slain[-1]
        room = room or monster.home
        if Survey(play.world, state).places(monster.kind, room):
            state.arriving.append(Arrival(monster.id, monster.kind, room, monster.home))
            risen = state.slain.pop().id
    play.record(Raised(risen), rule=rule)


def _ward_off(
    play: Play, hero: Hero, damage: int, attacker: Figure | None, passed_on: bool
) -> Figure | None:
    """Offer whatever would spare the hero. Gives the figure that suffers in the end, if any."""
    world, state = play.world, play.state
    for helper in (hero, *(other for other in state.living() if other is not hero)):
        wards = _wards(world, state, hero, attacker, passed_on) if helper is hero else []
        cures = map(Use, _life_savers(world, helper, hero, damage))
        answer = play.ask(helper.id, Harm(hero.id, damage), [*wards, *cures, PASS], PASS)
        if not isinstance(answer, Use):
            continue
        item = world.box.items[answer.item]
        gear.expend(play, helper, answer.item)
        dice.roll_for_loss(play, helper, answer.item)
        if item.effect == "heal":
            cure(play, helper, item)
            safe = damage < hero.hp
            return hero if safe else _ward_off(play, hero, damage, attacker, passed_on)
        if item.effect == "deflect":
            return state.heroes[answer.target]
        return attacker if item.effect == "reflect" else None
    return hero


def _wards(
    world: World, state: State, hero: Hero, attacker: Figure | None, passed_on: bool
) -> list[Use]:
    """Damage that one artifact has passed on cannot be passed on again."""
    kit = world.kit(hero)
    wards = [Use(name) for name in kit.having("reflect") if attacker]
    wards += map(Use, kit.having("absorb"))
    if not passed_on:
        for shield in kit.having("deflect"):
            wards += [Use(shield, other.id) for other in state.living() if other is not hero]
    return wards


def _life_savers(world: World, helper: Hero, hero: Hero, damage: int) -> list[str]:
    """The helper's healing potions that would keep the hero alive: alone, or else together."""
    if not hero.hp <= damage < world.most_hp(hero):
        return []
    items, short = world.box.items, damage - hero.hp
    cures = {
        name: items[name].amount
        for name in world.kit(helper).having("heal")
        if helper is hero or items[name].scope == "party"
    }
    enough = [name for name, amount in cures.items() if amount > short]
    if enough:
        return enough
    return list(cures) if sum(cures.values()) > short else []


def die(play: Play, figure: Figure, by: Figure | None = None, means: tuple[str, ...] = ()) -> None:
    state = play.state
    figure.misses_turn, state.last_progress = False, state.round
    if isinstance(figure, Monster):
        state.slain.append(state.monsters.pop(figure.id))
    else:
        state.end_turn_of(figure)
    play.record(Died(figure.id), rule="dnd.death")
    running.later(play, "slain", figure, by, means=means)
    if isinstance(figure, Monster):
        running.monster_gone(play)
