"""What must be true between any two actions. Loading a save checks it, and so do the tests."""

from collections.abc import Iterable, Iterator

from underhall.engine.words import _
from underhall.games.crypt.rules import chests
from underhall.games.crypt.state import Cause, State
from underhall.games.crypt.world import World


def faults(world: World, state: State) -> list[str]:
    if tuple(champion.id for champion in state.champions) != world.seats:
        return [_("its champions are not the party's")]
    return list(_faults(world, state))


def _faults(world: World, state: State) -> Iterator[str]:
    tiles = {tile.at: tile for tile in state.tiles}
    cards = [tile.card for tile in state.tiles]
    if state.drawn:
        cards.append(state.drawn)
    if len(tiles) < len(state.tiles) or not _each_once(cards, world.box.tiles):
        yield _("a tile is doubled or unknown, or lies on another")
        return
    found = chests.found(state)
    opened = sum(champion.chests for champion in state.champions) + state.given
    if len(found) != opened or not _each_once(found, world.box.treasures):
        yield _("a chest card is lost, doubled or unknown")
    if state.outcome and state.outcome.cause not in set(Cause):
        yield _("it has ended in a way that is not known")
    for champion in state.champions:
        name, health = champion.id, champion.health
        if not 0 <= health <= world.most_health(name):
            yield _("{champion} has {health} Health", champion=name, health=health)
        fighting = state.fight is not None and champion is state.active
        if health and (champion.at not in tiles or tiles[champion.at].monster != fighting):
            yield _("{champion} stands where no champion can", champion=name)


def _each_once(cards: list[str], known: Iterable[str]) -> bool:
    return len(set(cards).intersection(known)) == len(cards)
