"""What a game may tell the search bot. Each function reads only what the deciding seat may know."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from underhall.engine.chance import Chance
from underhall.engine.decision import Advice, Decision

W = TypeVar("W")
S = TypeVar("S")


@dataclass(frozen=True)
class Lookahead(Generic[W, S]):
    rivals: Callable[[W, S, Decision, str], Sequence[str]]
    """Given the guide's choice, the options worth trying against it, likeliest first. None at a
    quiet moment. Each must use something up, so that no run of them is a loop."""
    horizon: Callable[[W, S], Callable[[S], bool]]
    """Given where a playout starts, the test of whether it has gone far enough."""
    value: Callable[[W, S, str], float]
    """How well a seat stands, also once the game is over."""
    margin: float
    """The least gain in value for which to leave the guide's choice."""
    spread: float
    """Roughly how much that gain varies from one imagined game to the next."""
    caution: float = 2.0
    """The standard errors by which a rival must pass the margin."""
    budget: int = 1500
    """The steps that take about a second at worst."""
    guide: Callable[[W, S, Decision, Chance], Advice] | None = None
    """Takes the heuristic's place, as where an option can make that play below its best."""
