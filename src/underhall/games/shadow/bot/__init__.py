"""The heuristic: train one skill, follow its chain, and face the dragon when the odds are good."""

from underhall.engine.chance import Chance
from underhall.engine.decision import Advice, Decision
from underhall.games.shadow.bot import answers, playing
from underhall.games.shadow.bot.mind import Mind
from underhall.games.shadow.questions import HeroTurn
from underhall.games.shadow.state import State
from underhall.games.shadow.world import World


def advise(world: World, state: State, decision: Decision, _: Chance) -> Advice:
    mind = Mind(world, state, next(hero for hero in state.heroes if hero.id == decision.seat))
    if isinstance(decision.question, HeroTurn):
        return playing.advise(mind, decision.options)
    return answers.advise(mind, decision)
