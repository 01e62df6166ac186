"""What can be played, but is most likely not what its author meant."""

from collections import Counter
from collections.abc import Iterator

from underhall.dungeon.access import out_of_reach
from underhall.dungeon.checker import crowding
from underhall.dungeon.grid import first
from underhall.dungeon.layout import Layout
from underhall.dungeon.quest import Quest
from underhall.dungeon.references import Kinds
from underhall.dungeon.script import slips
from underhall.engine.problems import Place, Problem


def warnings(quest: Quest, kinds: Kinds) -> Iterator[Problem]:
    yield from _shortages(quest, kinds)
    if quest.as_drawn:
        yield from crowding(quest, kinds)
    if any(room.walled_off for room in quest.rooms):
        yield from _walled_off(Layout(quest))
    locks = [door for door in quest.doors if door.locked]
    for place, then in quest.consequences:
        if then.key and not any(door.fitting([then.key]) for door in locks):
            yield place.problem("the key {key!r} fits no locked door", key=then.key)
    for place, door in quest.entries("doors"):
        if door.key and not door.locked:
            yield place.problem("it names a key, but is not locked")
    yield from slips.warnings(quest, kinds.vocabulary)


def _walled_off(layout: Layout) -> Iterator[Problem]:
    beyond = out_of_reach(layout) & ~layout.solid
    for place, room in layout.quest.entries("rooms"):
        if cut_off := layout.room_squares[room.mark] & beyond:
            yield place.problem(
                "{at} in {room!r} is walled off from the heroes",
                at=layout.grid.points[first(cut_off)],
                room=room.name,
            )


def _shortages(quest: Quest, kinds: Kinds) -> Iterator[Problem]:
    """The table has pieces without end, but a quest may be printed and played on a real board."""
    used = {
        "monsters": Counter(quest.roster),
        "furniture": Counter(piece.kind for piece in quest.furniture),
        "traps": Counter(trap.kind for trap in quest.traps),
        "chests": Counter(chest=len(quest.chests)),
        "doors": Counter(door=sum(not door.secret for door in quest.doors)),
    }
    for section, counts in used.items():
        for kind, count in counts.items():
            held = kinds.pieces.get(kind, count)
            if count > held:
                yield _last_of(quest, section, kind).problem(
                    "the quest has {count} of {kind!r}, and the box holds only {held}",
                    count=count,
                    kind=kind,
                    held=held,
                )


def _last_of(quest: Quest, section: str, kind: str) -> Place:
    """The section itself if it has no such entry. Chests and doors are all of one kind."""
    places = [
        place for place, each in quest.entries(section) if getattr(each, "kind", kind) == kind
    ]
    return places[-1] if places else Place(section)
