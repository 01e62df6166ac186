"""A tile as the scene shows it, laid or about to be."""

from underhall.engine import scene
from underhall.games.crypt import cells
from underhall.games.crypt.cells import WAYS, Cell
from underhall.games.crypt.rules.survey import Survey
from underhall.games.crypt.state import Tile

_GROUNDS = ("stone", "moss", "sand", "slate")


def piece_id(what: str, at: Cell) -> str:
    return f"{what}:{cells.name(at)}"


def shown_tile(survey: Survey, tile: Tile) -> scene.Tile:
    leads_to = [cell for cell, _ in survey.exits(tile)]
    sealed = sum(side for side, step, _ in WAYS if tile.at + step not in leads_to) & tile.openings
    card = survey.world.box.tiles[tile.card]
    ground = "gold" if card.exit else _GROUNDS[card.deck % len(_GROUNDS)]
    return scene.Tile(
        cells.point(tile.at), ground, cells.letters(tile.openings), cells.letters(sealed)
    )
