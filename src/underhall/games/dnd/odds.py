"""`underhall odds dnd`"""

from typing import Annotated

from underhall.engine.errors import UnderhallError, look_up
from underhall.engine.rules import Odds
from underhall.games.dnd import box
from underhall.games.dnd.rules import blows

_ATTACK_DICE = ("yellow", "orange", "red", "purple")
_MOST_DICE = 6
_MOST_BONUS = 20


def attack(
    dice: Annotated[str, "The attack dice, such as yellow,red."],
    armour: Annotated[int, "The target's armour class."] = 0,
    bonus: Annotated[int, "Added to the swords, as for Regdar or a sneak attack."] = 0,
    reroll: Annotated[bool, "One die is rolled again if that helps."] = False,
) -> Odds:
    """The chance of each amount of damage from one attack."""
    faces = {name: box.standard().dice[name].faces for name in _ATTACK_DICE}
    rolled = tuple(look_up("die", name, faces) for name in dice.split(","))
    if len(rolled) > _MOST_DICE or armour < 0 or not 0 <= bonus <= _MOST_BONUS:
        raise UnderhallError(
            f"the limits are {_MOST_DICE} dice, armour from 0, and a bonus from 0 to {_MOST_BONUS}"
        )
    blow = blows.Blow((), rolled, "", reroll, False, ("bonus",) * bonus, armour)
    return Odds(f"{blows.chance_of(blow, 1):.1%} to wound", blows.odds(blow))
