"""The arithmetic of one attack. The rules, the odds on show and the bots all use it."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from underhall.games.dnd.box import SPECIAL, Attack, Star
from underhall.games.dnd.state import Figure, Hero, Monster, State
from underhall.games.dnd.world import World


class Blow(NamedTuple):
    dice: tuple[str, ...]
    """With a star effect, the special die comes last."""
    faces: tuple[tuple[int, ...], ...]
    star: Star
    reroll: bool
    doubled: bool
    bonuses: tuple[str, ...]
    """Each adds 1."""
    armour: int

    def starred(self, rolled: Sequence[int]) -> bool:
        return bool(self.star and rolled[-1])

    def swords(self, rolled: Sequence[int]) -> int:
        return sum(rolled[:-1] if self.star else rolled)

    def armour_against(self, rolled: Sequence[int]) -> int:
        return 0 if self.star == "pierce" and rolled[-1] else self.armour

    def damage(self, rolled: Sequence[int]) -> int:
        score = self.swords(rolled) * (2 if self.doubled else 1) + len(self.bonuses)
        return max(0, score - self.armour_against(rolled))

    def best_reroll(self, rolled: Sequence[int]) -> int | None:
        """The die that adds most damage on average when rolled again, if any adds some."""
        best, most = None, 0.0
        for die, faces in enumerate(self.faces):
            again = [self.damage([*rolled[:die], face, *rolled[die + 1 :]]) for face in faces]
            if (gain := sum(again) / len(faces) - self.damage(rolled)) > most:
                best, most = die, gain
        return best


def aim(
    world: World,
    state: State,
    attacker: Figure,
    target: Figure,
    attack: Attack,
    *,
    item: str = "",
    power: bool = False,
    melee: bool = False,
    sneaked: Sequence[str] = (),
) -> Blow:
    """What this attack would roll, and what would be added and taken off."""
    star: Star = "lose" if power else attack.star
    dice = (attack.power if power else attack.dice) + ((SPECIAL,) if star else ())
    bonuses: tuple[str, ...] = ()
    if melee and isinstance(attacker, Hero) and world.can(attacker, "might"):
        bonuses += ("might",)
    if target.id in sneaked or (state.turn and target.id in state.turn.sneaked):
        bonuses += ("sneak",)
    if isinstance(target, Monster) and attack.bane == target.kind:
        bonuses += ("bane",)
    faces = tuple([world.box.dice[die].faces for die in dice])
    doubled = bool(item) and item == state.blessed
    return Blow(dice, faces, star, attack.reroll, doubled, bonuses, world.armour(target))


@lru_cache(maxsize=4096)
def odds(blow: Blow) -> dict[int, float]:
    """The exact chance of each amount of damage, with the best use of a re-roll."""
    chances: Counter[int] = Counter()
    sides = prod(map(len, blow.faces))
    for counted in product(*(Counter(faces).items() for faces in blow.faces)):
        rolled = [face for face, _ in counted]
        weight = prod(count for _, count in counted) * sides
        die = blow.best_reroll(rolled) if blow.reroll else None
        if die is None:
            chances[blow.damage(rolled)] += weight
            continue
        for face in blow.faces[die]:
            rolled[die] = face
            chances[blow.damage(rolled)] += weight // len(blow.faces[die])
    return {damage: chances[damage] / sides**2 for damage in sorted(chances)}


def chance_of(blow: Blow, at_least: int) -> float:
    return sum(chance for damage, chance in odds(blow).items() if damage >= at_least)
