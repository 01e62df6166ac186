from collections.abc import Iterator

from underhall.games.heroquest.points import Attack, HouseRule, Modifier
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import Hero, Turn
from underhall.games.heroquest.world import World


class Charging(HouseRule):
    option = "charging"
    title = "Charging"
    help = "A hero who rolls high to move, and runs into melee, attacks with one more die."

    def movement(self, world: World, turn: Turn, hero: Hero) -> None:
        turn.charging = 0 < world.character(hero).charges_above < sum(turn.dice)

    def attack_dice(self, survey: Survey, attack: Attack) -> Iterator[Modifier]:
        turn = survey.state.turn_of(attack.attacker)
        if turn and turn.charging and attack.after_moving and not (attack.ranged or turn.struck):
            yield "charging", 1
