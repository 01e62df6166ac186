"""Hit points, spell points, lost turns and death."""

from underhall.games.dnd.events import (
    ArmourChanged,
    Dazed,
    Died,
    Healed,
    Hurt,
    SpellPointsChanged,
    TurnCutShort,
)
from underhall.games.dnd.questions import PASS, Harm
from underhall.games.dnd.rules import gear
from underhall.games.dnd.state import Figure, Hero, Monster
from underhall.games.dnd.world import Play


def wound(play: Play, figure: Figure, damage: int, *, rule: str, by: Figure | None = None) -> None:
    if not damage or (isinstance(figure, Hero) and _ward_off(play, figure, damage)):
        return
    lost = min(damage, figure.hp)
    figure.hp -= lost
    play.record(Hurt(figure.id, lost), rule=rule)
    if isinstance(figure, Hero):
        figure.suffered += lost
    elif isinstance(by, Hero):
        by.dealt += lost
        by.kills += not figure.hp
    if not figure.hp:
        _die(play, figure)


def heal(play: Play, hero: Hero, amount: int, *, rule: str) -> None:
    if gained := min(amount, play.world.most_hp(hero) - hero.hp):
        hero.hp += gained
        play.record(Healed(hero.id, gained), rule=rule)


def change_spell_points(play: Play, hero: Hero, change: int, *, rule: str) -> None:
    if change := min(change, play.world.most_sp(hero) - hero.sp):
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


def _ward_off(play: Play, hero: Hero, damage: int) -> bool:
    """Offer what cancels the damage, and a healing potion if that would save the hero's life."""
    effects, items = play.world.kit(hero).effects, play.world.box.items
    wards = [effects["absorb"]] if "absorb" in effects else []
    if cure := effects.get("heal"):
        healed = min(hero.hp + items[cure].amount, play.world.most_hp(hero))
        if hero.hp <= damage < healed:
            wards.append(cure)
    answer = play.ask(hero.id, Harm(damage), [*(f"use:{name}" for name in wards), PASS], PASS)
    if answer == PASS:
        return False
    name = answer.removeprefix("use:")
    gear.expend(play, hero, name)
    if name == cure:
        heal(play, hero, items[name].amount, rule="dnd.potion")
    gear.wear(play, hero, name)
    return name != cure


def _die(play: Play, figure: Figure) -> None:
    state = play.state
    figure.misses_turn = False
    if isinstance(figure, Monster):
        state.slain.append(state.monsters.pop(figure.id))
    else:
        state.end_turn_of(figure)
    play.record(Died(figure.id), rule="dnd.death")
