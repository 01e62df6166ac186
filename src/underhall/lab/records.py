"""One game's figures, read from its history once it is over."""

from collections import Counter
from collections.abc import Generator, Iterator
from functools import partial

import msgspec

from underhall.engine import history
from underhall.engine.deeds import Deed
from underhall.engine.game import Game
from underhall.engine.rules import DM
from underhall.lab import running
from underhall.lab.simulate import Plan, Result, played_out

Place = tuple[int, str]
"""A chapter, and a place on its board."""


class Figures(msgspec.Struct):
    """Of one hero, in one game or summed over many."""

    dealt: int = 0
    beat: int = 0
    taken: int = 0
    deaths: int = 0


class Counts(msgspec.Struct):
    harm_by: Counter[str] = msgspec.field(default_factory=Counter)
    deaths_by: Counter[str] = msgspec.field(default_factory=Counter)
    uses: Counter[str] = msgspec.field(default_factory=Counter)
    harm_at: Counter[Place] = msgspec.field(default_factory=Counter)
    deaths_at: Counter[Place] = msgspec.field(default_factory=Counter)


class Record(Result, frozen=True):
    number: int
    heroes: dict[str, Figures]
    counts: Counts

    @property
    def harm(self) -> int:
        return sum(hero.taken for hero in self.heroes.values())


def records(
    plan: Plan, games: int, jobs: int = 1, scheduler: str | None = None
) -> Generator[Record, None, None]:
    return running.results(partial(play, plan.packed()), games, jobs, scheduler)


def play(plan: Plan, number: int) -> Record:
    game, decisions = played_out(plan, number)
    heroes, counts = {seat: Figures() for seat in game.seats if seat != DM}, Counts()
    last_harm: dict[str, str] = {}
    for chapter, deed in _deeds(game):
        if (hero := heroes.get(deed.hero)) is None:
            continue
        match deed.kind:
            case "dealt":
                hero.dealt += deed.amount
            case "beat":
                hero.beat += deed.amount
            case "used":
                counts.uses[deed.what] += deed.amount
            case "taken" if deed.amount:
                hero.taken += deed.amount
                last_harm[deed.hero] = deed.what
                counts.harm_by[deed.what] += deed.amount
                counts.harm_at[chapter, deed.place] += deed.amount
            case "died":
                hero.deaths += 1
                counts.deaths_by[deed.what or last_harm.get(deed.hero, "Unknown")] += 1
                counts.deaths_at[chapter, deed.place] += 1
    return Record(game.outcome.winners if game.outcome else None, decisions, number, heroes, counts)


def _deeds(game: Game) -> Iterator[tuple[int, Deed]]:
    rules, now = game.info.rules, game.position
    world = rules.world(now.setup)
    latest = history.follow(now.past, now.checkpoint, now.journal, now.events)
    for step in reversed(list(history.backwards(latest))):
        if step.events:
            before = rules.restore(step.checkpoint)
            chapter = rules.chapter(before)
            for deed in rules.deeds(rules.turn_to(world, chapter), before, step.events):
                yield chapter, deed
