"""The heuristic bot: loot and explore while that is free, then pick the fight that pays best."""

from underhall.engine.chance import Chance
from underhall.engine.decision import Advice, Decision
from underhall.games.crypt.bot import fighting, laying, roaming
from underhall.games.crypt.questions import Blast
from underhall.games.crypt.rules.survey import Survey
from underhall.games.crypt.state import State
from underhall.games.crypt.world import World


def advise(world: World, state: State, decision: Decision, _chance: Chance) -> Advice:
    if state.fight:
        decide = fighting.blast if isinstance(decision.question, Blast) else fighting.next_round
        return decide(world, state, state.fight)
    survey = Survey(world, state, state.active)
    return laying.advise(survey) if state.drawn else roaming.advise(survey, decision.options)
