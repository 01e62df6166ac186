from underhall.dungeon.grid import Square, squares
from underhall.games.heroquest.events import Did
from underhall.games.heroquest.points import Attack, HouseRule
from underhall.games.heroquest.rules import combat, reveal
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import Hero, Monster, Turn
from underhall.games.heroquest.world import Play

_RULE = "heroquest.ambush"


class Ambush(HouseRule):
    option = "ambush"
    title = "Ambushes"
    help = "A monster that waits just round a corner strikes first, and ends the hero's turn."

    def stepped(
        self, play: Play, turn: Turn, hero: Hero, came: Square, seen: list[Monster]
    ) -> None:
        for monster in () if turn.charging else seen:
            if Survey(play.world, play.state).next_to(hero.at, monster.at) and hero.body:
                _pounce(play, turn, hero, monster)

    def stopped(self, play: Play, turn: Turn, hero: Hero) -> None:
        if not play.world.explored(play.state).frontier & play.world.grid.near(hero.at, 1):
            return
        survey = Survey(play.world, play.state)
        corners = survey.floor.beside(hero.at) & survey.explored.corridors & survey.free
        for corner in squares(corners & ~survey.hazards):
            hidden = play.world.layout.shut.beside(corner) & survey.explored.frontier
            for lair in squares(hidden & survey.grid.near(hero.at, 1)):
                for monster in reveal.enter(
                    play, reveal.due(play, hero, 1 << lair), corner, hero.at
                ):
                    _pounce(play, turn, hero, monster)
                    return


def _pounce(play: Play, turn: Turn, hero: Hero, monster: Monster) -> None:
    play.record(Did(monster.id, "springs an ambush."), rule=_RULE)
    surprise = () if turn.searching else (("ambushed", -1),)
    combat.strike(
        play, Attack(monster, hero, "", monster.at, False, False, (), surprise), rule=_RULE
    )
    turn.over = True
