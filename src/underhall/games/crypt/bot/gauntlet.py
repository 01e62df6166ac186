"""Chaos Mode's odds: the chance of killing the Dragon, over every order of the fights left."""

from math import prod

from underhall.engine.memo import remembered
from underhall.games.crypt.rules.bout import Prospect, ahead, blasted, prospect
from underhall.games.crypt.state import Champion, State
from underhall.games.crypt.world import World

Monsters = tuple[str, ...]
"""Sorted."""
ByHealth = list[float]
"""The chance of winning, from each Health."""

_TRIFLE = 1.0
"""A fight that costs less Health than this is never worth a blast."""


def alive(world: World, state: State) -> Monsters:
    """Also those on tiles that are yet to be drawn."""
    cleared = {tile.card for tile in state.tiles if not tile.monster}
    cards = world.box.tiles
    return tuple(
        sorted(c.monster for name, c in cards.items() if c.monster and name not in cleared)
    )


def positions(left: Monsters, blasts: int) -> int:
    """The most that must be weighed, counting every Health as one."""
    return prod(left.count(monster) + 1 for monster in set(left)) // 2 * (blasts + 1)


def without(left: Monsters, monster: str) -> Monsters:
    index = left.index(monster)
    return left[:index] + left[index + 1 :]


class Gauntlet:
    """As if any monster could be fought at any time, with no walk and no flight."""

    def __init__(self, world: World, champion: str, kills_in_all: int) -> None:
        self.world, self._champion, self._kills_in_all = world, champion, kills_in_all
        self._most = world.most_health(champion)
        self._guard = next(card.monster for card in world.box.tiles.values() if card.exit)
        self._best: dict[tuple[Monsters, int], ByHealth] = {}
        self._fights: dict[tuple[str, int], tuple[Prospect, Prospect | None]] = {}

    def best(self, left: Monsters, blasts: int) -> ByHealth:
        if (left, blasts) not in self._best:
            ways = [self.taking_on(monster, left, blasts) for monster in set(left)]
            self._best[left, blasts] = [max(each) for each in zip(*ways, strict=True)]
        return self._best[left, blasts]

    def taking_on(self, monster: str, left: Monsters, blasts: int) -> ByHealth:
        plain, helped = self._fight(monster, self._kills_in_all - len(left))
        chances = self.through(plain, monster, left, blasts)
        if helped and blasts:
            return list(map(max, chances, self.through(helped, monster, left, blasts - 1)))
        return chances

    def through(self, fight: Prospect, monster: str, left: Monsters, blasts: int) -> ByHealth:
        """If this fight is fought to its end."""
        most, healing = self._most, self.world.box.modes.chaos_healing
        if monster == self._guard and left.count(monster) == 1:
            survived = [1.0] * most
        else:
            after = self.best(without(left, monster), blasts)
            survived = (after + after[-1:] * healing)[1 + healing :]
        chances = [0.0] * (most + 1)
        for loss, chance in fight.losses.items():
            hurt = zip(chances[loss + 1 :], survived, strict=False)
            chances[loss + 1 :] = [so_far + chance * then for so_far, then in hurt]
        return chances

    def _fight(self, monster: str, kills: int) -> tuple[Prospect, Prospect | None]:
        if (monster, kills) not in self._fights:
            world, name = self.world, self._champion
            start = ahead(world, Champion(name, 0, self._most, kills=kills), monster)
            plain = prospect(world, start)
            worth_it = world.box.champions[name].blasts and plain.loss > _TRIFLE
            helped = prospect(world, blasted(world, start)) if worth_it else None
            self._fights[monster, kills] = plain, helped
        return self._fights[monster, kills]


@remembered(most=8)
def gauntlet(world: World, champion: str, kills_in_all: int) -> Gauntlet:
    """What one move has worked out serves the rest of the game."""
    return Gauntlet(world, champion, kills_in_all)
