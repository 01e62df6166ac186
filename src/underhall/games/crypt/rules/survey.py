"""The crypt as one champion can get about in it."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import msgspec

from underhall.games.crypt.cells import WAYS, Cell
from underhall.games.crypt.state import Champion, State, Tile
from underhall.games.crypt.world import World

_OPEN_WAYS = [[(step, back) for side, step, back in WAYS if sides & side] for sides in range(16)]
_keep = msgspec.msgpack.Encoder().encode


class Routes(NamedTuple):
    toll: dict[Cell, int]
    """Every tile that can be safely reached, nearest first, with the Health that it costs."""
    barred: dict[Cell, Cell]
    """Each monster that can be fought, with the tile to enter from."""
    frontier: dict[Cell, list[Cell]]
    """Each empty cell that a tile can be laid on, with the tiles that open onto it."""
    came_from: dict[Cell, Cell]


class Survey:
    """Made afresh after anything changes."""

    def __init__(self, world: World, state: State, champion: Champion) -> None:
        self.world, self.state, self.champion = world, state, champion
        self.tiles = {tile.at: tile for tile in state.tiles}
        self._crosses = world.crosses(champion)
        self._scrambles = world.chaos or not (
            state.champions[0].health and state.champions[-1].health
        )
        # An action needs the routes that were worked out to offer it, and champions pace about.
        key = _keep(state.tiles), champion.at, self._crosses, self._scrambles
        routes: Routes | None = world.routes.get(key)
        if routes is None:
            routes = world.routes[key] = self._spread()
        self.toll, self.barred, self.frontier, self._came_from = routes

    def toll_on(self, card: str) -> int | None:
        """The Health that it costs to enter a tile. None if it cannot be entered."""
        obstruction = self.world.obstructions.get(card)
        if not obstruction or obstruction in self._crosses:
            return 0
        return self.world.box.modes.scramble_damage if self._scrambles else None

    def way(self, to: Cell) -> list[Cell]:
        """The tiles entered on the cheapest, then shortest, walk to a reachable one."""
        way = []
        while to != self.champion.at:
            way.append(to)
            to = self._came_from[to]
        return way[::-1]

    def exits(self, tile: Tile) -> Iterator[tuple[Cell, Tile | None]]:
        """Where a tile's openings lead. One that faces a wall is sealed, and leads nowhere."""
        for side, step, back in WAYS:
            if tile.openings & side:
                beyond = self.tiles.get(tile.at + step)
                if beyond is None or beyond.openings & back:
                    yield tile.at + step, beyond

    @cached_property
    def prospects(self) -> set[Cell]:
        """The empty cells that would be on the frontier after every kill that could be made."""
        empty, seen, queue = set(self.frontier), {*self.toll, *self.barred}, list(self.barred)
        for cell in queue:
            for beyond, tile in self.exits(self.tiles[cell]):
                if tile is None:
                    empty.add(beyond)
                elif beyond not in seen and self.toll_on(tile.card) is not None:
                    seen.add(beyond)
                    queue.append(beyond)
        return empty

    def _spread(self) -> Routes:
        """Breadth first, putting off each obstruction until all that is cheaper has been seen."""
        routes = toll, barred, frontier, came_from = Routes({self.champion.at: 0}, {}, {}, {})
        tiles, obstructed, queue = self.tiles, self.world.obstructions, [self.champion.at]
        while queue:
            dearer: dict[Cell, tuple[Cell, int]] = {}
            for cell in queue:
                for step, back in _OPEN_WAYS[tiles[cell].openings]:
                    if (beyond := cell + step) in toll:
                        continue
                    if (tile := tiles.get(beyond)) is None:
                        frontier.setdefault(beyond, []).append(cell)
                    elif not tile.openings & back:
                        continue
                    elif tile.monster:
                        barred.setdefault(beyond, cell)
                    elif cost := self.toll_on(tile.card) if tile.card in obstructed else 0:
                        dearer.setdefault(beyond, (cell, toll[cell] + cost))
                    elif cost is not None:
                        toll[beyond], came_from[beyond] = toll[cell], cell
                        queue.append(beyond)
            for beyond, (cell, cost) in dearer.items():
                toll[beyond], came_from[beyond] = cost, cell
            queue = list(dearer)
        return routes
