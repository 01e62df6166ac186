"""Where the bot lays a tile."""

from underhall.engine.decision import Advice
from underhall.games.crypt.rules import tiles
from underhall.games.crypt.rules.survey import Survey
from underhall.games.crypt.rules.tiles import Placing

_ENOUGH_OPENINGS = 5


def advise(survey: Survey) -> Advice:
    """Keep openings that need no fight, spend no Health, and stay near at hand."""
    card = survey.world.box.tiles[survey.state.drawn]
    bars = bool(card.monster) or survey.toll_on(survey.state.drawn) != 0

    def merit(placing: Placing) -> float:
        left = survey.frontier.keys() - {placing.at}
        opened = set(tiles.new_openings(survey, placing)) - left
        free = len(left) + len(opened) * (0.3 if bars else 1)
        toll = survey.toll[placing.joined_to]
        cost = (
            toll + 100 * (toll >= survey.champion.health) + len(survey.way(placing.joined_to)) / 50
        )
        return min(free, _ENOUGH_OPENINGS) + free / 10 - cost

    placings = tiles.placings(survey)
    best = max(placings, key=lambda option: merit(placings[option]))
    return Advice(best, "where it is least in the way" if bars else "to keep ways open")
