"""In the made-up language, the only English left is what a player types."""

from itertools import count

import pytest
from rich.text import Text

import underhall
from tests import made_up
from underhall.engine import words
from underhall.terminal.commands import COMMANDS
from underhall.terminal.lookup import Lookup

ASIDES = ["help", "hint", "look", "map", "log", "story", "ask", ""]
MISTAKES = ["999", "hlep", "70,70", "xyzzy", "rules xyzzy", "log few", "look xyzzy"]
FLAGS = {"crypt": ["--scenario", "co-op"]}


@pytest.mark.parametrize("name", FLAGS)
def test_a_whole_game(name, play, made_up_language, monkeypatch):
    monkeypatch.setattr(Lookup, "token", lambda *_: Text("##"))  # letters, but no words
    bot, typeable = underhall.bot("heuristic", 1), {*COMMANDS, *MISTAKES, "all"}

    def typing():
        for move in count():
            game = underhall.load("game.json")
            typeable.update(game.decision.options, (topic.id for topic in game.info.topics))
            if move % 60 == 10:
                yield from (*ASIDES, *MISTAKES, f"look {game.decision.seat}")
                typeable.add(game.decision.seat)
            yield bot.choose(game)

    flags = *FLAGS[name], "--seed", 1, "--save", "game.json"
    with words.speaking(made_up_language):
        status, out, err = play(name, *flags, typed=typing().__next__)
        ending = underhall.load("game.json").view().ending
    assert (status, err) == (0, "")
    assert ending.title in out
    assert made_up.foreign("Show the list again") in out
    assert set(made_up.plain_words(out)) <= set(made_up.plain_words(" ".join(typeable)))


def test_a_game_that_is_stopped_gives_the_command_that_resumes_it(play, made_up_language):
    with words.speaking(made_up_language):
        _, out, err = play("crypt", "--save", "g.json", typed=["explore", "undo", "rewind", "quit"])
    said, command = err.splitlines()
    assert (made_up.plain_words(said), command) == ([], "  underhall play crypt --resume g.json")
    assert set(made_up.plain_words(out)) == {"explore", "undo", "rewind", "help", "quit"}
