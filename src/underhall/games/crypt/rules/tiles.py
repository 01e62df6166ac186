"""Exploring: drawing a tile, and placing it."""

from typing import NamedTuple

from underhall.games.crypt import cells
from underhall.games.crypt.cells import WAYS, Cell, Sides
from underhall.games.crypt.events import DeckBegun, TileDrawn, TilePlaced
from underhall.games.crypt.rules import movement
from underhall.games.crypt.rules.survey import Survey
from underhall.games.crypt.state import State, Tile
from underhall.games.crypt.world import Play, World


class Placing(NamedTuple):
    at: Cell
    openings: Sides
    joined_to: Cell
    """The tile that the champion lays it from."""


def undrawn(world: World, state: State) -> list[str]:
    out = {state.drawn, *(tile.card for tile in state.tiles)}
    return sorted(name for name in world.box.tiles if name not in out)


def can_explore(survey: Survey) -> bool:
    """While monsters bar every opening, one of them must be killed first."""
    return len(survey.tiles) < len(survey.world.box.tiles) and bool(sites(survey))


def sites(survey: Survey) -> dict[Cell, list[Cell]]:
    """The frontier; or if no kill could ever give one, the far side of every outer wall."""
    if survey.frontier or survey.prospects:
        return survey.frontier
    walls: dict[Cell, list[Cell]] = {}
    for cell in survey.toll:
        for _, step, _ in WAYS:
            if cell + step not in survey.tiles:
                walls.setdefault(cell + step, []).append(cell)
    return walls


def least_toll(survey: Survey) -> int:
    """The Health that it would cost to walk to the cheapest place for a new tile."""
    return min(survey.toll[near] for neighbours in sites(survey).values() for near in neighbours)


def draw(play: Play) -> None:
    """The decks are stacked, so a tile comes from the first that has any left."""
    state, cards = play.state, play.world.box.tiles
    left = undrawn(play.world, state)
    deck = min(cards[name].deck for name in left)
    deep = len(left) <= play.world.box.exit_depth
    top = [name for name in left if cards[name].deck == deck and (deep or not cards[name].exit)]
    if deck != cards[state.tiles[-1].card].deck:
        play.record(DeckBegun(deck), rule="crypt.explore")
    state.drawn = play.draw(top, by=state.active.id, rule="crypt.explore")
    play.record(TileDrawn(state.active.id, state.drawn), rule="crypt.explore")


def placings(survey: Survey) -> dict[str, Placing]:
    """By option. Those that would close the crypt are left out, unless all of them would."""
    rotations = cells.rotations(survey.world.box.tiles[survey.state.drawn].shape)
    found = {}
    for cell, neighbours in sites(survey).items():
        facing = [(near, cells.side_toward(cell, near)) for near in neighbours]
        for openings in rotations:
            for near, side in facing:
                if openings & side:
                    option = f"place:{cells.name(cell)}:{cells.letters(openings)}"
                    found[option] = Placing(cell, openings, near)
                    break
    if len(survey.frontier) > 1 or len(survey.tiles) + 1 == len(survey.world.box.tiles):
        return found
    return {option: p for option, p in found.items() if _leaves_a_way_on(survey, p)} or found


def place(play: Play, survey: Survey, placing: Placing) -> None:
    state, card = play.state, play.world.box.tiles[play.state.drawn]
    if not movement.walk(play, survey, placing.joined_to):
        state.drawn = ""  # back into its deck
        return
    door = cells.side_toward(placing.joined_to, placing.at)
    joined = survey.tiles[placing.joined_to]
    secret = not joined.openings & door
    joined.openings |= door
    chest = bool(card.chest) and not play.world.chaos
    state.tiles.append(Tile(state.drawn, placing.at, placing.openings, bool(card.monster), chest))
    state.drawn = ""
    event = TilePlaced(state.active.id, placing.at, secret)
    play.record(event, rule="crypt.secret-door" if secret else "crypt.place")


def new_openings(survey: Survey, placing: Placing) -> list[Cell]:
    """The empty cells that the tile would lead on to, if the champion could enter it."""
    if survey.toll_on(survey.state.drawn) is None:
        return []
    beyond = (placing.at + step for side, step, _ in WAYS if placing.openings & side)
    return [cell for cell in beyond if cell not in survey.tiles]


def _leaves_a_way_on(survey: Survey, placing: Placing) -> bool:
    return bool(survey.prospects - {placing.at} or new_openings(survey, placing))
