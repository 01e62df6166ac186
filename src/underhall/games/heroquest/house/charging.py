from collections.abc import Iterator

from underhall.engine.words import N_
from underhall.games.heroquest.hooks import Attack, HouseRule
from underhall.games.heroquest.kinds import Factor, Modifier
from underhall.games.heroquest.state import Hero, Turn
from underhall.games.heroquest.survey import Survey
from underhall.games.heroquest.world import World


class Charging(HouseRule):
    option = "charging"
    title = N_("Charging")
    help = N_("A hero who rolls high to move, and runs into melee, attacks with one more die.")

    def movement(self, world: World, turn: Turn, hero: Hero) -> None:
        turn.charging = is_a_charging_roll(world, turn, hero)

    def attack_dice(self, survey: Survey, attack: Attack) -> Iterator[Modifier]:
        turn = survey.state.turn_of(attack.attacker)
        if turn and turn.charging and attack.after_moving and not (attack.ranged or turn.struck):
            yield Modifier(Factor.CHARGE, 1)


def is_a_charging_roll(world: World, turn: Turn, hero: Hero) -> bool:
    """It is one even if the hero then searches, and so does not charge."""
    return world.plays(Charging.option) and 0 < world.character(hero).charges_above < sum(turn.dice)
