"""Walking through the tiles that have been laid."""

from underhall.games.crypt.cells import Cell
from underhall.games.crypt.events import Gathered, Moved
from underhall.games.crypt.rules import health
from underhall.games.crypt.rules.survey import Survey
from underhall.games.crypt.world import Play


def walk(play: Play, survey: Survey, to: Cell) -> bool:
    """Go there by the cheapest way, picking up what lies on it. False if that was fatal.

    The walk is recorded in stretches, each of which ends where something happens.
    """
    champion, stretch = survey.champion, []
    for cell in survey.way(to):
        tile, champion.at = survey.tiles[cell], cell
        toll = survey.toll_on(tile.card)
        stretch.append(cell)
        if toll or tile.dropped or cell == to:
            play.record(Moved(champion.id, tuple(stretch)), rule="crypt.move")
            stretch = []
        if toll:
            health.wound(play, champion, toll, rule="crypt.obstruction")
            if not champion.health:
                return False
        if tile.dropped:
            gather(play, survey)
    return True


def gather(play: Play, survey: Survey) -> None:
    champion = survey.champion
    tile = survey.tiles[champion.at]
    if tile.dropped:
        play.record(Gathered(champion.id, tile.dropped), rule="crypt.co-op-death")
        champion.items += tile.dropped
        tile.dropped = ()
