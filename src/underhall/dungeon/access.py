"""Where the heroes can get to, with the keys, levers, links and rules that they come upon.

It is hopeful: any roll may go their way, and no door that has opened shuts again.
"""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, Literal, NamedTuple

from underhall.dungeon.grid import EVERYWHERE, Mask, first, has, mask, only, union
from underhall.dungeon.layout import Layout
from underhall.dungeon.quest import Person, Posted
from underhall.dungeon.script import vocabulary as v
from underhall.dungeon.script.happenings import ABOUT_A_FIGURE
from underhall.dungeon.script.names import Names, Target
from underhall.dungeon.script.tallies import Branch, Tally, branches
from underhall.dungeon.script.verbs import value_of, verb_of
from underhall.dungeon.script.vocabulary import If, Moment, Rule, Then
from underhall.engine.errors import tidy_id
from underhall.engine.scene import Point

_MOST_TRIES = 100_000
"""Of moments and conditions. Past that, every rule is taken to go off."""


class Missing(NamedTuple):
    """Something that the goal needs."""

    kind: Literal["figure", "item", "item-in-chest", "door", "any-monster", "stairs", "goal"]
    name: str = ""
    at: Point | None = None

    @property
    def holes(self) -> tuple[tuple[str, object], ...]:
        """For a `Text` about it."""
        return ("name", self.name), ("at", self.at)


class Access:
    def __init__(self, layout: Layout, blocked: Mask = 0) -> None:
        """From the stairs, or else the start room's first door."""
        self.layout, self.names, quest = layout, Names(layout), layout.quest
        room = layout.room_squares[quest.start]
        self.start = only(first(room & layout.stairs or room & layout.thresholds or room))
        self.squares: Mask = 0
        self.doors: set[str] = set()
        """Those that can be opened."""
        self.done: dict[str, set[Any]] = {}
        """For each verb, the values with which some chest, rule or answer can come to do it."""
        self.landings: Mask = 0
        """Where links and rules can carry a hero."""
        self.tally = Tally(quest)
        self._walkable = ~layout.solid & ~blocked
        self._written = {(verb_of(then), _main(then)) for _place, then in quest.consequences}
        self._keys = {tidy_id(key) for verb, key in self._written if verb == "key"}
        self._chests, self._people = list(quest.chests), list(quest.people)
        self._waiting = list(branches(quest, self.names))
        self._tries = 0
        while self._go_further():
            pass

    def has_done(self, verb: str, value: object) -> bool:
        return value in self.done.get(verb, ())

    def meets(self, resident: Posted | Person) -> bool:
        waits = resident.hidden or (isinstance(resident, Posted) and resident.dormant)
        called = (resident.id, resident.at, resident.kind, v.MONSTERS)
        roused = any(self.has_done(verb, name) for verb in ("show", "wake") for name in called)
        return has(self.squares, self.layout.grid.square(resident.at)) and (roused or not waits)

    def leads_back(self, landing: Mask, goal: Mask) -> bool:
        """Whether a hero who has come there can go on to the goal."""
        reached, before = landing, 0
        while reached != before and not reached & goal:
            before, reached = reached, self._flood(reached)
            reached |= self._linked(reached)
            reached |= union(to for start, to in self._hops if start & reached)
        return bool(reached & goal)

    @cached_property
    def _hops(self) -> set[tuple[Mask, Mask]]:
        """Where a rule or an answer can take a hero from, and to."""
        quest = self.layout.quest
        answers = [each.then for person in quest.people for each in person.answers]
        hops = {(EVERYWHERE, self._teleports(then)) for then in answers}
        for rule in quest.rules:
            if to := self._teleports(rule.consequences):
                hops |= {(self._fetches_from(rule, each), to) for each in rule.moments}
        return hops

    def _fetches_from(self, rule: Rule, moment: Moment) -> Mask:
        if verb_of(moment) in ("", "start", "end"):
            return 0
        place = self._place_of(moment)
        takes_others = any(
            then.teleport and (then.within or then.on not in (None, v.HERO))
            for then in rule.consequences
            if self.names.may_be_a_hero(then.on)
        )
        if takes_others or not place or verb_of(moment) in ABOUT_A_FIGURE:
            return EVERYWHERE
        return place | self._seen_from(moment, place)

    def _flood(self, start: Mask) -> Mask:
        return self.layout.floor(self.layout.rooms, self.doors).flood(start, self._walkable)[-1]

    def _go_further(self) -> bool:
        """False once nothing more comes within reach."""
        layout, square = self.layout, self.layout.grid.square
        before = self._progress()
        self.squares = self._flood(self.start | self.landings)
        self.landings |= self._linked(self.squares)
        for chest in [each for each in self._chests if has(self.squares, square(each.at))]:
            self._chests.remove(chest)
            self._do(chest.contents)
        for person in list(filter(self.meets, self._people)):
            self._people.remove(person)
            self._do(then for answer in person.answers for then in answer.then)
        self._waiting = [branch for branch in self._waiting if not self._goes_off(branch)]
        self.doors.update(name for name in layout.doors if self._opens(name))
        return self._progress() != before

    def _progress(self) -> tuple[int, ...]:
        to_do = len(self._waiting) + len(self._chests) + len(self._people)
        return self.squares, self.landings, len(self.doors), to_do

    def _linked(self, reached: Mask) -> Mask:
        found = 0
        for name, prop in self.names.props.items():
            for end in prop.fixtures:
                if end.sort == "link" and has(reached, end.at) and self._is_there(name):
                    found |= only(self.names.ways[end.at])
                elif prop.exits and end.squares(self.layout.grid) & reached:
                    found |= mask(prop.exits)
        return found

    def _is_there(self, prop: str) -> bool:
        return not self.names.props[prop].hidden or self.has_done("show", prop)

    def _opens(self, name: str) -> bool:
        door = self.layout.written[name]
        if self.has_done("open", door.id):
            return True
        if not self._is_at_hand(name):
            return False
        if self.has_done("unlock", door.id):
            return True
        return not door.barred and (not door.locked or bool(door.fitting(self.done.get("key", ()))))

    def _is_at_hand(self, name: str) -> bool:
        door = self.layout.written[name]
        found = not door.hidden or self.has_done("show", door.id)
        return found and bool(self.layout.doors[name].sides & self.squares)

    def _do(self, consequences: Iterable[Then], again: bool = False) -> None:
        for then in consequences:
            self.done.setdefault(verb_of(then), set()).add(_main(then))
            self.tally.count(then, again)
            self.landings |= self._teleports([then])

    def _teleports(self, consequences: Iterable[Then]) -> Mask:
        aims = [t.teleport for t in consequences if t.teleport and self.names.may_be_a_hero(t.on)]
        return mask(at for at in map(self.names.landing, aims) if at is not None)

    def _goes_off(self, branch: Branch) -> bool:
        self._tries += len(branch.moments) + len(branch.conditions)
        if self._tries <= _MOST_TRIES:
            enough = any if branch.one_is_enough else all
            comes = any(map(self._comes, branch.moments))
            if not (comes and enough(map(self._could_hold, branch.conditions))):
                return False
        self._do(branch.consequences, branch.again)
        return True

    def _place_of(self, moment: Moment) -> Mask:
        verb = verb_of(moment)
        value = value_of(moment, verb) if verb else None
        return self.names.squares(value) if isinstance(value, str | tuple) else 0

    def _comes(self, moment: Moment) -> bool:
        verb = verb_of(moment)
        if verb in ("", "end"):
            return False
        value = value_of(moment, verb)
        of_a_figure = verb in ABOUT_A_FIGURE or (verb == "seen" and isinstance(value, str))
        if of_a_figure and (resident := self.names.resident(value)):
            return self.meets(resident)
        if verb == "slain" and moment.all:
            return self._can_slay_all(value)
        if verb == "changed":
            return self._is_had(value, "set", "add")
        if verb == "met":
            return self._could_hold(If(met=value))
        if value in self.names.doors:
            door = self.names.doors[value]
            return door in self.doors if verb == "opened" else self._is_at_hand(door)
        needs_the_prop = value in self.names.props and verb in ("pulled", "travelled")
        if needs_the_prop and not self._is_there(value):
            return False
        place = self._place_of(moment)
        return not place or bool(self._seen_from(moment, place) & self.squares)

    def _seen_from(self, moment: Moment, place: Mask) -> Mask:
        """The squares from which a hero is sure to be able to bring the moment about."""
        if place < 0 or not (moment.seen or moment.searched):
            return place | (self.layout.shut.step(place) if moment.pulled else 0)
        if place & self.layout.corridors:  # not every edition searches a corridor for treasure
            return 0 if moment.searched and moment.for_ in (None, "treasure") else place
        return self.layout.room_of(first(place))

    def _can_slay_all(self, kind: str) -> bool:
        """One that is walled off may be within shot."""
        layout, near = self.layout, self.squares | self.layout.walled_off
        kinds = (v.MONSTER, v.MONSTERS)
        posts = [m.at for m in layout.quest.monsters if kind in (m.kind, *kinds) and not m.waits]
        lairs = [r for r in layout.quest.rooms if r.monsters and kind in (*r.monsters, *kinds)]
        rooms_reached = all(layout.room_squares[room.mark] & near for room in lairs)
        return rooms_reached and not layout.grid.cover(posts) & ~near & self._walkable

    def _could_hold(self, condition: If) -> bool:
        """What nothing in the quest gives or sets may have come from an earlier quest."""
        if condition.flag:
            return self.tally.could_hold(condition)
        if condition.not_:
            foe = self.names.resident(condition.alive) if condition.alive else None
            return foe is None or self.meets(foe)
        if condition.holds in self._keys:
            return condition.holds in map(tidy_id, self.done.get("key", ()))
        if condition.holds:
            return self._is_had(condition.holds, "give")
        if condition.open in self.names.doors:
            return self.names.doors[condition.open] in self.doors
        if condition.met and condition.met != v.WHOLE_GOAL:
            return self.tally.is_met(condition.met)
        return True

    def _is_had(self, name: Target, *verbs: str) -> bool:
        offered = [verb for verb in verbs if (verb, name) in self._written]
        return not offered or any(self.has_done(verb, name) for verb in offered)


def _main(then: Then) -> Any:
    verb = verb_of(then)
    return value_of(then, verb) if verb else None


def out_of_reach(layout: Layout) -> Mask:
    """The squares that are walled off on purpose."""
    if not layout.walled_off:
        return 0
    return layout.walled_off & ~Access(layout).squares


def goal_out_of_reach(layout: Layout, within: Access) -> Missing | None:
    """The first thing that a win needs and that is not within reach."""
    quest = layout.quest
    if within.has_done("win", True):
        return None
    missing = [
        None if within.tally.is_met(goal.id) else Missing("goal", goal.text)
        for goal in quest.goals
        if not goal.optional
    ]
    if quest.goal.kind != "goals":
        missing.insert(0, _main_goal_out_of_reach(layout, within))
    elif not missing:
        missing = [Missing("goal", quest.goal.text)]
    is_met = within.has_done("meet", v.WHOLE_GOAL) or (quest.goal.either and None in missing)
    if not is_met and any(missing):
        return next(filter(None, missing))
    if layout.exit and not layout.exit & within.squares and "leave" not in within.done:
        return Missing("stairs", at=layout.grid.points[first(layout.exit)])
    return None


def _main_goal_out_of_reach(layout: Layout, within: Access) -> Missing | None:
    quest, goal, grid = layout.quest, layout.quest.goal, layout.grid
    needed: list[Posted | Person] = [each for each in quest.people if each.id == goal.person]
    if goal.kind == "defeat":
        needed += [each for each in quest.monsters if each.id == goal.monster]
    for each in needed:
        if not within.meets(each):
            return Missing("figure", each.name, each.at)
    for item in goal.needs:
        if not within.has_done("give", item):
            at = next((chest.at for chest in quest.chests if chest.item == item), None)
            return Missing("item-in-chest" if at else "item", item, at)
    if goal.door and (door := layout.ids[goal.door]) not in within.doors:
        return Missing("door", goal.door, layout.written[door].between[0])
    targets = grid.cover(each.at for each in quest.monsters if goal.monster in ("", each.kind))
    all_posted = goal.kind == "defeat-all" and len(quest.roster) == len(quest.monsters)
    if all_posted and layout.walled_off and not targets & within.squares:
        return Missing("any-monster")
    return None
