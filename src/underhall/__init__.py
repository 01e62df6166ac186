"""Underhall: an open table for classic dungeon-crawl board games.

The names here are the public interface; `docs/api.md` describes them.
"""

import importlib

from underhall import rl
from underhall.bots import Bot, bot
from underhall.engine import catalogue
from underhall.engine.catalogue import load, new_game
from underhall.engine.errors import BadFile, IllegalMove, UnderhallError
from underhall.engine.game import Game

# The first import of the subpackage `games` takes that name here, so it must precede the function.
importlib.import_module("underhall.games")
games = catalogue.games

__all__ = [
    "BadFile",
    "Bot",
    "Game",
    "IllegalMove",
    "UnderhallError",
    "bot",
    "games",
    "load",
    "new_game",
    "rl",
]
