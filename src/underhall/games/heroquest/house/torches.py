from collections.abc import Iterator

from underhall.engine.scene import Fact
from underhall.games.heroquest.events import Tested
from underhall.games.heroquest.points import Attack, HouseRule, Modifier
from underhall.games.heroquest.rules import dice, gear
from underhall.games.heroquest.state import Hero, Turn
from underhall.games.heroquest.world import Play, World

BURNS_OUT_AT = 3

_RULE = "heroquest.torches"


class Torches(HouseRule):
    option = "torches"
    title = "Torches"
    help = "A torch in hand doubles how far a hero searches, until it burns out."
    needs = ("equipped-items",)

    def turn_begins(self, play: Play, turn: Turn, hero: Hero) -> None:
        """The die is shown only when it tells, or the log would be full of it."""
        if not (torch := _burning(play.world, hero)):
            return
        rolled = dice.combat(play, hero, 1, rule=_RULE)
        if rolled[0] in play.world.box.tests["torch-burns"]:
            play.record(Tested(hero.id, "sees the torch burn lower", rolled), rule=_RULE)
            hero.burnt += 1
            if hero.burnt == BURNS_OUT_AT:
                _put_out(play, hero, torch, "burnt out")

    def eyes(self, world: World, hero: Hero, squares: int) -> int:
        return squares * 2 if _held(world, hero, "torch") else squares

    def defence_dice(self, world: World, hero: Hero) -> Iterator[Modifier]:
        if _unarmed_with_a_light(world, hero):
            yield "only a torch in hand", -1

    def damage(self, play: Play, attack: Attack, damage: int) -> int:
        hero = attack.target
        exposed = isinstance(hero, Hero) and _unarmed_with_a_light(play.world, hero)
        if isinstance(hero, Hero) and damage and exposed and (torch := _burning(play.world, hero)):
            _put_out(play, hero, torch, "destroyed")
        return damage

    def statuses(self, world: World, hero: Hero) -> Iterator[Fact]:
        if _burning(world, hero):
            yield Fact("Torch", f"{BURNS_OUT_AT - hero.burnt} of {BURNS_OUT_AT} left", icon="torch")


def _held(world: World, hero: Hero, kind: str) -> str:
    for name in hero.held:
        if world.box.items[name].type == kind:
            return name
    return ""


def _burning(world: World, hero: Hero) -> str:
    torch = _held(world, hero, "torch")
    return "" if torch and world.box.items[torch].lasting else torch


def _unarmed_with_a_light(world: World, hero: Hero) -> bool:
    return bool(_held(world, hero, "torch")) and not _held(world, hero, "weapon")


def _put_out(play: Play, hero: Hero, torch: str, how: str) -> None:
    hero.burnt, hero.held = 0, tuple(name for name in hero.held if name != torch)
    gear.lose(play, hero, torch, how, rule=_RULE)
