"""How often a rule may go off, and the timers of those that go off some rounds late."""

from collections.abc import Iterator

from underhall.dungeon.grid import first, only
from underhall.dungeon.script.happenings import TIMER, Happening
from underhall.dungeon.script.plot import Memory, Timer
from underhall.dungeon.script.scope import Scope
from underhall.dungeon.script.script import ONCE, ONCE_FOR_EACH_CAUSE
from underhall.dungeon.script.stage import Stage

_MOST_TIMERS = 10_000


def _token(scope: Scope, cause: str) -> str:
    """What is remembered once the rule has gone off."""
    entry, happening = scope.entry, scope.happening
    words = [entry.key]
    if scope.owner and (entry.sort == "figure" or entry.repeat.startswith("each")):
        words.append(scope.owner.id)
    if entry.repeat == "each-figure":
        words.append(happening.subject.id if happening.subject else happening.thing)
    if entry.repeat == ONCE_FOR_EACH_CAUSE:
        words.append(cause)
    return " ".join(words)


def is_spent(scope: Scope, cause: str = "") -> bool:
    memory, token = scope.memory, _token(scope, cause)
    lists = memory.spent, memory.spent_this_round, memory.spent_this_turn
    return scope.entry.key in memory.stopped or any(token in each for each in lists)


def spend(scope: Scope, cause: str, held: bool) -> None:
    memory, repeat, token = scope.memory, scope.entry.repeat, _token(scope, cause)
    if repeat == "always" or not (held or repeat == "never"):
        return
    if repeat == "each-turn":
        memory.spent_this_turn += (token,)
    elif repeat == "each-round":
        memory.spent_this_round += (token,)
    else:
        memory.spent += (token,)


def start_timer(scope: Scope, rounds: int) -> None:
    happening, memory, figure = scope.happening, scope.memory, scope.happening.subject
    new = Timer(
        round=scope.stage.round + rounds,
        rule=scope.entry.key,
        owner=scope.owner.id if scope.owner else "",
        figure=figure.id if figure else "",
        at=scope.here() if figure or happening.where <= 0 else first(happening.where),
    )
    running = [each for each in memory.timers if each.rule == new.rule and each.owner == new.owner]
    if scope.entry.repeat not in ONCE:
        running = [each for each in running if each.figure == new.figure]
    if scope.entry.repeat not in (*ONCE, "each-figure"):
        running = [each for each in running if each.round == new.round]
    if not running and len(memory.timers) < _MOST_TIMERS:
        memory.timers += (new,)


def timers_due(stage: Stage, memory: Memory) -> Iterator[Scope]:
    """A timer stops with its rule's owner, unless it is the owner's death that set it going."""
    due = [timer for timer in memory.timers if timer.round <= stage.round]
    memory.timers = tuple(timer for timer in memory.timers if timer.round > stage.round)
    for timer in due:
        entry, owner = stage.script.by_key.get(timer.rule), stage.figure(timer.owner)
        if entry is None:
            continue
        after_death = timer.figure == timer.owner and entry.moments[0][0] == "slain"
        if owner or after_death or not timer.owner:
            subject = stage.figure(timer.figure) or stage.state.heroes.get(timer.figure)
            happening = Happening(TIMER, subject, where=only(timer.at), thing=timer.figure)
            yield Scope(stage, entry, happening, owner)
