"""Gives a quest the rules that its scripts come to. What is not understood stays sealed."""

import re
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from underhall.dungeon.quest import FurtherGoal, Goal, Quest
from underhall.dungeon.script import vocabulary as v
from underhall.dungeon.script.vocabulary import If, Moment, Rule, Then, When
from underhall.engine.errors import BadFile
from underhall.engine.scene import Point
from underhall.engine.words import _
from underhall.workshop.hqb import events, flattening, markup, questdown
from underhall.workshop.hqb.actions import GOAL_ID, LONGEST_SPEECH, Actions
from underhall.workshop.hqb.events import Trigger
from underhall.workshop.hqb.flattening import Choice, Steps
from underhall.workshop.hqb.pieces import NeverFires, Pieces, Unreadable, cells
from underhall.workshop.hqb.questdown import Action, Branch, Event, Part, Script
from underhall.workshop.imported import VILLAIN, Caution

MAX_RULES = 1500
_PLACED = "heroes-placed"

Finds = Callable[[str], list[Then] | None]
"""What some words give the heroes. None if they are left to a player."""


class Scripts:
    def __init__(
        self,
        pieces: Pieces,
        marks: dict[str, list[Point]],
        finds: Finds,
        warn: Callable[[Caution], None],
    ) -> None:
        self._pieces, self._marks, self._finds, self._warn = pieces, marks, finds, warn
        self._actions = Actions(pieces, warn)
        self._rules: list[Rule] = []
        self._script = Script("", [], [], "")
        self._exits: list[Point] = []

    def applied(self, scripts: list[Script]) -> Quest:
        """Figures are set up first, as any other script may name them."""
        live = [script for script in scripts if self._can_fire(script)]
        for self._script in live:
            for event in self._script.events:
                self._forgiving(self._set_up, event)
        for self._script in live:
            for event in self._script.events:
                self._forgiving(self._add, event)
        quest = self._with_its_exits(self._with_its_goal(self._pieces.quest()))
        return replace(quest, rules=(*quest.rules, *self._rules))

    @property
    def _marked(self) -> list[Point]:
        return self._marks[self._script.marker]

    def _can_fire(self, script: Script) -> bool:
        self._script = script
        if script.marker not in self._marks:
            self._complain(script.written, _("its marker is not on the map, so it never fires"))
            return False
        if not script.events:
            self._complain(script.written, _("it has no event that is understood"))
            self._seal_in_sight(script.written)
        return True

    def _complain(self, part: str, cause: str) -> None:
        marker, part = self._script.marker.upper(), " ".join(part.split())[:60]
        text = _("script {marker}, {part!r}: {cause}", marker=marker, part=part, cause=cause)
        self._warn(Caution(text))

    def _forgiving(self, step: Callable[[Event], None], event: Event) -> None:
        try:
            step(event)
            self._add_what_figures_need()
        except Unreadable as error:
            self._complain(f"{event.name} {event.arguments}", str(error))
            if not isinstance(error, NeverFires):
                self._seal_in_sight(self._script.written)

    def _seal_in_sight(self, written: str) -> None:
        at = next((each for each in self._marked if each in self._pieces.floor), None)
        self._keep(Rule(when=When(seen=at) if at else When(start=True), then=(_sealed(written),)))

    def _keep(self, *rules: Rule) -> None:
        if len(self._rules) + len(rules) > MAX_RULES:
            raise BadFile(
                _("its scripts come to more than the limit of {most:,} rules", most=MAX_RULES)
            )
        at = next((each for each in self._marked if each in self._pieces.floor), None)
        source = " ".join(markup.plain(self._script.written).split())[:LONGEST_SPEECH]
        letter = self._script.marker.upper()[:8]
        self._rules += (replace(rule, at=at, letter=letter, source=source) for rule in rules)

    def _set_up(self, event: Event) -> None:
        before, given = questdown.attributes(event.arguments)
        for at in cells(before) or self._marked:
            if event.name == "HIDE_ON":
                self._pieces.hide(at)
            elif event.name == "MONSTER_ON":
                self._actions.set_apart(self._pieces.alter(at, given), given)
        if event.name == "MONSTER_ON":
            self._keep(Rule(name=VILLAIN))
        if event.name in events.EXITS:
            self._exits += map(self._pieces.square, cells(event.arguments) or self._marked)

    def _add(self, event: Event) -> None:
        body = self._script.body
        if event.name in events.SET_UP:
            if body and event is self._script.events[0] and self._only_sets_up():
                self._run(Trigger((Moment(start=True),)), body)
            return
        if event.name in events.STARTS and re.fullmatch("[2-9]", event.arguments):
            self._place_hero(int(event.arguments))
        self._run(events.trigger(event, self._marked, self._pieces), body)

    def _only_sets_up(self) -> bool:
        return all(event.name in events.SET_UP for event in self._script.events)

    def _place_hero(self, number: int) -> None:
        """A quest knows no party, so heroes are counted as their first turns begin."""
        first_turn, count = When(turn=v.HERO), (Then(add=_PLACED),)
        if all(rule.then != count for rule in self._rules):
            self._keep(Rule(when=first_turn, then=count, repeat="each-figure"))
        theirs = If(flag=_PLACED, at_least=number, at_most=number)
        there = Then(teleport=self._pieces.square(self._marked[0]))
        self._keep(Rule(when=first_turn, if_=(theirs,), then=(there,)))

    def _add_what_figures_need(self) -> None:
        actions = self._actions
        while actions.passive:
            figure = actions.passive.pop()
            still = Then(end_turn=True, on=figure)
            self._keep(Rule(when=When(turn=figure), then=(still,), repeat="always"))
        while actions.deaths:
            figure, written = actions.deaths.pop()
            self._run(Trigger((Moment(slain=figure),)), questdown.body(written))

    def _run(self, trigger: Trigger, body: list[Part]) -> None:
        at_a_door = bool(trigger.moments[0].tried)
        try:
            steps = self._steps(body, at_a_door)
        except Unreadable as error:
            self._complain(self._script.written, str(error))
            steps = [_sealed(self._script.written)]
        if any(then.refuse for then in flattening.consequences(steps)):
            trigger = trigger._replace(repeats=True)  # a door that has held can be tried again
        if steps:
            self._keep(*flattening.rules(trigger, steps, f"script-{len(self._rules) + 1}"))

    def _steps(self, parts: list[Part], at_a_door: bool) -> Steps:
        """Raises Unreadable if it cannot be told which of them apply."""
        steps: Steps = []
        for part in parts:
            if isinstance(part, str):
                steps += self._words(markup.plain(part))
            elif isinstance(part, Branch):
                steps += self._choice(part, at_a_door)
            elif part.name in ("SELECT", "OPTION"):
                raise Unreadable(_("its multiple choice is left to the players"))
            elif part.name != "QUEST_COMPLETE":
                steps += self._action(part, at_a_door)
            elif Then(meet=GOAL_ID) in steps:
                steps.append(Then(win=True))
            else:
                steps.append(Choice((If(met=v.WHOLE_GOAL),), [Then(win=True)], [Then(lose=True)]))
        return steps

    def _words(self, words: str) -> Iterator[Then]:
        finds = self._finds(words)
        for start in range(0, len(words), LONGEST_SPEECH):
            yield Then(say=words[start : start + LONGEST_SPEECH], sealed=finds is None)
        yield from finds or ()

    def _action(self, action: Action, at_a_door: bool) -> list[Then]:
        try:
            return self._actions.consequences(action, self._marked[0], at_a_door)
        except Unreadable as error:
            self._complain(action.written, str(error))
            return [_sealed(action.written)]

    def _choice(self, branch: Branch, at_a_door: bool) -> Steps:
        then, else_ = (self._steps(parts, at_a_door) for parts in (branch.then, branch.else_))
        if branch.test.name == "ASK":
            question = markup.plain(branch.test.arguments)[:LONGEST_SPEECH] or _("Do you go on?")
            return [Choice((If(ask=question),), then, else_)]
        test = self._actions.flags.test(branch.test.arguments)
        blocks = (else_, then) if test.turned_round else (then, else_)
        return [*test.before, Choice(test.conditions, *blocks)]

    def _with_its_goal(self, quest: Quest) -> Quest:
        """A script's objective takes the place of whatever was made of the story."""
        meeting = [rule for rule in self._rules if Then(meet=GOAL_ID) in rule.consequences]
        if not meeting:
            return quest
        text = _("Do what the story asks")
        # A goal that is met by stepping somewhere is marked on the board once that is seen.
        plainly = not (meeting[1:] or meeting[0].if_) and isinstance(meeting[0].when.entered, tuple)
        return replace(
            quest,
            goal=Goal("goals", text, exit=quest.goal.exit, doorway=quest.goal.doorway),
            goals=(
                FurtherGoal(id=GOAL_ID, text=text, when=meeting[0].when if plainly else When()),
            ),
            rules=tuple(rule for rule in quest.rules if not any(t.meet for t in rule.consequences)),
        )

    def _with_its_exits(self, quest: Quest) -> Quest:
        if not self._exits:
            return quest
        first, *others = dict.fromkeys(self._exits)
        leave, met = (Then(leave=v.HERO),), (If(met=v.WHOLE_GOAL),)
        ways = (Rule(when=When(entered=at), if_=met, then=leave, repeat="always") for at in others)
        goal = replace(quest.goal, exit=first, doorway=True)
        return replace(quest, goal=goal, rules=(*quest.rules, *ways))


def _sealed(written: str) -> Then:
    return Then(say=markup.plain(written)[:LONGEST_SPEECH] or "?", sealed=True)
