"""When a hero's bot uses an item that works by rules. It goes by what those rules would do."""

from underhall.dungeon.actions import Use
from underhall.dungeon.grid import Mask, only
from underhall.dungeon.script.vocabulary import OTHER, Then
from underhall.engine.reasons import Suggestion
from underhall.games.heroquest.bot.reasons import Why
from underhall.games.heroquest.bot.situation import Situation, is_frail
from underhall.games.heroquest.rules import potions
from underhall.games.heroquest.state import Condition

_HARD_TO_HIT = 3
"""So many defence dice."""


def advise(now: Situation) -> Suggestion | None:
    for use in now.offered(Use):
        item = now.world.box.items[use.item]
        for then in potions.when_used(item) if item.effect == "rules" else ():
            if why := _reason(now, use, then):
                return Suggestion(use, why)
    return None


def _reason(now: Situation, use: Use, then: Then) -> Why | None:
    hero, survey, foe = now.hero, now.survey, now.state.monsters.get(use.target)
    if then.wound and then.on == OTHER and foe and not foe.immunities:
        is_worth_it = foe.defend >= _HARD_TO_HIT or foe.name
        return Why.WORTHY_FOE if is_worth_it and foe.body <= then.wound else None
    if then.on or then.within:
        return None
    if then.heal and then.mind:
        return Why.CLEAR_HEAD if hero.mind_lost and now.world.mind(hero) <= 1 else None
    if then.heal:
        is_hurt = hero.body < now.world.most_body(hero)
        return Why.SURVIVE_BLOW if is_hurt and is_frail(hero) and survey.monsters else None
    if not (now.state.achieved and survey.monsters) or now.ends & survey.exit:
        return None
    if then.move and _gets_out(now, survey.crossable(hero), then.move):
        return Why.HURRY_OUT
    open_way = survey.ground & ~survey.hazards & ~survey.bulky
    return Why.HURRY_OUT if then.condition == Condition.MIST and _gets_out(now, open_way) else None


def _gets_out(now: Situation, cross: Mask, more: int = 0) -> bool:
    flood = now.survey.floor.flood(only(now.hero.at), cross, now.turn.steps + more)
    return bool(flood[-1] & now.survey.exit & now.survey.free)
