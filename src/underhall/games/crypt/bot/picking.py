"""The search bot in Chaos Mode: which fight to pick, when to blast and when to flee."""

from msgspec.structs import replace

from underhall.engine.decision import Decision
from underhall.games.crypt import cells
from underhall.games.crypt.bot.gauntlet import alive, gauntlet, positions
from underhall.games.crypt.questions import Blast
from underhall.games.crypt.rules import tiles
from underhall.games.crypt.rules.bout import blasted, bout, prospect
from underhall.games.crypt.rules.survey import Survey
from underhall.games.crypt.state import Champion, State
from underhall.games.crypt.world import World

_CLEARLY = 0.005
"""What fleeing must gain, so that rounding never sends a champion in and out for ever."""


def plan(world: World, state: State, decision: Decision, budget: int) -> str | None:
    if not world.chaos or state.drawn:
        return None
    champion, fight, left = state.active, state.fight, alive(world, state)
    if not any(tile.monster for tile in state.tiles) or positions(left, champion.blasts) > budget:
        return None
    if fight is None:
        return _best_deed(world, state, champion)[1]
    odds, now = (
        gauntlet(world, champion.id, champion.kills + len(left)),
        bout(world, champion, fight),
    )
    stay = odds.through(prospect(world, now), fight.monster, left, champion.blasts)[champion.health]
    if isinstance(decision.question, Blast):
        helped = prospect(world, blasted(world, now))
        blast = odds.through(helped, fight.monster, left, champion.blasts - 1)[champion.health]
        return "blast" if blast > stay else "attack"
    flee, _ = _best_deed(world, state, replace(champion, at=fight.came_from))
    return "flee" if flee > stay + _CLEARLY else "attack"


def _best_deed(world: World, state: State, champion: Champion) -> tuple[float, str | None]:
    """With the chance of winning after it. None if there is no hope either way."""
    survey, left = Survey(world, state, champion), alive(world, state)
    odds = gauntlet(world, champion.id, champion.kills + len(left))
    deeds: list[tuple[float, str | None]] = [(0, None)]
    if tiles.can_explore(survey):
        toll = tiles.least_toll(survey)
        # The way back costs as much again.
        chance = odds.best(left, champion.blasts)[max(0, champion.health - 2 * toll)]
        if not toll:
            return chance, "explore"
        deeds.append((chance, "explore"))
    for at, near in survey.barred.items():
        monster = world.box.tiles[survey.tiles[at].card].monster
        health = max(0, champion.health - survey.toll[near])
        chance = odds.taking_on(monster, left, champion.blasts)[health]
        deeds.append(
            (chance + 1e-6 * _leads_on(survey, at) * bool(chance), f"fight:{cells.name(at)}")
        )
    return max(deeds, key=lambda deed: deed[0])


def _leads_on(survey: Survey, at: int) -> int:
    return sum(beyond not in survey.toll for beyond, _ in survey.exits(survey.tiles[at]))
