"""What the tests of every game share."""

import random
from pathlib import Path

import msgspec
import pytest

import underhall
from underhall.engine import history

FIXTURES = Path(__file__).parent / "fixtures"
MENAGERIE = FIXTURES / "quest-1.toml"
KEEP = FIXTURES / "quest-1-keep.toml"


class Script:
    """Stands in for chance. A roll or a draw that was not scripted fails the test."""

    key = count = 0

    def __init__(self, results):
        self.results = list(results)

    def pick(self, faces):
        assert self.results, f"an unscripted roll or draw among {faces}"
        assert self.results[0] in faces, f"{self.results[0]!r} is not among {faces}"
        return self.results.pop(0)


def play(game, option, *results):
    """Choose with scripted dice, all of which must be used."""
    return scripted(game, lambda: game.choose(option), results)


def scripted(game, move, results):
    chance, script = game._chance, Script(results)
    game._chance = script
    events = move()
    game._chance = chance
    assert script.results == [], "fewer dice were rolled than were scripted"
    return events


class Scripted:
    """A game in a set position, played with scripted dice. A subclass sets `game`."""

    def do(self, option, *dice):
        events = play(self.game, option, *dice)
        assert len(self.game.tell(events, self.seat)) == len(events)
        assert self.game.view(self.seat).title
        return events

    def edit(self, edit, *dice):
        events = scripted(self.game, lambda: self.game.edit(edit), dice)
        assert len(self.game.tell(events, self.seat)) == len(events)
        assert self.game.view(self.seat).title
        return events

    def refuses(self, edit):
        """The reason given for an edit that changes nothing."""
        before = fingerprint(self.game)
        with pytest.raises(underhall.IllegalMove) as refusal:
            self.game.edit(edit)
        assert fingerprint(self.game) == before
        return str(refusal.value)

    def tool(self, name):
        """The ids that one part of the toolbox lists."""
        return ids(getattr(self.game.toolbox(), name))

    @property
    def state(self):
        return state_of(self.game)

    @property
    def seat(self):
        return self.game.decision and self.game.decision.seat

    @property
    def options(self):
        return self.game.decision.options

    def offered(self, verb):
        return {
            option.partition(":")[2] for option in self.options if option.startswith(f"{verb}:")
        }


def kinds(events):
    return [type(event).__name__ for event in events]


def ids(things):
    return [thing.id for thing in things]


def words(lines):
    return ["".join(span.text for span in line.text) for line in lines if line.text]


def told(game):
    """The whole log, with the results of its rolls."""
    parts = (spans for line in game.log() for spans in (line.text, line.result))
    return " ".join("".join(span.text for span in spans) for spans in parts)


def state_of(game):
    return game._state


def faults_of(game):
    rules, position = game.info.rules, game.position
    state = rules.restore(position.checkpoint)
    return rules.faults(rules.world(position.setup, state), state)


def fingerprint(game):
    """Everything about a game's present, secrets included."""
    position = game.position
    present = (position.setup, position.chance, position.checkpoint, position.journal)
    return msgspec.json.encode(present), game.decision, game.outcome


def past(game):
    steps = history.backwards(game.position.past)
    return msgspec.json.encode([(step.checkpoint, step.journal, step.events) for step in steps])


class Curious:
    """Mostly the heuristic, but often any kind of option at all, so that rare rules come up."""

    def __init__(self, seed):
        self.random, self.heuristic = random.Random(seed), underhall.bot("heuristic", seed)

    def choose(self, game):
        if self.random.random() < 0.7:
            return self.heuristic.choose(game)
        kinds = {}
        for option in game.decision.options:
            kinds.setdefault(option.partition(":")[0], []).append(option)
        return self.random.choice(self.random.choice(list(kinds.values())))


def player(name, seed):
    return Curious(seed) if name == "curious" else underhall.bot(name, seed)


def advance(game, bot, until=lambda game: False, most=100_000):
    for _ in range(most):
        if game.decision is None or until(game):
            break
        game.choose(bot.choose(game))
    return game


def in_mid_action(game):
    return bool(game.position.journal)
