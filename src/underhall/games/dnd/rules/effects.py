"""What potions, artifacts and spells do, other than attack. One class for each effect.

An effect is offered only where it would change something.
"""

from underhall.dungeon.grid import Mask
from underhall.games.dnd.box import Item
from underhall.games.dnd.events import Blessed, InitiativeSwapped, Revived
from underhall.games.dnd.questions import PASS, FreeMove, WhereTo
from underhall.games.dnd.rules import combat, gear, harm, movement
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import Figure, Hero
from underhall.games.dnd.world import Play

UNTARGETED = [""]


class Use:
    """One hero's use of one item, once its price is paid."""

    def __init__(self, play: Play, hero: Hero, name: str, target: str) -> None:
        self.play, self.hero, self.name, self.target = play, hero, name, target
        self.item: Item = play.world.box.items[name]
        self.rule = f"dnd.{self.item.type}"


class Effect:
    def targets(self, survey: Survey, hero: Hero) -> list[str]:
        raise NotImplementedError

    def apply(self, use: Use) -> None:
        raise NotImplementedError


class Heal(Effect):
    def targets(self, survey: Survey, hero: Hero) -> list[str]:
        return UNTARGETED if hero.hp < survey.world.most_hp(hero) else []

    def apply(self, use: Use) -> None:
        harm.heal(use.play, use.hero, use.item.amount, rule=use.rule)


class Restore(Effect):
    def targets(self, survey: Survey, hero: Hero) -> list[str]:
        return UNTARGETED if hero.sp < survey.world.most_sp(hero) else []

    def apply(self, use: Use) -> None:
        harm.change_spell_points(use.play, use.hero, use.item.amount, rule=use.rule)


class HealingCircle(Effect):
    def targets(self, survey: Survey, hero: Hero) -> list[str]:
        hurt = any(h.hp < survey.world.most_hp(h) for h in survey.heroes_with(hero))
        return UNTARGETED if hurt else []

    def apply(self, use: Use) -> None:
        amount = use.item.amount + gear.roll_star(use.play, use.hero, rule=use.rule)
        for hero in Survey(use.play.world, use.play.state).heroes_with(use.hero):
            harm.heal(use.play, hero, amount, rule=use.rule)


class Revive(Effect):
    def targets(self, survey: Survey, hero: Hero) -> list[str]:
        return [
            dead.id
            for dead in survey.state.heroes.values()
            if not dead.hp
            and (dead.at == hero.at or survey.next_to(hero.at, dead.at))
            and survey.nearest_free(dead.at) is not None
        ]

    def apply(self, use: Use) -> None:
        world, state = use.play.world, use.play.state
        hero = state.heroes[use.target]
        square = Survey(world, state).nearest_free(hero.at)
        assert square is not None
        hero.at = square
        hero.hp = min(use.item.amount, world.most_hp(hero))
        hero.sp = min(use.item.amount, world.most_sp(hero))
        use.play.record(Revived(hero.id, hero.at), rule="dnd.revival")
        movement.land(use.play, hero)


class Bless(Effect):
    def targets(self, survey: Survey, hero: Hero) -> list[str]:
        items = survey.world.box.items
        in_use = [name for bearer in survey.state.living() for name in bearer.in_use]
        return [n for n in in_use if items[n].type == "weapon" and n != survey.state.blessed]

    def apply(self, use: Use) -> None:
        use.play.state.blessed = use.target
        use.play.record(Blessed(use.target), rule=use.rule)


class Daze(Effect):
    def targets(self, survey: Survey, hero: Hero) -> list[str]:
        return [monster.id for monster in survey.monsters_with(hero) if not monster.misses_turn]

    def apply(self, use: Use) -> None:
        harm.daze(use.play, use.play.state.monsters[use.target], rule=use.rule)


class Weaken(Effect):
    def targets(self, survey: Survey, hero: Hero) -> list[str]:
        return [m.id for m in survey.state.monsters.values() if survey.world.armour(m)]

    def apply(self, use: Use) -> None:
        combat.weaken(use.play, use.play.state.monsters[use.target])


class SwapInitiative(Effect):
    def targets(self, survey: Survey, hero: Hero) -> list[str]:
        return [seat for seat in survey.world.seats if seat != hero.id]

    def apply(self, use: Use) -> None:
        state, swap = use.play.state, {use.hero.id: use.target, use.target: use.hero.id}
        state.initiative = tuple(swap.get(seat, seat) for seat in state.initiative)
        use.play.record(InitiativeSwapped(use.hero.id, use.target), rule=use.rule)


class FreeMoves(Effect):
    def targets(self, survey: Survey, hero: Hero) -> list[str]:
        return UNTARGETED

    def apply(self, use: Use) -> None:
        play, grid = use.play, use.play.world.grid
        for hero in Survey(play.world, play.state).heroes_with(use.hero):
            reach = Survey(play.world, play.state).reach(hero, play.world.speed(hero))
            answer = play.ask(hero.id, FreeMove(), [*grid.options("to", reach.ends), PASS])
            if answer != PASS:
                hero.heading = None
                [leg] = reach.route(grid.named[answer.removeprefix("to:")])
                movement.walk(play, hero, leg, rule=use.rule)


class Transport(Effect):
    """Puts a figure on a square that the user then picks."""

    def figures(self, survey: Survey, hero: Hero) -> list[Figure]:
        raise NotImplementedError

    def squares(self, survey: Survey, hero: Hero, figure: Figure) -> Mask:
        return survey.free_in_room(figure.at)

    def targets(self, survey: Survey, hero: Hero) -> list[str]:
        return [f.id for f in self.figures(survey, hero) if self.squares(survey, hero, f)]

    def apply(self, use: Use) -> None:
        play, grid = use.play, use.play.world.grid
        figure = play.state.figure(use.target)
        squares = self.squares(Survey(play.world, play.state), use.hero, figure)
        answer = play.ask(use.hero.id, WhereTo(figure.id, use.name), grid.options("to", squares))
        movement.transport(play, figure, grid.named[answer.removeprefix("to:")], rule=use.rule)


class Relocate(Transport):
    def figures(self, survey: Survey, hero: Hero) -> list[Figure]:
        return list(survey.state.monsters.values())


class Shift(Transport):
    def figures(self, survey: Survey, hero: Hero) -> list[Figure]:
        return list(survey.monsters_with(hero))

    def squares(self, survey: Survey, hero: Hero, figure: Figure) -> Mask:
        return survey.reach(figure, survey.world.speed(figure)).ends


class ShadowStep(Transport):
    def figures(self, survey: Survey, hero: Hero) -> list[Figure]:
        return [hero]


class Summon(Transport):
    def figures(self, survey: Survey, hero: Hero) -> list[Figure]:
        return [other for other in survey.state.living() if other is not hero]

    def squares(self, survey: Survey, hero: Hero, figure: Figure) -> Mask:
        return survey.floor.beside(hero.at) & survey.free


EFFECTS: dict[str, Effect] = {
    "heal": Heal(),
    "restore": Restore(),
    "healing-circle": HealingCircle(),
    "revive": Revive(),
    "bless": Bless(),
    "daze": Daze(),
    "weaken": Weaken(),
    "swap-initiative": SwapInitiative(),
    "free-move": FreeMoves(),
    "relocate": Relocate(),
    "shift": Shift(),
    "shadow-step": ShadowStep(),
    "summon": Summon(),
}
