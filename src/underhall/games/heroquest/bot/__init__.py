"""The heuristic bot, for any seat. It reads the state, the goal and the explored board alone."""

from underhall.dungeon import seals
from underhall.dungeon.grid import squares
from underhall.engine.chance import Chance
from underhall.engine.decision import Advice, Decision
from underhall.engine.rules import DM
from underhall.games.heroquest.bot import answers, explore, fight, master
from underhall.games.heroquest.bot.mind import Mind
from underhall.games.heroquest.questions import END_TURN, HeroTurn
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import State
from underhall.games.heroquest.world import World

_JAMMED = 20
"""After so many rounds in which nothing changed, heroes now and then step aside at random."""


def advise(world: World, state: State, decision: Decision, chance: Chance) -> Advice:
    decision = seals.left_shut(decision)
    if len(decision.options) == 1:
        return Advice(decision.options[0])
    survey = Survey(world, state)
    if decision.seat == DM:
        return master.advise(survey, decision)
    if not isinstance(decision.question, HeroTurn):
        return answers.advise(survey, decision)
    mind = Mind(survey, decision)
    ends = list(squares(mind.ends)) if mind.idle > _JAMMED and not mind.turn.moved else []
    if ends and not chance.pick(range(4)):
        return Advice(mind.move_to(chance.pick(ends)), "to make room")
    if mind.hero.id != mind.hero.kind:
        plan = explore.tag_along
    else:
        reachable = state.monsters and mind.rings(survey.monsters, 1 << mind.hero.at)
        plan = fight.advise if reachable else explore.advise
    return plan(mind) or Advice(END_TURN)
