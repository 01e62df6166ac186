"""What a hero's bot works out about the position, once for each decision."""

from functools import cached_property

from underhall.dungeon.grid import Mask, Square, squares
from underhall.dungeon.reach import Reach
from underhall.engine.decision import Decision
from underhall.games.dnd.bot import worth
from underhall.games.dnd.rules.survey import Survey
from underhall.games.dnd.state import Hero


class Mind:
    def __init__(self, survey: Survey, decision: Decision) -> None:
        self.survey, self.world, self.state = survey, survey.world, survey.state
        self.decision = decision
        self.hero = survey.state.heroes[decision.seat]
        self._offered: dict[str, list[list[str]]] = {}
        for option in decision.options:
            if not option.startswith("move:"):
                verb, *words = option.split(":")
                self._offered.setdefault(verb, []).append(words)

    def offered(self, verb: str) -> list[list[str]]:
        """The words after the verb, for each option that has it."""
        return self._offered.get(verb, [])

    def magic(self, effect: str) -> dict[str, str]:
        """The options that use or cast this effect, by their targets."""
        return {
            "".join(words[1:]): ":".join([verb, *words])
            for verb in ("cast", "use")
            for words in self.offered(verb)
            if self.world.box.items[words[0]].effect == effect
        }

    def worth(self, item: str, to: str = "") -> float:
        return worth.of_item(self.world, to or self.hero.id, item)

    def missing(self, hero: Hero) -> int:
        return self.world.most_hp(hero) - hero.hp

    @cached_property
    def reach(self) -> Reach:
        assert self.state.turn is not None
        return self.survey.reach_in(self.state.turn, self.hero)

    @cached_property
    def threats(self) -> list[Mask]:
        """For each monster that will act, the squares that it could get next to."""
        survey, floor = self.survey, self.survey.floor
        cross = survey.free | survey.monsters | 1 << self.hero.at
        return [
            floor.step(floor.flood(1 << m.at, cross, self.world.speed(m))[-1] & cross)
            for m in self.state.monsters.values()
            if not m.misses_turn
        ]

    def danger(self, square: Square) -> float:
        """The harm to be feared there, counted more by a hero who can bear less."""
        return sum(threat >> square & 1 for threat in self.threats) * 1.2 / self.hero.hp

    def move_to(self, square: Square) -> str:
        return f"move:{self.world.grid.names[square]}"

    def toward(self, goal: Mask) -> str | None:
        """The move that gets nearest to the goal, if any gets nearer. Traps are the last resort."""
        survey, here = self.survey, 1 << self.hero.at
        ends = self.reach.ends
        cross = self.reach.cross | survey.monsters
        for allowed, through in ((~survey.traps, cross), (-1, cross | survey.traps)):
            rings = survey.floor.rings(goal, through, here)
            if rings[-1] & here:
                for ring in rings[:-1]:
                    if best := ring & ends & allowed:
                        return self.move_to(min(squares(best), key=self._effort))
                return None
        return None

    def _effort(self, square: Square) -> tuple[int, float]:
        return self.reach.cost(square) or 0, self.danger(square)
