"""What a hero's bot works out about the position, once for each decision."""

from functools import cached_property

from underhall.dungeon.grid import Mask, Square, mask, squares
from underhall.engine.decision import Advice, Decision
from underhall.engine.memo import Memo, remembered
from underhall.games.heroquest.bot import worth
from underhall.games.heroquest.rules import traps
from underhall.games.heroquest.rules.survey import Survey
from underhall.games.heroquest.state import Hero

_PATIENCE = 8


class Mind:
    def __init__(self, survey: Survey, decision: Decision) -> None:
        self.survey, self.world, self.state, self.grid = (
            survey,
            survey.world,
            survey.state,
            survey.grid,
        )
        assert survey.state.turn is not None
        self.turn, self.options = survey.state.turn, decision.options
        self.hero = survey.state.heroes[self.turn.actor]
        self.idle = self.state.round - self.state.turning_point
        self.impatient = self.idle > _PATIENCE
        self.memo = Memo()
        self._offered: dict[str, list[list[str]]] = {}
        for option in decision.options:
            if not option.startswith("move:"):
                verb, *words = option.split(":")
                self._offered.setdefault(verb, []).append(words)

    def offered(self, verb: str) -> list[list[str]]:
        """The words after the verb, for each option that has it."""
        return self._offered.get(verb, [])

    def potion(self, effect: str) -> str:
        items = self.world.box.items
        uses = (words for words in self.offered("use") if items[words[0]].effect == effect)
        return next((":".join(["use", *words]) for words in uses), "")

    @cached_property
    def ends(self) -> Mask:
        """The safe squares on which this turn's move could end."""
        survey = self.survey
        return survey.ends(self.hero, self.turn.steps) & survey.free & ~survey.hazards

    @cached_property
    def threats(self) -> list[tuple[Mask, float]]:
        """For each monster that will act: where it could strike, and how hard."""
        survey, threats = self.survey, []
        for monster in () if self.impatient else self.state.monsters.values():
            if not (monster.helpless or "dazed" in monster.conditions):
                cross = survey.crossable(monster) | 1 << self.hero.at
                stands = survey.floor.flood(1 << monster.at, cross, monster.move)[-1] & cross
                threats.append((survey.floor.step(stands), worth.menace(self.world, monster)))
        return threats

    @cached_property
    def pressure(self) -> float:
        """The harm that all the monsters together do in a turn."""
        return sum(worth.menace(self.world, monster) for monster in self.state.monsters.values())

    @cached_property
    def faces_a_villain(self) -> bool:
        return any(monster.name for monster in self.state.monsters.values())

    @remembered(most=1024)
    def danger(self, square: Square) -> float:
        """The harm to be feared there. It counts only for a hero who could die of it."""
        bit = self.grid.bits[square]
        harm = sum(menace for struck, menace in self.threats if struck & bit)
        spare = self.hero.body + 3 * sum(
            self.world.box.items[n].effect == "heal" for n in self.hero.items
        )
        # Spells die with their caster, and the quest with its ward.
        stake = 1 + 0.1 * len(self.hero.spells) + (self.hero.id == self.world.goal.person)
        return harm * 3 / spare**2 * stake

    @cached_property
    def refuge(self) -> Square:
        """The nearest of the safest squares within this move, as a long flight finds traps."""
        here, survey = 1 << self.hero.at, self.survey
        rings = survey.floor.rings(here, survey.crossable(self.hero))
        places = (square for ring in rings for square in squares(ring & (self.ends | here)))
        return min(places, key=self.danger)

    def rest(self, start: Square) -> Square:
        """Where an action from there leaves the hero. Whoever acts first can still step back."""
        moved = self.turn.moved or start != self.hero.at
        return start if moved and not self.world.has(self.hero, "stealth") else self.refuge

    def move_to(self, square: Square) -> str:
        return f"move:{self.grid.names[square]}"

    def rings(self, start: Mask, until: Mask) -> list[Mask]:
        """Out from `start` by safe ways if any gets there, and otherwise over traps. Or empty."""
        survey = self.survey
        own = survey.state.trap_on(self.hero.at)
        for cross in (
            survey.ground & ~survey.hazards | mask(own.squares if own else ()),
            survey.ground,
        ):
            rings = survey.floor.rings(start, cross, until)
            if rings[-1] & until:
                return rings
        return []

    def toward(
        self, goal: Mask, why: str, keep_off: Mask = 0, daring: bool = True
    ) -> Advice | None:
        """The move that gets nearest to the goal, or else, if `daring`, a way over a trap."""
        rings = self.rings(goal, 1 << self.hero.at)[:-1] if self.turn.steps else []
        snags = sum(rings) & self._left_to_an_expert()
        if snags and not self._is_clear(goal):
            keep_off |= (close := self.survey.floor.step(snags))
            if close >> self.hero.at & 1:
                back = self.survey.floor.nearest(
                    self.hero.at, self.survey.ground, self.ends & ~close
                )
                return None if back is None else Advice(self.move_to(back), "to let the expert by")
        for ring in rings:
            if best := ring & self.ends & ~keep_off:
                return Advice(self._with_a_shortcut(min(squares(best), key=self.danger)), why)
        ahead = rings[-1] & self.survey.floor.beside(self.hero.at) if rings and daring else 0
        return self._cross(ahead & self.survey.hazards, rings)

    def _is_clear(self, goal: Mask) -> bool:
        survey = self.survey
        return bool(
            survey.floor.flood(1 << self.hero.at, survey.ground & ~survey.hazards)[-1] & goal
        )

    def _left_to_an_expert(self) -> Mask:
        """The traps that another hero could disarm, while there is time for that."""
        world, state = self.world, self.state
        if state.monsters or self.idle > 4 or traps.can_disarm(world, self.hero):
            return 0
        if not any(traps.can_disarm(world, hero) for hero in state.party()):
            return 0
        live = (trap for trap in state.traps if trap.status != "gone" and not trap.fixed)
        return mask(square for trap in live for square in trap.squares)

    def _with_a_shortcut(self, square: Square) -> str:
        """A diagonal step, if the walk would use up the move and the step lies on its way."""
        way = self.survey.way(self.hero, square) if self.offered("step") else []
        step = f"step:{self.grid.names[way[1]]}" if len(way) == self.turn.steps > 2 else ""
        return step if step in self.options else self.move_to(square)

    def _cross(self, ahead: Mask, rings: list[Mask]) -> Advice | None:
        named = self.grid.named
        for square in squares(ahead):
            trap = self.state.trap_on(square)
            if trap and f"disarm:{self.grid.names[trap.at]}" in self.options:
                return Advice(f"disarm:{self.grid.names[trap.at]}", "as it is in the way")
        for ring in rings if ahead else ():
            for [landing] in self.offered("jump"):
                if ring >> named[landing] & 1:
                    return Advice(f"jump:{landing}", "as there is no way round")
        # A friend in the trap, or on the square beyond it, may yet move on.
        crowded = sum(rings[-3:]) & self.survey.heroes
        stuck = not self.turn.moved and self.turn.steps >= 3 and self.idle > (5 if crowded else 2)
        for square in squares(ahead if stuck else 0):
            if self.move_to(square) in self.options:
                return Advice(self.move_to(square), "as it cannot be jumped")
        return None


def is_frail(hero: Hero) -> bool:
    return hero.body <= 2
