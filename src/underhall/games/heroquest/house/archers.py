from msgspec.structs import replace

from underhall.dungeon.quest import Quest
from underhall.engine.words import N_
from underhall.games.heroquest.hooks import HouseRule


class MonsterArchers(HouseRule):
    """A quest marks its archers, and each monster's card has the dice that it would shoot with."""

    option = "monster-archers"
    title = N_("Monster archers")
    help = N_("Some Goblins carry short bows, and some Orcs crossbows.")

    def when_off(self, quest: Quest) -> Quest:
        return replace(quest, monsters=tuple(replace(m, archer=False) for m in quest.monsters))
