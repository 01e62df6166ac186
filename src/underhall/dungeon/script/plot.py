"""What a game's state keeps for its rules. Every seat may know all of it but `Plot.secret`."""

from typing import ClassVar, Literal, Protocol

from msgspec import field

from underhall.dungeon.grid import Grid, Mask, Square
from underhall.dungeon.quest import Quest, covered
from underhall.dungeon.script.vocabulary import EVERYTHING, WHOLE_GOAL, Lasts
from underhall.engine.scene import Point
from underhall.engine.stored import Stored, StoredValue

Stat = Literal["attack", "defence", "move", "move-dice"]
MAIN_GOAL = ""
"""Among `Plot.goals`, the quest's `goal`."""
MOST_BOOST = 40


class Boost(StoredValue, frozen=True, gc=False):
    stat: Stat
    amount: int
    lasts: Lasts


class Immunity(StoredValue, frozen=True, gc=False):
    to: str
    unless: tuple[str, ...] = ()

    def covers(self, means: tuple[str, ...]) -> bool:
        return self.to in (EVERYTHING, *means) and set(self.unless).isdisjoint(means)


ENDED = Immunity("")


class Figure(Protocol):
    """What rules need of a game's hero or monster."""

    is_hero: ClassVar[bool]
    id: str
    at: Square
    boosts: tuple[Boost, ...]
    labels: tuple[str, ...]
    immunities: tuple[Immunity, ...]
    """Those that the players know of."""

    @property
    def kind(self) -> str: ...

    @property
    def items(self) -> tuple[str, ...]: ...


def boost(figure: Figure, stat: Stat) -> int:
    return bounded(sum(each.amount for each in figure.boosts if each.stat == stat))


def bounded(change: int) -> int:
    """However many rules add to one stat, as the odds of thousands of dice take long to count."""
    return max(-MOST_BOOST, min(MOST_BOOST, change))


def add_boost(figure: Figure, new: Boost) -> None:
    """Those to one stat that last equally long become one."""
    alike = [each for each in figure.boosts if (each.stat, each.lasts) == (new.stat, new.lasts)]
    amount = bounded(new.amount + sum(each.amount for each in alike))
    others = tuple(each for each in figure.boosts if each not in alike)
    figure.boosts = (*others, Boost(new.stat, amount, new.lasts)) if amount else others


def expire(figure: Figure, lasts: Lasts, *stats: Stat) -> None:
    """End the boosts that last so long: those to these stats, or with none given, all."""
    if figure.boosts:
        figure.boosts = tuple(
            each
            for each in figure.boosts
            if each.lasts != lasts or (stats and each.stat not in stats)
        )


def is_immune(figure: Figure, means: tuple[str, ...]) -> bool:
    return any(each.covers(means) for each in figure.immunities)


class Fixture(StoredValue, frozen=True, omit_defaults=True, gc=False):
    """Something on the board that is there for the rules' sake.

    A statue is a dormant monster, an aim is where a goal sends the heroes, and a door is the look
    of one that is of a special kind.
    """

    sort: Literal["lever", "link", "tile", "statue", "aim", "door"]
    at: Square
    kind: str = ""
    name: str = ""
    """The quest's own words; for a door, its id."""
    size: Point = (1, 1)
    solid: bool = False

    def squares(self, grid: Grid) -> Mask:
        return grid.cover(covered(grid.points[self.at], self.size))


class Timer(StoredValue, frozen=True, gc=False):
    round: int
    rule: str
    owner: str
    figure: str
    """Who set it going."""
    at: Square


class Memory(Stored, omit_defaults=True):
    """What rules have done without showing it. Rules are known here by `Entry.key`."""

    flags: dict[str, int] = {}
    kept: tuple[str, ...] = ()
    """The flags that last through a campaign."""
    spent: tuple[str, ...] = ()
    spent_this_round: tuple[str, ...] = ()
    spent_this_turn: tuple[str, ...] = ()
    stopped: tuple[str, ...] = ()
    """The rules that would not end."""
    paid: tuple[str, ...] = ()
    """Those that have given their gold or items, in any try at this quest."""
    timers: tuple[Timer, ...] = ()
    visitors: tuple[str, ...] = ()
    """Each a moment that waits for all the heroes, and one of them who has come."""
    shown: dict[str, bool] = {}
    """The pieces that a rule has shown or hidden."""
    moved: dict[str, Square] = {}
    """The tiles that are no longer where the quest put them."""
    barred: dict[str, bool] = {}
    """The doors that a rule has locked or unlocked."""
    homes: dict[str, Square] = {}
    """Where the quest put each monster that a rule knows by its square."""
    away: dict[str, Square] = {}
    """The monsters that were sent to squares which are yet to be seen."""
    lying_in_wait: tuple[tuple[Square, tuple[str, ...]], ...] = ()
    """The kinds of monster that were summoned to such squares."""
    holds: dict[str, tuple[str, Square]] = {}
    """Whom each rule's owner has taken hold of, and where."""
    immune: tuple[tuple[str, Immunity], ...] = ()
    """Each with a figure's id or kind, or a monster's square. `ENDED` ends those before it."""


class Plot(Stored, omit_defaults=True):
    secret: Memory = field(default_factory=Memory)
    """Of the quest's rules. Only the dungeon master may know it."""
    public: Memory = field(default_factory=Memory)
    """Of the box's rules."""
    fixtures: tuple[Fixture, ...] = ()
    pulls: dict[Square, int] = {}
    ways: dict[Square, Square] = {}
    """Where each link or teleport has been seen to lead."""
    barred: tuple[str, ...] = ()
    """The doors that were found to be barred."""
    resisting: dict[str, int] = {}
    """Those that may be tried again, with how often each has held."""
    handled: tuple[tuple[str, str], ...] = ()
    """Each a hero, and a door or a lever that the hero has had a go at in this round."""
    answers: dict[str, tuple[int, ...]] = {}
    """Those that have been given to each question."""
    set_aside: dict[str, tuple[str, ...]] = {}
    """Each hero's gear, while a rule keeps it; and what each monster has stolen."""
    goals: dict[str, int] = {}
    won: bool | None = None
    """Set by a rule that ends the quest."""
    upheavals: int = 0
    """How often rules have changed the board. A walk stops when it rises."""
    boosted: bool = False
    """Some figure has had a boost, so there may be one to end."""
    extra_attacks: int = 0
    """Those granted in this turn."""
    unasked: int = 0
    """The rounds since a hero last had a choice."""

    def solid(self, grid: Grid) -> Mask:
        found = 0
        for fixture in self.fixtures:
            if fixture.solid:
                found |= fixture.squares(grid)
        return found

    def places(self, sort: str) -> list[Square]:
        return [fixture.at for fixture in self.fixtures if fixture.sort == sort]

    def forget_door(self, door: str) -> int:
        """It is no longer known to hold. Gives how often it has."""
        if door in self.barred:
            self.barred = tuple(each for each in self.barred if each != door)
        return self.resisting.pop(door, 0)

    def may_try(self, hero: str, door: str) -> bool:
        return (hero, door) not in self.handled

    def is_complete(self, quest: Quest, main_met: bool) -> bool:
        """Whether the goal and the further goals are met, as far as they need to be."""
        if WHOLE_GOAL in self.goals:
            return True
        met = [
            self.goals.get(each.id, 0) >= each.count for each in quest.goals if not each.optional
        ]
        if quest.goal.kind != "goals":
            met.append(main_met)
        return bool(met) and (any(met) if quest.goal.either else all(met))

    def carried_on(self, same_quest: bool) -> "Plot":
        """For a campaign's next quest, or for another try at this one."""
        fresh = Plot()
        for old, new in ((self.secret, fresh.secret), (self.public, fresh.public)):
            new.kept, new.flags = old.kept, {flag: old.flags[flag] for flag in old.kept}
        if same_quest:
            fresh.secret.paid = self.secret.paid
        return fresh
