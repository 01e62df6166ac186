"""A game as its rules meet it: what they can ask of it, and how a step is carried out."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar

from msgspec.structs import replace

from underhall.dungeon import seals
from underhall.dungeon.actions import Discard, GiveAnswer
from underhall.dungeon.events import Told
from underhall.dungeon.grid import Mask, Square, mask
from underhall.dungeon.script import events as e
from underhall.dungeon.script import steps as s
from underhall.dungeon.script.happenings import Happening
from underhall.dungeon.script.plot import Figure, Fixture, Plot
from underhall.dungeon.script.questions import GiveUp, Riddle
from underhall.dungeon.script.script import Script
from underhall.dungeon.script.vocabulary import ANYTHING, EVERYTHING, WHOLE_GOAL
from underhall.engine.events import Event
from underhall.engine.play import Play
from underhall.engine.rules import DM

MOST_EXTRA_ATTACKS = 10
_UPHEAVALS = (
    s.Shut, s.Place, s.Remove, s.Pass, s.Carry, s.Summon, s.BringOut, s.Return, s.Withdraw,
    s.Introduce, s.Conclude, s.Push,
)  # fmt: skip
_QUIET = (s.Announce, s.Say, s.Throw, s.Draw, s.GiveBoost)


class Stage(ABC):
    """Each game subclasses it. Without a `play`, it can only be asked."""

    game: ClassVar[str]
    usual_die: ClassVar[str] = "d6"
    counted_face: ClassVar[str] = ""
    """On a die with symbols, unless a rule names another."""
    conditions: ClassVar[Collection[str]]
    """Those that the game has rules for. Any other is a label."""
    pays_once: ClassVar[bool] = False
    """A quest that is tried again does not give its gifts twice."""

    def __init__(self, world: Any, state: Any, play: Play[Any, Any] | None = None) -> None:
        self.world, self.state, self._play = world, state, play
        self.script: Script = world.script
        self.plot: Plot = state.plot
        self.round: int = state.round
        self.rule = f"{self.game}.notes"
        """The one that the steps under way cite."""

    @property
    def play(self) -> Play[Any, Any]:
        assert self._play is not None
        return self._play

    # What rules ask

    @abstractmethod
    def heroes(self) -> Sequence[Figure]:
        """Those of the party who are on the board."""

    def followers(self) -> Sequence[Figure]:
        return ()

    @abstractmethod
    def slain(self) -> Collection[str]:
        """The ids of the dead, of both sides."""

    @abstractmethod
    def known(self) -> Mask: ...

    @abstractmethod
    def known_doors(self) -> Collection[str]: ...

    @abstractmethod
    def is_known_locked(self, door: str) -> bool: ...

    @abstractmethod
    def area(self, square: Square) -> Mask:
        """Its room, or the passage that can be seen from it."""

    @abstractmethod
    def sees(self, a: Square, b: Square) -> bool: ...

    @abstractmethod
    def at_hand(self, hero: Any) -> Collection[str]:
        """The items whose rules apply."""

    @abstractmethod
    def spare(self, hero: Any) -> Sequence[str]:
        """The items that can be taken away."""

    @abstractmethod
    def has_condition(self, figure: Any, condition: str) -> bool: ...

    @abstractmethod
    def score(self, figure: Any, name: str) -> int:
        """Its `body` or its `mind`."""

    @abstractmethod
    def seat_of(self, figure: Any) -> str: ...

    @abstractmethod
    def faces(self, die: str) -> Sequence[Any]: ...

    def unused(self, hero: Any) -> Sequence[str]:
        """The items that can be stolen, the most precious first."""
        return ()

    def spells(self, hero: Any) -> Collection[str]:
        """Those that have yet to be cast, in a game where they are not items."""
        return ()

    def gold(self) -> int:
        return 0

    def is_needed(self, item: str) -> bool:
        return item in self.script.quest.goal.needs

    @abstractmethod
    def is_goal_met(self) -> bool: ...

    def monsters(self) -> Sequence[Figure]:
        return list(self.state.monsters.values())

    def arriving(self) -> Mapping[str, str]:
        """The kinds of the monsters that are about to be placed, by their ids."""
        return {}

    def withdrawn(self) -> Sequence[Figure]:
        return list(self.state.withdrawn)

    def figure(self, name: str) -> Figure | None:
        """None unless it is on the board."""
        found: Figure | None = self.state.monsters.get(name)
        return found or next((h for h in (*self.heroes(), *self.followers()) if h.id == name), None)

    def actor(self) -> Figure | None:
        return self.figure(self.state.turn.actor) if self.state.turn else None

    def hero_for(self, happening: Happening) -> Figure:
        """Even with the whole party dead or gone, one of them is concerned."""
        party = self.heroes()
        for figure in (happening.subject, happening.other):
            if figure and figure.id in self.world.setup.party:
                return figure
        actor = self.actor()
        if actor and actor.id in self.world.setup.party:
            return actor
        hero: Figure = party[0] if party else self.state.heroes[self.world.setup.party[0]]
        return hero

    # How steps are carried out

    @abstractmethod
    def alert(self) -> None:
        """Something has happened, so nobody goes on with a long walk or a wait unasked."""

    @abstractmethod
    def carry_out(self, step: s.Step, hero: Any) -> None:
        """One of the steps that each game does in its own way. `hero` is the one concerned."""

    def record(self, event: Event) -> None:
        self.play.record(event, rule=self.rule)

    def perform(self, step: s.Step, happening: Happening) -> int:
        """Gives the step's result, if it has one."""
        happening.told = True
        if isinstance(step, _UPHEAVALS):
            self.plot.upheavals += 1
        if happening.kind not in ("turn", "stopped") and not isinstance(step, _QUIET):
            self.alert()
        if isinstance(step, s.Throw):
            return self._throw(step)
        if isinstance(step, s.Draw):
            numbers = range(step.least, step.most + 1)
            return self.play.roll(numbers, by=DM, rule=self.rule, audience=(DM,))
        if isinstance(step, s.Ask):
            return self._ask(step)
        if not (
            self._words(step)
            or self._roll(step, happening)
            or self._door(step, happening)
            or self._board(step)
            or self._figure(step)
            or self._gear(step)
            or self._goal(step)
        ):
            self.carry_out(step, self.hero_for(happening))
        return 0

    def _anyone(self, name: str) -> Figure:
        """One who rolls or answers may have died of what is happening."""
        found: Figure = self.figure(name) or self.state.heroes.get(name) or self._first_hero()
        return found

    def _first_hero(self) -> Figure:
        return self.hero_for(Happening(""))

    def _throw(self, step: s.Throw) -> int:
        dice, seat = (
            [(step.die, self.faces(step.die))] * step.number,
            self.seat_of(self._anyone(step.figure)),
        )
        shown = self.play.throw(dice, by=seat, rule=self.rule, about=(step.figure,))
        if isinstance(shown[0], str):
            total = shown.count(step.face or self.counted_face)
        else:
            total = sum(max(0, face) for face in shown)
        self.record(e.Threw(step.figure, step.die, tuple(shown), total, step.about))
        return total

    def _ask(self, step: s.Ask) -> int:
        seat, before = self.seat_of(self._anyone(step.figure)), self.plot.answers.get(step.text, ())
        question = Riddle(self.rule, step.text, step.choices, before, step.from_the_box)
        answers = [GiveAnswer(number) for number in range(len(step.choices) or 2)]
        chosen = self.play.ask(seat, question, answers).number
        if not step.from_the_box:
            self.plot.answers[step.text] = (*(each for each in before if each != chosen), chosen)
        self.record(e.Answered(step.figure, step.text, step.choices, chosen))
        return chosen

    def _words(self, step: s.Step) -> bool:
        match step:
            case s.Announce(name):
                self.record(e.RuleApplied(name))
            case s.Halt(number, name):
                self.record(e.RuleStopped(number, name))
            case s.Say(text):
                self.record(Told(text))
            case s.SealNote(seal):
                seals.announce(self.play, [seal], rule=self.rule)
            case _:
                return False
        return True

    def _roll(self, step: s.Step, happening: Happening) -> bool:
        match step:
            case s.Reroll():
                happening.reroll = True
            case s.StopAttack(name):
                happening.refused = True
                self.record(e.AttackStopped(name))
            case s.Change(amount):
                happening.amount = max(0, happening.amount + amount)
                self.record(e.AmountChanged(happening.kind == "rolled", happening.amount))
            case s.GrantAttack(name):
                actor = self.actor()
                if actor and actor.id == name and self.plot.extra_attacks < MOST_EXTRA_ATTACKS:
                    self.plot.extra_attacks += 1
                    self.record(e.AttackGranted(name))
                    return False
            case _:
                return False
        return True

    def _door(self, step: s.Step, happening: Happening) -> bool:
        """The game has its own part in all but holding a door."""
        if not isinstance(step, s.Unlock | s.Hold | s.Shut):
            return False
        plot = self.plot
        held = plot.forget_door(step.door)
        if isinstance(step, s.Unlock):
            happening.unlocked = happening.thing == step.door
            plot.handled = tuple(each for each in plot.handled if each[1] != step.door)
        if not isinstance(step, s.Hold):
            return False
        hero, happening.refused = self.hero_for(happening).id, True
        plot.handled += ((hero, step.door),)
        if step.for_good:
            plot.barred += (step.door,)
        else:
            plot.resisting[step.door] = held + 1
        self.record(e.DoorHeld(hero, step.for_good))
        return True

    def _board(self, step: s.Step) -> bool:
        match step:
            case s.Place(fixture):
                self._place(fixture)
            case s.Remove(fixture):
                self._remove(fixture)
            case s.Pass(fixture, path):
                self._remove(fixture)
                self._place(replace(fixture, at=path[-1]))
                self.record(e.TileMoved(fixture.kind, len(path)))
            case s.Carry(_figure, to, way_in):
                if way_in is not None:
                    self.plot.ways[way_in] = to
                return False
            case _:
                return False
        return True

    def _place(self, fixture: Fixture) -> None:
        """Nothing solid can come onto a figure."""
        figures = (*self.heroes(), *self.followers(), *self.monsters())
        if fixture.squares(self.world.grid) & mask(figure.at for figure in figures):
            fixture = replace(fixture, solid=False)
        self._remove(fixture)
        self.plot.fixtures += (fixture,)

    def _remove(self, fixture: Fixture) -> None:
        alike = (fixture, replace(fixture, solid=not fixture.solid))
        self.plot.fixtures = tuple(each for each in self.plot.fixtures if each not in alike)

    def _figure(self, step: s.Step) -> bool:
        if not isinstance(step, s.GiveBoost | s.Protect | s.Mark):
            return False
        figure = self.figure(step.figure)
        assert figure is not None
        if isinstance(step, s.GiveBoost):
            figure.boosts, self.plot.boosted = (*figure.boosts, step.boost), True
            self.record(e.Boosted(figure.id, step.boost))
            return step.boost.stat != "move"  # a move may be under way
        if isinstance(step, s.Protect):
            figure.immunities = (*figure.immunities, step.immunity) if step.immunity else ()
            if step.immunity is None:
                self.record(e.ImmunityEnded(figure.id))
            return True
        if step.condition in self.conditions:
            return False
        others = tuple(label for label in figure.labels if label != step.condition)
        figure.labels = (*others, step.condition) if step.on else others
        self.record(e.Labelled(figure.id, step.condition, step.on))
        return True

    def _gear(self, step: s.Step) -> bool:
        """Turns the words for any or all of a hero's gear into items."""
        if not isinstance(step, s.Give | s.Take) or step.item not in (ANYTHING, EVERYTHING):
            return False
        hero, aside = self.state.heroes[step.hero], self.plot.set_aside
        if isinstance(step, s.Give):
            for item in aside.pop(hero.id, ()):
                self.carry_out(s.Give(hero.id, item), hero)
            return True
        items = [item for item in self.spare(hero) if not self.is_needed(item)]
        if step.item == EVERYTHING:
            aside[hero.id] = (*aside.get(hero.id, ()), *items)
        elif items:
            choices = [Discard(item) for item in dict.fromkeys(items)]
            items = [self.play.ask(self.seat_of(hero), GiveUp(self.rule), choices).item]
        for item in items:
            self.carry_out(s.Take(hero.id, item), hero)
        return True

    def _goal(self, step: s.Step) -> bool:
        if isinstance(step, s.Conclude):
            self.plot.won = step.won if self.plot.won is None else self.plot.won
            return True
        if isinstance(step, s.Advance):
            count = self.plot.goals[step.goal] = self.plot.goals.get(step.goal, 0) + 1
            if step.goal != WHOLE_GOAL:
                goal = next(each for each in self.script.quest.goals if each.id == step.goal)
                self.record(e.GoalAdvanced(goal.text, count, goal.count))
                if count == goal.count:
                    self.play.pending.append(Happening("met", thing=goal.id))
        return False
