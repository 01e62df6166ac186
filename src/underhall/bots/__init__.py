"""Bots for any seat of any game."""

from abc import ABC, abstractmethod

from underhall.engine.chance import Chance
from underhall.engine.decision import Advice
from underhall.engine.errors import IllegalMove, look_up
from underhall.engine.game import Game
from underhall.engine.rules import DM, PERSON


class Bot(ABC):
    """Chooses for whichever seat must decide, from what that seat may know."""

    def __init__(self, seed: int | None = None) -> None:
        self._chance = Chance.seeded(seed, "bot")

    def choose(self, game: Game) -> str:
        return self.advise(game).option

    @abstractmethod
    def advise(self, game: Game) -> Advice:
        """The choice, with the reason for it."""


class RandomBot(Bot):
    """Takes every option as often as any other."""

    def choose(self, game: Game) -> str:
        if game.decision is None:
            raise IllegalMove("the game is over")
        return self._chance.pick(game.decision.options)

    def advise(self, game: Game) -> Advice:
        return Advice(self.choose(game))


class HeuristicBot(Bot):
    """Follows the rules of thumb that each game supplies."""

    def advise(self, game: Game) -> Advice:
        return game.advise(self._chance)


BOTS: dict[str, type[Bot]] = {"heuristic": HeuristicBot, "random": RandomBot}


def bot(name: str, seed: int | None = None) -> Bot:
    return look_up("bot", name, BOTS)(seed)


def usual_players(game: Game) -> dict[str, str]:
    """A person takes every seat but the dungeon master's, or in a duel only the first."""
    opposed = game.seats[1:] if game.info.rivals else (DM,)
    return {seat: "heuristic" if seat in opposed else PERSON for seat in game.seats}
