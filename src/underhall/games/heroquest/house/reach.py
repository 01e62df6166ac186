from collections.abc import Iterator

from underhall.dungeon.grid import Square
from underhall.games.heroquest.box import Reach
from underhall.games.heroquest.points import Attack, HouseRule, Modifier
from underhall.games.heroquest.questions import PASS, BreakBow
from underhall.games.heroquest.rules import gear
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import Figure, Hero, Monster
from underhall.games.heroquest.world import Play, World


class WeaponReach(HouseRule):
    option = "reach"
    title = "Weapon reach"
    help = "Pikes strike from the second rank. They and bows weaken a defence, and a bow can break."
    needs = ("equipped-items",)

    def reach(
        self, survey: Survey, start: Square, target: Figure, ways: list[Reach]
    ) -> list[Reach]:
        across, down = map(abs, survey.grid.apart(start, target.at))
        if across == down == 1:
            return [way for way in ways if way != "ranged"]
        if across * down or across + down != 2:
            return ways
        foes = survey.monsters if type(target) is Monster else survey.heroes
        between = survey.floor.beside(start) & survey.floor.beside(target.at) & survey.ground
        return [*ways, "second-rank"] if between & ~foes else ways

    def defence_dice(self, world: World, hero: Hero) -> Iterator[Modifier]:
        for item in (world.box.items[name] for name in hero.held):
            if "bow" in item.tags or "second-rank" in item.reach:
                yield f"{item.name} in hand", -1

    def damage(self, play: Play, attack: Attack, damage: int) -> int:
        hero, items = attack.target, play.world.box.items
        if damage and isinstance(hero, Hero) and not hero.helpless:
            for bow in [name for name in hero.held if "bow" in items[name].tags]:
                if play.ask(hero.id, BreakBow(damage), [f"break:{bow}", PASS], PASS) != PASS:
                    gear.lose(play, hero, bow, "broken by the blow", rule="heroquest.reach")
                    return damage - 1
        return damage
