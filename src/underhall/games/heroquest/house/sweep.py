from itertools import permutations

from underhall.engine.actions import Action
from underhall.engine.words import N_
from underhall.games.heroquest.actions import SweepAttack
from underhall.games.heroquest.hooks import Attack, HouseRule
from underhall.games.heroquest.kinds import Factor, Modifier
from underhall.games.heroquest.rules import combat, gear, movement
from underhall.games.heroquest.state import Hero, State, Turn
from underhall.games.heroquest.survey import Survey
from underhall.games.heroquest.world import Play


class Sweep(HouseRule):
    option = "sweep"
    title = N_("Sweep attacks")
    help = N_(
        "The Barbarian's broadsword and the Dwarf's battle axe can hit two foes in one swing."
    )
    actions = (SweepAttack,)

    def offer(self, survey: Survey, turn: Turn, hero: Hero, base: list[Action]) -> list[Action]:
        if turn.acted or not survey.monsters:
            return base
        if (survey.floor.beside(hero.at) & survey.monsters).bit_count() < 2:
            return base
        sweeping = survey.world.character(hero).sweeps_with
        beside = [m.id for m in survey.state.monsters.values() if survey.next_to(hero.at, m.at)]
        weapons = [name for name in gear.weapons(survey.world, hero) if name in sweeping]
        return base + [SweepAttack(a, b, w) for a, b in permutations(beside, 2) for w in weapons]

    def act(self, play: Play, survey: Survey, turn: Turn, hero: Hero, action: Action) -> None:
        assert isinstance(action, SweepAttack)
        if movement.begin_action(play, turn, hero):
            for attack in swings(survey.state, turn, hero, action):
                combat.strike(play, attack, rule="heroquest.sweep")
                turn.struck = True


def swings(state: State, turn: Turn, hero: Hero, sweep: SweepAttack) -> list[Attack]:
    first, second = state.monsters[sweep.first], state.monsters[sweep.second]
    weaker = (Modifier(Factor.SWEEP, -1),)
    return [
        Attack(hero, first, sweep.weapon, hero.at, ranged=False, after_moving=turn.moved),
        Attack(hero, second, sweep.weapon, hero.at, ranged=False, modifiers=weaker),
    ]
