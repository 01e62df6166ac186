"""The heuristic bot, for any seat. It reads the state, the goal and the explored board alone."""

from underhall.dungeon import seals
from underhall.dungeon.actions import OpenDoor
from underhall.engine.chance import Chance
from underhall.engine.decision import Decision
from underhall.engine.reasons import Suggestion
from underhall.engine.rules import DM
from underhall.games.dnd.actions import AttackWith
from underhall.games.dnd.bot import answers, explore, fight, master
from underhall.games.dnd.bot.hero import END, HeroBot
from underhall.games.dnd.bot.reasons import Why
from underhall.games.dnd.questions import HeroTurn
from underhall.games.dnd.rules.survey import current
from underhall.games.dnd.state import State
from underhall.games.dnd.world import World

_DEADLOCK = 3
"""After so many rounds in which nobody did anything, any step is better than none."""
_STALEMATE = 200
"""After so many in which pieces only moved about, any blow or door is worth its price."""


def advise(world: World, state: State, decision: Decision, chance: Chance) -> Suggestion:
    decision = seals.left_shut(decision)
    if len(decision.options) == 1:
        return Suggestion(decision.actions[0])
    survey = current(world, state)
    if decision.seat == DM:
        return master.advise(survey, decision, chance)
    bot = HeroBot(survey, decision)
    if not isinstance(decision.question, HeroTurn):
        return answers.advise(bot)
    assert state.turn is not None
    if state.idle_rounds >= _DEADLOCK and (step := explore.step_anywhere(bot, chance)):
        return step
    if state.round > state.last_progress + _STALEMATE:
        rash = [action for action in decision.actions if type(action) in (AttackWith, OpenDoor)]
        if rash:
            return Suggestion(chance.pick(rash), Why.BREAK_STALEMATE)
    if state.monsters and fight.targets(bot):
        return fight.advise(bot, state.turn) or END
    return explore.advise(bot, state.turn) or fight.step_back(bot, 0.0) or END
