"""Gold and experience cubes."""

from collections.abc import Sequence

from underhall.games.shadow.box import SKILLS
from underhall.games.shadow.events import CubeChanged, GoldChanged
from underhall.games.shadow.questions import GOLD, GainCube, LoseCube
from underhall.games.shadow.state import Hero
from underhall.games.shadow.world import Play

_RULE = "shadow.cubes"


def earn(play: Play, hero: Hero, gold: int, *, rule: str) -> None:
    if gold:
        hero.gold += gold
        play.record(GoldChanged(hero.id, gold), rule=rule)


def pay(play: Play, hero: Hero, gold: int, *, rule: str) -> None:
    """The coin on the Bag of Gold goes first, since it may come back."""
    hero.coin &= not gold
    earn(play, hero, -gold, rule=rule)


def gain_cube(play: Play, hero: Hero, colours: Sequence[str] = SKILLS) -> str:
    """Gives the skill that got it, if one did."""
    options = [f"cube:{s}" for s in colours if hero.cubes[s] < play.world.most_cubes]
    options += [GOLD] * play.world.has(hero, "greedy")
    skill = play.ask(hero.id, GainCube(), options).removeprefix("cube:") if options else ""
    if skill == GOLD:
        earn(play, hero, 1, rule="shadow.powers")
    elif skill:
        hero.cubes[skill] += 1
        play.record(CubeChanged(hero.id, skill, 1), rule=_RULE)
    return skill


def lose_cube(play: Play, hero: Hero) -> bool:
    """False if the hero has none."""
    options = [f"cube:{skill}" for skill in SKILLS if hero.cubes[skill]]
    if options:
        skill = play.ask(hero.id, LoseCube(), options).removeprefix("cube:")
        hero.cubes[skill] -= 1
        play.record(CubeChanged(hero.id, skill, -1), rule=_RULE)
    return bool(options)
