"""The search bot against the heuristic in the same seat. Fails unless it is clearly better."""

import argparse
import sys
from collections.abc import Callable
from math import sqrt
from statistics import NormalDist, fmean, stdev
from time import process_time
from typing import NamedTuple

import underhall
from underhall import Game
from underhall.engine.chance import derive
from underhall.engine.rules import DM, Value
from underhall.lab.simulate import STEP_LIMIT

Pair = tuple[float, float]
"""The heuristic's score, and what the search bot gains on it."""


class Match(NamedTuple):
    game: str
    scenario: str
    budget: int
    games: int
    measure: "Callable[[Match, int], Pair]"
    options: dict[str, Value] | None = None
    required: bool = True

    def start(self, seed: int) -> tuple[Game, str]:
        """The search bot is the dungeon master, or else each hero in turn."""
        info = underhall.games()[self.game]
        party = None if info.mastered else [list(info.heroes)[seed % len(info.heroes)]]
        game = underhall.new_game(self.game, self.scenario, party, options=self.options, seed=seed)
        return game, DM if info.mastered else game.seats[0]


def finish(game: Game, seat: str, name: str, seed: int) -> Game:
    bots = {
        s: underhall.bot(name if s == seat else "heuristic", derive(seed, s)) for s in game.seats
    }
    for _ in range(STEP_LIMIT):
        if game.decision is None:
            return game
        game.choose(bots[game.decision.seat].choose(game))
    sys.exit(f"{game.info.id}: the game of seed {seed} did not end")


def won(game: Game, seat: str) -> float:
    return 1.0 if game.outcome and seat in game.outcome.winners else 0.0


def suffered(game: Game, _seat: str) -> float:
    return game.consult(lambda _, state: float(sum(h.suffered for h in state.heroes.values())))


def paired(match: Match, seed: int, score: Callable[[Game, str], float]) -> Pair:
    game, seat = match.start(seed)
    plain = score(finish(game.copy(), seat, "heuristic", seed), seat)
    return plain, score(finish(game, seat, f"search:{match.budget}", seed), seat) - plain


def wins(match: Match, seed: int) -> Pair:
    return paired(match, seed, won)


def harm(match: Match, seed: int) -> Pair:
    return paired(match, seed, suffered)


MATCHES = [
    Match("dnd", "temple-of-terror", 150, 300, wins),
    # The search starts from the hard dungeon master, so this shows what looking ahead adds.
    Match("dnd", "temple-of-terror", 500, 70, harm, {"difficulty": "hard"}, required=False),
    Match("heroquest", "toll-fort", 150, 600, harm),
    Match("crypt", "chaos", 4000, 2400, wins),
    Match("shadow", "solo", 400, 480, wins),
]


def report(match: Match, first_seed: int, scale: int) -> bool:
    began, games = process_time(), match.games * scale
    pairs = [match.measure(match, first_seed + number) for number in range(games)]
    gains = [gain for _, gain in pairs]
    gain, half = fmean(gains), _t_value(games - 1) * stdev(gains) / sqrt(games)
    print(
        f"{match.game} {match.scenario}, {match.options or 'default options'}, "
        f"search:{match.budget}, {games} games, {match.measure.__name__}: "
        f"heuristic {fmean(plain for plain, _ in pairs):.3f}, "
        f"gain {gain:+.3f} ({gain - half:+.3f} to {gain + half:+.3f}), "
        f"{'better' if gain > half else 'not shown to be better'}, {process_time() - began:.0f} s",
        flush=True,
    )
    return gain > half or not match.required


def _t_value(freedom: int) -> float:
    """The 97.5th percentile of Student's t, to within 1% from 15 degrees of freedom."""
    z = NormalDist().inv_cdf(0.975)
    return z + (z**3 + z) / (4 * freedom)


def slowest(name: str, seed: int) -> None:
    """With the default budget in every seat, in a game's last scenario."""
    scenario = [each for each in underhall.games()[name].scenarios if each != "campaign"][-1]
    game, bot = underhall.new_game(name, scenario, seed=seed), underhall.bot("search", seed)
    times: list[float] = []
    while game.decision is not None and sum(times) < 30:
        began = process_time()
        option = bot.choose(game)
        times.append(process_time() - began)
        game.choose(option)
    print(
        f"{name} {scenario}: {len(times)} moves, mean {fmean(times):.2f} s, most {max(times):.2f} s"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(underhall.games()))
    parser.add_argument("--seed", type=int, default=20_000, help="the first game's")
    parser.add_argument("--scale", type=int, default=1, help="play so many times the games")
    parser.add_argument("--time", action="store_true", help="time moves at the default budget")
    asked = parser.parse_args()
    if asked.time:
        for name in asked.games:
            slowest(name, asked.seed)
        return 0
    passed = [report(m, asked.seed, asked.scale) for m in MATCHES if m.game in asked.games]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
