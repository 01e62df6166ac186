"""A hero's bot answering a question, and shopping."""

from underhall.dungeon.actions import READY, Discard, Give, To
from underhall.dungeon.grid import has, only
from underhall.engine.decision import Decision
from underhall.engine.reasons import Suggestion
from underhall.games.heroquest import questions as q
from underhall.games.heroquest.actions import SHOP_LATER, SPEND_THE_REST, Buy, Sell, StoreSpell
from underhall.games.heroquest.bot import worth
from underhall.games.heroquest.bot.reasons import Why
from underhall.games.heroquest.rules import campaign
from underhall.games.heroquest.state import Hero, State
from underhall.games.heroquest.survey import Survey
from underhall.games.heroquest.world import World

_WORTH_100_GOLD = 0.1
_FEW_ARROWS = 5


def advise(world: World, state: State, decision: Decision) -> Suggestion:
    hero, actions = state.heroes[decision.seat], decision.actions
    match decision.question:
        case q.Shop():
            return _shop(world, state, decision)
        case q.Guard(skulls=skulls) if skulls >= min(3, hero.body):
            return Suggestion(actions[0], Why.HEAVY_BLOW)
        case q.BreakBow(damage=damage) if damage == hero.body:
            return Suggestion(actions[0], Why.SURVIVE_BLOW)
        case q.Overloaded() | q.Sinking():
            discards = (action for action in actions if isinstance(action, Discard))
            least = max(discards, key=lambda each: worth.gain(world, hero, loses=each.item))
            return Suggestion(least, Why.LEAST_USEFUL)
        case q.Leaping():
            return Suggestion(actions[0], Why.SURE_JUMP)
        case q.StepAside():
            return _step_aside(Survey(world, state), hero, decision)
        case q.Dying():
            return Suggestion(actions[-1])
        case q.NameSpell():
            spells = (action for action in actions if isinstance(action, StoreSpell))
            healing = (each for each in spells if world.box.spells[each.spell].effect == "heal")
            return Suggestion(next(healing, actions[0]))
    return Suggestion(decision.action(decision.default) if decision.default else actions[0])


def _step_aside(survey: Survey, hero: Hero, decision: Decision) -> Suggestion:
    """From under a falling block, to the side that it does not cut off from the stairs."""
    open_ground = survey.ground & ~only(hero.at)
    with_a_way_out = survey.floor.flood(survey.exit or survey.stairs, open_ground)[-1]
    for step in decision.actions:
        if isinstance(step, To) and has(with_a_way_out, survey.grid.square(step.at)):
            return Suggestion(step, Why.TO_SAFETY)
    return Suggestion(decision.actions[0])


def _shop(world: World, state: State, decision: Decision) -> Suggestion:
    """First whatever is better in other hands, then whatever gives most for the money.

    A bot goes to the back of the queue, so that any people shop first and say if it may spend.
    """
    hero, actions = state.heroes[decision.seat], decision.actions
    if SHOP_LATER in actions:
        return Suggestion(SHOP_LATER, Why.SHOP_LAST)
    for gift in (action for action in actions if isinstance(action, Give)):
        if worth.of_gift(world, hero, gift.item, state.heroes[gift.hero]) > 0.2:
            return Suggestion(gift, Why.MORE_USE)
    if state.camp is None or state.camp.saving:
        return Suggestion(READY)
    # It sells only what is worth nothing to it, and buys only what is, so it cannot go in circles.
    for sale in (action for action in actions if isinstance(action, Sell)):
        if worth.gain(world, hero, loses=sale.item) >= 0:
            return Suggestion(sale, Why.NO_MORE_USE)
    values = {buy: _for_the_money(world, state, buy) for buy in actions if isinstance(buy, Buy)}
    best = max(values, key=lambda buy: (values[buy], buy.id), default=None)
    if best and values[best] > _WORTH_100_GOLD / 2:
        return Suggestion(best, Why.BEST_BUY)
    return Suggestion(SPEND_THE_REST if SPEND_THE_REST in actions else READY)


def _for_the_money(world: World, state: State, buy: Buy) -> float:
    taker, hundreds = state.heroes[buy.hero], campaign.price(world, state, buy.item) / 100
    if world.box.items[buy.item].type == "ammunition":
        gain = 0.2 if taker.arrows < _FEW_ARROWS else 0.0
    else:
        gain = worth.gain(world, taker, buy.item)
    return (gain - 0.11) / max(1, hundreds)
