"""The search bot in Chaos Mode: which fight to pick, when to blast and when to flee."""

from msgspec.structs import replace

from underhall.engine.actions import Action
from underhall.engine.decision import Decision
from underhall.games.crypt.actions import ATTACK, BLAST, EXPLORE, FLEE, StartFight
from underhall.games.crypt.bot.fight_order import alive, fight_order, positions
from underhall.games.crypt.cells import Cell
from underhall.games.crypt.questions import BlastFirst
from underhall.games.crypt.rules import tiles
from underhall.games.crypt.rules.bout import blasted, bout, odds
from underhall.games.crypt.rules.survey import Survey
from underhall.games.crypt.state import Champion, State
from underhall.games.crypt.world import World

_CLEARLY = 0.005
"""What fleeing must gain, so that rounding never sends a champion in and out for ever."""
_TIE_BREAK = 1e-6
"""Of equally good fights, the one that opens more ways is picked."""


def plan(world: World, state: State, decision: Decision, budget: int) -> Action | None:
    if not world.chaos or state.drawn:
        return None
    champion, fight, left = state.active, state.fight, alive(world, state)
    if not any(tile.monster for tile in state.tiles) or positions(left, champion.blasts) > budget:
        return None
    if fight is None:
        return _best_action(world, state, champion)[1]
    order = fight_order(world, champion.id, champion.kills + len(left))
    now, blasts = bout(world, champion, fight), champion.blasts
    stay = order.if_fought_out(odds(world, now), fight.monster, left, blasts)[champion.health]
    if isinstance(decision.question, BlastFirst):
        helped = odds(world, blasted(world, now))
        blast = order.if_fought_out(helped, fight.monster, left, blasts - 1)[champion.health]
        return BLAST if blast > stay else ATTACK
    flee = _best_action(world, state, replace(champion, at=fight.came_from))[0]
    return FLEE if flee > stay + _CLEARLY else ATTACK


def _best_action(world: World, state: State, champion: Champion) -> tuple[float, Action | None]:
    """The chance of winning after the best action between fights, and that action if it has any."""
    survey, left = Survey(world, state, champion), alive(world, state)
    order = fight_order(world, champion.id, champion.kills + len(left))
    weighed: list[tuple[float, Action | None]] = [(0, None)]
    if tiles.can_explore(survey):
        toll = tiles.least_toll(survey)
        # The way back costs as much again.
        chance = order.best(left, champion.blasts)[max(0, champion.health - 2 * toll)]
        if not toll:
            return chance, EXPLORE
        weighed.append((chance, EXPLORE))
    for at, near in survey.fights.items():
        monster = world.box.tiles[survey.tiles[at].card].monster
        health = max(0, champion.health - survey.toll[near])
        chance = order.if_next(monster, left, champion.blasts)[health]
        if chance:
            weighed.append((chance + _TIE_BREAK * _ways_opened(survey, at), StartFight(at)))
    return max(weighed, key=lambda each: each[0])


def _ways_opened(survey: Survey, at: Cell) -> int:
    return sum(beyond not in survey.toll for beyond, _tile in survey.exits(survey.tiles[at]))
