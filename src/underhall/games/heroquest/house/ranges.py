from underhall.engine.words import N_
from underhall.games.heroquest.hooks import HouseRule
from underhall.games.heroquest.state import Condition, Hero, Turn
from underhall.games.heroquest.world import World


class MovementRanges(HouseRule):
    option = "movement-ranges"
    title = N_("Movement ranges")
    help = N_("Each class has a least and a greatest move, whatever the two dice show.")

    def movement(self, world: World, turn: Turn, hero: Hero) -> None:
        if len(turn.dice) == 2 and Condition.SWIFT not in hero.conditions:
            least, most = world.character(hero).range
            turn.steps = min(max(turn.steps, least), most)
