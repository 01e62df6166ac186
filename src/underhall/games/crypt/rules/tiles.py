"""Exploring: drawing a tile, and placing it."""

from underhall.games.crypt import cells
from underhall.games.crypt.actions import Place
from underhall.games.crypt.cells import Cell, Sides
from underhall.games.crypt.events import DeckBegun, TileDrawn, TilePlaced
from underhall.games.crypt.rules import movement
from underhall.games.crypt.rules.survey import Survey
from underhall.games.crypt.state import State, Tile
from underhall.games.crypt.world import Play, World


def undrawn(world: World, state: State) -> list[str]:
    out = {state.drawn, *(tile.card for tile in state.tiles)}
    return sorted(name for name in world.tiles if name not in out)


def can_explore(survey: Survey) -> bool:
    """While monsters bar every opening, one of them must be killed first."""
    return survey.world.tiles_left(survey.state) > 0 and bool(sites(survey))


def sites(survey: Survey) -> dict[Cell, list[Cell]]:
    """The cells that a tile may be laid on, each with the tiles that it could be joined to.

    They are the frontier; or if no kill could ever give one, the far side of every outer wall.
    """
    if survey.frontier or survey.frontier_after_kills:
        return survey.frontier
    walls: dict[Cell, list[Cell]] = {}
    for cell in survey.toll:
        for direction in cells.DIRECTIONS:
            if cell + direction.step not in survey.tiles:
                walls.setdefault(cell + direction.step, []).append(cell)
    return walls


def least_toll(survey: Survey) -> int:
    """The Health that it would cost to walk to the cheapest place for a new tile."""
    return min(survey.toll[near] for neighbours in sites(survey).values() for near in neighbours)


def draw(play: Play) -> None:
    """The decks are stacked, so a tile comes from the first that has any left."""
    state, cards = play.state, play.world.box.tiles
    left = undrawn(play.world, state)
    deck = min(cards[name].deck for name in left)
    top = [name for name in left if cards[name].deck == deck]
    if 0 < play.world.box.exit_depth < len(left):
        top = [name for name in top if not cards[name].exit]
    if deck != cards[state.tiles[-1].card].deck:
        play.record(DeckBegun(deck), rule="crypt.explore")
    state.drawn = play.draw(top, by=state.active.id, rule="crypt.explore")
    play.record(TileDrawn(state.active.id, state.drawn), rule="crypt.explore")


def placings(survey: Survey) -> dict[Place, Cell]:
    """Each way to lay the drawn tile, with the tile that it would be joined to.

    Those that would close the crypt are left out, unless all of them would.
    """
    rotations = cells.rotations(survey.world.box.tiles[survey.state.drawn].shape)
    found = {}
    for cell, neighbours in sites(survey).items():
        for openings in rotations:
            near = _joined_to(cell, openings, neighbours)
            if near is not None:
                found[Place(cell, openings)] = near
    if len(survey.frontier) > 1 or survey.world.tiles_left(survey.state) == 1:
        return found
    open_ended = {each: near for each, near in found.items() if _leaves_a_way_on(survey, each)}
    return open_ended or found


def _joined_to(cell: Cell, openings: Sides, neighbours: list[Cell]) -> Cell | None:
    for near in neighbours:
        if cells.has(openings, cells.side_toward(cell, near)):
            return near
    return None


def place(play: Play, survey: Survey, placing: Place) -> None:
    state, card = play.state, play.world.box.tiles[play.state.drawn]
    near = _joined_to(placing.at, placing.openings, sites(survey)[placing.at])
    assert near is not None
    if not movement.walk(play, survey, near):
        state.drawn = ""  # back into its deck
        return
    joined, door = survey.tiles[near], cells.side_toward(near, placing.at)
    secret = not cells.has(joined.openings, door)
    joined.openings = cells.with_side(joined.openings, door)
    chest = bool(card.chest) and not play.world.chaos
    state.tiles.append(Tile(state.drawn, placing.at, placing.openings, bool(card.monster), chest))
    state.drawn = ""
    event = TilePlaced(state.active.id, placing.at, secret)
    play.record(event, rule="crypt.secret-door" if secret else "crypt.place")


def new_openings(survey: Survey, placing: Place) -> list[Cell]:
    """The empty cells that the tile would lead on to, if the champion could enter it."""
    if survey.toll_on(survey.state.drawn) is None:
        return []
    beyond = [placing.at + direction.step for direction in cells.directions(placing.openings)]
    return [cell for cell in beyond if cell not in survey.tiles]


def _leaves_a_way_on(survey: Survey, placing: Place) -> bool:
    return bool(survey.frontier_after_kills - {placing.at} or new_openings(survey, placing))
