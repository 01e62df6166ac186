"""Looking back over a game. It reads the history and runs no rule, so it survives rule fixes."""

from itertools import chain
from typing import NamedTuple

from underhall.engine import history, luck
from underhall.engine.game import Game
from underhall.engine.scene import Line, View

EARLIER_MOVES = 40


class Frame(NamedTuple):
    move: int
    """How many have been made by then."""
    moves: int
    view: View
    lines: list[Line]
    """Of the move that led here."""
    earlier: list[Line]
    """Of the last few before it."""


def frame(game: Game, seat: str | None, move: int) -> Frame:
    """The game after so many moves, as the seat saw it. A move is an action that it heard of."""
    rules, position = game.info.rules, game.position
    steps = list(history.backwards(position.past))[::-1]
    told = [n for n, step in enumerate(steps) if any(e.known_to(seat) for e in step.events)]
    move = max(0, min(move, len(told)))
    # Silent steps, such as setting the board up, belong to the move before them.
    state = rules.restore(steps[told[move]].checkpoint if move < len(told) else position.checkpoint)
    view = rules.view(rules.world(position.setup, state), state, seat, None)
    recent = [game.tell(list(steps[n].events), seat) for n in told[:move][-EARLIER_MOVES:]]
    return Frame(move, len(told), view, [*chain(*recent[-1:])], [*chain(*recent[:-1])])


def fortunes(game: Game) -> list[luck.Luck]:
    rules, position = game.info.rules, game.position
    world = rules.world(position.setup)
    events = (event for step in history.backwards(position.past) for event in step.events)
    trials = (rules.luck(rules.turn_to(world, e.chapter), e) for e in events if e.known_to(None))
    return luck.reckon(game.seats, chain.from_iterable(trials))
