"""The giant boulder of the D12 table, which rolls on from turn to turn."""

from underhall.dungeon.grid import Square, has, mask, only
from underhall.engine.rules import DM
from underhall.games.heroquest.box import D6, RED_DIE
from underhall.games.heroquest.events import Rolling
from underhall.games.heroquest.kinds import Check
from underhall.games.heroquest.rules import dice, harm, traps
from underhall.games.heroquest.state import Boulder, Hero
from underhall.games.heroquest.survey import Survey
from underhall.games.heroquest.world import Play

DAMAGE_DICE = 5

_RULE = "heroquest.giant-boulder"


def drop(play: Play, hero: Hero, came: Square) -> None:
    """At the corridor's end behind the hero. If the hero came from the side, the nearer end."""
    survey, width = Survey(play.world, play.state), play.world.grid.width
    run = survey.explored.corridors & survey.ground
    lines = {step: survey.floor.line(hero.at, step, run) for step in (1, -1, width, -width)}
    step = hero.at - came
    if step not in lines or len(lines[step]) + len(lines[-step]) < 3:
        step = max(lines, key=lambda way: (len(lines[way]) + len(lines[-way]), len(lines[way])))
    boulder = Boulder([hero.at, *lines[-step]][-1], step)
    play.state.boulders.append(boulder)
    roll_on(play, boulder)


def roll_on(play: Play, boulder: Boulder) -> None:
    """It never rests on a figure: it stops just short, or at the wall, pushes the figure aside."""
    state, survey = play.state, Survey(play.world, play.state)
    rolled = tuple(play.throw([(RED_DIE, D6)] * 2, by=DM, rule=_RULE))
    run = survey.explored.corridors & survey.ground
    line = [boulder.at, *survey.floor.line(boulder.at, boulder.step, run)]
    taken = survey.heroes | survey.monsters | mask(state.people.values())
    clear = [square for square in line if not has(taken, square)]
    # One that has dropped on a file of figures has to roll at least to the end of it.
    path = line[: max(sum(rolled), line.index(clear[0])) + 1] if clear else line
    play.record(Rolling(rolled, len(path) - 1, crashes=path == line), rule=_RULE)
    for figure in [each for square in path for each in survey.figures_on(only(square))]:
        if figure.body and figure.id not in boulder.hit:
            boulder.hit += (figure.id,)
            skulls = dice.skulls(play, figure, DAMAGE_DICE, Check.BOULDER, rule=_RULE)
            harm.wound(play, figure, skulls, rule=_RULE)
    if path == line:
        state.boulders.remove(boulder)
        traps.drop_block(play, line[-1], harmless=True)
    else:
        boulder.at = [square for square in path if square in clear][-1]
