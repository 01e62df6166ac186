"""Rolling a single die, and the potion that has any roll made again.

A roll's cost is how much it hurts the heroes, counted in hit points. The potion is offered only for
a roll that has one.
"""

from collections.abc import Callable

from underhall.dungeon.actions import Use
from underhall.engine.actions import PASS
from underhall.games.dnd.box import SPECIAL
from underhall.games.dnd.events import Rolled, RollReplaced, SpecialRolled
from underhall.games.dnd.questions import GraveRoll, SecondChance
from underhall.games.dnd.rules import gear
from underhall.games.dnd.state import Hero
from underhall.games.dnd.world import Play

GRAVE = 2
"""The cost from which a player is asked about the potion by default."""
DIRE = 3
"""The cost of a death, a lost turn or a lost weapon."""


def roll(play: Play, hero: Hero, die: str, cost: Callable[[int], int], *, rule: str) -> int:
    """`cost` gives that of each face."""
    dice = [(die, play.world.box.dice[die].faces)]
    [face] = play.throw(dice, by=hero.id, rule=rule, about=(hero.id,))
    before = ((die, face),)
    if offer_second_chance(play, before, cost(face)):
        [face] = play.throw(dice, by=hero.id, rule=rule, about=(hero.id,))
        play.record(RollReplaced(before, ((die, face),), hero.id), rule="dnd.second-chance")
    return face


def offer_second_chance(play: Play, dice: Rolled, cost: int) -> bool:
    """True if a hero drinks the potion, so that the roll must be made again."""
    if not cost:
        return False
    for hero in play.state.living():
        for potion in play.world.kit(hero).having("second-chance"):
            kind = GraveRoll if cost >= GRAVE else SecondChance
            if play.ask(hero.id, kind(dice, cost, potion), [Use(potion), PASS], PASS) != PASS:
                gear.expend(play, hero, potion)
                return True
    return False


def roll_star(play: Play, hero: Hero, cost: Callable[[int], int], *, rule: str) -> bool:
    star = bool(roll(play, hero, SPECIAL, cost, rule=rule))
    play.record(SpecialRolled(hero.id, star), rule=rule)
    return star


def roll_for_loss(play: Play, hero: Hero, name: str) -> None:
    """After an artifact is used, it may be lost."""
    item, rule = play.world.box.items[name], "dnd.artifact"
    lost = item.single_use
    if item.fragile and not lost:
        lost = roll_star(play, hero, lambda star: GRAVE if star else 0, rule=rule)
    if lost:
        gear.discard(play, hero, name, rule=rule)
