"""What the search bot tries in a fight, and how it scores what comes of it."""

from collections.abc import Callable

from underhall.dungeon.actions import DONE, Move
from underhall.dungeon.grid import first, has, only
from underhall.engine.actions import Action
from underhall.engine.chance import Chance
from underhall.engine.decision import Decision
from underhall.engine.lookahead import Lookahead
from underhall.engine.reasons import Suggestion
from underhall.engine.rules import DM
from underhall.games.heroquest.actions import AttackFoe, CastSpell, SweepAttack
from underhall.games.heroquest.bot import advise
from underhall.games.heroquest.bot.reasons import Why
from underhall.games.heroquest.questions import HeroTurn, MonsterTurn
from underhall.games.heroquest.state import State
from underhall.games.heroquest.survey import shared_survey
from underhall.games.heroquest.world import World

# Everything is weighed in the heroes' Body points.
_WIN, _ALIVE, _SPELL, _ITEM = 20.0, 4.0, 0.7, 1.0


def _guide(world: World, state: State, decision: Decision, chance: Chance) -> Suggestion:
    """Having struck, a monster backs off as far as it can return, to make the heroes roll."""
    turn = state.turn
    monster = state.monsters.get(turn.actor) if turn and turn.acted and not turn.moved else None
    if turn and monster and isinstance(decision.question, MonsterTurn):
        survey = shared_survey(world, state)
        ends, cross = survey.turn_walks().ends, survey.ground & ~survey.monsters
        rings = survey.floor.rings(survey.heroes, cross | only(monster.at))
        for ring in reversed(rings[2 : monster.move + 2]):
            if ring & ends:
                return Suggestion(Move(world.grid.points[first(ring & ends)]), Why.STRIKE_AND_RUN)
    return advise(world, state, decision, chance)


def _rivals(world: World, state: State, decision: Decision, favourite: Action) -> list[Action]:
    """Another blow; or for a monster, to back away or to hold its ground."""
    blows: list[Action] = [a for a in decision.actions if isinstance(a, AttackFoe | SweepAttack)]
    if isinstance(decision.question, HeroTurn):
        return blows
    turn = state.turn
    if not (turn and isinstance(decision.question, MonsterTurn)):
        return []
    if turn.moved or isinstance(favourite, AttackFoe | CastSpell):
        return blows
    survey = shared_survey(world, state)
    ends, rings = survey.turn_walks().ends, survey.floor.rings(survey.heroes, survey.ground)
    farthest = next((ring & ends for ring in reversed(rings) if ring & ends), 0)
    away = [Move(world.grid.points[first(farthest)])] if farthest else []
    beside = survey.floor.step(survey.heroes)
    charges = isinstance(favourite, Move) and has(beside, world.grid.square(favourite.at))
    if not turn.acted and (charges or favourite == DONE):
        return blows
    return [DONE, *away]


def _horizon(_world: World, start: State) -> Callable[[State], bool]:
    """To the end of the next round, or of the fight."""
    last, chapter = start.round + 1, start.chapter
    return lambda now: now.round > last or not now.monsters or now.chapter != chapter


def _value(_world: World, state: State, seat: str) -> float:
    party = sum(
        _ALIVE + hero.body + _SPELL * len(hero.spells) + _ITEM * len(hero.items)
        for hero in state.heroes.values()
        if hero.body
    )
    # A monster is worth the harm that it has yet to do.
    menace = sum(
        each.attack * (1 + each.body) * 0.08 + _SPELL * len(each.spells)
        for each in state.monsters.values()
    )
    value = menace - party if seat == DM else party - menace
    return value + _WIN if state.outcome and seat in state.outcome.winners else value


LOOKAHEAD = Lookahead(_rivals, _horizon, _value, margin=0.05, spread=1.0, caution=0.7, guide=_guide)
