from collections.abc import Iterator

from underhall.engine.words import N_
from underhall.games.heroquest.events import Tested
from underhall.games.heroquest.hooks import Assailant, Attack, HouseRule
from underhall.games.heroquest.kinds import Check, Factor, Loss, Modifier
from underhall.games.heroquest.rules import dice, gear
from underhall.games.heroquest.state import Hero, Turn
from underhall.games.heroquest.world import Play, World

BURNS_OUT_AT = 3

_RULE = "heroquest.torches"


class Torches(HouseRule):
    option = "torches"
    title = N_("Torches")
    help = N_("A torch in hand doubles how far a hero searches, until it burns out.")
    needs = ("equipped-items",)

    def turn_begins(self, play: Play, turn: Turn, hero: Hero) -> None:
        self.waits(play, hero)

    def waits(self, play: Play, hero: Hero) -> None:
        """The die is logged only when the torch burns lower, or the log would be full of it."""
        torch = burning(play.world, hero)
        if not torch:
            return
        rolled = dice.combat(play, hero, 1, rule=_RULE)
        if rolled[0] in play.world.box.tests["torch-burns"]:
            play.record(Tested(hero.id, Check.TORCH, rolled), rule=_RULE)
            hero.burnt += 1
            if hero.burnt == BURNS_OUT_AT:
                _put_out(play, hero, torch, Loss.BURNT_OUT)

    def search_range(self, world: World, hero: Hero, squares: int) -> int:
        return squares * 2 if _held(world, hero, "torch") else squares

    def defence_dice(self, world: World, hero: Hero, by: Assailant) -> Iterator[Modifier]:
        if _unarmed_with_a_light(world, hero):
            yield Modifier(Factor.ONLY_A_TORCH, -1)

    def damage(self, play: Play, attack: Attack, damage: int) -> int:
        hero = attack.target
        if damage and isinstance(hero, Hero) and _unarmed_with_a_light(play.world, hero):
            torch = burning(play.world, hero)
            if torch:
                _put_out(play, hero, torch, Loss.DESTROYED)
        return damage


def _held(world: World, hero: Hero, kind: str) -> str:
    for name in hero.held:
        if world.box.items[name].type == kind:
            return name
    return ""


def burning(world: World, hero: Hero) -> str:
    """The torch in hand, if it is one that burns out."""
    torch = _held(world, hero, "torch")
    return "" if torch and world.box.items[torch].lasting else torch


def _unarmed_with_a_light(world: World, hero: Hero) -> bool:
    return bool(_held(world, hero, "torch")) and not _held(world, hero, "weapon")


def _put_out(play: Play, hero: Hero, torch: str, how: Loss) -> None:
    hero.burnt = 0
    gear.lose_from_hand(play, hero, torch, how, rule=_RULE)
