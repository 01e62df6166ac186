from underhall.games.heroquest.points import HouseRule
from underhall.games.heroquest.state import Hero, Turn
from underhall.games.heroquest.world import World


class MovementRanges(HouseRule):
    option = "movement-ranges"
    title = "Movement ranges"
    help = "Each class has a least and a greatest move, whatever the two dice show."

    def movement(self, world: World, turn: Turn, hero: Hero) -> None:
        if len(turn.dice) == 2 and "swift" not in hero.conditions:
            least, most = world.character(hero).range
            turn.steps = min(max(turn.steps, least), most)
