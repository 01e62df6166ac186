"""Which rules a happening sets off, and in what order. It gives their steps one by one."""

from collections import Counter, deque
from collections.abc import Iterator

from underhall.dungeon.grid import first, only
from underhall.dungeon.script import appearances, conditions, consequences, happenings, moments
from underhall.dungeon.script import steps as s
from underhall.dungeon.script import vocabulary as v
from underhall.dungeon.script.happenings import Happening
from underhall.dungeon.script.plot import Figure, Timer, is_immune
from underhall.dungeon.script.scope import Scope
from underhall.dungeon.script.script import OF_A_FIGURE, ONCE_FOR_EACH_CAUSE, Entry, Shelf
from underhall.dungeon.script.stage import Stage
from underhall.dungeon.script.steps import Steps

DEEP = 4
MOST_TIMES_DEEP = 50
"""A rule that goes off so often, so deep in a chain, is taken to be in a loop."""
MOST_ROUNDS_UNASKED = 30


def scopes(stage: Stage, shelf: Shelf, happening: Happening, secret: bool) -> Iterator[Scope]:
    """One for each rule, and for each figure that has it."""
    concerned = [each for each in (happening.subject, happening.other) if each]
    for entry in shelf.entries:
        if entry.secret != secret:
            continue
        if entry.sort not in OF_A_FIGURE:
            yield Scope(stage, entry, happening)
            continue
        board = () if entry.about_its_owner else (*stage.heroes(), *stage.monsters())
        for figure in {each.id: each for each in (*concerned, *board)}.values():
            if _owns(stage, figure, entry, happening):
                yield Scope(stage, entry, happening, figure)


def _owns(stage: Stage, figure: Figure, entry: Entry, happening: Happening) -> bool:
    if entry.sort == "figure":
        return figure.kind == entry.owner
    if entry.sort == "label":
        return entry.owner in figure.labels
    if happening.kind == "used" and happening.thing == entry.owner:  # a potion is gone by now
        return figure is happening.subject
    return entry.owner in figure.items and entry.owner in stage.at_hand(figure)


class Reaction:
    """Of the quest's rules, which are `secret`, or else of the box's."""

    def __init__(self, stage: Stage, secret: bool, times: Counter[str]) -> None:
        """`times` has how often each rule has gone off deep in a chain."""
        self._stage, self._secret, self._times = stage, secret, times
        self._memory = stage.plot.secret if secret else stage.plot.public
        self._queue: deque[Happening] = deque()

    def steps(self, happening: Happening) -> Steps:
        self._queue.append(happening)
        if self._secret:
            yield from self._before(happening)
        if happening.kind == "round":
            yield from self._timers()
        while self._queue:
            now = self._queue.popleft()
            shelf = self._stage.script.shelves.get(now.kind)
            for scope in scopes(self._stage, shelf, now, self._secret) if shelf else ():
                yield from self._consider(scope)
        if self._secret and happening.kind == "tried":
            yield from self._bar(happening)

    def _before(self, happening: Happening) -> Steps:
        """What the quest's pieces do by themselves."""
        stage, subject, script = self._stage, happening.subject, self._stage.script
        if happening.kind == "seen" and subject is None:
            yield from appearances.come_into_sight(stage, happening.where)
        elif subject is None:
            return
        elif happening.kind == "seen" and happening.came in script.named_squares:
            assert happening.came is not None
            self._memory.homes[subject.id] = happening.came
        elif happening.kind == happenings.TARGETED:
            yield from self._immunities(subject, happening.means)
        elif happening.kind == happenings.ANSWERED and happening.thing in script.answers:
            yield from self._go_off(Scope(stage, script.answers[happening.thing], happening), "")
        elif happening.kind == happenings.TRAVELLING and happening.came in script.names.ways:
            self._queue.append(Happening("travelled", subject, where=only(happening.came)))
            yield s.Carry(subject.id, script.names.ways[happening.came], happening.came)

    def _immunities(self, figure: Figure, means: tuple[str, ...]) -> Steps:
        side = v.HEROES if figure.is_hero else v.MONSTERS
        names = (figure.id, figure.kind, side, v.EVERYONE, str(self._memory.homes.get(figure.id)))
        for name, immunity in self._memory.immune:
            if name in names and immunity.covers(means) and not is_immune(figure, means):
                yield s.Protect(figure.id, immunity)

    def _bar(self, happening: Happening) -> Steps:
        stage, door = self._stage, happening.thing
        if happening.refused or door in stage.state.doors:
            return
        written, barred = stage.script.layout.written[door], self._memory.barred.get(door)
        if barred is False and written.locked:
            yield s.Unlock(door)
        elif barred or (barred is None and written.barred):
            yield s.Hold(door, for_good=not self._may_answer_again(happening))

    def _may_answer_again(self, happening: Happening) -> bool:
        shelf = self._stage.script.shelves["tried"]
        return any(
            verb == "tried" and scope.door(value) == happening.thing
            for scope in scopes(self._stage, shelf, happening, secret=True)
            if scope.entry.key not in (*self._memory.spent, *self._memory.stopped)
            for verb, value, _moment in scope.entry.moments
        )

    def _timers(self) -> Steps:
        stage, memory = self._stage, self._memory
        due = [timer for timer in memory.timers if timer.round <= stage.round]
        memory.timers = tuple(timer for timer in memory.timers if timer not in due)
        for timer in due:
            entry, owner = stage.script.by_key.get(timer.rule), stage.figure(timer.owner)
            if entry and (owner or not timer.owner) and entry.key not in memory.stopped:
                happening = Happening("timer", stage.figure(timer.figure), where=only(timer.at))
                scope = Scope(stage, entry, happening, owner)
                if not self.is_spent(scope, ""):
                    yield from self._go_off(scope, "")

    def _consider(self, scope: Scope) -> Steps:
        entry, happening, memory = scope.entry, scope.happening, self._memory
        if entry.key in memory.stopped or entry.key in memory.spent:
            return
        cause = moments.cause(scope)
        if not cause or self.is_spent(scope, cause):
            return
        if entry.rule.when.rounds is None:
            yield from self._go_off(scope, cause)
            return
        owner = scope.owner.id if scope.owner else ""
        if all((timer.rule, timer.owner) != (entry.key, owner) for timer in memory.timers):
            due, figure = self._stage.round + entry.rule.when.rounds, happening.subject
            at = scope.here() if figure or happening.where <= 0 else first(happening.where)
            memory.timers += (Timer(due, entry.key, owner, figure.id if figure else "", at),)

    def _token(self, scope: Scope, cause: str) -> str:
        """What is remembered once the rule has gone off."""
        entry, subject = scope.entry, scope.happening.subject
        words = [entry.key]
        if scope.owner and (entry.sort == "figure" or entry.repeat.startswith("each")):
            words.append(scope.owner.id)
        if entry.repeat == "each-figure" and subject:
            words.append(subject.id)
        if entry.repeat == ONCE_FOR_EACH_CAUSE:
            words.append(cause)
        return " ".join(words)

    def is_spent(self, scope: Scope, cause: str) -> bool:
        memory, token = self._memory, self._token(scope, cause)
        return token in (*memory.spent, *memory.spent_this_round, *memory.spent_this_turn)

    def _spend(self, scope: Scope, cause: str, held: bool) -> None:
        memory, repeat, token = self._memory, scope.entry.repeat, self._token(scope, cause)
        if repeat == "always" or not (held or repeat == "never"):
            return
        if repeat == "each-turn":
            memory.spent_this_turn += (token,)
        elif repeat == "each-round":
            memory.spent_this_round += (token,)
        else:
            memory.spent += (token,)

    def _go_off(self, scope: Scope, cause: str) -> Steps:
        stage, entry, depth = self._stage, scope.entry, scope.happening.depth
        if not self._secret:
            stage.rule = f"{stage.game}.{entry.cites}"
        if depth >= DEEP:
            self._times[entry.key] += 1
        stalls = entry.hampers and stage.plot.unasked > MOST_ROUNDS_UNASKED
        if stalls or self._times[entry.key] > MOST_TIMES_DEEP:
            self._memory.stopped += (entry.key,)
            yield s.Halt(entry.number, entry.rule.name or entry.owner)
            return
        held = yield from conditions.all_hold(scope)
        self._spend(scope, cause, held)
        steps = consequences.carry_out(scope, entry.rule.then if held else entry.rule.else_)
        yield from _announced(steps, entry.rule.name) if entry.sort or not self._secret else steps
        for raised in scope.raised:
            raised.depth = depth + 1
            self._queue.append(raised)


def _announced(steps: Steps, name: str) -> Steps:
    """A box's rule is named only if something comes of it."""
    step = next(steps, None)
    if step and name:
        yield s.Announce(name)
    try:
        while step:
            step = steps.send((yield step))
    except StopIteration:
        return
