"""The lines of the log, and the cues, that every game on squares has."""

from underhall.dungeon.events import Ended, Healed, Hurt, Moved, RoundBegan, Transported
from underhall.dungeon.grid import Grid
from underhall.engine.scene import Line, Rise, Span, Walk
from underhall.engine.spans import say, say_n


def heading(event: RoundBegan | Ended) -> Line:
    if isinstance(event, RoundBegan):
        return Line(say("Round {number}", number=event.number), style="heading")
    text = say("The heroes win") if event.heroes_won else say("The dungeon master wins")
    return Line(text, style="heading")


def moved(grid: Grid, event: Moved, who: str) -> Line:
    squares = len(event.path)
    text = say_n(
        "*{figure}* moves {n} square.", "*{figure}* moves {n} squares.", squares, figure=who
    )
    return Line(text, cues=[Walk(event.figure, [grid.points[square] for square in event.path])])


def transported(grid: Grid, event: Transported) -> Line:
    """With no words."""
    return Line([], cues=[Walk(event.figure, [grid.points[event.to]])], style="sequel")


def door_opened(who: str) -> list[Span]:
    return say("*{hero}* opens a door.", hero=who)


def health(event: Hurt | Healed, text: list[Span]) -> Line:
    """Each game has its own word for health, so it gives the text."""
    if isinstance(event, Hurt):
        cue = Rise(event.figure, f"−{event.amount}", "harm", -event.amount)
    else:
        cue = Rise(event.figure, f"+{event.amount}", "heal", event.amount)
    return Line(text, cues=[cue], style="sequel")
