"""The heuristic bot, for any seat. It reads the state, the goal and the explored board alone."""

from underhall.dungeon import seals
from underhall.engine.chance import Chance
from underhall.engine.decision import Advice, Decision
from underhall.engine.rules import DM
from underhall.games.dnd.bot import answers, explore, fight, master
from underhall.games.dnd.bot.mind import Mind
from underhall.games.dnd.questions import END_TURN, HeroTurn
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import State
from underhall.games.dnd.world import World

_DEADLOCK = 3
"""After so many rounds in which nobody did anything, any step is better than none."""
_STALEMATE = 200
"""After so many in which pieces only moved about, any blow or door is worth its price."""


def advise(world: World, state: State, decision: Decision, chance: Chance) -> Advice:
    decision = seals.left_shut(decision)
    if len(decision.options) == 1:
        return Advice(decision.options[0])
    survey = Survey(world, state)
    if decision.seat == DM:
        return master.advise(survey, decision, chance)
    mind = Mind(survey, decision)
    if not isinstance(decision.question, HeroTurn):
        return answers.advise(mind)
    assert state.turn is not None
    if state.lull >= _DEADLOCK and (step := explore.shuffle(mind, chance)):
        return step
    if state.round > state.turning_point + _STALEMATE:
        rash = [option for option in decision.options if option.startswith(("attack", "open"))]
        if rash:
            return Advice(chance.pick(rash), "to break the stalemate")
    if state.monsters and fight.targets(mind):
        return fight.advise(mind, state.turn) or Advice(END_TURN)
    return explore.advise(mind, state.turn) or fight.step_back(mind, 0.0) or Advice(END_TURN)
