"""Single dice, and the potion that has any roll made again."""

from collections.abc import Callable

from underhall.games.dnd.box import SPECIAL
from underhall.games.dnd.events import Rolled, RollReplaced, SpecialRolled
from underhall.games.dnd.questions import PASS, GraveRoll, SecondChance
from underhall.games.dnd.rules import gear
from underhall.games.dnd.state import Hero
from underhall.games.dnd.world import Play

GRAVE = 2
"""A roll that costs this many hit points is worth an interruption."""
DIRE = 3
"""What a death, a lost turn or a lost weapon counts as."""


def roll(play: Play, hero: Hero, die: str, cost: Callable[[int], int], *, rule: str) -> int:
    """`cost` says how much the heroes would mind each face."""
    dice = [(die, play.world.box.dice[die].faces)]
    [face] = play.throw(dice, by=hero.id, rule=rule, about=(hero.id,))
    if taken_back(play, before := ((die, face),), cost(face)):
        [face] = play.throw(dice, by=hero.id, rule=rule, about=(hero.id,))
        play.record(RollReplaced(before, ((die, face),), hero.id), rule="dnd.second-chance")
    return face


def taken_back(play: Play, dice: Rolled, cost: int) -> bool:
    for hero in play.state.living() if cost else ():
        for potion in play.world.kit(hero).having("second-chance"):
            question = (GraveRoll if cost >= GRAVE else SecondChance)(dice, cost)
            if play.ask(hero.id, question, [f"use:{potion}", PASS], PASS) != PASS:
                gear.expend(play, hero, potion)
                return True
    return False


def roll_star(play: Play, hero: Hero, cost: Callable[[int], int], *, rule: str) -> bool:
    star = bool(roll(play, hero, SPECIAL, cost, rule=rule))
    play.record(SpecialRolled(hero.id, star), rule=rule)
    return star


def wear(play: Play, hero: Hero, name: str) -> None:
    """After an artifact is used, it may be lost."""
    item, rule = play.world.box.items[name], "dnd.artifact"
    if item.single_use or (
        item.fragile and roll_star(play, hero, lambda star: star * GRAVE, rule=rule)
    ):
        gear.discard(play, hero, name, rule=rule)
