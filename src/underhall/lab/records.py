"""One game's figures, read from its history once it is over."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from underhall.engine import history
from underhall.engine.deeds import Deed
from underhall.engine.game import Game
from underhall.engine.rules import DM
from underhall.engine.words import ENGLISH, N_, speaking, translate
from underhall.lab.simulate import Plan, Result, played_out

Place = tuple[int, str]
"""A chapter, and a place on its board."""


class Name(NamedTuple):
    """Of what did harm or was used. It is the same in every language until it is `shown`."""

    id: str
    about: str = ""

    def shown(self) -> str:
        return translate(self.id, about=translate(self.about)) if self.about else translate(self.id)


_UNKNOWN = Name(N_("Unknown"))


class Figures(msgspec.Struct):
    """Of one hero, in one game or summed over many."""

    dealt: int = 0
    beat: int = 0
    taken: int = 0
    deaths: int = 0


class Counts(msgspec.Struct):
    harm_by: Counter[Name] = msgspec.field(default_factory=Counter)
    deaths_by: Counter[Name] = msgspec.field(default_factory=Counter)
    uses: Counter[Name] = msgspec.field(default_factory=Counter)
    harm_at: Counter[Place] = msgspec.field(default_factory=Counter)
    deaths_at: Counter[Place] = msgspec.field(default_factory=Counter)


class Record(Result, frozen=True):
    number: int
    heroes: dict[str, Figures]
    counts: Counts

    @property
    def harm(self) -> int:
        return sum(hero.taken for hero in self.heroes.values())


def play(plan: Plan, number: int) -> Record:
    game, decisions = played_out(plan, number)
    heroes, counts = {seat: Figures() for seat in game.seats if seat != DM}, Counts()
    last_harm: dict[str, Name] = {}
    with speaking(ENGLISH):
        deeds = list(_deeds(game))
    for chapter, deed in deeds:
        hero, name = heroes.get(deed.hero), Name(deed.what, deed.about)
        if hero is None:
            continue
        match deed.kind:
            case "dealt":
                hero.dealt += deed.amount
            case "beat":
                hero.beat += deed.amount
            case "used":
                counts.uses[name] += deed.amount
            case "taken" if deed.amount:
                hero.taken += deed.amount
                last_harm[deed.hero] = name
                counts.harm_by[name] += deed.amount
                counts.harm_at[chapter, deed.place] += deed.amount
            case "died":
                hero.deaths += 1
                counts.deaths_by[name if deed.what else last_harm.get(deed.hero, _UNKNOWN)] += 1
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
