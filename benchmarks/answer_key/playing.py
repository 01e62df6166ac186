"""Heuristic bots on an imported quest. They should win or die, and never give up."""

from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from underhall.engine.game import Game
from underhall.games.heroquest.state import Cause, State
from underhall.lab import simulate
from underhall.lab.simulate import Plan

MOST_DECISIONS = 12_000
WON, DIED, GAVE_UP, UNFINISHED = ENDINGS = ("won", "died", "gave up", "unfinished")


def played(text: str, preset: str, number: int) -> Game:
    with TemporaryDirectory() as folder:
        file = Path(folder, "quest.toml")
        file.write_bytes(text.encode())
        plan = Plan(
            game="heroquest",
            scenario=str(file),
            options={"preset": preset},
            step_limit=MOST_DECISIONS,
        )
        return simulate.played_out(plan, number)[0]


def ending(game: Game) -> str:
    """A party that loses its ward, or loses by a rule of the quest, counts as dead."""
    if game.outcome is None:
        return UNFINISHED
    if simulate.Result(game.outcome.winners, 0).won:
        return WON
    result = msgspec.msgpack.decode(game.position.checkpoint, type=State).outcome
    return GAVE_UP if result and result.cause == Cause.GOAL_ABANDONED else DIED
