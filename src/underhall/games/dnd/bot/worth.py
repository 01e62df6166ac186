"""What attacks and items are worth, in hit points."""

from functools import lru_cache

from underhall.games.dnd.rules import blows
from underhall.games.dnd.rules.blows import Blow
from underhall.games.dnd.world import World

KILL = 2.0
"""What a kill is worth beyond the damage: the victim strikes back no more."""

_TYPICAL_ARMOUR = 1
_EFFECTS = {
    "revive": 4.0,
    "heal": 2.5,
    "absorb": 2.5,
    "healing-circle": 1.2,
    "restore": 1.2,
    "bless": 1.2,
    "daze": 1.2,
    "redraw": 1.0,
    "weaken": 0.9,
    "hindsight": 0.8,
}
_ANY_OTHER_EFFECT = 0.5


@lru_cache(maxsize=8192)
def of_blow(blow: Blow, hp: int) -> float:
    odds = blows.odds(blow).items()
    return sum(chance * (hp + KILL if damage >= hp else damage) for damage, chance in odds)


@lru_cache(maxsize=2048)
def of_item(world: World, hero: str, name: str) -> float:
    """To this hero, who may be unable to use it at all."""
    item, board = world.box.items[name], world.box.heroes[hero]
    if item.type != "potion" and not world.slots(hero, item):
        return 0.0
    if item.effect == "restore" and not board.caster:
        return 0.0
    if item.attack is None:
        return _EFFECTS.get(item.effect, _ANY_OTHER_EFFECT)
    attack = item.attack
    faces = tuple(world.box.dice[die].faces for die in attack.dice)
    might = ("might",) * (attack.melee and "might" in board.abilities)
    blow = Blow(attack.dice, faces, "", attack.reroll, False, might, _TYPICAL_ARMOUR)
    damage = sum(chance * amount for amount, chance in blows.odds(blow).items())
    extras = {
        "spell-point": 0.35 * bool(board.caster),
        "daze": 0.4,
        "pierce": 0.5,
        "backlash": -0.7,
    }
    # Only the fighter can afford to stand next to monsters.
    safety = 0.3 * (attack.ranged and "might" not in board.abilities)
    return damage + extras.get(attack.star, 0.0) + safety - 0.2 * world.cost(hero, item)
