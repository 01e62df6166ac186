"""What can be played, but is most likely not what its author meant."""

from collections import Counter
from collections.abc import Iterator

from underhall.dungeon.access import out_of_reach
from underhall.dungeon.checker import crowding
from underhall.dungeon.grid import first
from underhall.dungeon.layout import Layout
from underhall.dungeon.quest import Quest
from underhall.dungeon.references import Kinds


def warnings(quest: Quest, kinds: Kinds) -> Iterator[str]:
    yield from _shortages(quest, kinds)
    if quest.as_drawn:
        yield from crowding(quest, kinds)
    if any(room.walled_off for room in quest.rooms):
        yield from _walled_off(Layout(quest))
    locks = [door for door in quest.doors if door.locked]
    for place, effect in quest.effects:
        if effect.key and not any(door.fitting([effect.key]) for door in locks):
            yield f"{place}: the key {effect.key!r} fits no locked door"
    for number, door in enumerate(quest.doors, 1):
        if door.key and not door.locked:
            yield f"doors #{number}: it names a key, but is not locked"
    for number, trigger in enumerate(quest.triggers, 1):
        if not any(getattr(trigger, key) for key in _DEEDS):
            yield f"triggers #{number}: it does nothing"
    for number, note in enumerate(quest.notes, 1):
        if note.when == "never" and any(getattr(note, key) for key in _DEEDS[1:]):
            yield f"notes #{number}: it never goes off, so nothing but its words can come of it"


_DEEDS = ("note", "gold", "item", "key", "deed", "open", "monsters")


def _walled_off(layout: Layout) -> Iterator[str]:
    beyond = out_of_reach(layout) & ~layout.solid
    for number, room in enumerate(layout.quest.rooms, 1):
        if cut_off := layout.room_squares[room.mark] & beyond:
            at = list(layout.grid.points[first(cut_off)])
            yield f"rooms #{number}: {at} in {room.name!r} is walled off from the heroes"


def _shortages(quest: Quest, kinds: Kinds) -> Iterator[str]:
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
            if count > (held := kinds.pieces.get(kind, count)):
                entries = enumerate(getattr(quest, section), 1)
                last = [n for n, each in entries if getattr(each, "kind", kind) == kind][-1:]
                place = "".join([section, *(f" #{n}" for n in last)])
                yield f"{place}: the quest has {count} of {kind!r}, and the box holds only {held}"
