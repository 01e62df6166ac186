from underhall.dungeon.grid import Mask, Square, squares
from underhall.engine.actions import Action
from underhall.engine.words import N_
from underhall.games.heroquest.actions import StepDiagonally
from underhall.games.heroquest.hooks import HouseRule
from underhall.games.heroquest.kinds import Check
from underhall.games.heroquest.rules import dice, movement
from underhall.games.heroquest.state import Hero, Turn
from underhall.games.heroquest.survey import Survey
from underhall.games.heroquest.world import Play

_RULE = "heroquest.elven-dexterity"


class ElvenDexterity(HouseRule):
    option = "elven-dexterity"
    title = N_("Elven dexterity")
    help = N_("Once a turn the Elf may step diagonally, and even try to slip between two monsters.")
    actions = (StepDiagonally,)

    def offer(self, survey: Survey, turn: Turn, hero: Hero, base: list[Action]) -> list[Action]:
        if not (turn.steps and survey.world.has(hero, "dexterity")) or turn.stepped_diagonally:
            return base
        room = survey.world.layout.room_of(hero.at) & survey.known & ~survey.explored.blocks
        diagonals = survey.grid.near(hero.at, 1) & ~survey.floor.beside(hero.at)
        for square in squares(diagonals & room & survey.free & ~survey.hazards):
            in_the_open = (_flanks(survey, hero.at, square) & room).bit_count() == 2
            if in_the_open and not (turn.acted and slips_past(survey, hero.at, square)):
                base.append(StepDiagonally(survey.grid.points[square]))
        return base

    def act(self, play: Play, survey: Survey, turn: Turn, hero: Hero, action: Action) -> None:
        assert isinstance(action, StepDiagonally)
        square, faces = survey.grid.square(action.at), play.world.box.tests["slip"]
        slipping = slips_past(survey, hero.at, square)
        if slipping and not dice.test(play, hero, Check.SLIP_PAST, faces, rule=_RULE):
            turn.acted = hero.acted = True
            return
        turn.stepped_diagonally = True
        movement.leap_along(play, turn, hero, (square,), rule=_RULE)


def slips_past(survey: Survey, start: Square, end: Square) -> bool:
    """Whether this diagonal step passes between two monsters."""
    return not _flanks(survey, start, end) & ~survey.monsters


def _flanks(survey: Survey, a: Square, b: Square) -> Mask:
    """The two squares that a diagonal step passes between; fewer for any other step."""
    return survey.floor.beside(a) & survey.floor.beside(b) if a != b else 0
