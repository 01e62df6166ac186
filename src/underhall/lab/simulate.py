"""Many games between bots, and who won them."""

from collections.abc import Iterable
from functools import lru_cache
from math import sqrt
from statistics import NormalDist

import msgspec

from underhall import bots
from underhall.engine import catalogue
from underhall.engine.chance import Chance, derive
from underhall.engine.errors import known_id, look_up
from underhall.engine.game import Game
from underhall.engine.options import in_the_lab
from underhall.engine.rules import DM, GameInfo

STEP_LIMIT = 100_000


class Plan(msgspec.Struct, frozen=True, kw_only=True):
    """What to play. Game number n is the same game whichever process plays it."""

    game: str
    scenario: str | None = None
    party: list[str] | None = None
    options: dict[str, str] = {}
    box: str | None = None
    heroes: str = "heuristic"
    dm: str = "heuristic"
    seats: dict[str, str] = {}
    """Bots for particular seats."""
    seed: int = 0
    step_limit: int = STEP_LIMIT
    setup: bytes | None = None
    """Set by `packed`. It then stands for the scenario, the party, the options and the box."""

    def packed(self) -> "Plan":
        """The same games with every file read now, for workers that do not have the files."""
        for name in (self.heroes, self.dm):  # refused even where no seat would use it
            bots.bot(name)
        game, _ = self.start(0)
        return msgspec.structs.replace(self, setup=msgspec.msgpack.encode(game.position.setup))

    def start(self, number: int) -> tuple[Game, dict[str, bots.Bot]]:
        seed = derive(self.seed, f"game {number}")
        game = self._begin(seed)
        names = {seat: self.dm if seat == DM else self.heroes for seat in game.seats}
        for seat, name in self.seats.items():
            names[known_id("seat", seat, game.seats)] = name
        return game, {seat: bots.bot(name, derive(seed, seat)) for seat, name in names.items()}

    def _begin(self, seed: int) -> Game:
        if self.setup is not None:
            return Game.begin(*_unpacked(self.game, self.setup), Chance.seeded(seed, "game"))
        options = in_the_lab(look_up("game", self.game, catalogue.games()), self.options)
        return catalogue.new_game(self.game, self.scenario, self.party, options, self.box, seed)


@lru_cache(maxsize=32)
def _unpacked(game: str, setup: bytes) -> tuple[GameInfo, msgspec.Struct]:
    info = look_up("game", game, catalogue.games())
    return info, msgspec.msgpack.decode(setup, type=info.rules.setup_type)


class Result(msgspec.Struct, frozen=True):
    winners: tuple[str, ...] | None
    """None if the game was stopped at the step limit."""
    decisions: int

    @property
    def won(self) -> bool:
        """Whether any hero won."""
        return any(seat != DM for seat in self.winners or ())


class Summary(msgspec.Struct, frozen=True):
    games: int
    wins: int
    """Games that any hero won."""
    wins_by_seat: dict[str, int]
    unfinished: int
    win_rate: float
    interval: tuple[float, float]
    decisions: int


def play(plan: Plan, number: int) -> Result:
    game, decisions = played_out(plan, number)
    return Result(game.outcome.winners if game.outcome else None, decisions)


def played_out(plan: Plan, number: int) -> tuple[Game, int]:
    """The game at its end or at the step limit, and how many decisions it took."""
    game, seated = plan.start(number)
    decisions = 0
    while game.decision is not None and decisions < plan.step_limit:
        game.choose(seated[game.decision.seat].choose(game))
        decisions += 1
    return game, decisions


def summarise(seats: Iterable[str], played: Iterable[Result]) -> Summary:
    by_seat = dict.fromkeys(seats, 0)
    games = wins = unfinished = decisions = 0
    for result in played:
        games += 1
        decisions += result.decisions
        if result.won:
            wins += 1
        elif result.winners is None:
            unfinished += 1
        for seat in result.winners or ():
            by_seat[seat] += 1
    return Summary(games, wins, by_seat, unfinished, wins / games, wilson(wins, games), decisions)


def wilson(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% score interval, which holds even at rates near 0 and 1."""
    z = NormalDist().inv_cdf(0.975)
    centre = (wins + z * z / 2) / (games + z * z)
    half = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    low = centre - half if wins else 0.0
    high = centre + half if wins < games else 1.0
    return low, high
