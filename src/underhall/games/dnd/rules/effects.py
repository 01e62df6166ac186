"""What potions, artifacts and spells do, other than attack. One class for each effect.

An effect is offered only where it would change something.
"""

from underhall.dungeon.actions import To
from underhall.dungeon.grid import Mask
from underhall.dungeon.script import running
from underhall.engine.actions import PASS
from underhall.games.dnd.box import Item
from underhall.games.dnd.events import Blessed, InitiativeSwapped, Revived, Shielded
from underhall.games.dnd.questions import FreeAttack, FreeMove, WhereTo
from underhall.games.dnd.rules import combat, dice, goals, harm, movement, traps
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import Figure, Hero, Monster
from underhall.games.dnd.world import Play

UNTARGETED = [""]
"""The targets of an effect that can be used, and needs none."""


class ItemUse:
    """One hero's use of one item, once its price is paid."""

    def __init__(self, play: Play, hero: Hero, name: str, target: str) -> None:
        self.play, self.hero, self.name, self.target = play, hero, name, target
        self.item: Item = play.world.box.items[name]
        self.rule = f"dnd.{self.item.type}"


class Effect:
    def targets(self, survey: Survey, hero: Hero, item: Item) -> list[str]:
        raise NotImplementedError

    def apply(self, use: ItemUse) -> None:
        raise NotImplementedError


class Heal(Effect):
    def targets(self, survey: Survey, hero: Hero, item: Item) -> list[str]:
        patients = survey.state.living() if item.scope == "party" else [hero]
        return UNTARGETED if any(h.hp < survey.world.most_hp(h) for h in patients) else []

    def apply(self, use: ItemUse) -> None:
        harm.cure(use.play, use.hero, use.item)


class Restore(Effect):
    def targets(self, survey: Survey, hero: Hero, item: Item) -> list[str]:
        return UNTARGETED if hero.sp < survey.world.most_sp(hero) else []

    def apply(self, use: ItemUse) -> None:
        harm.change_spell_points(use.play, use.hero, use.item.amount, rule=use.rule)


class HealingCircle(Effect):
    def targets(self, survey: Survey, hero: Hero, item: Item) -> list[str]:
        hurt = any(h.hp < survey.world.most_hp(h) for h in survey.heroes_with(hero))
        return UNTARGETED if hurt else []

    def apply(self, use: ItemUse) -> None:
        amount = use.item.amount
        if dice.roll_star(use.play, use.hero, lambda star: 0 if star else 1, rule=use.rule):
            amount += 1
        for hero in Survey(use.play.world, use.play.state).heroes_with(use.hero):
            harm.heal(use.play, hero, amount, rule=use.rule)


class Revive(Effect):
    def targets(self, survey: Survey, hero: Hero, item: Item) -> list[str]:
        return [
            dead.id
            for dead in survey.state.heroes.values()
            if not dead.hp
            and (dead.at == hero.at or survey.next_to(hero.at, dead.at))
            and survey.nearest_free(dead.at) is not None
        ]

    def apply(self, use: ItemUse) -> None:
        world, state = use.play.world, use.play.state
        hero = state.heroes[use.target]
        square = Survey(world, state).nearest_free(hero.at)
        assert square is not None
        hero.at = square
        hero.hp = min(use.item.amount, world.most_hp(hero))
        hero.sp = min(use.item.amount, world.most_sp(hero))
        use.play.record(Revived(hero.id, hero.at), rule="dnd.revival")
        traps.land(use.play, hero)


class Bless(Effect):
    def targets(self, survey: Survey, hero: Hero, item: Item) -> list[str]:
        items = survey.world.box.items
        in_use = [name for bearer in survey.state.living() for name in bearer.in_use]
        return [n for n in in_use if items[n].type == "weapon" and n != survey.state.blessed]

    def apply(self, use: ItemUse) -> None:
        use.play.state.blessed = use.target
        use.play.record(Blessed(use.target), rule=use.rule)


class Affliction(Effect):
    """Affects one of its possible victims, or all of them if the item's scope is the room."""

    def victims(self, survey: Survey, hero: Hero, item: Item) -> list[Monster]:
        raise NotImplementedError

    def afflict(self, use: ItemUse, monster: Monster) -> None:
        raise NotImplementedError

    def targets(self, survey: Survey, hero: Hero, item: Item) -> list[str]:
        victims = [monster.id for monster in self.victims(survey, hero, item)]
        return UNTARGETED if victims and item.scope == "room" else victims

    def apply(self, use: ItemUse) -> None:
        for monster in self.victims(Survey(use.play.world, use.play.state), use.hero, use.item):
            if use.target in ("", monster.id):
                self.afflict(use, monster)


class Daze(Affliction):
    def victims(self, survey: Survey, hero: Hero, item: Item) -> list[Monster]:
        return [monster for monster in survey.monsters_with(hero) if not monster.misses_turn]

    def afflict(self, use: ItemUse, monster: Monster) -> None:
        harm.daze(use.play, monster, rule=use.rule)


class Weaken(Affliction):
    def victims(self, survey: Survey, hero: Hero, item: Item) -> list[Monster]:
        return combat.weakened_by(survey, hero, item)

    def afflict(self, use: ItemUse, monster: Monster) -> None:
        combat.weaken(use.play, monster)


class Smite(Affliction):
    def victims(self, survey: Survey, hero: Hero, item: Item) -> list[Monster]:
        return [m for m in survey.monsters_with(hero) if survey.world.can_harm(m, "")]

    def afflict(self, use: ItemUse, monster: Monster) -> None:
        harm.wound(
            use.play,
            monster,
            use.item.amount,
            rule=use.rule,
            by=use.hero,
            means=(use.name, use.item.type),
        )


class ExtraAttack(Effect):
    def targets(self, survey: Survey, hero: Hero, item: Item) -> list[str]:
        attacks = combat.hero_attacks(survey, hero, actions=1)
        return list(dict.fromkeys(attack.target for attack in attacks))

    def apply(self, use: ItemUse) -> None:
        play, hero = use.play, use.hero
        attacks = combat.hero_attacks(Survey(play.world, play.state), hero, actions=1)
        options = [attack for attack in attacks if attack.target == use.target]
        chosen = play.ask(hero.id, FreeAttack(use.target), options)
        monster = play.state.monsters[use.target]
        combat.attack_with(play, hero, monster, chosen.item, power=chosen.power)


class Shield(Effect):
    def targets(self, survey: Survey, hero: Hero, item: Item) -> list[str]:
        return [] if survey.state.shielded else UNTARGETED

    def apply(self, use: ItemUse) -> None:
        use.play.state.shielded = True
        use.play.record(Shielded(), rule=use.rule)


class Reveal(Effect):
    def targets(self, survey: Survey, hero: Hero, item: Item) -> list[str]:
        return [] if survey.world.room(hero.at) in survey.state.cleared else UNTARGETED

    def apply(self, use: ItemUse) -> None:
        traps.show_all(use.play, use.hero)


class SwapInitiative(Effect):
    def targets(self, survey: Survey, hero: Hero, item: Item) -> list[str]:
        return [seat for seat in survey.world.seats if seat != hero.id]

    def apply(self, use: ItemUse) -> None:
        state, swap = use.play.state, {use.hero.id: use.target, use.target: use.hero.id}
        state.initiative = tuple(swap.get(seat, seat) for seat in state.initiative)
        use.play.record(InitiativeSwapped(use.hero.id, use.target), rule=use.rule)


class FreeMoves(Effect):
    def targets(self, survey: Survey, hero: Hero, item: Item) -> list[str]:
        return UNTARGETED

    def apply(self, use: ItemUse) -> None:
        play, grid = use.play, use.play.world.grid
        in_room = Survey(play.world, play.state).heroes_with(use.hero)
        for hero in play.state.living() if use.item.scope == "party" else in_room:
            # Another's move may have sprung a trap that slew this hero, or the last monster.
            if not hero.hp or goals.verdict(play.world, play.state):
                continue
            reach = Survey(play.world, play.state).reach(hero)
            answer = play.ask(hero.id, FreeMove(), [*grid.actions(To, reach.ends), PASS])
            if isinstance(answer, To):
                hero.heading = None
                [leg] = reach.route(grid.square(answer.at))
                movement.walk(play, hero, leg, rule=use.rule)


class Transport(Effect):
    """Puts a figure on a square that the user then picks."""

    def figures(self, survey: Survey, hero: Hero) -> list[Figure]:
        raise NotImplementedError

    def squares(self, survey: Survey, hero: Hero, figure: Figure) -> Mask:
        return survey.free_in_room(figure.at)

    def targets(self, survey: Survey, hero: Hero, item: Item) -> list[str]:
        return [f.id for f in self.figures(survey, hero) if self.squares(survey, hero, f)]

    def apply(self, use: ItemUse) -> None:
        play, grid = use.play, use.play.world.grid
        figure = play.state.figure(use.target)
        squares = self.squares(Survey(play.world, play.state), use.hero, figure)
        answer = play.ask(use.hero.id, WhereTo(figure.id, use.name), grid.actions(To, squares))
        movement.transport(play, figure, grid.square(answer.at), rule=use.rule)


class Relocate(Transport):
    def figures(self, survey: Survey, hero: Hero) -> list[Figure]:
        return list(survey.state.monsters.values())


class Shift(Transport):
    def figures(self, survey: Survey, hero: Hero) -> list[Figure]:
        return list(survey.monsters_with(hero))

    def squares(self, survey: Survey, hero: Hero, figure: Figure) -> Mask:
        return survey.reach(figure).ends


class ShadowStep(Transport):
    def figures(self, survey: Survey, hero: Hero) -> list[Figure]:
        return [hero]


class Summon(Transport):
    def figures(self, survey: Survey, hero: Hero) -> list[Figure]:
        return [other for other in survey.state.living() if other is not hero]

    def squares(self, survey: Survey, hero: Hero, figure: Figure) -> Mask:
        return survey.floor.beside(hero.at) & survey.free


class ByRules(Effect):
    """The item's own rules say what it does, once they hear that it is used."""

    def targets(self, survey: Survey, hero: Hero, item: Item) -> list[str]:
        world, state = survey.world, survey.state
        name = next(name for name in hero.items if world.box.items[name] is item)
        in_sight = [
            m for m in state.monsters.values() if survey.explored.sight.clear(hero.at, m.at)
        ]
        return running.uses(world, state, hero, name, in_sight)

    def apply(self, use: ItemUse) -> None:
        return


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
    "attack": ExtraAttack(),
    "smite": Smite(),
    "shield": Shield(),
    "reveal": Reveal(),
    "rules": ByRules(),
}
