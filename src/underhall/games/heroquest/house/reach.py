from collections.abc import Iterator

from underhall.dungeon.grid import Square
from underhall.engine.actions import PASS
from underhall.engine.words import N_
from underhall.games.heroquest.actions import SacrificeBow
from underhall.games.heroquest.box import Reach
from underhall.games.heroquest.hooks import Assailant, Attack, HouseRule
from underhall.games.heroquest.kinds import Factor, Loss, Modifier
from underhall.games.heroquest.questions import BreakBow
from underhall.games.heroquest.rules import gear
from underhall.games.heroquest.state import Figure, Hero, Monster
from underhall.games.heroquest.survey import Survey
from underhall.games.heroquest.world import Play, World


class WeaponReach(HouseRule):
    option = "reach"
    title = N_("Weapon reach")
    help = N_(
        "Pikes strike from the second rank. They and bows weaken a defence, and a bow can break."
    )
    needs = ("equipped-items",)

    def reach(
        self, survey: Survey, start: Square, target: Figure, ways: list[Reach]
    ) -> list[Reach]:
        across, down = map(abs, survey.grid.apart(start, target.at))
        if across == down == 1:
            return [way for way in ways if way != "ranged"]
        if (across, down) not in ((2, 0), (0, 2)):
            return ways
        foes = survey.monsters if type(target) is Monster else survey.heroes
        between = survey.floor.beside(start) & survey.floor.beside(target.at) & survey.ground
        return [*ways, "second-rank"] if between & ~foes else ways

    def defence_dice(self, world: World, hero: Hero, by: Assailant) -> Iterator[Modifier]:
        for name in hero.held:
            item = world.box.items[name]
            if "bow" in item.tags or ("second-rank" in item.reach and by == "monster"):
                yield Modifier(Factor.AWKWARD_WEAPON, -1, name)

    def damage(self, play: Play, attack: Attack, damage: int) -> int:
        hero, items = attack.target, play.world.box.items
        if damage and isinstance(hero, Hero) and not hero.helpless:
            for bow in [name for name in hero.held if "bow" in items[name].tags]:
                if play.ask(hero.id, BreakBow(damage), [SacrificeBow(bow), PASS], PASS) != PASS:
                    gear.lose_from_hand(play, hero, bow, Loss.BROKEN, rule="heroquest.reach")
                    return damage - 1
        return damage
