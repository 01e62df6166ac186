"""The heuristic bot, for any seat. It reads the state, the goal and the explored board alone."""

from underhall.dungeon import seals
from underhall.dungeon.actions import OpenDoor
from underhall.dungeon.script import pursuit
from underhall.dungeon.script.questions import GiveUp, Riddle
from underhall.engine.chance import Chance
from underhall.engine.decision import Decision
from underhall.engine.reasons import Suggestion
from underhall.engine.rules import DM
from underhall.games.dnd.actions import AttackHero, AttackWith
from underhall.games.dnd.bot import answers, explore, fight, master, strikes
from underhall.games.dnd.bot.hero import END, HeroBot
from underhall.games.dnd.bot.reasons import Why
from underhall.games.dnd.questions import HeroTurn, MonsterTurn
from underhall.games.dnd.rules.survey import Survey, current
from underhall.games.dnd.state import State
from underhall.games.dnd.world import World

_DEADLOCK = 3
"""After so many rounds in which nobody did anything, any step is better than none."""
_STALEMATE = 200
"""After so many in which pieces only moved about, any blow or door is worth its price."""
_STRAY_EVERY = 10


def advise(world: World, state: State, decision: Decision, chance: Chance) -> Suggestion:
    decision = seals.left_shut(decision)
    if len(decision.options) == 1:
        return Suggestion(decision.actions[0])
    if isinstance(decision.question, Riddle | GiveUp):
        return Suggestion(pursuit.answer(decision, chance))
    survey = current(world, state)
    if state.turn and state.turn.extra_attacks and (blow := _extra_blow(survey, decision)):
        return blow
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
        # Two aims may undo each other for ever, unless a stray step changes the position.
        if state.round % _STRAY_EVERY == 0 and (step := explore.step_anywhere(bot, chance)):
            return step
    if state.monsters and fight.targets(bot):
        return fight.advise(bot, state.turn) or END
    return explore.advise(bot, state.turn) or fight.step_back(bot, 0.0) or END


def _extra_blow(survey: Survey, decision: Decision) -> Suggestion | None:
    """It is free, so it is taken at once. With no action left there is nothing else to do."""
    turn, blow = survey.state.turn, None
    if turn is None or not isinstance(decision.question, HeroTurn | MonsterTurn):
        return None
    if decision.seat == DM:
        blows = [action for action in decision.actions if isinstance(action, AttackHero)]
        blow = min(blows, key=lambda each: survey.state.heroes[each.hero].hp, default=None)
    else:
        bot = HeroBot(survey, decision)
        open_now = [
            s for s in strikes.from_square(bot, bot.hero.at) if s.action in decision.actions
        ]
        if open_now:
            return Suggestion(max(open_now, key=lambda each: each.value).action, Why.EXTRA_BLOW)
    if blow:
        return Suggestion(blow, Why.EXTRA_BLOW)
    return None if turn.actions else Suggestion(decision.actions[-1])
