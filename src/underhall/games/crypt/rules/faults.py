"""What must be true between any two actions. Loading a save checks it, and so do the tests."""

from collections.abc import Iterator

from underhall.games.crypt.rules import chests
from underhall.games.crypt.state import State
from underhall.games.crypt.world import World


def faults(world: World, state: State) -> list[str]:
    if tuple(champion.id for champion in state.champions) != world.seats:
        return ["its champions are not the party's"]
    return list(_faults(world, state))


def _faults(world: World, state: State) -> Iterator[str]:
    tiles = {tile.at: tile for tile in state.tiles}
    cards = [tile.card for tile in state.tiles] + [state.drawn] * bool(state.drawn)
    if len(tiles) < len(state.tiles) or len(set(cards) & world.box.tiles.keys()) < len(cards):
        yield "a tile is doubled or unknown, or lies on another"
        return
    found = chests.found(state)
    opened = sum(champion.chests for champion in state.champions) + state.given
    if not len(found) == len(set(found) & world.box.treasures.keys()) == opened:
        yield "a chest card is lost, doubled or unknown"
    for champion in state.champions:
        if not 0 <= champion.health <= world.most_health(champion.id):
            yield f"{champion.id} has {champion.health} Health"
        fighting = state.fight is not None and champion is state.active
        if champion.health and (champion.at not in tiles or tiles[champion.at].monster != fighting):
            yield f"{champion.id} stands where no champion can"
