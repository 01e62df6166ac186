"""Where the bot lays a tile."""

from underhall.engine.reasons import Suggestion
from underhall.games.crypt.actions import Place
from underhall.games.crypt.bot.reasons import Why
from underhall.games.crypt.rules import tiles
from underhall.games.crypt.rules.survey import Survey

_ENOUGH_OPENINGS = 5
_FATAL = 100


def advise(survey: Survey) -> Suggestion:
    """Keep openings that need no fight, spend no Health, and stay near at hand."""
    card, placings = survey.world.box.tiles[survey.state.drawn], tiles.placings(survey)
    blocks = bool(card.monster) or survey.toll_on(survey.state.drawn) != 0

    def merit(placing: Place) -> float:
        left = survey.frontier.keys() - {placing.at}
        opened = set(tiles.new_openings(survey, placing)) - left
        free = len(left) + len(opened) * (0.3 if blocks else 1)
        near = placings[placing]
        toll = survey.toll[near]
        if toll >= survey.champion.health:
            toll += _FATAL
        cost = toll + len(survey.way(near)) / 50
        return min(free, _ENOUGH_OPENINGS) + free / 10 - cost

    best = max(placings, key=merit)
    return Suggestion(best, Why.LEAST_IN_THE_WAY if blocks else Why.KEEP_WAYS_OPEN)
