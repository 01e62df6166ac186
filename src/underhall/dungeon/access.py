"""Where the heroes can get to, with the keys and the triggers that they come upon."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from underhall.dungeon.grid import Mask, first, has, only
from underhall.dungeon.layout import Layout
from underhall.dungeon.quest import Effect, Note, Person, Posted
from underhall.engine.scene import Point


class Access(NamedTuple):
    squares: Mask
    doors: set[str]
    """Those that can be opened."""
    effects: list[Effect]


class Missing(NamedTuple):
    """Something that the goal needs."""

    kind: Literal["figure", "item", "item-in-chest", "door", "any-monster", "stairs"]
    name: str = ""
    at: Point | None = None

    @property
    def holes(self) -> tuple[tuple[str, object], ...]:
        """For a `Text` about it."""
        return ("name", self.name), ("at", self.at)


def access(layout: Layout, blocked: Mask = 0, start: Mask = 0) -> Access:
    """From the stairs or else the start room's first door, unless another square is given."""
    if not start:
        room = layout.room_squares[layout.quest.start]
        start = only(first(room & layout.stairs or room & layout.thresholds or room))
    walkable, doors = ~layout.solid & ~blocked, set[str]()
    while True:
        reached = layout.floor(layout.rooms, doors).flood(start, walkable)[-1]
        effects = list(_effects_within(layout, reached, doors))
        keys = [effect.key for effect in effects if effect.key]
        more = {layout.ids[door] for effect in effects for door in effect.open}
        for name, door in layout.written.items():
            if layout.doors[name].sides & reached and (not door.locked or door.fitting(keys)):
                more.add(name)
        if more <= doors:
            return Access(reached, doors, effects)
        doors |= more


def out_of_reach(layout: Layout) -> Mask:
    """The squares that are walled off on purpose."""
    if not layout.walled_off:
        return 0
    return layout.walled_off & ~access(layout).squares


def _effects_within(layout: Layout, reached: Mask, doors: set[str]) -> Iterator[Effect]:
    quest, square = layout.quest, layout.grid.square
    chests = [chest for chest in quest.chests if has(reached, square(chest.at))]
    met = {each.id for each in quest.monsters if has(reached, square(each.at))}
    met |= {each.id for each in quest.people if has(reached, square(each.at))}
    met |= {chest.id for chest in chests} | {layout.written[door].id for door in doors}
    yield from chests
    yield from (each for each in quest.triggers if met.intersection(each.opened + each.slain))
    yield from (answer for each in quest.people if each.id in met for answer in each.answers)
    for room in quest.rooms:
        if room.treasure and layout.room_squares[room.mark] & reached:
            yield room.treasure
    yield from (note for note in quest.notes if _set_off_from(layout, note) & reached)


def _set_off_from(layout: Layout, note: Note) -> Mask:
    """The squares from which a hero is sure to be able to set a note off."""
    at = layout.grid.square(note.at)
    in_corridor = has(layout.corridors, at)
    if note.when == "entered" or (note.when == "seen" and in_corridor):
        return only(at)
    if note.when == "never" or in_corridor:  # not every edition searches a corridor
        return 0
    return layout.room_of(at)


def goal_out_of_reach(layout: Layout, within: Access) -> Missing | None:
    """The first thing that the goal needs and that is not within reach."""
    quest, goal, grid = layout.quest, layout.quest.goal, layout.grid
    needed: list[Posted | Person] = [each for each in quest.people if each.id == goal.person]
    if goal.kind == "defeat":
        needed += [each for each in quest.monsters if each.id == goal.monster]
    for each in needed:
        if not has(within.squares, grid.square(each.at)):
            return Missing("figure", each.name, each.at)
    found = {effect.item for effect in within.effects}
    for item in goal.needs:
        if item not in found:
            at = next((chest.at for chest in quest.chests if chest.item == item), None)
            return Missing("item-in-chest" if at else "item", item, at)
    if goal.door and (door := layout.ids[goal.door]) not in within.doors:
        return Missing("door", goal.door, layout.written[door].between[0])
    targets = grid.cover(each.at for each in quest.monsters if goal.monster in ("", each.kind))
    all_posted = goal.kind == "defeat-all" and len(quest.roster) == len(quest.monsters)
    if all_posted and layout.walled_off and not targets & within.squares:
        return Missing("any-monster")
    if layout.exit and not layout.exit & within.squares:
        return Missing("stairs", at=grid.points[first(layout.exit)])
    return None
