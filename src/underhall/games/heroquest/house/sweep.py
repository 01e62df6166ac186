from itertools import permutations

from underhall.engine.scene import Choice
from underhall.games.heroquest.points import Attack, HouseRule
from underhall.games.heroquest.rules import combat, gear, movement
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import Hero, Turn
from underhall.games.heroquest.view import choices, names
from underhall.games.heroquest.world import Play


class Sweep(HouseRule):
    option = "sweep"
    title = "Sweep attacks"
    help = "The Barbarian's broadsword and the Dwarf's battle axe can hit two foes in one swing."
    verbs = ("sweep",)

    def options(self, survey: Survey, turn: Turn, hero: Hero, base: list[str]) -> list[str]:
        if turn.acted or (survey.floor.beside(hero.at) & survey.monsters).bit_count() < 2:
            return base
        sweeping = survey.world.character(hero).sweeps_with
        beside = [m.id for m in survey.state.monsters.values() if survey.next_to(hero.at, m.at)]
        weapons = [name for name in gear.weapons(survey.world, hero) if name in sweeping]
        return base + [f"sweep:{a}:{b}:{w}" for a, b in permutations(beside, 2) for w in weapons]

    def act(self, play: Play, hero: Hero, verb: str, words: list[str]) -> None:
        turn = play.state.turn
        assert turn is not None
        if movement.begin_action(play, turn, hero):
            for attack in swings(Survey(play.world, play.state), hero, *words):
                combat.strike(play, attack, rule="heroquest.sweep")
                turn.struck = True

    def describe(self, survey: Survey, hero: Hero, verb: str, words: list[str]) -> Choice:
        choice = choices.attack(survey, swings(survey, hero, *words)[0])
        choice.label = f"Sweep on into {names.name(survey.world, words[1])}"
        return choice


def swings(survey: Survey, hero: Hero, first: str, second: str, weapon: str) -> list[Attack]:
    monsters, turn = survey.state.monsters, survey.state.turn
    opening = Attack(hero, monsters[first], weapon, hero.at, False, bool(turn and turn.moved))
    return [
        opening,
        Attack(hero, monsters[second], weapon, hero.at, False, False, (("sweep", -1),)),
    ]
