"""Where the heroes can get to, with the keys, levers, links and rules that they come upon.

It is hopeful: any roll may go their way, and no door that has opened shuts again.
"""

from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple

from underhall.dungeon.grid import Mask, first, has, mask, only
from underhall.dungeon.layout import Layout
from underhall.dungeon.quest import Person, Posted
from underhall.dungeon.script import vocabulary as v
from underhall.dungeon.script.happenings import ABOUT_A_FIGURE
from underhall.dungeon.script.names import Names, Target
from underhall.dungeon.script.verbs import value_of, verb_of
from underhall.dungeon.script.vocabulary import If, Moment, Rule, Then
from underhall.engine.errors import tidy_id
from underhall.engine.scene import Point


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
        self._walkable = ~layout.solid & ~blocked
        self._written = {(verb_of(then), _main(then)) for _place, then in quest.consequences}
        self._waiting = [
            *quest.rules,
            *(Rule(when=g.when, if_=g.if_, then=(Then(meet=g.id),)) for g in quest.goals),
        ]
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
        while reached != before:
            before, reached = reached, self._flood(reached)
            reached |= self._linked(reached)
            for rule in self.layout.quest.rules:
                if any(self._place_of(each) & reached for each in rule.moments):
                    reached |= self._teleports(self._with_its_tables(rule))
        return bool(reached & goal)

    def _with_its_tables(self, rule: Rule) -> Iterator[Then]:
        """Its consequences, and those of the rules that wait for a flag which it changes."""
        yield from rule.consequences
        if flags := {then.set or then.add for then in rule.consequences} - {None}:
            for other in self.layout.quest.rules:
                yield from other.consequences if other.when.changed in flags else ()

    def _flood(self, start: Mask) -> Mask:
        return self.layout.floor(self.layout.rooms, self.doors).flood(start, self._walkable)[-1]

    def _go_further(self) -> bool:
        """False once nothing more comes within reach."""
        layout, quest, square = self.layout, self.layout.quest, self.layout.grid.square
        before = self._progress()
        self.squares = self._flood(self.start | self.landings)
        self.landings |= self._linked(self.squares)
        for chest in quest.chests:
            if has(self.squares, square(chest.at)):
                self._do(chest.contents)
        for person in filter(self.meets, quest.people):
            self._do(then for answer in person.answers for then in answer.then)
        self._waiting = [rule for rule in self._waiting if not self._goes_off(rule)]
        self.doors.update(name for name in layout.doors if self._opens(name))
        return self._progress() != before

    def _progress(self) -> tuple[int, ...]:
        return self.squares, self.landings, len(self.doors), sum(map(len, self.done.values()))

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

    def _do(self, consequences: Iterable[Then]) -> None:
        for then in consequences:
            self.done.setdefault(verb_of(then), set()).add(_main(then))
            self.landings |= self._teleports([then])

    def _teleports(self, consequences: Iterable[Then]) -> Mask:
        found = 0
        for then in consequences:
            moves_a_hero = then.on not in (v.MONSTER, v.MONSTERS, *self.names.props)
            if then.teleport and moves_a_hero and then.on not in self.names.monsters:
                landing = self.names.landing(then.teleport)
                found |= 0 if landing is None else only(landing)
        return found

    def _goes_off(self, rule: Rule) -> bool:
        if not any(map(self._comes, rule.moments)):
            return False
        self._do(rule.else_ if rule.if_ else ())
        if not all(map(self._could_hold, rule.if_)):
            return False
        self._do(rule.then)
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
        if verb in ("changed", "met"):
            return self._could_hold(If(flag=value) if verb == "changed" else If(met=value))
        if value in self.names.doors:
            door = self.names.doors[value]
            return door in self.doors if verb == "opened" else self._is_at_hand(door)
        if (
            value in self.names.props
            and verb in ("pulled", "travelled")
            and not self._is_there(value)
        ):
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

    def _could_hold(self, condition: If) -> bool:
        """What nothing in the quest gives or sets may have come from an earlier quest."""
        if condition.flag and not condition.not_ and condition.at_most is None:
            return self._is_had(condition.flag, "set", "add")
        if condition.holds and not condition.not_:
            keys = {tidy_id(key) for verb, key in self._written if verb == "key"}
            if condition.holds in keys:
                return condition.holds in map(tidy_id, self.done.get("key", ()))
            return self._is_had(condition.holds, "give")
        if condition.alive and condition.not_ and (foe := self.names.resident(condition.alive)):
            return self.meets(foe)
        if condition.open in self.names.doors and not condition.not_:
            return self.names.doors[condition.open] in self.doors
        if condition.met and condition.met != v.WHOLE_GOAL and not condition.not_:
            return self.has_done("meet", condition.met)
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
        None if within.has_done("meet", goal.id) else Missing("goal", goal.text)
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
