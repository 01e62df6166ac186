"""What a hero's bot works out about the position, once for each decision."""

from functools import cached_property

from underhall.dungeon.floor import whole_flood
from underhall.dungeon.grid import Mask, Square, squares
from underhall.dungeon.reach import Reach
from underhall.engine.decision import Decision
from underhall.engine.memo import Memo, remembered
from underhall.games.dnd.bot import worth
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import Hero, Monster

_FEAR = 1.4
_PATIENCE = 25
_UNSEARCHED_STEP = 0.04
_SAFE_STEP = 0.001


class Mind:
    def __init__(self, survey: Survey, decision: Decision) -> None:
        self.survey, self.world, self.state = survey, survey.world, survey.state
        self.decision = decision
        self.memo = Memo()
        self.hero = survey.state.heroes[decision.seat]
        self.nearly_dead = 1 + self.world.quest.level
        """The hit points that one blow may take."""
        self.impatient = self.state.round > self.state.turning_point + _PATIENCE
        """Nothing has changed for so long that the hero neither runs nor waits any more."""
        self._offered: dict[str, list[list[str]]] = {}
        for option in decision.options:
            if not option.startswith("move:"):
                verb, *words = option.split(":")
                self._offered.setdefault(verb, []).append(words)

    def offered(self, verb: str) -> list[list[str]]:
        """The words after the verb, for each option that has it."""
        return self._offered.get(verb, [])

    def magic(self, effect: str, verbs: tuple[str, ...] = ("cast", "use")) -> dict[str, str]:
        """The options that use or cast this effect, by their targets. None risks a needed item."""
        items, needs = self.world.box.items, self.world.goal.needs
        return {
            "".join(words[1:]): ":".join([verb, *words])
            for verb in verbs
            for words in self.offered(verb)
            if items[words[0]].effect == effect and (verb == "cast" or words[0] not in needs)
        }

    def worth(self, item: str, to: str = "") -> float:
        spent = item in self.state.cast_once
        return 0.0 if spent else worth.of_item(self.world, to or self.hero.id, item)

    def gain(self, hero: Hero, gets: str = "", loses: str = "") -> float:
        """How much better off a hero would be with one item more, one less, or both."""
        after = tuple(name for name in (*hero.items, gets) if name not in ("", loses))
        return worth.of_kit(self.world, hero.id, after) - worth.of_kit(
            self.world, hero.id, hero.items
        )

    def menace(self, monster: Monster) -> float:
        """The harm that it will do in its next turn, if it has one."""
        return 0.0 if monster.misses_turn else worth.of_monster(self.world, monster.kind)

    def missing(self, hero: Hero) -> int:
        return self.world.most_hp(hero) - hero.hp

    @cached_property
    def region(self) -> Mask:
        """Where the hero could ever get to, whatever stands in the way now."""
        floor = self.survey.floor
        if not self.state.sealed:
            return floor.squares
        return whole_flood(floor, 1 << self.hero.at, floor.squares)[-1]

    @cached_property
    def foes(self) -> list[Monster]:
        """The monsters that the party can get at, and has the means to harm."""
        world, bearer = self.world, self.state.holder(self.world.goal.weapon)
        weapon = world.goal.weapon if bearer and bearer.hp else ""
        monsters = self.state.monsters.values()
        return [m for m in monsters if self.region >> m.at & 1 and world.can_harm(m, weapon)]

    @cached_property
    def reach(self) -> Reach:
        assert self.state.turn is not None
        return self.survey.reach_in(self.state.turn, self.hero)

    @cached_property
    def threats(self) -> list[tuple[Mask, float, bool]]:
        """For each monster that will act: where it could strike, how hard, and if at a weapon."""
        survey, floor, threats = self.survey, self.survey.floor, []
        for monster in () if self.impatient else self.state.monsters.values():
            if not monster.misses_turn:
                cross = survey.crossable(monster) | 1 << self.hero.at
                stands = floor.flood(1 << monster.at, cross, self.world.speed(monster))[-1] & cross
                attack = self.world.box.monsters[monster.kind].attacks[0]
                harm = worth.of_attack(self.world, attack)
                threats.append((floor.step(stands), harm, attack.star == "disarm"))
        return threats

    def danger(self, square: Square, hero: Hero | None = None) -> float:
        """The harm to be feared there, counted more by a hero who can bear less."""
        hero, danger = hero or self.hero, 0.0
        for harm, disarms in self._threats_to(square):
            danger += harm * (self._attachment(hero) if disarms else _FEAR / hero.hp)
        return danger

    @remembered(most=1024)
    def _threats_to(self, square: Square) -> list[tuple[float, bool]]:
        bit = self.world.grid.bits[square]
        return [(harm, disarms) for struck, harm, disarms in self.threats if struck & bit]

    def toil(self, square: Square) -> float:
        """What the walk there costs. In a room that may hide traps, every step is a risk."""
        steps = next((n for n, ring in enumerate(self._rings) if ring >> square & 1), 0)
        searched = self.world.room(square) in self.state.cleared
        return steps * (_SAFE_STEP if searched else _UNSEARCHED_STEP)

    @cached_property
    def _rings(self) -> list[Mask]:
        return self.survey.floor.rings(1 << self.hero.at, self.survey.crossable(self.hero))

    def _attachment(self, hero: Hero) -> float:
        needs = self.world.goal.needs
        return 4 if any(name in needs for name in hero.in_use) else 0.8

    def move_to(self, square: Square) -> str:
        return f"move:{self.world.grid.names[square]}"

    def toward(self, goal: Mask, shunned: Mask = 0) -> str | None:
        """The move that gets nearest to the goal, if any gets nearer. Traps are the last resort."""
        survey, here = self.survey, 1 << self.hero.at
        ends = self.reach.ends & ~shunned
        cross = self.reach.cross | survey.monsters
        if self.world.speed(self.hero) == 1:  # too slow to pass through a friend
            cross &= ~survey.heroes
        for allowed, through in ((~survey.traps, cross), (-1, cross | survey.traps)):
            rings = survey.floor.rings(goal, through, here)
            if rings[-1] & here:
                for ring in rings[:-1]:
                    if best := ring & ends & allowed:
                        return self.move_to(min(squares(best), key=self._effort))
                return None
        return None

    def _effort(self, square: Square) -> tuple[int, float]:
        return self.reach.cost(square) or 0, self.danger(square) + self.toil(square)
