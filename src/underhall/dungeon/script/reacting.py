"""Which rules a happening sets off, and in what order. It gives their steps one by one."""

from collections import deque
from collections.abc import Iterator

from underhall.dungeon.grid import only
from underhall.dungeon.script import (
    appearances,
    conditions,
    consequences,
    happenings,
    moments,
    repeats,
)
from underhall.dungeon.script import steps as s
from underhall.dungeon.script import vocabulary as v
from underhall.dungeon.script.effort import LOOK, PART, STEP, Effort
from underhall.dungeon.script.happenings import Happening
from underhall.dungeon.script.plot import ENDED, Figure, Immunity, is_immune
from underhall.dungeon.script.scope import Scope
from underhall.dungeon.script.script import OF_A_FIGURE, Entry, Shelf
from underhall.dungeon.script.stage import Stage
from underhall.dungeon.script.steps import Steps, following

MOST_ROUNDS_UNASKED = 30


def scopes(stage: Stage, shelf: Shelf, happening: Happening, secret: bool) -> Iterator[Scope]:
    """One for each rule, and for each figure that has it."""
    concerned = [each for each in (happening.subject, happening.other) if each]
    for entry in shelf.entries:
        if entry.secret != secret:
            continue
        if entry.sort == "prop" and _rests(stage, entry):
            continue
        if entry.sort not in OF_A_FIGURE:
            yield Scope(stage, entry, happening)
            continue
        board = () if entry.about_its_owner else (*stage.heroes(), *stage.monsters())
        for figure in {each.id: each for each in (*concerned, *board)}.values():
            if _owns(stage, figure, entry, happening):
                yield Scope(stage, entry, happening, figure)


def _rests(stage: Stage, entry: Entry) -> bool:
    """A tile that is not there can do nothing but show itself."""
    prop = stage.script.names.props[entry.owner]
    is_there = stage.plot.secret.shown.get(entry.owner, prop.concealed or not prop.hidden)
    return not (is_there or "show" in entry.verbs)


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

    def __init__(self, stage: Stage, secret: bool, effort: Effort) -> None:
        self._stage, self._secret, self._effort = stage, secret, effort
        self._memory = stage.plot.secret if secret else stage.plot.public
        self._queue: deque[Happening] = deque()
        """What has come of the happening without being shown."""

    def steps(self, happening: Happening) -> Steps:
        if self._secret:
            yield from self._before(happening)
        if not self._effort.given_up:
            yield from self._rules(happening)
        if self._secret and happening.kind == "tried":
            yield from self._bar(happening)

    def _rules(self, happening: Happening) -> Steps:
        effort = self._effort
        for scope in self._candidates(happening):
            if scope.happening.kind != happenings.TIMER:
                yield from self._consider(scope)
            elif not repeats.is_spent(scope):
                yield from self._go_off(scope)
            if effort.is_too_much and effort.last:
                effort.given_up = True
                yield self._stop(effort.last)
                return

    def _candidates(self, happening: Happening) -> Iterator[Scope]:
        stage, subject, party = self._stage, happening.subject, self._stage.world.setup.party
        if happening.kind == "round":
            yield from repeats.timers_due(stage, self._memory)
        if happening.kind in ("slain", "left") and subject and subject.id in party:
            self._queue += [Happening("entered", h, missing=subject.id) for h in stage.heroes()[:1]]
        self._queue.appendleft(happening)
        while self._queue:
            now = self._queue.popleft()
            shelf = stage.script.shelves.get(now.kind)
            # A replay tells the box's rules of more happenings than they first heard of.
            costs = now.depth and (self._secret or now is not happening)
            for scope in scopes(stage, shelf, now, self._secret) if shelf else ():
                self._effort.add(LOOK if costs else 0)
                yield scope

    def _before(self, happening: Happening) -> Steps:
        """What the quest's pieces do by themselves."""
        stage, subject, script = self._stage, happening.subject, self._stage.script
        if happening.kind == "seen" and happening.thing:  # a secret door
            yield from appearances.signs(stage, script.layout.doors[happening.thing].sides)
        elif happening.kind == "seen" and subject is None:
            yield from appearances.come_into_sight(stage, happening.where)
        elif subject is None:
            return
        elif happening.kind == happenings.TARGETED:
            yield from self._immunities(subject, happening.means)
        elif happening.kind == happenings.ANSWERED and happening.thing in script.answers:
            yield from self._go_off(Scope(stage, script.answers[happening.thing], happening))
        elif happening.kind == happenings.TRAVELLING and happening.came in script.names.ways:
            self._queue.append(Happening("travelled", subject, where=only(happening.came)))
            yield s.Carry(subject.id, script.names.ways[happening.came], happening.came)

    def _immunities(self, figure: Figure, means: tuple[str, ...]) -> Steps:
        side = v.HEROES if figure.is_hero else v.MONSTERS
        names = (figure.id, figure.kind, side, v.EVERYONE, str(self._memory.homes.get(figure.id)))
        in_force: list[Immunity] = []
        for name, immunity in self._memory.immune:
            if name in names:
                in_force = [] if immunity == ENDED else [*in_force, immunity]
        for immunity in in_force:
            if immunity.covers(means) and not is_immune(figure, means):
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
        over = {*self._memory.spent, *self._memory.stopped}
        return any(
            verb == "tried" and scope.door(value) == happening.thing and scope.entry.key not in over
            for scope in scopes(self._stage, shelf, happening, secret=True)
            for verb, value, _moment in scope.entry.moments
        )

    def _consider(self, scope: Scope) -> Steps:
        cause, rounds = moments.cause(scope), scope.entry.rule.when.rounds
        if not cause or repeats.is_spent(scope, cause):
            return
        if rounds is None:
            yield from self._go_off(scope, cause)
        else:
            self._effort.add(STEP)
            repeats.start_timer(scope, rounds)

    def _go_off(self, scope: Scope, cause: str = "") -> Steps:
        stage, entry, depth, effort = self._stage, scope.entry, scope.happening.depth, self._effort
        if not self._secret:
            stage.rule = f"{stage.game}.{entry.cites}"
        held = yield from conditions.all_hold(scope)
        due = entry.rule.then if held else entry.rule.else_
        effort.add(PART * (len(entry.rule.if_) + len(due)))
        if due:
            effort.last = entry
            stalls = entry.hampers and stage.plot.unasked > MOST_ROUNDS_UNASKED
            if effort.is_in_a_loop(entry, depth) or stalls:
                yield self._stop(entry)
                return
        repeats.spend(scope, cause, held)
        steps = consequences.carry_out(scope, held)
        step = following(steps)
        if step and entry.rule.name and (entry.sort or not self._secret):
            yield s.Announce(entry.rule.name)  # a box's rule, and only if something comes of it
        while step and not effort.is_too_much:
            effort.add(STEP)
            step = following(steps, (yield step))
        for raised in scope.raised:
            raised.depth = depth + 1
            self._queue.append(raised)

    def _stop(self, entry: Entry) -> s.Halt:
        self._memory.stopped += (entry.key,)
        return s.Halt(entry.number, entry.rule.name or entry.owner)
