"""The heuristic: train one skill, follow its chain, and face the dragon when the odds are good."""

from underhall.engine.chance import Chance
from underhall.engine.decision import Decision
from underhall.engine.reasons import Suggestion
from underhall.games.shadow.bot import answers, playing
from underhall.games.shadow.bot.values import Values
from underhall.games.shadow.questions import HeroTurn
from underhall.games.shadow.state import State
from underhall.games.shadow.world import World


def advise(world: World, state: State, decision: Decision, _: Chance) -> Suggestion:
    values = Values(world, state, state.hero_of(decision.seat))
    if isinstance(decision.question, HeroTurn):
        return playing.advise(values, decision.actions)
    return Suggestion(answers.best(values, decision))
