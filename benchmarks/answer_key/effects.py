"""All that an imported quest would do, as a flat list that labels can be matched against."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from underhall.dungeon.grid import Mask, has, union
from underhall.dungeon.layout import Layout
from underhall.dungeon.quest import Quest
from underhall.dungeon.script import vocabulary as v
from underhall.dungeon.script.names import Names
from underhall.dungeon.script.verbs import value_of, verb_of
from underhall.dungeon.script.vocabulary import Moment, Rule, Then, When
from underhall.engine.scene import Point

MOMENTS = {
    "start": {"start"},
    "search": {"searched", "looted", "opened", "sprung"},
    "sight": {"seen", "entered", "opened"},
    "step": {"entered"},
    "stop": {"stopped"},
    "door": {"tried", "opened"},
    "lever": {"pulled"},
    "travel": {"travelled"},
    "slain": {"slain"},
    "attacked": {"defending", "hit", "wounding", "wounded"},
    "turn": {"turn", "every", "round", "rounds"},
}
_NEAR = 3
"""How far along a corridor a letter counts."""


@dataclass(eq=False)
class Effect:
    verb: str
    value: Any = None
    moments: frozenset[str] = frozenset(["start"])
    where: Mask = 0
    """Where it is set off, or else what it acts on."""
    then: Then = field(default_factory=Then)
    rule: Rule = field(default_factory=Rule)
    standing: bool = False
    from_the_map: bool = False
    """An icon may account for it, so it needs no note."""

    def comes_at(self, sorts: str) -> bool:
        allowed = set().union(*(MOMENTS[sort] for sort in sorts.split()))
        return self.standing or bool(self.moments and self.moments <= allowed)

    @property
    def repeats(self) -> bool:
        return self.rule.repeat not in (None, "never", "until-it-holds")

    def __str__(self) -> str:
        shown = "" if self.value in (None, True) else f" {self.value}"
        letter = f", letter {self.rule.letter}" if self.rule.letter else ""
        return f"{self.verb}{shown} ({'/'.join(sorted(self.moments))}{letter})"


class Map:
    """An imported quest, and its places."""

    def __init__(self, quest: Quest) -> None:
        self.quest, self.layout = quest, Layout(quest)
        self.names, self.grid = Names(self.layout), self.layout.grid

    def cover(self, points: Iterable[Point]) -> Mask:
        width, height = len(self.quest.rows[0]), len(self.quest.rows)
        return self.grid.cover((x, y) for x, y in points if 0 <= x < width and 0 <= y < height)

    def near(self, point: Point, reach: int = _NEAR) -> Mask:
        steps = range(-reach, reach + 1)
        return self.cover((point[0] + x, point[1] + y) for x in steps for y in steps)

    def region(self, points: Iterable[Point]) -> Mask:
        """The rooms of these squares. In a corridor or in rock, what lies near."""
        found, rooms = 0, self.layout.shut.squares & ~self.layout.corridors
        for point in points:
            if self.cover([point]) & rooms:
                found |= self.layout.room_of(self.grid.square(point))
            else:
                found |= (self.near(point) & ~rooms) | self.near(point, 1)
        return found

    def place(self, target: object) -> Mask:
        """Of a figure too, or of all that are of a kind."""
        if not isinstance(target, str | tuple) or target == v.ANYWHERE:
            return 0
        if resident := self.names.resident(target):
            return self.cover([resident.at])
        of_the_kind = self.cover(each.at for each in self.quest.monsters if each.kind == target)
        return self.names.squares(target) or of_the_kind

    def place_of(self, moment: Moment) -> Mask:
        return self.place(main_value(moment))

    def setters(self, flag: str) -> list[Rule]:
        rules = self.quest.rules
        return [r for r in rules if any(flag in (t.set, t.add) for t in r.consequences)]

    def moments(self, rule: Rule, depth: int = 0) -> list[Moment]:
        """A flag's change is traced back to what changes it."""
        found: list[Moment] = []
        for moment in rule.moments:
            if moment.changed and depth < 5:
                found += (
                    m for r in self.setters(moment.changed) for m in self.moments(r, depth + 1)
                )
            elif verb_of(moment):
                found.append(moment)
        return found

    def effects(self) -> list[Effect]:
        chests = [Rule(when=When(looted=c.at), then=c.contents) for c in self.quest.chests]
        rooms = [
            Rule(when=When(seen=room.mark), then=(Then(say=room.note, sealed=room.sealed),))
            for room in self.quest.rooms
            if room.note
        ]
        rules = (*chests, *rooms, *self.quest.rules)
        return [*(each for rule in rules for each in self._of_rule(rule)), *self._standing()]

    def _of_rule(self, rule: Rule) -> Iterator[Effect]:
        moments = self.moments(rule)
        verbs = frozenset("rounds" if rule.when.rounds else verb_of(each) for each in moments)
        where = union(map(self.place_of, moments))
        for then in rule.consequences if moments else ():
            verb, value = verb_of(then), main_value(then)
            if then.give == v.EVERYTHING:
                verb = "give-back"
            target = 0 if verb in ("say", "give", "key") else self.place(value)
            yield Effect(verb, value, verbs, where or self.place(then.on) or target, then, rule)

    def _standing(self) -> Iterator[Effect]:
        quest, layout = self.quest, self.layout

        def piece(verb: str, points: Iterable[Point], drawn: bool, value: object = None) -> Effect:
            points = list(points)
            value = points if value is None else value
            return Effect(verb, value, where=self.cover(points), standing=True, from_the_map=drawn)

        for monster in quest.monsters:
            if monster.dormant:
                yield piece("dormant", [monster.at], False)
            if monster.archer:
                yield piece("archer", [monster.at], True)
        for door in quest.doors:
            if door.blind:
                yield piece("blind", door.between, True)
            elif door.hidden:
                yield piece("hidden-door", door.between, False)
            elif door.barred or door.locked:
                yield piece("lock", door.between, bool(door.kind))
        for link in quest.links:
            yield piece("link", link.between, True)
        for trap in quest.traps:
            square = self.grid.square(trap.at)
            if has(layout.chests, square) or square in layout.furniture:
                yield piece("trap", [trap.at], not trap.damage, trap)
        start = layout.stairs or layout.room_squares[quest.start]
        yield Effect("begin", where=start, standing=True, from_the_map=True)


def main_value(part: Moment | Then) -> Any:
    verb = verb_of(part)
    return value_of(part, verb) if verb else None
