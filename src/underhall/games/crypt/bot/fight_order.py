"""Chaos Mode's odds: the chance of killing the Dragon, over every order of the fights left."""

from math import prod

from underhall.engine.memo import remembered
from underhall.games.crypt.rules.bout import FightOdds, before_fight, blasted, odds
from underhall.games.crypt.state import Champion, State
from underhall.games.crypt.world import World

Monsters = tuple[str, ...]
"""The kinds of those that are left, one for each monster, sorted."""
ByHealth = list[float]
"""The chance of winning the game, for each Health from 0."""

_CHEAP_FIGHT = 1.0
"""A fight that costs less Health than this is never worth a blast."""


def alive(world: World, state: State) -> Monsters:
    """The living monsters, with those on tiles that are yet to be drawn."""
    cleared = {tile.card for tile in state.tiles if not tile.monster}
    cards = world.box.tiles
    return tuple(
        sorted(c.monster for name, c in cards.items() if c.monster and name not in cleared)
    )


def positions(left: Monsters, blasts: int) -> int:
    """How many sets of monsters and blasts may have to be weighed. It measures the work."""
    return prod(left.count(monster) + 1 for monster in set(left)) // 2 * (blasts + 1)


def _without(left: Monsters, monster: str) -> Monsters:
    index = left.index(monster)
    return left[:index] + left[index + 1 :]


class FightOrder:
    """Finds the best order of fights, as if any could be had at any time, with no flight."""

    def __init__(self, world: World, champion: str, kills_in_all: int) -> None:
        self.world, self._champion, self._kills_in_all = world, champion, kills_in_all
        self._most = world.most_health(champion)
        self._guard = next(card.monster for card in world.box.tiles.values() if card.exit)
        self._best: dict[tuple[Monsters, int], ByHealth] = {}
        self._fights: dict[tuple[str, int], tuple[FightOdds, FightOdds | None]] = {}

    def best(self, left: Monsters, blasts: int) -> ByHealth:
        if (left, blasts) not in self._best:
            ways = [self.if_next(monster, left, blasts) for monster in set(left)]
            self._best[left, blasts] = [max(each) for each in zip(*ways, strict=True)]
        return self._best[left, blasts]

    def if_next(self, monster: str, left: Monsters, blasts: int) -> ByHealth:
        """If this monster is fought next, with a blast where that is better."""
        plain, helped = self._fight(monster, self._kills_in_all - len(left))
        chances = self.if_fought_out(plain, monster, left, blasts)
        if helped and blasts:
            return list(map(max, chances, self.if_fought_out(helped, monster, left, blasts - 1)))
        return chances

    def if_fought_out(
        self, fight: FightOdds, monster: str, left: Monsters, blasts: int
    ) -> ByHealth:
        """If a fight with these odds is fought to its end, and the rest in their best order."""
        most, healing = self._most, self.world.box.modes.chaos_healing
        if monster == self._guard and left.count(monster) == 1:
            survived = [1.0] * most
        else:
            after = self.best(_without(left, monster), blasts)
            survived = after[1 + healing :] + [after[most]] * healing  # no more than full Health
        # `survived` is by the Health that the fight leaves, from 1.
        chances = [0.0] * (most + 1)
        for loss, chance in fight.losses.items():
            hurt = zip(chances[loss + 1 :], survived, strict=False)
            chances[loss + 1 :] = [so_far + chance * then for so_far, then in hurt]
        return chances

    def _fight(self, monster: str, kills: int) -> tuple[FightOdds, FightOdds | None]:
        """Its odds without a blast, and with one if that is worth weighing."""
        if (monster, kills) not in self._fights:
            world, name = self.world, self._champion
            start = before_fight(world, Champion(name, 0, self._most, kills=kills), monster)
            plain = odds(world, start)
            worth_it = world.box.champions[name].blasts and plain.loss > _CHEAP_FIGHT
            helped = odds(world, blasted(world, start)) if worth_it else None
            self._fights[monster, kills] = plain, helped
        return self._fights[monster, kills]


@remembered(most=8)
def fight_order(world: World, champion: str, kills_in_all: int) -> FightOrder:
    """What one move has worked out serves the rest of the game."""
    return FightOrder(world, champion, kills_in_all)
