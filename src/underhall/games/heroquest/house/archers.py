from msgspec.structs import replace

from underhall.dungeon.quest import Quest
from underhall.games.heroquest.points import HouseRule


class MonsterArchers(HouseRule):
    """A quest marks its archers, and each monster's card has the dice that it would shoot with."""

    option = "monster-archers"
    title = "Monster archers"
    help = "Some Goblins carry short bows, and some Orcs crossbows."

    def plain(self, quest: Quest) -> Quest:
        return replace(quest, monsters=tuple(replace(m, archer=False) for m in quest.monsters))
