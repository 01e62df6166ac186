"""Heuristic bots on an imported quest. They should win or die, and never give up."""

from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from underhall.games.heroquest.events import Did
from underhall.games.heroquest.kinds import Doing
from underhall.games.heroquest.state import Cause, State
from underhall.lab.simulate import Plan

MOST_DECISIONS = 12_000
WON, DIED, SHUT_IN, GAVE_UP, UNFINISHED = ENDINGS = (
    "won", "died", "shut in", "gave up", "unfinished",
)  # fmt: skip


def ending(text: str, preset: str, number: int) -> str:
    """A party that loses its ward, or loses by a rule of the quest, counts as dead.

    One that is `shut in` lost its last hero to fallen rock or a one-way passage.
    """
    with TemporaryDirectory() as folder:
        file = Path(folder, "quest.toml")
        file.write_bytes(text.encode())
        plan = Plan(game="heroquest", scenario=str(file), options={"preset": preset})
        game, bots = plan.start(number)
    for _decision in range(MOST_DECISIONS):
        assert game.decision is not None
        events = game.choose(bots[game.decision.seat].choose(game))
        if game.outcome:
            break
    else:
        return UNFINISHED
    result = msgspec.msgpack.decode(game.position.checkpoint, type=State).outcome
    assert result is not None
    if result.winners != ("dm",):
        return WON
    if result.cause == Cause.GOAL_ABANDONED:
        return GAVE_UP
    is_shut_in = any(isinstance(each, Did) and each.what is Doing.IS_SHUT_IN for each in events)
    return SHUT_IN if is_shut_in else DIED
