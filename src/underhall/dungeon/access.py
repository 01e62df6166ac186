"""Where the heroes can get to, with the keys and the triggers that they come upon."""

from collections.abc import Iterator
from typing import NamedTuple

from underhall.dungeon.grid import Mask, first
from underhall.dungeon.layout import Layout
from underhall.dungeon.quest import Effect, Person, Posted


class Access(NamedTuple):
    squares: Mask
    doors: set[str]
    """Those that can be opened."""
    effects: list[Effect]


def access(layout: Layout, blocked: Mask = 0, start: Mask = 0) -> Access:
    """From the stairs or else the start room's first door, unless another square is given."""
    room = layout.room_squares[layout.quest.start]
    start = start or 1 << first(room & layout.stairs or room & layout.thresholds or room)
    walkable, doors = ~layout.solid & ~blocked, set[str]()
    while True:
        reached = layout.floor(layout.rooms, doors).flood(start, walkable)[-1]
        effects = list(_come_upon(layout, reached, doors))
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
    return layout.walled_off and layout.walled_off & ~access(layout).squares


def _come_upon(layout: Layout, reached: Mask, doors: set[str]) -> Iterator[Effect]:
    quest, square = layout.quest, layout.grid.square
    chests = [chest for chest in quest.chests if reached >> square(chest.at) & 1]
    met = {each.id for each in quest.monsters if reached >> square(each.at) & 1}
    met |= {each.id for each in quest.people if reached >> square(each.at) & 1}
    met |= {chest.id for chest in chests} | {layout.written[door].id for door in doors}
    yield from chests
    yield from (each for each in quest.triggers if met.intersection(each.opened + each.slain))
    yield from (answer for each in quest.people if each.id in met for answer in each.answers)
    for room in quest.rooms:
        if room.treasure and layout.room_squares[room.mark] & reached:
            yield room.treasure
    for note in quest.notes:
        at = square(note.at)
        indoors = not layout.corridors >> at & 1
        from_where = {
            "seen": layout.room_of(at) if indoors else 1 << at,
            "entered": 1 << at,
            "searched": layout.room_of(at) * indoors,  # not every edition searches a corridor
        }
        if from_where.get(note.when, 0) & reached:
            yield note


def goal_out_of_reach(layout: Layout, within: Access) -> str:
    """What the goal needs that is not within reach, if anything."""
    quest, goal, grid = layout.quest, layout.quest.goal, layout.grid
    needed: list[Posted | Person] = [each for each in quest.people if each.id == goal.person]
    needed += [each for each in quest.monsters if goal.kind == "defeat" and each.id == goal.monster]
    for each in needed:
        if not within.squares >> grid.square(each.at) & 1:
            return f"{each.name}, at {list(each.at)}"
    found = {effect.item for effect in within.effects}
    for item in (item for item in goal.needs if item not in found):
        places = [f", at {list(chest.at)}" for chest in quest.chests if chest.item == item]
        return f"the item {item!r}{''.join(places[:1])}"
    if goal.door and (door := layout.ids[goal.door]) not in within.doors:
        return f"the door {goal.door!r}, at {list(layout.written[door].between[0])}"
    quarry = [each.at for each in quest.monsters if goal.monster in ("", each.kind)]
    fixed = goal.kind == "defeat-all" and len(quest.roster) == len(quest.monsters)
    if fixed and layout.walled_off and not grid.cover(quarry) & within.squares:
        return "any monster"
    if layout.exit and not layout.exit & within.squares:
        return f"the stairs, at {list(grid.points[first(layout.exit)])}"
    return ""
