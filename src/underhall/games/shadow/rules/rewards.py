"""Gold and experience cubes."""

from collections.abc import Sequence

from underhall.engine.actions import Action
from underhall.games.shadow.actions import TAKE_GOLD, Cube
from underhall.games.shadow.box import SKILLS
from underhall.games.shadow.events import CubeChanged, GoldChanged
from underhall.games.shadow.questions import GainCube, LoseCube
from underhall.games.shadow.state import Hero
from underhall.games.shadow.world import Play

_RULE = "shadow.cubes"


def earn(play: Play, hero: Hero, gold: int, *, rule: str) -> None:
    if gold:
        hero.gold += gold
        play.record(GoldChanged(hero.id, gold), rule=rule)


def pay(play: Play, hero: Hero, gold: int, *, rule: str) -> None:
    """The coin on the Bag of Gold goes first, since it may come back."""
    if gold:
        hero.coin = False
    earn(play, hero, -gold, rule=rule)


def gain_cube(play: Play, hero: Hero, colours: Sequence[str] = SKILLS) -> str:
    """Gives the skill that got it, if one did."""
    options: list[Action] = [Cube(s) for s in colours if hero.cubes[s] < play.world.most_cubes]
    if play.world.has(hero, "greedy"):
        options.append(TAKE_GOLD)
    if not options:
        return ""
    answer = play.ask(hero.id, GainCube(), options)
    if not isinstance(answer, Cube):
        earn(play, hero, 1, rule="shadow.powers")
        return ""
    hero.cubes[answer.skill] += 1
    play.record(CubeChanged(hero.id, answer.skill, 1), rule=_RULE)
    return answer.skill


def lose_cube(play: Play, hero: Hero) -> None:
    """The hero must have one."""
    skill = play.ask(hero.id, LoseCube(), [Cube(s) for s in SKILLS if hero.cubes[s]]).skill
    hero.cubes[skill] -= 1
    play.record(CubeChanged(hero.id, skill, -1), rule=_RULE)
