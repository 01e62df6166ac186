"""A hero's bot answering a question, and shopping."""

from underhall.engine.decision import Advice, Decision
from underhall.games.heroquest import questions as q
from underhall.games.heroquest.bot import worth
from underhall.games.heroquest.rules import campaign
from underhall.games.heroquest.rules.survey import Survey

_WORTH_100_GOLD = 0.1
_FEW_ARROWS = 5


def advise(survey: Survey, decision: Decision) -> Advice:
    world, options = survey.world, decision.options
    hero = survey.state.heroes[decision.seat]
    match decision.question:
        case q.Shop():
            return _shop(survey, decision)
        case q.Guard(skulls=skulls) if skulls >= min(3, hero.body):
            return Advice(options[0], "against a heavy blow")
        case q.BreakBow(damage=damage) if damage == hero.body:
            return Advice(options[0], "to live through the blow")
        case q.Overloaded() | q.Sinking():
            least = max(options, key=lambda o: worth.gain(world, hero, loses=o.partition(":")[2]))
            return Advice(least, "as the least useful")
        case q.Dying():
            return Advice(options[-1])
        case q.NameSpell():
            healing = (o for o in options if world.box.spells[o.partition(":")[2]].effect == "heal")
            return Advice(next(healing, options[0]))
    return Advice(decision.default or options[0])


def _shop(survey: Survey, decision: Decision) -> Advice:
    """First whatever is better in other hands, then whatever gives most for the money.

    A bot goes to the back of the queue, so that any people shop first and say if it may spend.
    """
    world, state = survey.world, survey.state
    if q.LATER in decision.options:
        return Advice(q.LATER, "to let the others shop first")
    may_spend = state.camp is not None and not state.camp.saving
    hero, bargains = state.heroes[decision.seat], []
    for option in decision.options:
        verb, name, taker = (*option.split(":"), "", "")[:3]
        if verb == "give":
            if (
                worth.gain(world, state.heroes[taker], name) + worth.gain(world, hero, loses=name)
                > 0.2
            ):
                return Advice(option, "who has more use for it")
        elif verb == "buy" and may_spend:
            buyer, hundreds = state.heroes[taker], campaign.price(world, state, name) / 100
            gain = worth.gain(world, buyer, name)
            if world.box.items[name].type == "ammunition":
                gain = 0.2 * (buyer.arrows < _FEW_ARROWS)
            bargains.append(((gain - 0.11) / max(1, hundreds), option))
    value, option = max(bargains, default=(0.0, ""))
    if value > _WORTH_100_GOLD / 2:
        return Advice(option, "as the best buy")
    passes_leave_on = may_spend and q.SPEND_THE_REST in decision.options
    return Advice(q.SPEND_THE_REST if passes_leave_on else q.READY)
