"""Whether each name in a quest stands for something: in the box, or elsewhere in the quest."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from underhall.dungeon.quest import Quest
from underhall.engine.errors import unknown
from underhall.engine.rules import DM

# For each kind of goal, the keys that it must have and those that it may.
_GOAL_KEYS = {
    "defeat-all": ((), ("monster",)),
    "defeat": (("monster",), ("weapon",)),
    "find": (("items",), ()),
    "collect": (("items",), ()),
    "open": (("door",), ()),
}


class Kinds(NamedTuple):
    """What a game's box lets a quest name."""

    heroes: Collection[str]
    monsters: Mapping[str, str]
    """Each with the ground that it cannot stand on, if there is one."""
    traps: Collection[str]
    furniture: Collection[str]
    items: Collection[str]
    weapons: Collection[str]


def errors(quest: Quest, kinds: Kinds) -> Iterator[str]:
    yield from _box_errors(quest, kinds)
    yield from _naming_errors(quest, kinds)
    doors = [door.id for door in quest.doors if door.id]
    chests = [chest.id for chest in quest.chests if chest.id]
    for number, trigger in enumerate(quest.triggers, 1):
        place = f"triggers #{number}"
        yield from _unknown(f"{place}, opened", "door or chest", trigger.opened, doors + chests)
        yield from _unknown(f"{place}, open", "door", trigger.open, doors)
    yield from _goal_errors(quest, kinds, doors)


def _unknown(place: str, what: str, given: Iterable[str], known: Collection[str]) -> Iterator[str]:
    for name in given:
        if name not in known:
            yield f"{place}: {unknown(what, name, known)}"


def _box_errors(quest: Quest, kinds: Kinds) -> Iterator[str]:
    for section, what, pieces, known in (
        ("monsters", "monster", quest.monsters, kinds.monsters),
        ("traps", "trap", quest.traps, kinds.traps),
        ("furniture", "furniture", quest.furniture, kinds.furniture),
    ):
        for number, piece in enumerate(pieces, 1):
            yield from _unknown(f"{section} #{number}", what, [piece.kind], known)
    for section in ("rooms", "triggers"):
        for number, each in enumerate(getattr(quest, section), 1):
            place = f"{section} #{number}, monsters"
            yield from _unknown(place, "monster", each.monsters, kinds.monsters)
    for number, chest in enumerate(quest.chests, 1):
        yield from _unknown(f"chests #{number}", "item", filter(None, [chest.item]), kinds.items)
    for number, gear in enumerate(quest.gear, 1):
        yield from _unknown(f"gear #{number}", "hero", [gear.hero], kinds.heroes)
        yield from _unknown(f"gear #{number}", "item", gear.items, kinds.items)


def _naming_errors(quest: Quest, kinds: Kinds) -> Iterator[str]:
    taken: dict[str, str] = {}
    for section in ("doors", "chests", "monsters"):
        for number, each in enumerate(getattr(quest, section), 1):
            place = f"{section} #{number}"
            if each.id and taken.setdefault(each.id, place) != place:
                yield f"{place}: {taken[each.id]} is already called {each.id!r}"
    for number, monster in enumerate(quest.monsters, 1):
        name = monster.id
        if name and (":" in name or not name[0].isalpha()):
            yield f"monsters #{number}: a name begins with a letter and has no colon"
        elif name in (DM, *kinds.heroes) or name.rstrip("0123456789-") in kinds.monsters:
            yield f"monsters #{number}: {monster.name!r} could be taken for another figure"


def _goal_errors(quest: Quest, kinds: Kinds, doors: Collection[str]) -> Iterator[str]:
    goal = quest.goal
    needed, allowed = _GOAL_KEYS[goal.kind]
    for key in ("monster", "weapon", "items", "door"):
        if key in needed and not getattr(goal, key):
            yield f"goal: {goal.kind!r} needs the key `{key}`"
        elif getattr(goal, key) and key not in (*needed, *allowed):
            yield f"goal: {goal.kind!r} has no use for the key `{key}`"
    if goal.kind == "defeat-all" and not quest.roster:
        yield "goal: the quest has no monster to defeat"
        return
    names = [monster.id for monster in quest.monsters if monster.id]
    monsters = names if goal.kind == "defeat" else sorted(set(quest.roster))
    hidden = [chest.item for chest in quest.chests if chest.item]
    for what, given, known in (
        ("monster", [goal.monster], monsters),
        ("chest with the item", goal.needs, hidden),
        ("door", [goal.door], doors),
    ):
        for name in filter(None, given):
            if name not in known:
                yield f"goal: in this quest {unknown(what, name, known)}"
    if goal.weapon in hidden and goal.weapon not in kinds.weapons:
        yield f"goal: {goal.weapon!r} is not a weapon"
