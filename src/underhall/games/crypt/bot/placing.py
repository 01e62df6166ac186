"""Where the bot lays a tile."""

from underhall.engine.reasons import Suggestion
from underhall.games.crypt.actions import Place
from underhall.games.crypt.bot.reasons import Why
from underhall.games.crypt.cells import Cell
from underhall.games.crypt.rules import tiles
from underhall.games.crypt.rules.survey import Survey

_ENOUGH_OPENINGS = 5
_FATAL = 100


def advise(survey: Survey) -> Suggestion:
    """Keep openings that need no fight, spend no Health, and stay near at hand."""
    card, placings = survey.world.box.tiles[survey.state.drawn], tiles.placings(survey)
    blocks = bool(card.monster) or survey.toll_on(survey.state.drawn) != 0
    walks = {near: _cost_of_walk(survey, near) for near in set(placings.values())}
    frontier = survey.frontier
    others = max(0, len(frontier) - 1)  # behind a secret door there is no frontier

    def merit(placing: Place) -> float:
        opened = sum(cell not in frontier for cell in tiles.new_openings(survey, placing))
        free = others + opened * (0.3 if blocks else 1)
        return min(free, _ENOUGH_OPENINGS) + free / 10 - walks[placings[placing]]

    best = max(placings, key=merit)
    return Suggestion(best, Why.LEAST_IN_THE_WAY if blocks else Why.KEEP_WAYS_OPEN)


def _cost_of_walk(survey: Survey, to: Cell) -> float:
    toll = survey.toll[to]
    if toll >= survey.champion.health:
        toll += _FATAL
    return toll + len(survey.way(to)) / 50
