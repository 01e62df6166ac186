"""From a draft to a quest: its map before the notes are read, and what is settled after."""

from collections.abc import Iterator

from msgspec.structs import replace

from underhall.dungeon.grid import MAX_SIDE
from underhall.dungeon.kit import Palette
from underhall.dungeon.quest import FORMAT, Door, Goal, Quest, Room, Tile, Wall
from underhall.dungeon.script.vocabulary import Rule, Then, When
from underhall.engine.errors import BadFile
from underhall.engine.scene import Point
from underhall.engine.words import N_, _, translate
from underhall.workshop import prose
from underhall.workshop.heroscribe import ids, placing, routes, starts
from underhall.workshop.heroscribe.document import Thing
from underhall.workshop.heroscribe.draft import Draft
from underhall.workshop.heroscribe.plan import Plan, edge
from underhall.workshop.heroscribe.starts import Start
from underhall.workshop.prose.site import nearest_floor

_ROOM_WITH = {
    "table": N_("The room with the table"),
    "alchemists-bench": N_("The room with the alchemist's bench"),
    "altar": N_("The room with the altar"),
    "tomb": N_("The room with the tomb"),
    "rack": N_("The room with the rack"),
    "bookcase": N_("The room with the bookcase"),
    "cupboard": N_("The room with the cupboard"),
    "fireplace": N_("The room with the fireplace"),
    "weapons-rack": N_("The room with the weapons rack"),
    "throne": N_("The room with the throne"),
}


def as_drawn(draft: Draft, start: Start, title: str) -> Quest:
    """It has no goal yet."""
    plan = draft.plan
    return Quest(
        format=FORMAT,
        game=ids.GAME,
        title=title,
        goal=Goal("escape", title),
        map=plan.as_text(_size(plan)),
        start=plan.floor[start.at],
        rooms=_rooms(draft, start),
        doors=_doors(draft),
        origin="community",
        furniture=tuple(draft.furniture),
        chests=tuple(draft.chests.values()),
        traps=tuple(draft.traps),
        monsters=tuple(draft.monsters),
        stairs=start.at if start.stairs else None,
        entrance=None if start.stairs else start.at,
        walls=tuple(map(Wall, sorted(filter(plan.in_one_room, plan.walls)))),
        as_drawn=True,
        links=tuple(draft.links),
        tiles=tuple(draft.tiles),
        rules=(*_own_squares(draft, start), *_scenery(draft, start)),
    )


def finished(read: prose.Read, drawn: Draft, start: Start) -> prose.Read:
    """The notes may have added links, figures and a way out, and all must be within reach."""
    traps = list(_slides_of_no_return(read.quest, drawn.palette, start))
    quest = replace(read.quest, tiles=tuple(each for each in read.quest.tiles if each not in traps))
    draft = _draft_of(quest, drawn.palette)
    for slide in traps:
        draft.warn(_("a slide from which there would be no way out is left out"), slide.at)
    landings = [then.teleport for _place, then in quest.consequences]
    arrivals = [*start.points, *(at for at in landings if isinstance(at, tuple))]
    goals = [*quest.goal.exit_points, *draft.plan.leads, *(each.at for each in quest.people)]
    reached = routes.clear_the_way(draft, arrivals, goals)
    beyond = [monster.at for monster in quest.monsters if monster.at not in reached]
    if beyond:
        draft.warn(_("no door leads to some monsters, and no goal counts them"), *beyond)
    cut_off = _cut_off(draft, reached)
    quest = replace(
        quest,
        furniture=tuple(draft.furniture),
        chests=tuple(draft.chests.values()),
        rooms=tuple(replace(room, walled_off=room.mark in cut_off) for room in quest.rooms),
        rules=(*quest.rules, *_spare_ways_in(drawn, start, quest)),
    )
    return prose.Read(quest, [*read.warnings, *draft.warnings])


def _slides_of_no_return(quest: Quest, palette: Palette, start: Start) -> Iterator[Tile]:
    """A rule that teleports may be the way back, so a quest with one is left as it is."""
    if any(then.teleport for _place, then in quest.consequences if then.on is None):
        return
    draft, way_out = _draft_of(quest, palette), quest.goal.exit_points or start.points
    for tile in (each for each in quest.tiles if len(each.exits) == 1):
        leads_out = not draft.plan.flood([tile.at], draft.rubble).isdisjoint(way_out)
        if leads_out and draft.plan.flood(tile.exits, {tile.at, *draft.rubble}).isdisjoint(way_out):
            yield tile


def plan_of(quest: Quest) -> Plan:
    """The quest's own floor and walls, in place of the printed board's."""
    walls = {edge(*wall.between) for wall in quest.walls}
    corridors = {room.mark for room in quest.rooms if room.corridor}
    return Plan(quest.floor, quest.floor, walls, corridors)


def _draft_of(quest: Quest, palette: Palette) -> Draft:
    draft = Draft(plan_of(quest), palette)
    draft.plan.doors = {edge(*door.between): door for door in quest.doors}
    draft.monsters, draft.furniture = list(quest.monsters), list(quest.furniture)
    draft.chests = {chest.at: chest for chest in quest.chests}
    for link in quest.links:
        draft.plan.lead(link.between[0], link.between[1:])
        draft.plan.lead(link.between[1], link.between[:1])
    for tile in (each for each in quest.tiles if each.exits):
        draft.plan.lead(tile.at, tile.exits)
    return draft


def _cut_off(draft: Draft, reached: set[Point]) -> dict[str, Point]:
    """By the mark of each room that has any, a square that cannot be reached."""
    floor = draft.plan.floor
    solid = {at for piece in draft.furniture if not piece.passable for at in piece.points}
    solid |= {at for at in draft.chests if not reached.isdisjoint(draft.plan.beside(at))}
    cut_off = {floor[at]: at for at in sorted(floor.keys() - reached - solid, reverse=True)}
    if cut_off:
        draft.warn(
            _("some floor cannot be reached, and is marked as walled off"), *cut_off.values()
        )
    return cut_off


def _own_squares(draft: Draft, start: Start) -> list[Rule]:
    squares = starts.own_squares(draft, start)
    then = tuple(Then(teleport=at, on=hero) for hero, at in squares.items())
    return [Rule(when=When(start=True), then=then)] if len(squares) > 1 else []


def _scenery(draft: Draft, start: Start) -> list[Rule]:
    """An unknown piece may be a trapdoor or thin ice, which the heroes are not to see."""
    return [_naming(draft, thing, start, sealed=True) for thing in draft.scenery]


def _spare_ways_in(draft: Draft, start: Start, quest: Quest) -> list[Rule]:
    """The stairways and heroes' figures that are neither the start nor the way out."""
    used = {quest.goal.exit, *starts.own_squares(draft, start).values()}
    spare = (*draft.with_role("stairs"), *draft.with_role("hero"))
    unused = (thing for thing in spare if thing != start.thing and thing.at not in used)
    return [_naming(draft, thing, start, sealed=False) for thing in unused]


def _naming(draft: Draft, thing: Thing, start: Start, sealed: bool) -> Rule:
    at = nearest_floor(draft.plan.floor, thing.at) or start.at
    said = Then(say=placing.scenery_note(thing), sealed=sealed)
    return Rule(when=When(seen=at), then=(said,), at=at, letter="*")


def _doors(draft: Draft) -> tuple[Door, ...]:
    doors = []
    arrows = {placing.sides(thing) for thing in draft.with_role("door")}
    for pair, door in draft.plan.doors.items():
        blind = draft.plan.is_blind(pair)
        if blind and pair not in arrows:
            draft.warn(_("a door that leads into rock or off the map does not open"), pair[0])
        doors.append(replace(door, blind=blind))
    return tuple(doors)


def _size(floor_plan: Plan) -> Point:
    """Whole boards if they fit, and otherwise as much as is used."""
    used = [*floor_plan.floor, *(pair[0] for pair in floor_plan.doors)]
    for points in (floor_plan.printed, used):
        across, down = (max(axis) + 1 for axis in zip(*points, strict=True))
        if max(across, down) <= MAX_SIDE:
            return across, down
    raise BadFile(
        _(
            "it is {across} by {down} squares, and the limit is {most} each way",
            across=across,
            down=down,
            most=MAX_SIDE,
        )
    )


def _rooms(draft: Draft, start: Start) -> tuple[Room, ...]:
    floor = draft.plan.floor
    names = {
        floor[piece.at]: translate(_ROOM_WITH[piece.kind])
        for piece in draft.furniture
        if piece.kind in _ROOM_WITH
    }
    names[floor[start.at]] = _("The stairs") if start.stairs else _("The way in")
    names |= dict.fromkeys(draft.plan.corridors, _("Corridor"))
    return tuple(
        Room(mark, names.get(mark, _("A room")), corridor=mark in draft.plan.corridors)
        for mark in sorted(set(floor.values()))
    )
