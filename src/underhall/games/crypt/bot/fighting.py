"""The bot in a fight."""

from msgspec.structs import replace

from underhall.engine.reasons import Suggestion
from underhall.games.crypt.actions import ATTACK, BLAST, FLEE, Drink
from underhall.games.crypt.bot import worth
from underhall.games.crypt.bot.reasons import Why
from underhall.games.crypt.rules import health
from underhall.games.crypt.rules.bout import (
    FightOdds,
    before_fight,
    blasted,
    bout,
    odds,
    worst_reply,
)
from underhall.games.crypt.rules.survey import Survey
from underhall.games.crypt.state import Fight, State
from underhall.games.crypt.world import World

_WORTH_A_BLAST = 3.0
"""The Health that a spare blast must save, until the last tiles."""
_LAST_TILES = 4
_CLEARLY_CHEAPER = 0.5
_CLEARLY_SAFER = 0.01
"""The Health, and the chance of winning, that a flight must gain."""


def blast(world: World, state: State, fight: Fight) -> Suggestion:
    """The last blast is kept for the Exit's guard, unless it is needed to live that long."""
    champion = state.active
    now = bout(world, champion, fight)
    plain, helped = odds(world, now), odds(world, blasted(world, now))
    final = any(card.exit and card.monster == fight.monster for card in world.box.tiles.values())
    late = world.tiles_left(state) < _LAST_TILES
    spare = champion.blasts > 1 and plain.loss - helped.loss > (0 if late else _WORTH_A_BLAST)
    desperate = not worth.potions(world, champion) and helped.win - plain.win > 0.15
    if final or spare or desperate:
        return Suggestion(BLAST, Why.SHORTEN_FIGHT)
    return Suggestion(ATTACK, Why.SAVE_BLAST)


def next_round(world: World, state: State, fight: Fight) -> Suggestion:
    """Fleeing undoes the champion's blows, so it is weighed only near death, or if none has hit."""
    champion = state.active
    now = bout(world, champion, fight)
    if worst_reply(world, now) >= champion.health and odds(world, now).win < 1:
        if world.potions_in_fights and health.drinks(world, champion):
            return Suggestion(Drink(worth.potions(world, champion)[0]), Why.NEXT_BLOW_FATAL)
        if why := _reason_to_try_again(world, state, fight, odds(world, now)):
            return Suggestion(FLEE, why)
    elif fight.health == world.box.monsters[fight.monster].health:
        afresh = odds(world, before_fight(world, champion, fight.monster))
        if worth.cost(afresh) + _CLEARLY_CHEAPER < worth.cost(odds(world, now)):
            return Suggestion(FLEE, Why.FRESH_START)
    return Suggestion(ATTACK)


def _reason_to_try_again(world: World, state: State, fight: Fight, stay: FightOdds) -> Why | None:
    """Whether this fight is better begun anew, by either champion, with every potion and item."""
    champion = state.active
    fled = replace(champion, at=fight.came_from)
    champions = [fled if each is champion else each for each in state.champions]
    survey = Survey(world, replace(state, champions=champions, fight=None), fled)
    plan = worth.best_fight(worth.party(survey))
    if plan is None or plan.at != champion.at or plan.odds.win < stay.win + _CLEARLY_SAFER:
        return None
    if worth.cost(plan.odds) >= worth.cost(stay) and not worth.is_last_fight(survey, plan.at):
        return None
    if plan.fighter != champion.id:
        return Why.FRESHER_PARTNER
    return Why.DRINK_FIRST if health.drinks(world, champion) else Why.FRESH_START
