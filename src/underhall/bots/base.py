"""What every bot can do."""

from abc import ABC, abstractmethod

from underhall.engine.chance import Chance
from underhall.engine.game import Game
from underhall.engine.reasons import Advice


class Bot(ABC):
    """Chooses for whichever seat must decide, from what that seat may know."""

    def __init__(self, seed: int | None = None) -> None:
        self._chance = Chance.seeded(seed, "bot")

    def choose(self, game: Game) -> str:
        return self.advise(game).option

    @abstractmethod
    def advise(self, game: Game) -> Advice:
        """The choice, with the reason for it."""
