from underhall.dungeon.grid import Mask, Square, squares
from underhall.engine.scene import Choice
from underhall.games.heroquest.points import HouseRule
from underhall.games.heroquest.rules import dice, movement
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import Hero, Turn
from underhall.games.heroquest.world import Play

_RULE = "heroquest.elven-dexterity"


class ElvenDexterity(HouseRule):
    option = "elven-dexterity"
    title = "Elven dexterity"
    help = "Once a turn the Elf may step diagonally, and even try to slip between two monsters."
    verbs = ("step",)

    def options(self, survey: Survey, turn: Turn, hero: Hero, base: list[str]) -> list[str]:
        if not (turn.steps and survey.world.has(hero, "dexterity")) or "step" in turn.once:
            return base
        room = survey.world.layout.room_of(hero.at) & survey.known & ~survey.explored.blocks
        diagonals = survey.grid.near(hero.at, 1) & ~survey.floor.beside(hero.at)
        for square in squares(diagonals & room & survey.free & ~survey.hazards):
            flanks = _flanks(survey, hero.at, square)
            if (flanks & room).bit_count() == 2 and not (turn.acted and _slips(survey, flanks)):
                base.append(f"step:{survey.grid.names[square]}")
        return base

    def act(self, play: Play, hero: Hero, verb: str, words: list[str]) -> None:
        survey, turn = Survey(play.world, play.state), play.state.turn
        assert turn is not None
        square, tests = survey.grid.named[words[0]], play.world.box.tests
        said = "tries to slip between them", "Through!", "They bar the way, and the action is lost."
        slipping = _slips(survey, _flanks(survey, hero.at, square))
        if slipping and not dice.test(play, hero, tests["slip"], said, rule=_RULE):
            turn.acted = hero.acted = True
            return
        turn.once += ("step",)
        movement.leap_along(play, turn, hero, (square,), rule=_RULE)

    def describe(self, survey: Survey, hero: Hero, verb: str, words: list[str]) -> Choice:
        square = survey.grid.named[words[0]]
        choice = Choice(label="Step diagonally", detail="1 square, once a turn")
        if _slips(survey, _flanks(survey, hero.at, square)):
            chance = dice.chance(survey.world, survey.world.box.tests["slip"])
            choice.label, choice.detail = (
                "Slip between them",
                f"{chance:.0%}, or the action is lost",
            )
        choice.target, choice.path = words[0], [survey.grid.points[s] for s in (hero.at, square)]
        return choice


def _flanks(survey: Survey, a: Square, b: Square) -> Mask:
    """The two squares that a diagonal step passes between; fewer for any other step."""
    return survey.floor.beside(a) & survey.floor.beside(b) if a != b else 0


def _slips(survey: Survey, flanks: Mask) -> bool:
    return flanks & survey.monsters == flanks
